"""Figures that depend on the reader's table: the build draws each variant, and a script shows one.

A variant names the settings that it turns on in `data-by`, and the choices of them that it is for
in `data-for`: `data-by="players deal" data-for="4,larger 5,standard 5,larger"`. Without a script,
the default table's variant shows.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from itertools import product

from lexio_rules.rules.ruleset import (
    OPTIONS,
    PLAYER_COUNTS,
    PRESETS,
    STANDARD,
    Purpose,
    Rules,
    options_for,
)
from lexio_rules.web.views.html import Html, h, join

Choices = tuple[str, ...]
"""One choice for each setting, in the order of `_settings`."""


def for_each_table(
    draw: Callable[[Rules], object], purpose: Purpose = "playing", tag: str = "div"
) -> Html:
    """Each distinct thing that `draw` gives, of which the page shows the one for its table.

    Where it gives None or False, nothing shows. Only the options that bear on `purpose` are tried,
    which makes the build quicker. Use `tag="span"` inside a sentence. Calls may be nested, so draw
    the smallest part that varies.
    """
    tables = _tables(purpose)
    drawn = {rules: join(draw(rules)) for rules in dict.fromkeys(tables.values())}
    variants: dict[Html, set[Choices]] = {}
    for choices, rules in tables.items():
        variants.setdefault(drawn[rules], set()).add(choices)
    if len(variants) == 1:
        (only,) = variants
        return only if tag == "span" or not only else h(tag, only)
    return join(
        h(tag, html, hidden=html != drawn[STANDARD], **_condition(frozenset(chosen), purpose))
        for html, chosen in variants.items()
        if html
    )


@cache
def _settings(purpose: Purpose) -> dict[str, tuple[str, ...]]:
    options = {option.name: option.choices for option in options_for(purpose)}
    return {"players": tuple(map(str, PLAYER_COUNTS)), **options}


@cache
def _tables(purpose: Purpose) -> dict[Choices, Rules]:
    settings = _settings(purpose)
    return {
        choices: Rules.from_params(dict(zip(settings, choices, strict=True)))
        for choices in product(*settings.values())
    }


@cache
def _condition(chosen: frozenset[Choices], purpose: Purpose) -> Mapping[str, str]:
    """A setting is left out if changing it alone never leads out of `chosen`."""
    deciding = {
        at: name
        for at, (name, others) in enumerate(_settings(purpose).items())
        if any((*c[:at], other, *c[at + 1 :]) not in chosen for c in chosen for other in others)
    }
    keys = {",".join(choices[at] for at in deciding) for choices in chosen}
    return {"data_by": " ".join(deciding.values()), "data_for": " ".join(sorted(keys))}


def choices_config() -> dict[str, object]:
    """What `table-rules.js` needs to read a link: `Config["tables"]` in `types.d.ts`."""
    return {
        "players": str(STANDARD.players),
        "presets": PRESETS,
        "choices": {
            players: {option.name: option.choices_for(players) for option in OPTIONS}
            for players in PLAYER_COUNTS
        },
    }
