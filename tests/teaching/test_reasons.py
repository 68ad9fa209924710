"""Every reason, checked by the plain rules: its facts, and what it says of the future."""

from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from lexio_rules import Rules, advise, classify, from_record, legal_plays
from lexio_rules.bots.race import Race
from lexio_rules.bots.solver import solve
from lexio_rules.cli import main
from lexio_rules.lab.mining import store
from lexio_rules.lab.simulations.study import load
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.tiles import codes, from_codes
from lexio_rules.teaching.futures import as_round
from lexio_rules.teaching.position import describe
from lexio_rules.teaching.ranking import from_own_seat, measuring
from lexio_rules.teaching.reasons import Comparison
from lexio_rules.text.language import LANGUAGES, catalogue

FRESH_DEALS = 60


@cache
def needed(tiles, rules):
    """The fewest plays, by trying every play that holds the weakest tile."""
    if not tiles:
        return 0
    first = (play for play in legal_plays(tiles, rules) if min(tiles) in play.tiles)
    return 1 + min(needed(tiles - set(play), rules) for play in first)


class Side:
    """One move, with its futures replayed as real rounds."""

    def __init__(self, view, move, futures):
        self.view, self.tiles = view, set(move or ())
        self.rest = frozenset(view.hand) - self.tiles
        self.plays = needed(self.rest, view.rules)
        self.rounds = [as_round(view, future) for future in futures]

    def mean(self, event):
        return fmean(
            event(self, state, state.moves[len(self.view.moves) :]) for state in self.rounds
        )

    @property
    def is_sure(self):
        view, size = self.view, len(self.tiles)
        too_few = all(n < size for seat, n in enumerate(view.counts) if seat != view.seat)
        return size and (too_few or not legal_plays(view.unseen, view.rules, self.tiles))

    def leads(self, state):
        """Each later moment at which someone leads, as the moves made by then."""
        ends = range(len(self.view.moves) + 1, len(state.moves))
        return [
            state.moves[:at] for at in ends if not replace(state, moves=state.moves[:at]).previous
        ]


def leads_next(side, state, later):
    return any(state.moves[len(moves)].seat == side.view.seat for moves in side.leads(state)[:1])


def shed_by_others(side, state, later):
    trick = [*side.leads(state), state.moves][0][len(side.view.moves) :]
    return sum(len(play or ()) for seat, play in trick if seat != side.view.seat)


class Claims:
    """One method a reason. A figure must be that of the deals, to within `slack`."""

    def __init__(self, better, worse, values, slack):
        self.better, self.worse, self.values, self.slack = better, worse, values, slack
        self.view, self.own = better.view, better.view.seat
        self.tile, self.named = values.get("tile"), set(values.get("tiles") or ())

    def _shares(self, event, *sides):
        shown = (self.values[f"{side}_share"] for side in sides)
        said = ({"<1": 0, ">99": 100}.get(share, share) / 100 for share in shown)
        found = (getattr(self, side).mean(event) for side in sides)
        return all(abs(a - b) <= self.slack for a, b in zip(said, found, strict=True))

    def _more(self, event):
        return self.better.mean(event) - self.worse.mean(event)

    def _is_out_at_once(self, side, state, later):
        return state.winner == self.values["player"] and len(later) <= self.view.rules.players

    def _twos_gone(self):
        gone = {tile for tile in self.view.played if tile.number == 2}
        would_beat = legal_plays({*self.view.unseen, *gone}, self.view.rules, self.better.tiles)
        return self.named == gone and would_beat

    def _breaks(self):
        is_part = 0 < len(self.named & self.worse.tiles) < len(self.named)
        is_named = self.values["kind"].key.endswith(classify(self.named, self.view.rules).kind)
        return (
            is_part and is_named and self.better.plays - (not self.better.tiles) < self.worse.plays
        )

    def goes_out(self):
        return not self.better.rest and self.worse.rest

    def proven(self):
        return all(state.winner == self.own for state in self.better.rounds)

    def certain_win(self):
        lost = solve(self.view, 10**5).line(self.worse.tiles or None)
        return self.proven() and lost[-1].seat != self.own

    def sure_win(self):
        return self.certain_win() and self.better.is_sure and not self.worse.is_sure

    def sure_win_counted(self):
        return self.sure_win() and self._twos_gone()

    def blocks(self):
        event = self._is_out_at_once
        return self._shares(event, "better", "worse") and self._more(event) < self.slack

    def too_few(self):
        count = self.view.counts[self.values["player"]]
        return self.blocks() and len(self.worse.tiles) <= count == self.values["count"] < len(
            self.better.tiles
        )

    def lets_out(self):
        other, event = self.values["other"], self._is_out_at_once
        is_caught = self._more(lambda _, state, __: state.counts[other]) > -self.slack
        is_long = self.view.counts[other] == self.values["many"] >= 5
        return is_long and is_caught and self._shares(event, "better", "worse")

    def stuck(self):
        held = self._shares(lambda _, state, __: self.tile in state.hands[self.own], "worse")
        return held and self.tile in self.better.tiles - self.worse.tiles

    def two(self):
        return self.stuck() and self.tile.number == 2

    def keeps_whole(self):
        is_laid = self.better.mean(
            lambda _, __, later: any({*(p or ())} == self.named for _, p in later)
        )
        return self._breaks() and self.named <= self.better.rest and is_laid >= 0.25 - self.slack

    def lays_whole(self):
        return self._breaks() and self.named == self.better.tiles

    def wins_lead(self):
        return self._shares(leads_next, "better", "worse") and self._more(leads_next) > -self.slack

    def sure_lead(self):
        return self.better.is_sure and self.better.mean(leads_next) == 1 and self.wins_lead()

    def sure_lead_counted(self):
        return self.sure_lead() and self._twos_gone()

    def saves(self):
        def wins_a_lead(side, state, later):
            return any(
                self.tile in moves[-self.view.rules.players].play.tiles
                for moves in side.leads(state)
            )

        is_kept = self.tile in self.worse.tiles - self.better.tiles
        return is_kept and self._shares(wins_a_lead, "better")

    def stronger(self):
        weaker = self.values["weaker"]
        is_kept = self.named <= self.better.rest and {*weaker} <= self.worse.rest
        beats = legal_plays(self.named, self.view.rules, weaker)
        return is_kept and beats and self.better.plays == self.worse.plays

    def feeds(self):
        found = (side.mean(shed_by_others) for side in (self.better, self.worse))
        said = self.values["fewer"], self.values["more"]
        return said[0] < said[1] and all(
            abs(a - b) <= 10 * self.slack for a, b in zip(said, found, strict=True)
        )

    def shorter(self):
        return self.values["fewer"] == self.better.plays < self.worse.plays == self.values["more"]


def checked(view, better, worse):
    """The reason's key. It must hold on its own deals exactly, and on fresh ones roughly."""
    view = from_own_seat(view)
    ranked = measuring(view, better, worse).last()
    reason = Comparison(view, ranked.of(better), ranked.of(worse), int).reason
    if reason is None:
        return None
    key, fresh = reason.why.key.removeprefix("coach.why."), Race(view, solve(view, 10**5), 1)
    fresh.enter([better, worse])
    fresh.deal_to(FRESH_DEALS)
    for futures, slack in ((lambda move: ranked.of(move).futures, 0.0051), (fresh.futures, 0.25)):
        sides = (Side(view, move, futures(move)) for move in (better, worse))
        assert getattr(Claims(*sides, reason.why.values, slack), key)(), (key, slack)
    if held := reason.holding:
        hands = [future.hands[held.values["player"]] for future in ranked.of(worse).futures]
        share = fmean(bool(legal_plays(hand, view.rules, worse)) for hand in hands)
        assert held.values["share"] == round(100 * share) >= 50
    said = (phrase for phrase in (reason.why, reason.fault, reason.holding) if phrase)
    assert all(phrase.text(lang) for phrase in said for lang in LANGUAGES)
    return key


# The hand, the players, the play to beat, the counts, the tiles seen, and the two moves.
CASES = {
    "goes_out": ("8h", 3, "5s", [1, 1], "", "8h", ""),
    "sure_win": ("4h 5c 6c 7h 8c 9c", 3, "", [2, 1], "", "5c 6c 7h 8c 9c", "4h"),
    "sure_win_counted": ("5d 2d", 3, "", [7, 1], "2h 2s", "2d", "5d"),
    "certain_win": ("3c 5h 2s", 3, "", [3, 3], "", "3c", "2s"),
    "too_few": ("5c 10h 10d", 4, "", [4, 1, 4], "2d 2h 2s 2c", "10h 10d", "5c"),
    "blocks": ("3c 9c 1s", 4, "8c", [1, 2, 2], "", "1s", ""),
    "lets_out": ("3c 5h", 4, "", [1, 12, 12], "", "3c", "5h"),
    "two": ("3c 4h 5d 2c", 3, "9c", [2, 6], "", "2c", ""),
    "stuck": ("7h 11h 12h", 4, "4h", [5, 6, 6], "", "7h", ""),
    "keeps_whole": ("3c 8c 8s 9s", 3, "7s", [6, 6], "", "9s", "8s"),
    "lays_whole": ("4h 5h 5d 6d 7h 7d 8s", 3, "", [7, 6], "", "4h 5h 6d 7h 8s", "5h 5d"),
    "wins_lead": ("8h 8d 8s 9h 1d", 3, "", [6, 4], "", "8h 8d 8s", "9h"),
    "sure_lead": ("3c 4h 5d 6d 7c 9c 10s 12d", 4, "", [4, 4, 4], "", "3c 4h 5d 6d 7c", "10s"),
    "sure_lead_counted": (
        "4h 4s 5h 9d 10h 11d 12h 13c 13d 1c 1s",
        4,
        "12d 12s",
        [2, 3, 4],
        "2s 2c 2h 2d",
        "1c 1s",
        "",
    ),
    "saves": ("6d 7d 8h 11s 1s", 4, "3s", [5, 5, 5], "", "6d", "1s"),
    "stronger": ("3c 3h 4h 4d 4s 5c 5d 5s 6d 1h 1s 2d", 2, "", [12], "", "6d", "2d"),
    "feeds": ("3d 6h 7d 8c 9d 1c 2d", 3, "3s", [4, 6], "2h", "2d", ""),
    "shorter": ("4s 7d 8c 8d 8s 11h 13d 15c 15h 1c 1h 1d", 5, "3s", [12, 12, 11, 11], "", "4s", ""),
}


@pytest.mark.parametrize("key", CASES)
def test_each_reason_is_given_where_it_is_true(key):
    hand, players, on, counts, seen, better, worse = CASES[key]
    view = describe(hand, Rules(players), on, 0, counts, seen).view
    assert checked(view, from_codes(better) or None, from_codes(worse) or None) == key


def test_every_reason_has_a_case():
    worded = {key[4:] for key in catalogue("en", "coach") if key.startswith("why.")}
    assert worded == {*CASES, "proven"}


def test_a_win_that_is_proven_is_set_beside_a_move_that_is_not_settled():
    advice = advise("3c 2s", Rules(3), counts=[3, 3])
    best, other = advice.moves
    said = Comparison(advice.view, best, replace(other, outcome="unknown")).sentence
    assert said.text("en").endswith("after cloud 3 no such win was found.")


@pytest.mark.quick(4)
@pytest.mark.parametrize(
    "puzzle", Chance(37).shuffled(store.load().values())[:40], ids=lambda p: p.id
)
def test_the_reasons_of_real_positions_are_true(puzzle):
    other = Chance(1).pick([*puzzle.behind] or [puzzle.trap])
    assert checked(puzzle.view, puzzle.answers[0], other) != "proven"


def reasons(advice):
    return {codes(m.tiles or ()): advice.reasons(m)[0].text("en") for m in advice.moves}


def test_letting_one_player_out_is_taught_and_no_future_is_promised_that_will_not_come():
    said = reasons(advise("3c 5h", Rules(4), counts=[1, 12, 12]))
    assert said["3c"].startswith("A quick end catches Player 3 with many tiles (12 now)")
    assert "time to shed" in said["5h"]
    assert set(reasons(advise("3c 5h", Rules(4), counts=[1, 1, 1])).values()) <= {
        f"There is little to choose between {pair}."
        for pair in ("star 5 and cloud 3", "cloud 3 and star 5")
    }


def test_a_pass_that_hands_the_lead_to_a_last_tile_is_blamed_for_that():
    said = reasons(advise("3c 9c 1s", Rules(4), "8c", 2, [1, 5, 5]))
    assert said[""] == "After a pass, Player 2 goes out before your next turn >99% of the time."


def test_the_hint_gives_the_strategy_pages_reason_for_helping():
    found = load("position-helping")
    state = from_record(found["record"])
    advice = advise(state.view(state.turn))
    assert codes(advice.moves[0].tiles) == found["better"]
    assert advice.reasons(advice.moves[0])[0].key == "coach.why.lets_out"


def test_a_worse_move_never_has_the_best_ones_words():
    advice = advise("3c 4c 5h 6d 7s 7h 2s", Rules(4), counts=[6, 6, 6])
    best, *others = reasons(advice).values()
    worse = [
        said for said, move in zip(others, advice.moves[1:], strict=True) if not move.equal_to_best
    ]
    assert len(worse) > 3 and best not in worse


def test_a_move_that_ends_the_round_cannot_be_beaten(capsys):
    main(["advise", "8c 8d", "--counts", "5", "5", "--lang", "en"])
    first = next(line for line in capsys.readouterr().out.splitlines() if "chips" in line)
    assert first.endswith("certain win")
    assert advise("8c 8d", Rules(3), counts=[5, 5]).moves[0].beaten == 0
