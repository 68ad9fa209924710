"""Seeded score sheets, for tests and benchmarks."""

from lexio_rules import Match, Rules, settle
from lexio_rules.rules.chance import Chance
from lexio_rules.web.frame.protocol import Request
from lexio_rules.web.scores.kept_match import KeptMatch
from lexio_rules.web.scores.offer import read_offer
from lexio_rules.web.scores.saved import SCORES, Place, SavedScores
from lexio_rules.web.scores.score_sheet import ScoreSheet
from lexio_rules.web.scores.stored_copy import StoredCopy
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
    return ScoreSheet(tuple(names), match, started="2026-01-31T20:15", id=f"seed{seed}")


def stored_sheets(*sheets):
    """What a device holds when it keeps these sheets and shows the last."""
    saved = SavedScores()
    for sheet in sheets:
        saved.place = Place("sheet", saved.add(KeptMatch((StoredCopy.of(sheet),))))
    return SCORES.dumps(saved)


def sheets_of(saved):
    """The version that counts of each match."""
    return [match.own.opened.sheet for match in saved.matches.values()]


def sheets_in(file):
    return sheets_of(read_offer(file).scores)


def sheet_request(rounds):
    """An `open` request whose stored data holds a five-player sheet of that many rounds."""
    return Request(Context("en"), stored={"scores": stored_sheets(seeded_sheet(rounds))})
