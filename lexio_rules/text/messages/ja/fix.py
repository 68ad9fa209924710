"""What is offered when a hand is refused."""

MESSAGES = {
    "offers": "候補：{offers}",
    "text": "「{text}」",
    "reading": "{tiles}",
    "two_ones": "1が2枚（「{text}」）",
    "two_hands": "2つの手（「{text}」）",
    "go_on": "無視して判定する",
    "without": "無視して判定する（「{text}」）",
    "one_suit": "すべて同じスート（例：「{text}」）",
    "switch": "{table}に切り替える",
}
