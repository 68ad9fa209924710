"""What is offered when a hand is refused."""

MESSAGES = {
    "offers": "이렇게 해 보세요: {offers}",
    "text": "“{text}”",
    "reading": "{tiles}",
    "two_ones": "1 두 장(“{text}”)",
    "two_hands": "두 패로 나누기(“{text}”)",
    "go_on": "빼고 판정하기",
    "without": "빼고 판정하기(“{text}”)",
    "one_suit": "모두 한 문양(예: “{text}”)",
    "switch": "{table:으로/로} 바꾸기",
}
