"""A settled round."""

MESSAGES = {
    "player": "플레이어",
    "left": "남은 타일",
    "twos": "2",
    "count": "환산",
    "multiplier": "배수",
    "net": "칩",
    "pays": "{payer} → {payee}: {amount}칩",
    "payments": "주고받는 내역 ({count}건)",
}
