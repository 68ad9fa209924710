"""What to play in one position: the legal plays, the best splits, and the moves in chips."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, islice

from ..bots.appraisal import check_to_move
from ..bots.splitting import best_splits
from ..rules.combinations import SIZES, Combination, Kind
from ..rules.errors import LexioError
from ..rules.plays import plays_of_size
from ..rules.round import SeatView
from ..rules.ruleset import STANDARD, Rules
from ..rules.tiles import Tiles
from ..text.hands import Hand
from ..text.phrase import Phrase
from .position import Described, describe, playable
from .ranking import Ranking, RatedMove, ranking_steps
from .reasons import Comparison, forced
from .steps import Steps

_MANY_FIVES = 200


@dataclass(frozen=True)
class PlayGroup:
    """Plays of one kind that share what matters most, weakest first.

    `shared` is the tiles of the weakest that stand for the group: their numbers are those of the
    pair, the run or the full house's triple, and for flushes their suit is the group's.
    """

    kind: Kind
    shared: Tiles
    plays: tuple[Combination, ...]


@dataclass(frozen=True)
class Advice:
    """`plays` runs weakest first within a size, and `splits` and `moves` best first."""

    view: SeatView
    assumed: tuple[Phrase, ...]
    plays: tuple[Combination, ...]
    splits: tuple[tuple[Combination, ...], ...]
    moves: tuple[RatedMove, ...]

    @property
    def split(self) -> tuple[Combination, ...]:
        """The hand as the fewest plays."""
        return self.splits[0]

    @property
    def groups(self) -> list[PlayGroup]:
        """The legal plays, grouped so that a hundred straights stay readable."""
        return grouped(self.plays)

    def reasons(self, move: RatedMove) -> tuple[Phrase, ...]:
        """Why the best move beats the first that is clearly worse, or why another falls short."""
        best = self.moves[0]
        other = Ranking(self.moves).runner_up if move == best else move
        if other is None:
            return (forced(best.tiles),)
        compared = Comparison(self.view, best, other)
        holding = compared.reason.holding if compared.reason else None
        return (compared.sentence if move == best else compared.fault, *filter(None, [holding]))


def advise(
    hand: Hand | SeatView,
    rules: Rules = STANDARD,
    on: Hand | None = None,
    passes: int | None = None,
    counts: Iterable[int] | None = None,
    seen: Hand | None = None,
) -> Advice:
    """Rank the moves of a hand that leads, or that must beat `on` after so many `passes`.

    `counts` holds the opponents' tile counts, clockwise from the next player. `seen` is the tiles
    already played, with or without `on`. The view of the seat to move may stand for all of these.
    The same position always gets the same advice.
    """
    if isinstance(hand, SeatView):
        if rules not in (STANDARD, hand.rules) or (on, passes, counts, seen) != (None,) * 4:
            raise LexioError("advice_view_alone")
        check_to_move(hand)
        position = Described(hand, ())
    else:
        position = describe(hand, rules, on, passes, counts, seen)
    view = position.view
    plays, splits = tuple(view.legal_plays()), best_splits(view.hand, view.rules)
    return Advice(view, position.assumed, plays, splits, ranking(view).last().moves)


@lru_cache(maxsize=4)
def ranking(view: SeatView, include: tuple[Hand | None, ...] = ()) -> Steps[Ranking]:
    """The ranking as it is refined. An illegal move in `include` raises what playing it would."""
    state = playable(view, 0)
    made = [state.move(move).moves[-1].play for move in include]
    return Steps(ranking_steps(view, [play.tiles if play else None for play in made]))


def is_slow_to_split(view: SeatView) -> bool:
    """Splitting takes the square of a hand's five-tile plays, and one long suit holds thousands."""
    return any(islice(plays_of_size(view.hand, max(SIZES), view.rules), _MANY_FIVES, None))


def grouped(plays: Sequence[Combination]) -> list[PlayGroup]:
    """Legal plays, in their order, with those that differ only in suits or spare tiles together."""
    groups: dict[tuple[object, ...], list[Combination]] = {}
    for play in plays:
        shared = _shared(play)
        marks = (t.suit if play.kind == "flush" else t.number for t in shared)
        groups.setdefault((play.kind, *marks), []).append(play)
    return [PlayGroup(same[0].kind, _shared(same[0]), (*same,)) for same in groups.values()]


def _shared(play: Combination) -> Tiles:
    if play.kind in ("full_house", "four_of_a_kind"):
        by_number = (tuple(same) for _, same in groupby(sorted(play.tiles), lambda t: t.number))
        return max(by_number, key=len)
    return play.tiles
