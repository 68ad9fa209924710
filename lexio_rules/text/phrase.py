"""A message not yet put into a language."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce

from ..rules.ruleset import OPTIONS, Rules
from .language import say


class Phrase:
    """A key with its values, which may be phrases too. Text and HTML both render it."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def text(self, lang: str) -> str:
        values = {
            name: value.text(lang) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        return say(lang, self.key, **values)


def kind_name(kind: str) -> Phrase:
    return Phrase(f"name.kind.{kind}")


def run_name(numbers: tuple[int, ...]) -> str:
    return "-".join(map(str, numbers))


def choice_name(option: str, choice: str) -> Phrase:
    return Phrase(f"name.choice.{option}.{choice}")


def rules_name(rules: Rules) -> Phrase:
    """The preset's name, or the options in which a table's own mix departs from the default."""
    if rules.name:
        return Phrase(f"name.rules.{rules.name}")
    departures = [
        Phrase(
            "name.option_choice",
            option=Phrase(f"name.option.{option.name}"),
            choice=choice_name(option.name, getattr(rules, option.name)),
        )
        for option in OPTIONS
        if option.affects == "ranking"
        and getattr(rules, option.name) != getattr(Rules, option.name)
    ]
    return Phrase("name.rules_with", options=_joined("name.list", departures))


def _joined(key: str, phrases: Iterable[Phrase]) -> Phrase:
    return reduce(lambda first, second: Phrase(key, first=first, second=second), phrases)


def players_name(rules: Rules) -> Phrase:
    """The player count, with the size of a hand where the deal is not the standard one."""
    if rules.deal == Rules.deal:
        return Phrase("name.players", players=rules.players)
    return Phrase("name.players_dealt", players=rules.players, each=rules.hand_size)


def table_name(rules: Rules) -> Phrase:
    """The rule set, the player count and the deal."""
    return Phrase("name.table", rules=rules_name(rules), players=players_name(rules))
