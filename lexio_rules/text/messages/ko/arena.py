"""`lexio arena`."""

MESSAGES = {
    "played": "{players}인, 배분 {deals}개를 자리마다 돌려 {rounds}라운드. ±는 95% 신뢰구간이에요",
    "standing": "{bot}: 라운드당 칩 {chips}, 승률 {wins}",
    "error.unknown_bot": "봇을 찾을 수 없어요: “{bot}”. 기본 봇({choices})이나 .py 파일, 실행할 수 있는 프로그램을 적어 주세요.",
    "error.bot_count": "{players}인 게임에는 봇을 1~{players}개 적어 주세요. 지금은 {count}개예요.",
    "error.bad_timeout": "“{part}” 자리에는 0보다 크고 {most} 이하인 초를 적어 주세요.",
    "error.cannot_save": "기록을 저장할 수 없어요: “{file}” ({cause}). 있는 폴더 안의 새 파일 이름을 적어 주세요.",
    "error.illegal_move": "{bot} 봇이 규칙에 어긋난 수를 냈어요(시드 {seed}, 자리 {at}): “{part}”. {why}\n기록: {record}",
    "error.bad_reply": "{bot} 봇의 응답을 읽을 수 없어요(시드 {seed}, 자리 {at}): “{part}”. 응답은 JSON 한 줄이고, “tiles”에 타일 목록을, 패스라면 null을 넣어요.\n기록: {record}",
    "error.crash": "{bot} 봇이 실행 중에 멈췄어요(시드 {seed}, 자리 {at}).\n{cause}\n기록: {record}",
    "error.hang": "{bot} 봇이 {seconds}초 안에 수를 내지 않았어요(시드 {seed}, 자리 {at}). 응답마다 줄을 바꾸고 flush하거나 --timeout을 늘려 주세요.\n기록: {record}",
}
