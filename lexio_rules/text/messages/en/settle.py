"""A settled round."""

MESSAGES = {
    "player": "Player",
    "left": "Tiles left",
    "twos": "2s",
    "count": "Counts as",
    "multiplier": "Pays",
    "net": "Chips",
    "pays": "{payer} pays {payee} {amount:chip|chips}",
    "payments": "Who pays whom, and why ({count:payment|payments})",
}
