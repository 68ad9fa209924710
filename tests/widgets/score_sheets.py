"""Seeded score sheets, for tests and benchmarks."""

from lexio_rules import Match, Rules, settle
from lexio_rules.rules.chance import Chance
from lexio_rules.web.frame.protocol import Request
from lexio_rules.web.scores.library import LIBRARY, Library, Place
from lexio_rules.web.scores.score_sheet import Sheet
from lexio_rules.web.scores.sharing import from_file
from lexio_rules.web.scores.sheet_data import read_sheet
from lexio_rules.web.views.context import Context


def seeded_round(chance, rules):
    left = [1 + chance.below(rules.hand_size) for _ in range(rules.players)]
    left[chance.below(rules.players)] = 0
    twos = [0] * rules.players
    for _ in range(chance.below(5)):
        seat = chance.below(rules.players)
        twos[seat] = min(twos[seat] + 1, left[seat])
    return settle(left, twos, rules=rules)


def seeded_sheet(rounds, names="ABCDE", seed=1):
    chance, rules = Chance(seed), Rules(len(names))
    played = tuple(seeded_round(chance, rules) for _ in range(rounds))
    match = Match(rules, ending="agreement", rounds=played)
    return Sheet(tuple(names), match, started="2026-01-31T20:15")


def stored_sheets(*sheets):
    """What a device holds when it keeps these sheets and shows the last."""
    library = Library()
    for sheet in sheets:
        library.place = Place("sheet", library.add(sheet))
    return LIBRARY.dumps(library)


def sheets_in(file):
    return list(map(read_sheet, from_file(file)))


def sheet_request(rounds):
    """An `open` request whose stored data holds a five-player sheet of that many rounds."""
    return Request(Context("en"), stored={"scores": stored_sheets(seeded_sheet(rounds))})
