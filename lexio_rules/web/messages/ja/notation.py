"""The notation page and the table of error codes."""

MESSAGES = {
    "typed": "入力",
    "read": "読み取り結果",
    "answer": "表示されるメッセージ",
    "group.name": "名前",
    "group.colour": "色",
    "group.card": "トランプのマーク",
    "group.emoji": "記号",
    "sign.range": "連番",
    "sign.versus": "2つの手の区切り（単独の > や < も可）",
    "sign.run_from_one": "1から始まる並び",
    "sign.run_to_one": "1で終わる並び",
}
