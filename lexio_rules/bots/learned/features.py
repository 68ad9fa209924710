"""A position after one move, as the inputs of the network that are switched on."""

from __future__ import annotations

from functools import cache

from ...rules.ruleset import EVERY_DEAL, Rules
from ..compact import CLOUDS, FIVE, TWOS, Play
from ..plan import Plan
from ..playout import Position
from ..signs import NEVER, Signs
from . import layout as at

_ONES = TWOS >> 4
_SIZE_PLACES = {1: 0, 2: 1, 3: 2, FIVE: 3}
_UNBEATABLE = (0, at.PAIR_GRADES, at.TRIPLE_GRADES)
_NO_SIGNS = [Signs()] * max(rules.players for rules in EVERY_DEAL)
# Where `ranking.score` puts a play's kind and its first measure.
_KIND_SHIFT, _NUMBER_SHIFT, _STRAIGHT = 24, 20, 4


class Scene:
    """What the mover sees. `shared` holds the inputs that no move of theirs changes."""

    def __init__(self, plan: Plan, position: Position) -> None:
        counts, turn, players = position.counts, position.turn, len(position.counts)
        signs = position.signs or _NO_SIGNS
        self._position = position
        self._unseen = unseen = position.unplayed & ~plan.mask
        self._scale = scale = unseen.bit_count() + 1
        self._tops = _tops(unseen)
        self._grades: dict[Play, int] = {}
        seats = [seat % players for seat in range(turn + 1, turn + players)]
        self._rivals = [(seat, counts[seat], signs[seat].passed) for seat in seats]
        shared, eager = [], True
        for away, seat in enumerate(seats):
            denied, passed, led, _, choosy = signs[seat]
            slot = 3 if 0 < away == players - 2 else away
            possible = unseen & ~denied
            denied_top = (unseen >> possible.bit_length()).bit_count().bit_length()
            pair, five = passed[2], passed[FIVE]
            shared += [
                at.RIVAL_COUNT + slot * 15 + counts[seat] - 1,
                at.RIVAL_TOP + slot * 14 + choosy * 7 + min(6, denied_top),
                at.RIVAL_DENIED + slot * 6 + 6 * possible.bit_count() // scale,
                at.RIVAL_PAIR
                + slot * 6
                + (5 if pair == NEVER else (pair >> _NUMBER_SHIFT & 15) // 3),
                at.RIVAL_FIVE
                + slot * 3
                + (2 if five == NEVER else five >> _KIND_SHIFT > _STRAIGHT),
                at.RIVAL_LED + slot * 6 + led,
            ]
            eager = eager and not choosy
        held = position.rival_counts()
        self._most, self._eager = max(held), eager
        rules = position.play_index.rules
        shared += [
            at.TABLE + _table(rules.players, rules.deal),
            at.SETTING + (rules.doubling == "payment") * 2 + position.is_partial,
            at.FEWEST + min(held) - 1,
            at.STAGE + eager * 15 + sum(held) // (players - 1) - 1,
            at.TWOS_OUT + (unseen & TWOS).bit_count(),
            at.ONES_OUT + (unseen & _ONES).bit_count(),
        ]
        self.shared = shared

    def after(self, rest: Plan, move: Play | None) -> list[int]:
        """The other inputs, for a move that leaves `rest`, which is not empty."""
        table = move or self._position.previous
        assert table
        size, strength, known, most = table.size, table.strength, self._grades, self._most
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
        return found + self._on_the_table(table, place, move is None)

    def _on_the_table(self, table: Play, place: int, passes: bool) -> list[int]:
        found, size, threats, goes_out = [], table.size, 0, False
        owner = self._position.owner if passes else None
        for away, (seat, count, passed) in enumerate(self._rivals):
            if seat == owner:
                found += [at.OWNER + place * 4 + away, at.OWNER_COUNT + min(8, count) - 1]
                break
            threats += count >= size and passed[size] > table.strength
            goes_out = goes_out or count == size
        found += [
            (at.PASSED_ON if passes else at.LAID) + self._grade(table),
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
            kind = (strength >> _KIND_SHIFT) - _STRAIGHT
            grade = at.FIVE_GRADES + 4 * kind + (strength >> _NUMBER_SHIFT & 15) // 4
        self._grades[play] = grade
        return grade


def _tops(tiles: int) -> tuple[int, int]:
    """The best tile of each number of which there are two or more, and three or more."""
    cloud, star, moon = tiles & CLOUDS, tiles >> 1 & CLOUDS, tiles >> 2 & CLOUDS
    sun = tiles >> 3 & CLOUDS
    one, both = cloud | star, cloud & star
    pairs = (sun & (one | moon)) << 3 | (moon & one & ~sun) << 2 | (both & ~(moon | sun)) << 1
    return pairs, (sun & (both | moon & one)) << 3 | (both & moon & ~sun) << 2


@cache
def _table(players: int, deal: str) -> int:
    return EVERY_DEAL.index(Rules(players, deal=deal))
