"""Every sentence of the coach, checked by the plain rules on hands that it never saw."""

from collections import Counter
from dataclasses import replace
from functools import cache

from lexio_rules import Rules, classify, legal_plays, settle
from lexio_rules.bots.solver import solve, wins_with_open_hands
from lexio_rules.rules.chance import Chance
from lexio_rules.teaching import coach
from lexio_rules.text.language import LANGUAGES, catalogue
from tests.bots.endgames import TABLES, positions

NOT_REASONS = ("hint", "said", "review", "finding", "margin", "fact", "count", "try_again")


@cache
def needed(tiles, rules):
    """The fewest plays, by trying every play that holds the weakest tile."""
    if not tiles:
        return 0
    first = (play for play in legal_plays(tiles, rules) if min(tiles) in play.tiles)
    return 1 + min(needed(tiles - set(play), rules) for play in first)


class Claims:
    """One method a message. `move` is the one spoken of, and `other` the better one, if any."""

    def __init__(self, state, move, other, values):
        self.state, self.move, self.other, self.rules = state, move, set(other or ()), state.rules
        self.view, self.after = state.view(state.turn), state.move(move)
        self.hand, self.rest = frozenset(self.view.hand), frozenset(self.after.hands[state.turn])
        self.answers, self.values = state.legal_plays(), values
        self.named = set(values.get("tiles", ()))
        self.seat = values.get("player")
        self.count = None if self.seat is None else state.counts[self.seat]
        assert self.seat != state.turn
        assert "kind" not in values or values["kind"].key.endswith(
            f".{classify(self.named, self.rules).kind}"
        )

    def _beating(self, tiles, play=None):
        return legal_plays(tiles, self.rules, play or self.move)

    def _sets_back(self, play):
        return needed(self.hand - set(play), self.rules) >= needed(self.hand, self.rules)

    def _breaks(self, play):
        whole = self.named <= self.hand and not self._sets_back(self.named)
        return whole and self._sets_back(play) and 0 < len(self.named & set(play)) < len(self.named)

    def _odds(self, play):
        odds = len(self._beating(self.view.unseen, play)), len(self.view.unseen)
        return self.count == 1 and odds == (self.values["count"], self.values["unseen"])

    def _costs(self, state):
        left = [0 if seat == self.seat else count for seat, count in enumerate(state.counts)]
        twos = [
            sum(t.number == 2 for t in hand[:n]) for hand, n in zip(state.hands, left, strict=True)
        ]
        own = self.state.turn
        held = settle(left, twos, rules=self.rules).net[own]
        twos[own] -= len(self.named)
        cost = settle(left, twos, rules=self.rules).net[own] - held
        in_hand = self.named <= set(state.hands[own]) and {t.number for t in self.named} == {2}
        return in_hand and (cost, self.count) == (self.values["chips"], self.values["count"])

    def goes_out(self):
        return self.after.winner == self.state.turn

    def certain_win(self):
        return wins_with_open_hands(self.after, self.state.turn)

    def unbeatable(self):
        return not self._beating(self.view.unseen)

    def too_few_tiles(self):
        others = (n for seat, n in enumerate(self.state.counts) if seat != self.state.turn)
        return max(others) < len(self.move) == self.values["count"]

    def then_out(self):
        others = (hand for seat, hand in enumerate(self.state.hands) if seat != self.state.turn)
        return (
            not any(map(self._beating, others)) and {*classify(self.rest, self.rules)} == self.named
        )

    def blocks_by_size(self):
        return self.values["count"] == self.count < len(self.move)

    def blocks_by_strength(self):
        return len(self.move) == 1 and self._odds(self.move)

    def sheds_two(self):
        return self.named <= set(self.move) and self._costs(self.state)

    def hard_to_beat(self):
        return {play.tiles[0] for play in self._beating(self.view.unseen)} == self.named

    def weakest_answer(self):
        weakest = not self._beating(self.move, self.answers[0])
        stays = self.named <= self.rest and self._beating(self.named, self.state.previous)
        return weakest and stays

    def keeps_whole(self):
        return self.named <= self.rest and self._breaks(self.answers[0])

    def fits_plan(self):
        return not self._sets_back(self.move)

    def has_backup(self):
        return self.named <= self.rest and self._beating(self.named)

    def sheds_most(self):
        return len(self.move) == self.values["count"]

    def sheds_weakest(self):
        return self.values["tile"] == min(self.hand) in self.move and not self.state.previous

    def leaves(self):
        found = len(self.rest), needed(self.rest, self.rules)
        return found == (self.values["count"], self.values["plays"])

    def no_answer(self):
        return not self.answers

    def pass_keeps_whole(self):
        return all(map(self._sets_back, self.answers)) and any(map(self._breaks, self.answers))

    def pass_saves_top(self):
        return all({1, 2} & {tile.number for tile in answer} for answer in self.answers)

    def pass_saves(self):
        return self.named == set(self.answers[0]) and self.move is None

    def last_tile(self):
        return self.count == 1

    def left_lead(self):
        state = self.after
        while state.can_pass:
            state = state.pass_turn()
        return state.turn == self.seat and self.count == 1

    def let_out(self):
        state = self.after
        while state.can_pass and state.turn != self.seat:
            state = state.pass_turn()
        return state.previous.tiles == (self.values["tile"],) and self._odds(state.previous)

    def kept_two(self):
        return self._costs(self.after)

    def broke_up(self):
        return self._breaks(self.move) and not self.named & self.other

    def spent_sure(self):
        tile = self.values["tile"]
        return tile in set(self.move) - self.other and not self._beating(self.view.unseen, [tile])


def test_every_reason_is_true_in_thousands_of_positions(monkeypatch):
    # A smaller budget finds fewer wins, and keeps this quick.
    monkeypatch.setattr(coach, "_solved", cache(lambda view: solve(view, 150)))
    tables = [*TABLES, *(replace(rules, doubling="payment") for rules in TABLES)]
    tables += [Rules.preset("nijjang", 3), Rules.preset("top-tile", 4)]
    said, seen = Counter(), 0
    for seed, rules in enumerate(tables * 6):
        chance = Chance(seed)
        for state in positions(rules, seed, chance.pick(["steady", "greedy"])):
            view, seen = state.view(state.turn), seen + 1
            legal = [play.tiles for play in state.legal_plays()] + [None] * state.can_pass
            made, better = chance.pick(legal), chance.pick(legal)
            merits, both = coach.reasons(view, better, int), coach.contrast(view, made, better, int)
            assert 1 <= len(merits) <= 2 and 1 <= len(both) <= 3
            faults = [one for one in both if one.key not in [merit.key for merit in merits]]
            for move, other, phrases in ((better, None, merits), (made, better, faults)):
                for phrase in phrases:
                    key = phrase.key.removeprefix("coach.")
                    claims = Claims(state, move, other, phrase.values)
                    assert getattr(claims, key)(), (key, seed, len(state.moves), move)
                    assert all(phrase.text(lang) for lang in LANGUAGES)
                    said[key] += 1
    assert seen > 2000
    assert said.keys() == {
        k for k in catalogue("en", "coach") if k.split(".")[0] not in NOT_REASONS
    }
