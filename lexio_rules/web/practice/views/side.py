"""Beside or below the table: the settings, the log and the match's score sheet."""

from __future__ import annotations

from ....rules.round import SeatView
from ....text.language import balance
from ....text.phrase import table_name
from ...views.context import Context
from ...views.controls import button, select
from ...views.html import Html, h, on
from ...views.settlement import gain
from ...views.table_words import seat_name
from ...views.tables import table
from ...views.tiles import hand
from ..game import Game
from .choices import PAUSES_MS, TOP_NUMBERS, Settings
from .links import position_link


def side(ctx: Context, game: Game, settings: Settings, has_match: bool) -> Html:
    # A finished match shows its score sheet with the result.
    has_scores = not game.linked and game.match.rounds and not game.match.is_over
    return h(
        "div",
        _settings(ctx, settings),
        _folded(ctx, "log", _log(ctx, game.view)),
        has_scores and _folded(ctx, "scores", score_sheet(ctx, game)),
        _folded(ctx, "share", _sharing(ctx)),
        h("p", ctx.phrase(table_name(game.view.rules)), class_="lx-remark"),
        not game.match.is_over and h("div", _ways_out(ctx, game, has_match), class_="lx-row"),
        id="practice-side",
        class_="lx-practice-side",
    )


def _folded(ctx: Context, name: str, content: Html) -> Html:
    title = h("summary", ctx.say(f"practice.{name}"))
    return h(
        "details", title, content, id=f"practice-{name}", class_="lx-details", open=name == "log"
    )


def _settings(ctx: Context, settings: Settings) -> Html:
    paces = {pace: ctx.text(f"practice.pace.{pace}") for pace in PAUSES_MS}
    changed = on("setting")
    pace = select(
        ctx.say("practice.pace"), "pace", paces, settings.pace, id="practice-pace", **changed
    )

    def switch(name: str, label: Html) -> Html:
        state = {"name": name, "value": "on", "checked": getattr(settings, name)}
        box = h("input", type="checkbox", id=f"practice-{name}", **state, **changed)
        return h("label", box, label, class_="lx-practice-switch")

    return h(
        "div",
        pace,
        switch("tracker", ctx.say("practice.tracker", second=TOP_NUMBERS[0], top=TOP_NUMBERS[1])),
        switch("auto_pass", ctx.say("practice.auto_pass")),
        class_="lx-practice-settings",
    )


def _log(ctx: Context, view: SeatView) -> Html:
    items = [
        h(
            "li",
            h("span", ctx.phrase(seat_name(view, seat))),
            " ",
            hand(ctx, play, small=True) if play else h("span", ctx.say("felt.move.pass")),
            id=f"practice-move-{at}",
        )
        for at, (seat, play) in enumerate(view.moves)
    ]
    return h(
        "div",
        h("ol", items[::-1], reversed=True) if items else h("p", ctx.say("practice.log.empty")),
        class_="lx-practice-log",
        role="group",
        tabindex=0,
        aria_label=ctx.text("practice.log"),
    )


def score_sheet(ctx: Context, game: Game) -> Html:
    """Each round's chips. A round's number opens it again, with its review."""
    names = (ctx.phrase(seat_name(game.view, seat)) for seat in range(game.view.rules.players))
    head = (ctx.say("practice.scores.round"), *names)
    rows = []
    for at, settled in enumerate(game.match.rounds):
        label = ctx.say("practice.round.open", number=at + 1)
        link = position_link(ctx, game, game.rounds[at], label, class_="lx-link")
        rows.append((link, *map(gain, settled.net)))
    totals = ctx.say("settle.net"), *(h("strong", balance(chips)) for chips in game.match.totals)
    return table(head, rows, "lx-table lx-practice-sheet", foot=totals)


def _sharing(ctx: Context) -> Html:
    buttons = (
        button(
            ctx.say(f"practice.share.{what}"), id=f"practice-copy-{what}", **on("copy", what=what)
        )
        for what in ("deal", "position")
    )
    return h("div", buttons, class_="lx-row")


def _ways_out(ctx: Context, game: Game, has_match: bool) -> list[Html]:
    if not game.linked:
        return [new_match_button(ctx)]
    return [restart_button(ctx), leave_button(ctx, has_match)]


def restart_button(ctx: Context) -> Html:
    """Back to the position that the link holds."""
    return button(ctx.say("practice.restart"), id="practice-restart", **on("restart"))


def new_match_button(ctx: Context, primary: bool = False) -> Html:
    return button(ctx.say("practice.new_match"), primary=primary, id="practice-new", **on("new"))


def leave_button(ctx: Context, has_match: bool, primary: bool = False) -> Html:
    """From a link, or from the set-up, to the reader's own match."""
    label = ctx.say("practice.back_to_match" if has_match else "practice.to_match")
    return button(label, primary=primary, id="practice-leave", **on("leave"))
