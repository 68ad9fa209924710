"""The notation page and the table of error codes."""

MESSAGES = {
    "typed": "You type",
    "read": "It reads",
    "answer": "The judge says",
    "group.name": "Name",
    "group.colour": "Colour",
    "group.card": "Card suit",
    "group.emoji": "Signs",
    "sign.separators": "Between tiles (also any bracket, quote or space)",
    "sign.fillers": "Skipped words",
    "sign.range": "A run",
    "sign.versus": "Between two hands (also a lone > or <)",
    "sign.numbers": "Number words",
    "sign.kinds": "Names of combinations",
}
