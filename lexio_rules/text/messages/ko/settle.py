"""A settled round."""

MESSAGES = {
    "player": "플레이어",
    "left": "남은 타일",
    "twos": "2",
    "count": "계산",
    "multiplier": "배수",
    "net": "칩",
    "pays": "{payer} → {payee}: {amount}칩",
    "payments": "누가 누구에게 얼마를 (지불 {count}건)",
}
