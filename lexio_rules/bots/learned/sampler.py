"""Guessing the hidden hands, and how each opponent plays, by what self-play has shown.

`weights.ODDS` holds the odds of each kind of evidence, for a choosy seat and for a greedy one.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from ...rules.chance import Chance
from ...rules.round import SeatView
from ...rules.tiles import ALL_TILES, Tiles
from ..compact import mask_of, play_index
from ..greedy import greedy
from ..playout import Policy, history
from ..sampler import could_be_greedy
from ..steady import Steady
from . import weights
from .evidence import EVEN, EVIDENCE_KINDS, Evidence, Fit, PastMove, five_finder
from .greed import disowned, observed
from .policy import learned

_STEADY = Steady().choose
_NEARLY_OUT = 3
_FIRST_SWEEPS, _SWEEPS = 8, 2
_NO_ODDS = [EVEN] * EVIDENCE_KINDS

# Before any move, in hundredths: tables that are all greedy, and seats at the other tables.
_GREEDY_TABLES, _GREEDY_SEATS = 30, 8


class LearnedSampler:
    """A seeded stream of deals. So many in a hundred of the choosy seats play as the master."""

    def __init__(self, view: SeatView, seed: int, masters: int = 0) -> None:
        self._view, self._masters = view, masters
        self._chance = Chance(seed)
        self._rivals = [seat for seat in range(view.rules.players) if seat != view.seat]
        self._evidence = evidence_by_seat(view)
        self._mixers: dict[tuple[bool, ...], Mixer] = {}
        self._greedy = (False,) * len(self._rivals)
        self._greed, self._all_greedy = _greed(view, self._rivals)

    def deal(self) -> tuple[Tiles, ...]:
        """One hand a seat, with the viewer's own in its place."""
        fraction = self._chance.fraction
        everyone = fraction() < self._all_greedy
        self._greedy = styles = tuple([everyone or fraction() < odds for odds in self._greed])
        if mixer := self._mixers.get(styles):
            mixer.mix(_SWEEPS)
        else:
            pairs = zip(self._rivals, styles, strict=True)
            fits = [Fit(self._evidence[seat], weights.ODDS[style]) for seat, style in pairs]
            mixer = self._mixers[styles] = Mixer(self._view, fits, self._chance)
            mixer.mix(_FIRST_SWEEPS)
        hands = [tuple([ALL_TILES[at] for at in sorted(hand)]) for hand in mixer.hands()]
        hands.insert(self._view.seat, self._view.hand)
        return tuple(hands)

    def policies(self) -> list[Policy]:
        """How each seat will play in the last deal."""
        found: list[Policy] = [
            greedy if is_greedy else learned if self._chance.below(100) < self._masters else _STEADY
            for is_greedy in self._greedy
        ]
        found.insert(self._view.seat, learned)
        return found


class Mixer:
    """Swaps unseen tiles between hands, keeping a swap as often as the hands then fit (Metropolis).

    `fits` has one entry for each opponent, in the order of their seats.
    """

    def __init__(self, view: SeatView, fits: Sequence[Fit], chance: Chance) -> None:
        self._fraction, self._holds_a_five = chance.fraction, five_finder(view.rules)
        self._tiles = chance.shuffled(tile.index for tile in view.unseen)
        counts = [count for seat, count in enumerate(view.counts) if seat != view.seat]
        # The unseen tiles that nobody holds are one more hand, of which there is no evidence.
        counts.append(len(self._tiles) - sum(counts))
        self._fits = [*fits, Fit(Evidence((), play_index(view.rules)), _NO_ODDS)]
        self._owners = [at for at, count in enumerate(counts) for _ in range(count)]
        self._masks = [0] * len(counts)
        for owner, tile in zip(self._owners, self._tiles, strict=True):
            self._masks[owner] |= 1 << tile
        self._fives = [self._five_odds(at, mask) for at, mask in enumerate(self._masks)]

    def hands(self) -> list[list[int]]:
        """The tile indices of each opponent."""
        hands: list[list[int]] = [[] for _ in self._masks]
        for owner, tile in zip(self._owners, self._tiles, strict=True):
            hands[owner].append(tile)
        return hands[:-1]

    def mix(self, sweeps: int) -> None:
        tiles, owners, masks, fits = self._tiles, self._owners, self._masks, self._fits
        fraction, fives, count = self._fraction, self._fives, len(tiles)
        for here in [*range(count)] * sweeps:
            there = int(fraction() * count)
            a, b = owners[here], owners[there]
            if a == b:
                continue
            given, taken = tiles[here], tiles[there]
            old_a, old_b, fit_a, fit_b = masks[a], masks[b], fits[a], fits[b]
            moved = 1 << given | 1 << taken
            new_a, new_b = old_a ^ moved, old_b ^ moved
            number = 15 << (given & ~3)
            old = fit_a[old_a & number] * fit_b[old_b & number]
            new = fit_a[new_a & number] * fit_b[new_b & number]
            if given >> 2 != taken >> 2:
                number = 15 << (taken & ~3)
                old *= fit_a[old_a & number] * fit_b[old_b & number]
                new *= fit_a[new_a & number] * fit_b[new_b & number]
            if new < old and new < old * fraction():
                continue
            # Fives cost more to find, so they have their say only on a swap that has got this far.
            five_a, five_b = self._five_odds(a, new_a), self._five_odds(b, new_b)
            old, new = fives[a] * fives[b], five_a * five_b
            if new >= old or new >= old * fraction():
                tiles[here], tiles[there] = taken, given
                masks[a], masks[b], fives[a], fives[b] = new_a, new_b, five_a, five_b

    def _five_odds(self, owner: int, hand: int) -> int:
        odds = self._fits[owner].of_a_five
        return odds if odds != EVEN and self._holds_a_five(hand) else EVEN


def evidence_by_seat(view: SeatView) -> list[Evidence]:
    counts, turns = list(view.counts), list[list[PastMove]]([] for _ in view.counts)
    for seat, previous, play in reversed(history(view)):
        danger = min(counts[:seat] + counts[seat + 1 :]) <= _NEARLY_OUT
        turns[seat].append(PastMove(previous, play, danger))
        counts[seat] += play.size if play else 0
    return [Evidence(own, play_index(view.rules)) for own in turns]


def _greed(view: SeatView, rivals: list[int]) -> tuple[list[float], float]:
    """By Bayes' rule: each rival's chance of being greedy at a mixed table, and that all are."""
    position = observed(view)
    odds = [position.greed[seat] * could_be_greedy(view, seat) for seat in rivals]
    either = [_GREEDY_SEATS * greed + 100 - _GREEDY_SEATS for greed in odds]
    each = [_GREEDY_SEATS * greed / total for greed, total in zip(odds, either, strict=True)]
    if disowned(position, view.seat, mask_of(view.unseen)):
        return each, 0
    everyone = _GREEDY_TABLES * prod(100 * greed for greed in odds)
    return each, everyone / (everyone + (100 - _GREEDY_TABLES) * prod(either))
