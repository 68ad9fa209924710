"""The notation page and the table of error codes."""

MESSAGES = {
    "typed": "이렇게 적으면",
    "read": "이렇게 읽어요",
    "answer": "판정기의 답",
    "group.name": "이름",
    "group.colour": "색",
    "group.card": "카드 문양",
    "group.emoji": "기호",
    "sign.range": "이어지는 숫자",
    "sign.versus": "두 패 사이 (짝 없는 > 와 < 도 돼요)",
    "sign.run_from_one": "1로 시작하는 스트레이트",
    "sign.run_to_one": "1로 끝나는 스트레이트",
}
