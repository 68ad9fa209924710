"""The notation page and the table of error codes."""

MESSAGES = {
    "typed": "이렇게 적으면",
    "read": "이렇게 읽습니다",
    "answer": "판정기의 답",
    "group.name": "이름",
    "group.colour": "색",
    "group.card": "카드 문양",
    "group.emoji": "기호",
    "sign.separators": "타일 사이 (괄호, 따옴표, 공백도 됩니다)",
    "sign.fillers": "건너뛰는 말",
    "sign.range": "이어지는 숫자",
    "sign.versus": "두 패 사이 (짝 없는 > 와 < 도 됩니다)",
    "sign.numbers": "말로 적은 숫자",
    "sign.kinds": "족보 이름",
}
