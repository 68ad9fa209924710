"""The parts that the rule pages' figures share, and the check that keeps them true."""

from __future__ import annotations

from collections.abc import Iterable
from string import ascii_uppercase

from lexio_rules.rules.ruleset import PLAYER_COUNTS, Rules
from lexio_rules.text.language import catalogue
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


def data_table(
    head: Iterable[object], rows: Iterable[Iterable[object]], style: str | None = None
) -> Html:
    """A table in which each row starts with its heading."""
    return table(head, rows, ["lx-table lx-pages-table", style])


def titles(ctx: Context, *names: str) -> list[Html]:
    return [ctx.say(f"guide.{name}") for name in names]


def ends(ctx: Context) -> list[Html]:
    """The labels for the top and the bottom of a ranking."""
    return [h("span", end, class_="lx-label") for end in titles(ctx, "strong", "weak")]


def at_each_count(own: Rules) -> list[Rules]:
    """A table's rules at each player count. Its deal holds only at its own."""
    usual = own.with_options(deal=Rules.deal)
    return [own if n == own.players else usual.with_options(players=n) for n in PLAYER_COUNTS]


def players_label(ctx: Context, rules: Rules, own: Rules) -> Html:
    """A player count, marked if it is the reader's."""
    return h("mark" if rules == own else "span", ctx.say("name.players", players=rules.players))


def separated(items: Iterable[object], separator: object) -> Html:
    first, *others = items
    return join(first, ((separator, item) for item in others))
