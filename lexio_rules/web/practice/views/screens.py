"""The widget's whole screens."""

from __future__ import annotations

from ....bots import BOT_NAMES
from ....rules.errors import LexioError
from ....text.errors import cause
from ...views.context import Context
from ...views.controls import button, notice, players_field, select
from ...views.house_rules import rules_line
from ...views.html import Html, h, on
from ..game import Game
from ..saved import match_key
from . import words
from .choices import LENGTHS, Draft, Settings
from .felt import game_felt
from .side import leave_button, side

SETUP_ID = "practice-setup"


def setup_screen(
    ctx: Context, draft: Draft, match: Game | None, replaced: tuple[Game, ...]
) -> Html:
    """`match` is the one that a new deal would replace, and `replaced` those before it."""
    levels = {name: ctx.text(f"practice.bots.{name}") for name in BOT_NAMES}
    lengths = {
        length: ctx.text("practice.length.rounds", count=length)
        if length.isdecimal()
        else ctx.text(f"practice.length.{length}")
        for length in LENGTHS
    }
    unfinished = match is not None and not match.match.is_over
    deal = on("start", when=match and match_key(match))
    return h(
        "div",
        h(
            "div",
            h("h2", ctx.say("practice.new_match"), id=SETUP_ID, tabindex=-1),
            players_field(ctx, draft.rules.players, "rules"),
            class_="lx-practice-heading",
        ),
        h(
            "div",
            select(ctx.say("practice.bots"), "bots", levels, draft.bots, **on("draft")),
            select(ctx.say("practice.length"), "length", lengths, draft.length, **on("draft")),
            class_="lx-fields",
        ),
        h("p", ctx.say(f"practice.bots.{draft.bots}.about"), class_="lx-remark"),
        rules_line(ctx, draft.rules),
        unfinished and notice(ctx.say("practice.replaces"), tone="warning"),
        h(
            "div",
            button(ctx.say("practice.deal"), primary=True, id="practice-deal", **deal),
            match and leave_button(ctx, has_match=True),
            class_="lx-practice-onward",
        ),
        (_bring_back(ctx, game, number) for number, game in enumerate(replaced, 1)),
        class_="lx-card lx-practice-setup",
    )


def _bring_back(ctx: Context, replaced: Game, number: int) -> Html:
    label = ctx.say(
        "practice.bring_back",
        players=replaced.terms.rules.players,
        bots=ctx.text(f"practice.bots.{replaced.bots}"),
        round=words.round_name(replaced),
    )
    event = on("bring_back", replaced=replaced.stamp)
    return h("div", button(label, id=f"practice-bring-back-{number}", **event), class_="lx-row")


def bad_link_screen(ctx: Context, error: LexioError, has_match: bool) -> Html:
    title = h("p", h("strong", ctx.say("practice.bad_link")))
    return h(
        "div",
        notice(title, h("p", ctx.phrase(cause(error))), tone="bad", role="alert"),
        leave_button(ctx, has_match, primary=True),
        class_="lx-practice-setup",
    )


def table_screen(
    ctx: Context, game: Game, settings: Settings, has_match: bool, below: Html
) -> Html:
    """`below` is the reader's hand during a round, and the result after it."""
    return h(
        "div",
        h("div", game_felt(ctx, game, settings.tracker), below, id="practice-main"),
        side(ctx, game, settings, has_match),
        id="practice-table",
        class_="lx-practice-table",
    )
