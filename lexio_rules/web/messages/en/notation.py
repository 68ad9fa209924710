"""The notation page and the table of error codes."""

MESSAGES = {
    "typed": "You type",
    "read": "It reads",
    "answer": "The judge says",
    "group.name": "Name",
    "group.colour": "Colour",
    "group.card": "Card suit",
    "group.emoji": "Signs",
    "sign.range": "A run",
    "sign.versus": "Between two hands (also a lone > or <)",
    "sign.run_from_one": "The run from 1",
    "sign.run_to_one": "The run that ends in 1",
}
