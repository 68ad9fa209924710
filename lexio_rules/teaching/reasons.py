"""Why one move is better than another.

A reason holds for the one move and not for the other. What it says of the future is counted over
the guessed deals, and it is given only if the deals in which it comes true carry much of the lead.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from ..bots.compact import mask_of
from ..rules.combinations import SIZES, Combination, classify
from ..rules.ranking import score
from ..rules.round import SeatView
from ..rules.tiles import Tile, Tiles
from ..text.language import percent
from ..text.phrase import Phrase, kind_name
from . import facts
from .futures import Story, gains
from .ranking import RatedMove

Namer = Callable[[int], object]
"""What a seat is called: text or a phrase."""
Event = Callable[[Story], float]

THEMES = ("split", "block", "shed", "lead", "pass", "count", "run_out")
"""The kinds of lesson, by which puzzles and mistakes are sorted."""

# Shares of the deals.
_CLEARLY_MORE_OFTEN, _OFTEN, _LIKELY, _OBVIOUS = 0.1, 0.25, 0.5, 0.95
# Shares of the lead.
_MUCH, _SOME = 0.5, 0.25
_MANY_MORE_TILES, _MORE_TILES_SHED = 4, 0.75
_PLAIN_TO_SEE = ("too_few", "blocks", "lets_out", "keeps_whole", "lays_whole")
"""A player looks for these first, so they are given even if more is at stake elsewhere."""
_SAME_FAULT = {
    "sure_win": "certain_win",
    "sure_win_counted": "certain_win",
    "too_few": "blocks",
    "lays_whole": "keeps_whole",
    "sure_lead": "wins_lead",
    "sure_lead_counted": "wins_lead",
}


def numbered(seat: int) -> Phrase:
    return Phrase("name.player", number=seat + 1)


def forced(move: Tiles | None) -> Phrase:
    """What can be said of a move that has no other beside it."""
    return Phrase("coach.only_move" if move else "coach.no_answer")


@dataclass(frozen=True)
class Reason:
    theme: str
    why: Phrase
    fault: Phrase
    """The half about the worse move, which does not give the better one away."""
    holding: Phrase | None = None
    """What the others are likely to hold, where that decides it."""


class _Claim(NamedTuple):
    key: str
    theme: str
    event: Event | None
    """What the better move has more of. None if the claim is proven, and so needs no deals."""
    values: Mapping[str, object]
    holding: Phrase | None = None


class Alternative:
    """One of the two moves, and the hand that it leaves."""

    def __init__(self, view: SeatView, rated: RatedMove) -> None:
        self._view, self.rated = view, rated
        self.tiles: Tiles = rated.tiles or ()
        self.play = classify(self.tiles, view.rules) if self.tiles else None
        self.split = facts.split(view, facts.left_after(view, self.tiles))
        self.is_sure = bool(self.play and facts.is_sure(view, self.play))

    @cached_property
    def stories(self) -> list[Story]:
        return [Story.of(self._view, future) for future in self.rated.futures]

    def mean(self, event: Event) -> float:
        return fmean(map(event, self.stories))

    def named_beside(self, other: Alternative) -> Phrase:
        """Five tiles go by their kind, where that tells the two apart."""
        if self.play is None:
            return Phrase("coach.move.pass")
        if len(self.play) == max(SIZES) and not (other.play and other.play.kind == self.play.kind):
            return Phrase("coach.move.kind", kind=kind_name(self.play.kind))
        return Phrase("coach.move.tiles", tiles=self.play.tiles)


class Comparison:
    """Two moves of one ranking."""

    def __init__(
        self, view: SeatView, better: RatedMove, worse: RatedMove, name: Namer = numbered
    ) -> None:
        self.view, self._name = view, name
        deals = min(len(better.futures), len(worse.futures))
        alike = (replace(move, futures=move.futures[:deals]) for move in (better, worse))
        self.better, self.worse = (Alternative(view, move) for move in alike)
        self.lead = round(worse.behind - better.behind, 1)
        self._counts = view.counts[view.seat :] + view.counts[: view.seat]
        self._names = {
            "better": self.better.named_beside(self.worse),
            "worse": self.worse.named_beside(self.better),
        }

    @property
    def is_close(self) -> bool:
        return self.worse.rated.equal_to_best

    @cached_property
    def reason(self) -> Reason | None:
        """The first claim that carries much of the lead, or else the one that carries most."""
        if self.is_close:
            return None
        claim, most = None, _SOME
        for candidate in self._claims():
            if (weight := self._weight(candidate.event)) >= most:
                claim, most = candidate, weight
                if weight >= _MUCH or claim.key in _PLAIN_TO_SEE:
                    break
        if claim is None:
            return None
        values = {**self._names, **claim.values}
        why = Phrase(f"coach.why.{claim.key}", **values)
        fault = Phrase(f"coach.fault.{_SAME_FAULT.get(claim.key, claim.key)}", **values)
        return Reason(claim.theme if self.better.tiles else "pass", why, fault, claim.holding)

    @property
    def sentence(self) -> Phrase:
        """The reason, or that there is none."""
        if self.reason:
            return self.reason.why
        return Phrase("coach.close" if self.is_close else "coach.no_reason", **self._names)

    @property
    def fault(self) -> Phrase:
        return self.reason.fault if self.reason else self.sentence

    def _weight(self, event: Event | None) -> float:
        """The share of the lead that was earned in the deals in which the claim came true."""
        if event is None:
            return 1
        gained = gains(self.better.rated, self.worse.rated)
        deals = zip(gained, self.better.stories, self.worse.stories, strict=True)
        earned = sum(gain for gain, one, other in deals if event(one) > event(other))
        return earned / sum(gained) if sum(gained) > 0 else 0

    def _claims(self) -> Iterator[_Claim]:
        """Those that hold, the most telling first."""
        yield from self._going_out()
        yield from self._last_tiles()
        yield from self._shedding(facts.twos(self._only(self.better)), "two")
        yield from self._splitting()
        yield from self._leading()
        yield from self._saving()
        yield from self._shedding(self._only(self.better), "stuck")
        yield from self._outranking()
        yield from self._feeding()
        yield from self._shortening()

    def _going_out(self) -> Iterator[_Claim]:
        better, worse = self.better, self.worse
        if not better.split:
            yield _Claim("goes_out", "run_out", None, {})
        elif better.rated.certain_win and worse.rated.outcome == "refuted":
            gone = better.play and facts.stronger_twos_gone(self.view, better.play)
            if better.is_sure and not worse.is_sure:
                key, theme = ("sure_win_counted", "count") if gone else ("sure_win", "run_out")
                yield _Claim(key, theme, None, {"tiles": gone})
            yield _Claim("certain_win", "run_out", None, {})
        elif better.rated.certain_win and not worse.rated.certain_win:
            yield _Claim("proven", "run_out", None, {})

    def _last_tiles(self) -> Iterator[_Claim]:
        """Whether to stop an opponent who is about to go out, or to let them."""
        counts, places = self._counts, range(1, len(self._counts))
        longest = max(places, key=counts.__getitem__)
        for place in sorted(places, key=counts.__getitem__):
            yield from self._last_tiles_of(place, longest)

    def _last_tiles_of(self, place: int, longest: int) -> Iterator[_Claim]:
        def is_out(story: Story) -> bool:
            return story.out_at_once == place

        def caught(story: Story) -> int:
            return story.left[longest].bit_count()

        better, worse, count = self.better, self.worse, self._counts[place]
        more, values = self._shares(is_out)
        values |= {"player": self._player(place), "count": count}
        if more <= -_CLEARLY_MORE_OFTEN:
            is_short = count < len(better.tiles) and count >= len(worse.tiles)
            key = "too_few" if is_short else "blocks"
            yield _Claim(key, "block", lambda story: not is_out(story), values)
        is_rich = self._counts[longest] >= count + _MANY_MORE_TILES
        if more >= _CLEARLY_MORE_OFTEN and is_rich and better.mean(caught) > worse.mean(caught):
            values |= {"other": self._player(longest), "many": self._counts[longest]}
            yield _Claim("lets_out", "block", is_out, values)

    def _shedding(self, tiles: Tiles, key: str) -> Iterator[_Claim]:
        """Tiles that the worse move is left with, more often than the better with its own."""
        if not tiles:
            return
        tile = max(tiles, key=lambda tile: self.worse.mean(_holds(tile)))
        instead = self._only(self.worse)
        held = _holds(*tiles, *(facts.twos(instead) if key == "two" else instead))
        share = self.worse.mean(_holds(tile))
        is_clear = self.worse.mean(held) - self.better.mean(held) >= _CLEARLY_MORE_OFTEN
        if is_clear and share >= _CLEARLY_MORE_OFTEN:
            values = {"tile": tile, "worse_share": percent(share)}
            yield _Claim(key, "shed", lambda story: -held(story), values)

    def _splitting(self) -> Iterator[_Claim]:
        better, worse = self.better, self.worse
        wholes = [*filter(None, [better.play]), *better.split]
        if len(wholes) >= bool(worse.play) + len(worse.split):
            return
        for whole in sorted(wholes, key=len, reverse=True):
            is_broken = 0 < len({*whole} & {*worse.tiles}) < len(whole)
            if is_broken and better.mean(laid := _lays(whole)) >= _OFTEN:
                key = "lays_whole" if whole is better.play else "keeps_whole"
                values = {"kind": kind_name(whole.kind), "tiles": whole.tiles, "count": len(whole)}
                yield _Claim(key, "split", laid, values)

    def _leading(self) -> Iterator[_Claim]:
        def leads(story: Story) -> bool:
            return story.leads_next

        more, values = self._shares(leads)
        if more < _CLEARLY_MORE_OFTEN:
            return
        key, theme, play = "wins_lead", "lead", self.better.play
        if play and self.better.is_sure:
            values["tiles"] = gone = facts.stronger_twos_gone(self.view, play)
            key, theme = ("sure_lead_counted", "count") if gone else ("sure_lead", theme)
        yield _Claim(key, theme, leads, values, self._holding(self.worse))

    def _saving(self) -> Iterator[_Claim]:
        """A tile that the worse move spends, and that wins more leads than what that one keeps."""
        if not (spent := self._only(self.worse)):
            return
        tile = max(reversed(spent), key=lambda tile: self.better.mean(_wins_a_lead(tile)))
        wins = _wins_a_lead(tile, *self._only(self.better))
        share = self.better.mean(_wins_a_lead(tile))
        if share - self.worse.mean(wins) >= _OFTEN:
            yield _Claim("saves", "lead", wins, {"tile": tile, "better_share": percent(share)})

    def _outranking(self) -> Iterator[_Claim]:
        """Two hands of one shape, of which the better move's is nowhere weaker."""
        splits = self.better.split, self.worse.split
        if [*map(len, splits[0])] != [*map(len, splits[1])]:
            return
        rules = self.view.rules
        edges = {(a, b): score(a, rules) - score(b, rules) for a, b in zip(*splits, strict=True)}
        if min(edges.values(), default=-1) >= 0 and max(edges.values()) > 0:
            kept, weaker = [pair for pair, edge in edges.items() if edge][-1]
            values = {"tiles": kept.tiles, "weaker": weaker.tiles}
            yield _Claim("stronger", "lead", _tiles_ahead, values)

    def _feeding(self) -> Iterator[_Claim]:
        def unfed(story: Story) -> int:
            return -story.shed_by_others

        fewer, more = (round(abs(option.mean(unfed)), 1) for option in (self.better, self.worse))
        if more - fewer >= _MORE_TILES_SHED:
            values = {"fewer": fewer, "more": more}
            yield _Claim("feeds", "block", unfed, values, self._holding(self.worse))

    def _shortening(self) -> Iterator[_Claim]:
        fewer, more = len(self.better.split), len(self.worse.split)
        if fewer < more:
            values = {"fewer": fewer, "more": more}
            yield _Claim("shorter", "split", lambda story: -story.left[0].bit_count(), values)

    def _only(self, option: Alternative) -> Tiles:
        """The tiles that it lays and the other keeps."""
        other = self.worse if option is self.better else self.better
        return tuple(tile for tile in sorted(option.tiles) if tile not in other.tiles)

    def _shares(self, event: Event) -> tuple[float, dict[str, object]]:
        """How much more often it follows the better move, and both shares to be shown."""
        better, worse = self.better.mean(event), self.worse.mean(event)
        return better - worse, {"better_share": percent(better), "worse_share": percent(worse)}

    def _player(self, place: int) -> object:
        return self._name((self.view.seat + place) % len(self._counts))

    def _holding(self, option: Alternative) -> Phrase | None:
        """That an opponent probably holds an answer to a move, unless that goes without saying."""
        futures, places = option.rated.futures, range(1, len(self._counts))
        shares = {at: fmean(at in future.can_answer for future in futures) for at in places}
        place = max(shares, key=shares.__getitem__)
        if not _LIKELY <= shares[place] <= _OBVIOUS:
            return None
        values = {"player": self._player(place), "share": percent(shares[place])}
        return Phrase("coach.holds_answer", tiles=option.play and option.play.tiles, **values)


def _tiles_ahead(story: Story) -> int:
    own, *others = (tiles.bit_count() for tiles in story.left)
    return sum(other - own for other in others)


def _holds(*tiles: Tile) -> Event:
    mask = mask_of(tiles)
    return lambda story: (story.left[0] & mask).bit_count()


def _wins_a_lead(*tiles: Tile) -> Event:
    mask = mask_of(tiles)
    return lambda story: bool(story.won_leads & mask)


def _lays(whole: Combination) -> Event:
    mask = mask_of(whole)
    return lambda story: mask in story.plays
