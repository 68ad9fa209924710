"""What is offered when a hand is refused."""

MESSAGES = {
    "offers": "Try: {offers}",
    "text": "“{text}”",
    "reading": "{tiles}",
    "two_ones": "Two 1s (“{text}”)",
    "one_suit": "All one suit: {suit}",
    "switch": "Switch to {table}",
}
