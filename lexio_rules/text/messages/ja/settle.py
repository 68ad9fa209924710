"""A settled round."""

MESSAGES = {
    "player": "プレイヤー",
    "left": "残り枚数",
    "twos": "2の枚数",
    "count": "計算上の枚数",
    "multiplier": "倍率",
    "net": "チップ",
    "pays": "{payer}が{payee}に{amount}点払います",
    "payments": "支払いの内訳（{count}件）",
}
