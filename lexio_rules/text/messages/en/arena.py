"""`lexio arena`."""

MESSAGES = {
    "played": "{players} players, {deals:deal|deals} from every seat, {rounds:round|rounds}; ± is the 95% interval",
    "standing": "{bot}: {chips} chips a round, wins {wins}",
    "error.unknown_bot": "“{bot}” is not one of our bots ({choices}), a .py file or a program that can be run.",
    "error.bot_count": "A table of {players} takes 1 to {players} bots, not {count}.",
    "error.bad_timeout": "“{part}” should be a number of seconds, above 0 and up to {most}.",
    "error.cannot_save": "The records cannot be saved as “{file}” ({cause}). Name a new file in a folder that exists.",
    "error.illegal_move": "{bot} made an illegal move, “{part}”, in seat {at} of deal {seed}. {why}\nRecord: {record}",
    "error.bad_reply": "{bot} replied “{part}” in seat {at} of deal {seed}. A reply is one line of JSON whose “tiles” is a list of tiles, or null to pass.\nRecord: {record}",
    "error.crash": "{bot} crashed in seat {at} of deal {seed}:\n{cause}\nRecord: {record}",
    "error.hang": "{bot} made no move within {seconds} s in seat {at} of deal {seed}. End each reply with a newline and flush it, or raise --timeout.\nRecord: {record}",
}
