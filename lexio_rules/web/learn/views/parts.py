"""Pieces that the screens of the course share."""

from __future__ import annotations

import re
from collections.abc import Iterable
from urllib.parse import urlencode

from ....text.phrase import Phrase
from ...frame.protocol import Screen
from ...views.context import Context
from ...views.html import Html, h, join, on

MAP: Screen = {"view": "map"}
DRILLS: Screen = {"view": "drills"}
HEADING_ID = "lx-learn-heading"
NEXT_ID = "lx-learn-next"
_RUN = re.compile(r"\d+(?:-\d+){4}")


def address(screen: Screen) -> str:
    return f"?{urlencode(screen)}"


def link(screen: Screen, /, *children: object, **attributes: object) -> Html:
    """A real link, which a plain tap follows without reloading the engine."""
    return h("a", children, href=address(screen), **on("go", to=screen), **attributes)


def button_link(screen: Screen, label: object, primary: bool = False, **attributes: object) -> Html:
    return link(screen, label, class_=["lx-button", primary and "lx-primary"], **attributes)


def heading(*children: object, **attributes: object) -> Html:
    """Takes the focus when its screen is reached."""
    return h("h2", children, id=HEADING_ID, tabindex=-1, **attributes)


def sentence(ctx: Context, phrase: Phrase) -> Html:
    """A phrase in which no line breaks at the hyphens of a run such as 1-2-3-4-5."""
    return Html(_RUN.sub(lambda run: h("span", run[0], class_="lx-learn-run"), ctx.phrase(phrase)))


def prompt(ctx: Context, question: Phrase, assumed: Iterable[Phrase]) -> Html:
    """The question, and under it the rules that its answer depends on."""
    lines = (h("p", ctx.phrase(rule), class_="lx-label lx-learn-assumed") for rule in assumed)
    return join(heading(sentence(ctx, question), class_="lx-learn-prompt"), lines)


def segments(states: Iterable[str | None]) -> Html:
    """A progress bar with one piece for each state: `done`, `missed`, `here` or None."""
    pieces = (h("span", class_=state and f"lx-learn-{state}") for state in states)
    return h("span", pieces, class_="lx-learn-segments", aria_hidden=True)


def top_bar(ctx: Context, back: Screen, title: object, count: object, bar: Html) -> Html:
    label = ctx.say("learn.map_short" if back == MAP else "drill.back")
    return h(
        "div",
        link(back, label, class_="lx-button", id="lx-learn-back"),
        h("div", title, h("span", count, class_="lx-label"), bar, class_="lx-learn-where"),
        class_="lx-learn-top",
    )
