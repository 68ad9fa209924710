"""What to play, and what can truly be said for and against a move from the seat's own view."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from ..bots.solver import Solver, solve
from ..rules.combinations import SIZES, Combination, classify
from ..rules.ranking import score
from ..rules.round import SeatView
from ..rules.tiles import NUMBERS, Tiles
from ..text.phrase import Phrase, kind_name
from . import facts
from .facts import opponents

__all__ = ["TOP_NUMBERS", "contrast", "faults", "merits", "opponents", "reasons"]

TOP_NUMBERS = NUMBERS[-2:]
"""The numbers that win tricks, and so are worth counting."""

Namer = Callable[[int], object]
"""What a seat is called: text or a phrase."""

_MOST_REASONS = 2
_MOST_IN_CONTRAST = 3
_FEW_STRONGER_TILES = 3
_SHORT_HAND = max(SIZES)
_NEARLY_OUT = 2


def _numbered(seat: int) -> Phrase:
    return Phrase("name.player", number=seat + 1)


@lru_cache(maxsize=8)
def _solved(view: SeatView) -> Solver:
    return solve(view)


def reasons(
    view: SeatView, move: Tiles | None, name: Namer = _numbered, certain: bool | None = None
) -> tuple[Phrase, ...]:
    """One or two facts in favour of a legal move, the most telling first.

    `certain` says whether the move is a proven win, where the caller has asked a solver already.
    """
    if certain is None:
        certain = _solved(view).outcome(move) == "proven"
    return tuple(islice(merits(view, move, name, certain), _MOST_REASONS))


def merits(view: SeatView, move: Tiles | None, name: Namer, certain: bool) -> Iterator[Phrase]:
    """Every fact in favour of a legal move, the most telling first."""
    if move:
        return _for_playing(view, classify(move, view.rules), name, certain)
    return _for_passing(view, certain)


def contrast(
    view: SeatView, made: Tiles | None, better: Tiles | None, name: Namer = _numbered
) -> tuple[Phrase, ...]:
    """Up to three facts: what speaks for the better move, then against the move made."""
    against = list(islice(faults(view, made, better, name), _MOST_IN_CONTRAST - 1))
    keys = {fault.key for fault in against}
    in_favour = [one for one in reasons(view, better, name) if _MIRRORS.get(one.key) not in keys]
    return (*in_favour[: _MOST_IN_CONTRAST - len(against)], *against)


_MIRRORS = {
    "coach.sheds_two": "coach.kept_two",
    "coach.keeps_whole": "coach.broke_up",
    "coach.pass_keeps_whole": "coach.broke_up",
    "coach.blocks_by_strength": "coach.let_out",
}
"""A merit, and the fault that says the same from the other side."""


def faults(
    view: SeatView, made: Tiles | None, better: Tiles | None, name: Namer
) -> Iterator[Phrase]:
    """Every fact against the move made, beside a better one."""
    seat, rest = facts.nearest_out(view), facts.left_after(view, made)
    count, player = view.counts[seat], name(seat)
    if not rest:
        return
    if count == 1:
        yield _last_tile(view, made, seat, name)
    kept = facts.twos(rest)
    shed = tuple(tile for tile in kept if tile in (better or ()))
    if costly := (count <= _SHORT_HAND and shed) or (count <= _NEARLY_OUT and kept):
        chips = facts.doubling_cost(view, rest, costly)
        yield Phrase("coach.kept_two", player=player, count=count, tiles=costly, chips=chips)
    if not made:
        return
    if whole := facts.spared(view, classify(made, view.rules), better or ()):
        yield _naming("coach.broke_up", whole)
    top = max(made)
    if top not in (better or ()) and not facts.stronger_unseen(view, top):
        yield Phrase("coach.spent_sure", tile=top)


def _last_tile(view: SeatView, made: Tiles | None, seat: int, name: Namer) -> Phrase:
    table = made or (view.previous.tiles if view.previous else ())
    owner = view.previous_seat
    if not made and owner is not None and view.counts[owner] == 1:
        return Phrase("coach.left_lead", player=name(owner))
    # After a pass, only the seats up to the owner of the play get to answer it.
    order = opponents(view)
    answers = bool(made) or (owner is not None and order.index(seat) < order.index(owner))
    if answers and len(table) == 1 and (stronger := facts.stronger_unseen(view, table[0])):
        odds = {"count": len(stronger), "unseen": len(view.unseen)}
        return Phrase("coach.let_out", player=name(seat), tile=table[0], **odds)
    return Phrase("coach.last_tile", player=name(seat))


def _for_passing(view: SeatView, certain: bool) -> Iterator[Phrase]:
    answers = view.legal_plays()
    if not answers:
        yield Phrase("coach.no_answer")
    if certain:
        yield Phrase("coach.certain_win")
    if not answers:
        return
    if all(facts.broken_by(view, answer) for answer in answers):
        yield _naming("coach.pass_keeps_whole", facts.broken_by(view, answers[0])[0])
    elif all(any(tile.number in TOP_NUMBERS for tile in answer) for answer in answers):
        yield Phrase("coach.pass_saves_top", second=TOP_NUMBERS[0], top=TOP_NUMBERS[1])
    else:
        yield Phrase("coach.pass_saves", tiles=answers[0].tiles)


def _for_playing(view: SeatView, play: Combination, name: Namer, certain: bool) -> Iterator[Phrase]:
    rest = facts.left_after(view, play)
    if not rest:
        yield Phrase("coach.goes_out")
        return
    split, sure = facts.split(view, rest), _keeps_the_lead(view, play)
    if sure and len(split) == 1:
        yield from (sure, Phrase("coach.then_out", tiles=split[0].tiles))
    if certain:
        yield Phrase("coach.certain_win")
    if sure:
        yield sure
    else:
        yield from _blocking(view, play, name)
    seat, shed = facts.nearest_out(view), facts.twos(play)
    if shed and not certain and (count := view.counts[seat]) <= _SHORT_HAND:
        chips = facts.doubling_cost(view, view.hand, shed)
        yield Phrase("coach.sheds_two", player=name(seat), count=count, tiles=shed, chips=chips)
    stronger = facts.stronger_unseen(view, play.tiles[0])
    if len(play) == 1 and 0 < len(stronger) <= _FEW_STRONGER_TILES:
        yield Phrase("coach.hard_to_beat", tiles=stronger)
    if len(play) == max(SIZES):
        yield Phrase("coach.sheds_most", count=len(play))
    yield from _for_answering(view, play) if view.previous else _for_leading(view, play, split)
    if not facts.sets_back(view, play):
        yield Phrase("coach.fits_plan")
    yield Phrase("coach.leaves", count=len(rest), plays=len(split))


def _keeps_the_lead(view: SeatView, play: Combination) -> Phrase | None:
    if all(view.counts[seat] < len(play) for seat in opponents(view)):
        return Phrase("coach.too_few_tiles", count=len(play))
    return Phrase("coach.unbeatable") if facts.is_unbeatable(view, play) else None


def _blocking(view: SeatView, play: Combination, name: Namer) -> Iterator[Phrase]:
    seat = facts.nearest_out(view)
    count = view.counts[seat]
    if count < len(play):
        yield Phrase("coach.blocks_by_size", player=name(seat), count=count)
    if count == len(play) == 1:
        stronger = len(facts.stronger_unseen(view, play.tiles[0]))
        unseen = len(view.unseen)
        if 2 * stronger < unseen or (play.tiles == view.hand[-1:] and stronger < unseen):
            yield Phrase(
                "coach.blocks_by_strength", player=name(seat), count=stronger, unseen=unseen
            )


def _for_answering(view: SeatView, play: Combination) -> Iterator[Phrase]:
    answers = view.legal_plays()
    if score(play, view.rules) == score(answers[0], view.rules):
        if kept := [answer for answer in answers if set(answer).isdisjoint(play)]:
            yield Phrase("coach.weakest_answer", tiles=kept[-1].tiles)
    elif whole := facts.spared(view, answers[0], play.tiles):
        yield _naming("coach.keeps_whole", whole)


def _for_leading(
    view: SeatView, play: Combination, split: tuple[Combination, ...]
) -> Iterator[Phrase]:
    if view.hand[0] in play.tiles:
        yield Phrase("coach.sheds_weakest", tile=view.hand[0])
    alike = [kept for kept in split if len(kept) == len(play)]
    if alike and score(alike[-1], view.rules) > score(play, view.rules):
        yield _naming("coach.has_backup", alike[-1])


def _naming(key: str, whole: Combination) -> Phrase:
    return Phrase(key, kind=kind_name(whole.kind), tiles=whole.tiles)
