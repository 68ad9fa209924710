"""`lexio arena`."""

MESSAGES = {
    "played": "{players}人、{deals}通りの配牌をすべての席で、計{rounds}ラウンド。±は95%区間",
    "standing": "{bot}：1ラウンドあたり{chips}点、勝率{wins}",
    "error.unknown_bot": "「{bot}」は、付属のボット（{choices}）でも、.pyファイルでも、実行できるプログラムでもありません。",
    "error.bot_count": "{players}人の卓に指定できるボットは1〜{players}個です。{count}個は指定できません。",
    "error.bad_timeout": "「{part}」ではなく、0より大きく{most}以下の秒数を指定してください。",
    "error.cannot_save": "記録を「{file}」に保存できません（{cause}）。既にあるフォルダの中の、新しいファイル名を指定してください。",
    "error.illegal_move": "{bot}が、配牌{seed}の席{at}で反則の手「{part}」を出しました。{why}\n記録：{record}",
    "error.bad_reply": "{bot}が、配牌{seed}の席{at}で「{part}」と応答しました。応答は1行のJSONで、「tiles」に牌のリストか、パスならnullを入れます。\n記録：{record}",
    "error.crash": "{bot}が、配牌{seed}の席{at}で異常終了しました。\n{cause}\n記録：{record}",
    "error.hang": "{bot}が、配牌{seed}の席{at}で{seconds}秒以内に応答しませんでした。応答ごとに改行してflushするか、--timeoutを長くしてください。\n記録：{record}",
}
