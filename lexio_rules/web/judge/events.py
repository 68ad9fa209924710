"""The judge's events. Each is an edit of the inputs or the rules, so none needs a guard."""

from __future__ import annotations

from urllib.parse import urljoin

from ...rules.comparison import SIDES
from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.tiles import Tile, from_codes
from ...text.judging import judge_inputs
from ...text.language import typed
from ...text.notation.parse import parse_tiles
from ..frame.preferences import with_setting
from .widget import PICKED, Judge

VERDICT_ID = "verdict"


@Judge.unguarded_event
def type_(judge: Judge, name: str = "", value: str = "") -> None:
    """The inputs come with every event, so there is nothing left to do."""


@Judge.unguarded_event
def finish(judge: Judge, name: str, value: str = "") -> None:
    """An input was pasted into, confirmed or left, so its text may now be rewritten."""
    judge.session.entered, before = name, judge.texts
    # What may yet be one faulty hand, such as `33 44`, is answered as two but stays as it is.
    if all(judge.texts.values()) or judge_inputs(judge.texts, judge.rules).texts != judge.texts:
        judge.divide()
    lost = {side: text for side, text in before.items() if side != name and text}
    if lost and judge.texts != before:
        judge.offer_undo("judge.replaced", fill, **lost)


@Judge.unguarded_event
def swap(judge: Judge) -> None:
    judge.write(dict(zip(SIDES, reversed(judge.divide().texts.values()), strict=True)))
    judge.reply.reveal = VERDICT_ID


@Judge.unguarded_event
def clear(judge: Judge) -> None:
    if any(judge.texts.values()):
        judge.offer_undo("page.cleared", fill, **judge.texts)
    judge.write(dict.fromkeys(SIDES, ""))
    judge.reply.reveal = SIDES[0]


@Judge.unguarded_event
def fill(judge: Judge, previous: str | None = None, challenge: str | None = None) -> None:
    given = zip(SIDES, (previous, challenge), strict=True)
    judge.divide()
    judge.write({side: text for side, text in given if text is not None})
    judge.divide()
    judge.reply.reveal = VERDICT_ID


@Judge.unguarded_event
def pick(judge: Judge, tile: str, side: str | None = None) -> None:
    """The palette toggles a tile in its chosen hand; an answer that names its `side` only adds."""
    target = SIDES[(side or judge.request.fields["target"]) == SIDES[1]]
    hand, (picked,), lang = judge.divide().hands[target], from_codes(tile), judge.ctx.lang
    try:
        known = hand.play and not hand.by_name
        tiles = list(hand.tiles if known else parse_tiles(hand.text, judge.rules))
    except LexioError:
        judge.write({target: f"{hand.text} {typed(lang, [picked])}".strip()}, PICKED)
        return
    if picked in tiles:
        tiles = tiles if side else [other for other in tiles if other != picked]
    elif Tile(picked.number) in tiles:
        tiles[tiles.index(Tile(picked.number))] = picked
    else:
        tiles.append(picked)
    judge.write({target: typed(lang, tiles)}, PICKED)
    judge.reply.reveal = VERDICT_ID if side else None


@Judge.unguarded_event
def setting(judge: Judge, name: str, value: str) -> None:
    session = judge.session
    session.rules = with_setting(judge.rules, name, value, judge.request.stored).to_params()
    judge.prefer(name, value)
    session.preferred = session.preferred and judge.preferred.to_params()


@Judge.unguarded_event
def switch(judge: Judge, rules: dict[str, str]) -> None:
    """Another table's rules, for this question only."""
    judge.session.rules = Rules.from_params(rules).to_params()
    judge.reply.reveal = VERDICT_ID


@Judge.unguarded_event
def copy_link(judge: Judge) -> None:
    judge.reply.copy = urljoin(judge.request.address, judge.ctx.url("judge/", judge.link))
