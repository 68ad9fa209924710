"""What is offered when a hand is refused."""

MESSAGES = {
    "offers": "Try: {offers}",
    "text": "“{text}”",
    "reading": "{tiles}",
    "two_ones": "Two 1s (“{text}”)",
    "two_hands": "Two hands (“{text}”)",
    "go_on": "Go on without it",
    "without": "Without it (“{text}”)",
    "one_suit": "All one suit, such as “{text}”",
    "switch": "Switch to {table}",
}
