"""A position after one move, as the inputs of the network that are switched on."""

from __future__ import annotations

from functools import cache
from math import frexp

from ...rules.ruleset import EVERY_DEAL, Rules
from ..compact import CLOUDS, FIVE, TWOS, Play
from ..plan import HandPlan
from ..playout import Position
from ..revealed import NEVER, Revealed
from . import layout as at
from .greed import disowned

_ONES = TWOS >> 4
_SIZE_PLACES = {1: 0, 2: 1, 3: 2, FIVE: 3}
_UNBEATABLE = (0, at.PAIR_GRADES, at.TRIPLE_GRADES)
_NOTHING_REVEALED = [Revealed()] * max(rules.players for rules in EVERY_DEAL)
_EVEN_ODDS = [1.0] * len(_NOTHING_REVEALED)


class Scene:
    """What the mover sees. `shared` holds the inputs that no move of theirs changes."""

    def __init__(self, plan: HandPlan, position: Position) -> None:
        counts, turn, players = position.counts, position.turn, len(position.counts)
        revealed, odds = position.revealed or _NOTHING_REVEALED, position.greed or _EVEN_ODDS
        self._position = position
        self._unseen = unseen = position.unplayed & ~plan.mask
        self._scale = unseen.bit_count() + 1
        self._tops = _tops(unseen)
        self._grades: dict[Play, int] = {}
        self._high = (position.play_index.in_play & ~(TWOS | _ONES)).bit_length() - 8
        seats = [seat % players for seat in range(turn + 1, turn + players)]
        self._rivals = [(seat, counts[seat], revealed[seat].passed) for seat in seats]
        denials = min(3, disowned(position, turn, unseen))
        self._eager = eager = not (denials or any(revealed[seat].choosy for seat in seats))
        self._possible: list[tuple[int, int]] = []
        shared: list[int] = []
        greed = float(eager)
        for away, seat in enumerate(seats):
            slot = 3 if 0 < away == players - 2 else away
            shared += self._rival(slot, counts[seat], revealed[seat], odds[seat])
            self._possible.append(((slot * 2 + eager) * 4, unseen & ~revealed[seat].denied))
            greed *= odds[seat]
        held = position.rival_counts()
        self._most = max(held)
        rules = position.play_index.rules
        shared += [
            at.DISOWNED + denials,
            at.GREED + _odds_step(greed, 5, 11),
            at.DEAL + _deal_index(rules.players, rules.deal),
            at.SETTING + (rules.doubling == "payment") * 2 + position.is_partial,
            at.FEWEST + min(held) - 1,
            at.STAGE + eager * 15 + sum(held) // (players - 1) - 1,
            at.TWOS_OUT + (unseen & TWOS).bit_count(),
            at.ONES_OUT + (unseen & _ONES).bit_count(),
        ]
        self.shared = shared

    def _rival(self, slot: int, count: int, revealed: Revealed, greed: float) -> tuple[int, ...]:
        denied, passed, led, _, choosy = revealed
        unseen, scale = self._unseen, self._scale
        pair = 5 if passed[2] == NEVER else (passed[2] >> at.NUMBER_SHIFT & 15) // 3
        five = 2 if passed[FIVE] == NEVER else passed[FIVE] >> at.KIND_SHIFT > at.STRAIGHT
        possible = unseen & ~denied
        room = possible.bit_count()
        denied_top = (unseen >> possible.bit_length()).bit_count().bit_length()
        over_lowest = (unseen >> (possible & -possible).bit_length()).bit_count() if room else 0
        return (
            at.RIVAL_COUNT + slot * 15 + count - 1,
            at.RIVAL_TOP + slot * 14 + choosy * 7 + min(6, denied_top),
            at.RIVAL_DENIED + slot * 6 + 6 * room // scale,
            at.RIVAL_PAIR + slot * 6 + pair,
            at.RIVAL_FIVE + slot * 3 + five,
            at.RIVAL_LED + slot * 6 + led,
            at.RIVAL_LOWEST + slot * 16 + (count < 3) * 8 + 8 * over_lowest // scale,
            at.RIVAL_ROOM + slot * 8 + (0 if room < count else min(7, 2 * room // count - 1)),
            at.RIVAL_GREED + slot * 8 + (0 if choosy else _odds_step(greed, 4, 7)),
        )

    def after(self, rest: HandPlan, move: Play | None) -> list[int]:
        """The other inputs, for a move that leaves `rest`, which is not empty."""
        to_beat = move or self._position.previous
        assert to_beat
        size, strength, known, most = to_beat.size, to_beat.strength, self._grades, self._most
        found, singles, pairs = [], [], []
        beatable = answers = backup = 0
        for play in rest.plays:
            grade = known[play] if play in known else self._grade(play)
            found.append(at.HELD + grade)
            if (own := play.size) == 1:
                singles.append(grade)
            elif own == 2:
                pairs.append(grade)
            if own <= most and grade not in _UNBEATABLE:
                beatable += 1
            if own == size and play.strength > strength:
                answers, backup = answers + 1, grade + 1
        if singles:
            found.append(at.WEAKEST + singles[0])
            if len(singles) > 1:
                found.append(at.NEXT_WEAKEST + singles[1])
        if pairs:
            found.append(at.BEST_PAIR + pairs[-1] - at.PAIR_GRADES)
        tiles = mask = rest.mask
        for group in (at.BEST_TILES, at.BEST_TILES + 14, at.BEST_TILES + 28):
            if tiles:
                top = tiles.bit_length() - 1
                found.append(group + self._height(top))
                tiles ^= 1 << top
        place = _SIZE_PLACES[size]
        found += [
            at.SHAPE + min(7, len(singles)) * 4 + min(3, len(pairs)),
            at.PLAYS + min(10, len(rest.plays)) - 1,
            at.BEATABLE + (8 if move else 0) + min(7, beatable),
            at.STAKE + min(3, (mask & TWOS).bit_count()) * 15 + mask.bit_count() - 1,
            at.COST + min(19, max(0, rest.cost + 200) // 60),
            at.BACKUP + backup,
            at.ANSWERS + place * 4 + min(3, answers),
        ]
        return (
            found + self._unsplit(mask, to_beat) + self._left_to_beat(to_beat, place, move is None)
        )

    def _unsplit(self, hand: int, to_beat: Play) -> list[int]:
        """The hand's tiles whatever their split, and who may top them or a single on the table."""
        paired, best = _tops(hand)[0], hand.bit_length() - 1
        found = [
            at.PAIRED + min(6, paired.bit_count()),
            at.HIGH_TILES + min(7, (hand >> self._high).bit_count()),
        ]
        if paired:
            higher = self._tops[0] >> paired.bit_length() - 1
            found.append(at.TOP_PAIR + min(11, higher.bit_count()))
        for start, possible in self._possible:
            found.append(at.OVER_BEST + start + min(3, (possible >> best).bit_count()))
            if to_beat.size == 1:
                answers = (possible & -to_beat.mask).bit_count()
                found.append(at.OVER_SINGLE + start + min(3, (answers + 1) // 2))
        return found

    def _left_to_beat(self, to_beat: Play, place: int, passes: bool) -> list[int]:
        found, size, threats, goes_out = [], to_beat.size, 0, False
        owner = self._position.owner if passes else None
        for away, (seat, count, passed) in enumerate(self._rivals):
            if seat == owner:
                found += [at.OWNER + place * 4 + away, at.OWNER_COUNT + min(8, count) - 1]
                break
            threats += count >= size and passed[size] > to_beat.strength
            goes_out = goes_out or count == size
        found += [
            (at.PASSED_ON if passes else at.LAID) + self._grade(to_beat),
            at.THREATS + (place * 2 + self._eager) * 5 + threats,
            at.GOES_OUT + (place * 2 + passes) * 2 + goes_out,
        ]
        return found

    def _height(self, tile: int) -> int:
        """How many unseen tiles beat it: up to five exactly, and then in eighths of them all."""
        above = (self._unseen >> tile).bit_count()
        return above if above < 6 else 6 + 8 * above // self._scale

    def _grade(self, play: Play) -> int:
        top, strength = play.mask.bit_length() - 1, play.strength
        if play.size == 1:
            grade = self._height(top)
        elif play.size == 2:
            grade = at.PAIR_GRADES + min(11, (self._tops[0] >> top).bit_count())
        elif play.size == 3:
            grade = at.TRIPLE_GRADES + min(7, (self._tops[1] >> top).bit_count())
        else:
            kind = (strength >> at.KIND_SHIFT) - at.STRAIGHT
            grade = at.FIVE_GRADES + 4 * kind + (strength >> at.NUMBER_SHIFT & 15) // 4
        self._grades[play] = grade
        return grade


def _tops(tiles: int) -> tuple[int, int]:
    """The best tile of each number of which there are two or more, and three or more."""
    cloud, star, moon = tiles & CLOUDS, tiles >> 1 & CLOUDS, tiles >> 2 & CLOUDS
    sun = tiles >> 3 & CLOUDS
    one, both = cloud | star, cloud & star
    pairs = (sun & (one | moon)) << 3 | (moon & one & ~sun) << 2 | (both & ~(moon | sun)) << 1
    return pairs, (sun & (both | moon & one)) << 3 | (both & moon & ~sun) << 2


def _odds_step(odds: float, even: int, most: int) -> int:
    """0 for odds of nil, then a step for each doubling up to `most`. Odds of 1 are step `even`."""
    return min(most, max(1, frexp(odds)[1] + even - 1)) if odds else 0


@cache
def _deal_index(players: int, deal: str) -> int:
    return EVERY_DEAL.index(Rules(players, deal=deal))
