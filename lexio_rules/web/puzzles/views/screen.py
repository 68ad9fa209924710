"""One puzzle: the position, the question, and the reader's tiles or the verdict."""

from __future__ import annotations

from ....rules.errors import LexioError
from ....rules.round import SeatView
from ...views.comparison import plays
from ...views.context import Context
from ...views.controls import button, timer
from ...views.felt import centre, felt, open_hand, seats
from ...views.html import Html, h, join, on
from ...views.rack import play_label, rack
from ...views.tiles import hand
from ..model.difficulty import LEVELS, level
from . import words
from .sitting import Sitting
from .verdict import evidence, onward, verdict

PUZZLE_ID = "puzzles-table"
HEADING_ID = "puzzles-heading"

_STRONGEST_SHOWN = 6
_REPLY_MS, _PASS_MS, _SCENE_MS = 650, 400, 1100


def puzzle_screen(ctx: Context, sitting: Sitting, refusal: Html | None) -> Html:
    view, is_judged, failure = sitting.view, sitting.is_judged, sitting.failure
    scenes = failure.scenes[sitting.watched :] or failure.scenes[-1:] if failure else [view]
    watching = scenes[1:] and timer(_SCENE_MS, "watch", when=[sitting.stamp, sitting.watched])
    asked = h(
        "p",
        None if is_judged else ctx.phrase(words.question(sitting)),
        id="puzzles-question",
        class_=["lx-turn", sitting.status == "asking" and "lx-turn-own"],
        hidden=is_judged,
    )
    scene = scenes[0]
    cloth = felt(seats(ctx, scene), centre(ctx, scene), _strongest_unseen(ctx, scene), asked)
    below = _judged(ctx, sitting, scene) if is_judged else _own_hand(ctx, sitting)
    return join(
        h("div", _bar(ctx, sitting), cloth, below, id=PUZZLE_ID, data_status=sitting.status),
        refusal,
        watching,
        is_judged and evidence(ctx, sitting),
        _so_far(ctx, view),
    )


def refused_screen(ctx: Context, notice: Html | None, error: LexioError) -> Html:
    retry = button(ctx.say("page.retry"), primary=True, id="puzzles-retry", **on("refresh"))
    back = button(ctx.say("puzzles.home"), id="puzzles-home", **on("home"))
    controls = h("div", error.code == "puzzles_not_loaded" and retry, back, class_="lx-row")
    return h("div", notice, controls, id=PUZZLE_ID)


def _bar(ctx: Context, sitting: Sitting) -> Html:
    if sitting.day == sitting.today:
        title = ctx.say("puzzles.daily")
    elif sitting.day:
        title = ctx.phrase(words.short_date(sitting.day))
    else:
        title = ctx.say("puzzles.mistake" if sitting.mistake else "puzzles.run")
    stars = level(sitting.puzzle.rating)
    difficulty = h(
        "span",
        "★" * stars + "☆" * (LEVELS - stars),
        role="img",
        aria_label=ctx.text("puzzles.level", level=stars, most=LEVELS),
    )
    show = button(ctx.say("puzzles.show"), id="puzzles-show", **on("show", when=sitting.stamp))
    return h(
        "div",
        button("‹", id="puzzles-home", aria_label=ctx.text("puzzles.home"), **on("home")),
        h("h2", title, " ", not sitting.mistake and difficulty, id=HEADING_ID, tabindex=-1),
        not sitting.is_done and show,
        class_="lx-puzzles-bar",
    )


def _strongest_unseen(ctx: Context, view: SeatView) -> Html:
    strongest, more = view.unseen[::-1][:_STRONGEST_SHOWN], len(view.unseen) - _STRONGEST_SHOWN
    return h(
        "p",
        h("span", ctx.say("puzzles.unseen")),
        hand(ctx, strongest, small=True),
        more > 0 and h("span", f"+{more}"),
        class_="lx-puzzles-unseen",
    )


def _own_hand(ctx: Context, sitting: Sitting) -> Html:
    """The buttons are never `disabled`, which would drop the focus."""
    view, is_asked, stamp = sitting.view, sitting.status == "asking", sitting.stamp
    passing = button(
        ctx.say("felt.pass"),
        id="puzzles-pass",
        aria_disabled=not (is_asked and view.can_pass),
        **on("pass", when=stamp) if is_asked else {},
    )
    playing = button(
        play_label(ctx, sitting.picked, view.rules),
        primary=True,
        type="submit",
        id="puzzles-play",
        aria_disabled=not is_asked,
        aria_describedby="puzzles-question",
    )
    pause = _REPLY_MS if view.moves and view.moves[-1].play else _PASS_MS
    return h(
        "form",
        rack(ctx, view, sitting.picked, "puzzles"),
        h("div", passing, playing, class_="lx-puzzles-actions"),
        not is_asked and timer(pause, "reply", when=stamp),
        id="puzzles-hand",
        autocomplete="off",
        **on("play", when=stamp) if is_asked else {},
    )


def _judged(ctx: Context, sitting: Sitting, scene: SeatView) -> Html:
    held = open_hand(ctx, scene.hand, sitting.move or ())
    return join(held, verdict(ctx, sitting), onward(ctx, sitting))


def _so_far(ctx: Context, view: SeatView) -> Html:
    return h(
        "details",
        h("summary", ctx.say("puzzles.so_far")),
        h("p", ctx.say("puzzles.all_unseen", count=len(view.unseen)), class_="lx-label"),
        hand(ctx, view.unseen[::-1], small=True),
        h("p", ctx.say("puzzles.moves"), class_="lx-label") if view.moves else None,
        plays(ctx, view),
        id="puzzles-so-far",
        class_="lx-details",
    )
