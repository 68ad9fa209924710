"""The judge's events. Each is an edit of the inputs or the rules, so none needs a guard."""

from __future__ import annotations

from urllib.parse import urljoin

from ...rules.comparison import SIDES, Side
from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.tiles import Tile, from_codes
from ...text.language import typed
from ...text.notation.parse import parse_tiles
from ..frame.preferences import with_setting
from ..views.html import h
from .views.result import lone_tiles
from .widget import PICKED, Judge

VERDICT_ID = "verdict"


def _side(name: str) -> Side:
    return SIDES[name == SIDES[1]]


@Judge.unguarded_event
def type_(judge: Judge, name: str = "", value: str = "") -> None:
    """The inputs come with every event, so there is nothing left to do."""


@Judge.unguarded_event
def finish(judge: Judge, name: str, value: str = "") -> None:
    """An input was pasted into, confirmed or left, so its text may now be rewritten."""
    judge.session.entered, before = name, judge.texts
    judgement = judge.divide()
    if asking := judge.asking(judgement):
        judge.write({side: "" for side in SIDES if side != asking}, asking)
    lost = {side: text for side, text in before.items() if side != name and text}
    if lost and judge.texts != before:
        judge.offer_undo("judge.replaced", fill, **(judgement.texts | lost))


@Judge.unguarded_event
def swap(judge: Judge) -> None:
    texts = reversed(judge.divide().texts.values())
    judge.write(dict(zip(SIDES, texts, strict=True)))
    judge.reply.reveal = VERDICT_ID


@Judge.unguarded_event
def clear(judge: Judge) -> None:
    if any(judge.texts.values()):
        judge.offer_undo("page.cleared", fill, **judge.texts)
    judge.write(dict.fromkeys(SIDES, ""))
    judge.reply.reveal = SIDES[0]


@Judge.unguarded_event
def fill(judge: Judge, previous: str, challenge: str) -> None:
    judge.write({"previous": previous, "challenge": challenge}, "" if challenge else "previous")
    judge.divide()
    judge.reply.reveal = VERDICT_ID


@Judge.unguarded_event
def restate(judge: Judge, previous: str, challenge: str) -> None:
    """The same question, now that the reader has settled its roles or a doubtful word."""
    question = judge.question(judge.judged())
    judge.write({"previous": previous, "challenge": challenge}, question=question)
    judge.reply.reveal = VERDICT_ID


@Judge.unguarded_event
def revise(judge: Judge, side: str, text: str) -> None:
    judge.rewrite(_side(side), text)
    judge.divide()
    judge.reply.reveal = VERDICT_ID


@Judge.unguarded_event
def pick(judge: Judge, tile: str, side: str | None = None) -> None:
    """The palette toggles a tile in its chosen hand; an answer that names its `side` only adds."""
    target = _side(side or judge.request.fields["target"])
    hand, (picked,), lang = judge.divide().hands[target], from_codes(tile), judge.ctx.lang
    try:
        known = hand.play and not hand.by_name
        tiles = list(hand.tiles if known else parse_tiles(hand.text, judge.rules))
    except LexioError:
        judge.rewrite(target, f"{hand.text} {typed(lang, [picked])}".strip(), PICKED)
        return
    if picked in tiles:
        tiles = tiles if side else [other for other in tiles if other != picked]
    elif Tile(picked.number) in tiles:
        tiles[tiles.index(Tile(picked.number))] = picked
    else:
        tiles.append(picked)
    judge.rewrite(target, typed(lang, tiles), PICKED)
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
    judge.reply.copy = _address(judge, "judge/")


@Judge.unguarded_event
def copy_embed(judge: Judge) -> None:
    """The line of HTML that shows this judge in another site's page."""
    address, title = _address(judge, "embed/"), judge.ctx.text("judge.embed_title")
    style = "border:0;max-width:100%"
    judge.reply.copy = h("iframe", src=address, title=title, width=360, height=520, style=style)


@Judge.unguarded_event
def save_image(judge: Judge) -> None:
    # Imported here, since a first verdict would wait for it.
    from ..frame.pictures import hand_image, verdict_image

    judgement = judge.judged()
    if judgement.verdict:
        judge.reply.download = verdict_image(judge.request, judgement.verdict)
    elif tiles := lone_tiles(judgement):
        judge.reply.download = hand_image(judge.request, tiles)


def _address(judge: Judge, page: str) -> str:
    return urljoin(judge.request.address, judge.ctx.url(page, judge.link))
