"""A settled round."""

MESSAGES = {
    "player": "プレイヤー",
    "left": "残り",
    "twos": "2",
    "count": "計算後",
    "multiplier": "倍率",
    "net": "チップ",
    "pays": "{payer}が{payee}に{amount}点払います",
    "payments": "支払いの内訳（{count}件）",
}
