"""A move's theme is the first fact, of those that the coach can state, that sets it apart."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ....rules.combinations import classify
from ....rules.plays import legal_plays
from ....rules.round import SeatView
from ....rules.tiles import Tiles
from ....teaching import facts
from ....teaching.coach import Namer, merits
from ....text.phrase import Phrase, kind_name
from .puzzle import Choice

_MOST_SENTENCES = 2
_FOR_THE_LEAD = ("unbeatable", "too_few_tiles", "hard_to_beat", "has_backup")
_SAYS_THE_SAME = {
    "puzzles.why.twos_gone": "coach.unbeatable",
    "puzzles.why.whole": "coach.keeps_whole",
}


def theme_of(view: SeatView, move: Choice, trap: Choice, certain: bool) -> str | None:
    """`trap` is the wrong move that it is set against; `certain` says that it is a proven win."""
    return next((theme for theme, _ in _themes(view, move, trap, certain, str)), None)


def explanation(
    view: SeatView, move: Choice, trap: Choice, certain: bool, name: Namer
) -> tuple[Phrase, ...]:
    """The fact that gave the theme, if there is one, and the most telling of the others."""
    first = [fact for _, fact in islice(_themes(view, move, trap, certain, name), 1)]
    said = {key for fact in first for key in (fact.key, _SAYS_THE_SAME.get(fact.key))}
    others = [fact for fact in merits(view, move, name, certain) if fact.key not in said]
    if first and first[0].key == "coach.certain_win":
        # The question has said as much, so how it is done comes first.
        return (*others, *first)[:_MOST_SENTENCES]
    return (*first, *others)[:_MOST_SENTENCES]


def _themes(
    view: SeatView, move: Choice, trap: Choice, certain: bool, name: Namer
) -> Iterator[tuple[str, Phrase]]:
    said = {fact.key.removeprefix("coach."): fact for fact in merits(view, move, name, certain)}
    if move is None:
        yield "pass", [*said.values()][-1]
        return
    if "unbeatable" in said and (gone := _stronger_twos_gone(view, move)):
        yield "count", Phrase("puzzles.why.twos_gone", tiles=gone)
    if certain and "certain_win" in said:
        yield "run_out", said["certain_win"]
    if view.counts[facts.nearest_out(view)] == 1 and _leaves_more_open(move, trap):
        blocks = ("blocks_by_size", "blocks_by_strength", "unbeatable", "too_few_tiles")
        yield from (("block", said[key]) for key in blocks if key in said)
    if "sheds_two" in said and len(facts.twos(trap or ())) < len(facts.twos(move)):
        yield "shed", said["sheds_two"]
    if trap and (whole := facts.spared(view, classify(trap, view.rules), move)):
        yield "split", Phrase("puzzles.why.whole", kind=kind_name(whole.kind), tiles=whole.tiles)
    yield from (("lead", said[key]) for key in _FOR_THE_LEAD if key in said)


def _stronger_twos_gone(view: SeatView, move: Tiles) -> Tiles:
    """The 2s already played, if with them still unseen a play as long would have beaten this."""
    gone = tuple(sorted(facts.twos(view.played)))
    among = facts.twos((*gone, *view.unseen))
    return gone if legal_plays(among, view.rules, classify(move, view.rules)) else ()


def _leaves_more_open(move: Tiles, trap: Choice) -> bool:
    """Whether the trap gives a last tile more of a chance: a pass, or a weaker single."""
    return trap is None or (len(trap) == 1 and (len(move) > 1 or trap < move))
