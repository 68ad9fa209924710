"""The parts that the rule pages' figures share, and the check that keeps them true."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from string import ascii_uppercase

from lexio_rules.rules.ruleset import PLAYER_COUNTS, STANDARD, Rules
from lexio_rules.text.language import catalogue
from lexio_rules.text.phrase import table_name
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.tables import table

from .slips import PageError

SEATS = ascii_uppercase


class LessonError(PageError):
    """A page teaches something that the engine denies. Raising it fails the build."""


def check_lesson(subject: str, expected: object, found: object) -> None:
    if found != expected:
        raise LessonError(f"{subject}: the page expects {expected!r}, the engine gives {found!r}.")


def has_message(ctx: Context, key: str) -> bool:
    topic, _, name = key.partition(".")
    return name in catalogue(ctx.lang, topic)


def figure(
    ctx: Context,
    rules: Rules,
    scene: object,
    *findings: object,
    link: Html | None = None,
    **attributes: object,
) -> Html:
    """A scene on the cloth, what the engine makes of it, and the rules that were used."""
    caption = h("span", ctx.phrase(table_name(rules)), class_="lx-label")
    return h(
        "figure",
        h("div", scene, class_="lx-felt"),
        h("div", findings, class_="lx-pages-findings"),
        h("figcaption", caption, link),
        class_="lx-pages-figure",
        data_search_exclude=True,
        **attributes,
    )


def data_table(
    head: Iterable[object], rows: Iterable[Iterable[object]], style: str | None = None
) -> Html:
    """A table in which each row starts with its heading."""
    return table(head, rows, ["lx-table lx-pages-table", style])


def for_each_count(draw: Callable[[Rules], object]) -> Html:
    """A part for each player count, of which `player-count.js` shows the reader's."""
    return join(
        h(
            "div",
            draw(rules),
            data_players=rules.players,
            data_default=rules == STANDARD,
            hidden=rules != STANDARD,
            data_search_exclude=rules != STANDARD,
        )
        for rules in map(Rules, PLAYER_COUNTS)
    )


def separated(items: Iterable[object], separator: object) -> Html:
    first, *others = items
    return join(first, ((separator, item) for item in others))
