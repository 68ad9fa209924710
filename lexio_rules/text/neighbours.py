"""The tables that a reader may really be sitting at."""

from __future__ import annotations

from functools import cache

from ..rules.ruleset import EVERY_DEAL, OPTIONS, PRESETS, Rules
from ..rules.runs import FAMILIAR_HIGHEST
from .phrase import Phrase, players_name, rules_name


@cache
def neighbours(rules: Rules) -> tuple[Rules, ...]:
    """Tables one choice away that rank differently: a preset, an option or the numbers in play."""
    nearby = [rules.with_preset(name) for name in PRESETS]
    preset_choices = {(o.name, getattr(other, o.name)) for o in OPTIONS for other in nearby}
    nearby += [
        rules.with_options(**{option.name: choice})
        for option in OPTIONS
        for choice in option.choices
        if option.affects == "ranking" and (option.name, choice) not in preset_choices
    ]
    nearby += _other_numbers(rules)
    return tuple(other for other in nearby if other.ranking_key != rules.ranking_key)


def _other_numbers(rules: Rules) -> list[Rules]:
    """One table for each highest number: these players' other deal, or else a standard one."""
    tables: dict[int, Rules] = {}
    for table in sorted(EVERY_DEAL, key=lambda table: table.players == rules.players):
        usual = table.deal == Rules.deal and table.highest in FAMILIAR_HIGHEST
        if usual or table.players == rules.players:
            tables[table.highest] = rules.with_options(players=table.players, deal=table.deal)
    return [tables[highest] for highest in sorted(tables)]


def difference(rules: Rules, other: Rules) -> Phrase:
    """How a neighbour differs: its players and deal, or its rule set."""
    if (other.players, other.deal) != (rules.players, rules.deal):
        return players_name(other)
    return rules_name(other)
