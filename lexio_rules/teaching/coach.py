"""What to play, and what can truly be said for a move from the seat's own view."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from ..bots import make_bot
from ..bots.splitting import fewest_plays
from ..rules.combinations import SIZES, Combination, classify
from ..rules.plays import plays_of_size
from ..rules.ranking import score
from ..rules.round import SeatView
from ..rules.ruleset import DOUBLING_NUMBER
from ..rules.tiles import NUMBERS, Tiles
from ..text.phrase import Phrase, kind_name

TOP_NUMBERS = NUMBERS[-2:]
"""The numbers that win tricks, and so are worth counting."""

_MOST_REASONS = 2
_FEW_STRONGER_TILES = 3


def opponents(view: SeatView) -> list[int]:
    """The other seats, in the order in which they will move."""
    players = view.rules.players
    return [(view.seat + step) % players for step in range(1, players)]


@lru_cache(maxsize=8)
def suggest(view: SeatView) -> Tiles | None:
    """The expert's move, or None to pass."""
    return make_bot("expert", view.seat).choose(view)


@lru_cache(maxsize=32)
def reasons(view: SeatView, move: Tiles | None) -> tuple[Phrase, ...]:
    """One or two facts in favour of a legal move, the most telling first."""
    found = _for_playing(view, classify(move, view.rules)) if move else [_for_passing(view)]
    return tuple(islice(found, _MOST_REASONS))


def contrast(view: SeatView, made: Tiles | None, better: Tiles | None) -> tuple[Phrase, ...]:
    """The reasons for the better move, and any combination that only the move made broke up."""
    whole = _spared(view, classify(made, view.rules), better or ()) if made else None
    if whole is None:
        return reasons(view, better)
    others = [one for one in reasons(view, better) if one.values.get("tiles") != whole.tiles]
    return (*others[: _MOST_REASONS - 1], _naming("coach.broke_up", whole))


def _for_passing(view: SeatView) -> Phrase:
    answers = view.legal_plays()
    if not answers:
        return Phrase("coach.no_answer")
    if all(_sets_back(view, answer) for answer in answers):
        return _naming("coach.pass_keeps_whole", _broken_by(view, answers[0])[0])
    if all(any(tile.number in TOP_NUMBERS for tile in answer) for answer in answers):
        return Phrase("coach.pass_saves_top", second=TOP_NUMBERS[0], top=TOP_NUMBERS[1])
    return Phrase("coach.pass_waits")


def _for_playing(view: SeatView, play: Combination) -> Iterator[Phrase]:
    rest = _without(view.hand, play)
    if not rest:
        yield Phrase("coach.goes_out")
        return
    split = fewest_plays(rest, view.rules)
    if sure := _keeps_the_lead(view, play):
        yield sure
        if len(split) == 1:
            yield Phrase("coach.then_out", tiles=split[0].tiles)
    yield from _against_short_hands(view, play, blocks=not sure)
    if len(play) == 1:
        stronger = tuple(tile for tile in view.unseen if tile > play.tiles[0])
        if 0 < len(stronger) <= _FEW_STRONGER_TILES:
            yield Phrase("coach.hard_to_beat", tiles=stronger)
    if len(play) == max(SIZES):
        yield Phrase("coach.sheds_most", count=len(play))
    yield from _for_answering(view, play) if view.previous else _for_leading(view, play, split)
    if not _sets_back(view, play):
        yield Phrase("coach.fits_plan")
    yield Phrase("coach.leaves", count=len(rest), plays=len(split))


def _keeps_the_lead(view: SeatView, play: Combination) -> Phrase | None:
    if all(view.counts[seat] < len(play) for seat in opponents(view)):
        return Phrase("coach.too_few_tiles", count=len(play))
    strength = score(play, view.rules)
    answers = plays_of_size(view.unseen, len(play), view.rules)
    if any(score(answer, view.rules) > strength for answer in answers):
        return None
    return Phrase("coach.unbeatable")


def _against_short_hands(view: SeatView, play: Combination, blocks: bool) -> Iterator[Phrase]:
    seat = min(opponents(view), key=view.counts.__getitem__)
    count, player = view.counts[seat], Phrase("name.player", number=seat + 1)
    if blocks and count < len(play) and not view.previous:
        yield Phrase("coach.blocks_by_size", player=player, count=count)
    if blocks and count == 1 and play.tiles == view.hand[-1:]:
        yield Phrase("coach.blocks_by_strength", player=player)
    if count <= max(SIZES) and any(tile.number == DOUBLING_NUMBER for tile in play):
        yield Phrase("coach.sheds_two", player=player, count=count)


def _for_answering(view: SeatView, play: Combination) -> Iterator[Phrase]:
    weakest, *others = view.legal_plays()
    if set(weakest) == set(play):
        if others:
            yield Phrase("coach.weakest_answer")
    elif whole := _spared(view, weakest, play.tiles):
        yield _naming("coach.keeps_whole", whole)


def _for_leading(view: SeatView, play: Combination, split: list[Combination]) -> Iterator[Phrase]:
    if view.hand[0] in play.tiles:
        yield Phrase("coach.sheds_weakest", tile=view.hand[0])
    alike = [kept for kept in split if len(kept) == len(play)]
    if alike and score(alike[-1], view.rules) > score(play, view.rules):
        yield _naming("coach.has_backup", alike[-1])


def _without(hand: Tiles, play: Combination) -> Tiles:
    return tuple(tile for tile in hand if tile not in play.tiles)


def _sets_back(view: SeatView, play: Combination) -> bool:
    """Whether the hand needs as many plays to go out after this one as it did before."""
    rest = _without(view.hand, play)
    needed = len(fewest_plays(view.hand, view.rules))
    return bool(rest) and len(fewest_plays(rest, view.rules)) >= needed


def _broken_by(view: SeatView, play: Combination) -> list[Combination]:
    """The combinations in the hand's best split of which the play takes only a part."""
    split = fewest_plays(view.hand, view.rules)
    return [whole for whole in split if 0 < len(set(whole) & set(play)) < len(whole)]


def _spared(view: SeatView, play: Combination, instead: Tiles) -> Combination | None:
    """A needed combination that `play` breaks up and `instead` leaves alone."""
    broken = _broken_by(view, play) if _sets_back(view, play) else []
    return next((whole for whole in broken if set(whole).isdisjoint(instead)), None)


def _naming(key: str, whole: Combination) -> Phrase:
    return Phrase(key, kind=kind_name(whole.kind), tiles=whole.tiles)
