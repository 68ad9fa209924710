"""A rule set: the player count and one choice for each option on which tables differ."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from .errors import LexioError, is_whole
from .tiles import ALL_TILES, NUMBERS, Suit, Tile, Tiles

HIGHEST_NUMBER = {3: 9, 4: 13, 5: 15}
PLAYER_COUNTS = tuple(HIGHEST_NUMBER)
FIRST_LEAD = Tile(3, Suit.CLOUD)
DOUBLING_NUMBER = 2


class Option(NamedTuple):
    """A point on which tables differ. `affects` is `ranking` or `settling`."""

    name: str
    choices: tuple[str, ...]
    affects: str


OPTIONS = (
    Option("flush", ("all", "top"), "ranking"),
    Option("run_23456", ("second", "none", "weakest"), "ranking"),
    Option("doubling", ("count", "payment"), "settling"),
)

PRESETS: dict[str, dict[str, str]] = {
    "standard": {},
    "top-tile": {"flush": "top"},
    "nijjang": {"run_23456": "none"},
}

PARAMETERS = ("players", "rules", *(option.name for option in OPTIONS))
"""The names that `Rules.from_params` reads: link parameters, flags and stored keys alike."""


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise LexioError("unknown_choice", option=name, part=str(value), choices=choices)


@dataclass(frozen=True)
class Rules:
    """One frozen, hashable rule set. `Rules()` is `standard` for five players."""

    players: int = 5
    flush: str = "all"
    run_23456: str = "second"
    doubling: str = "count"
    ranking_key: str = field(init=False, repr=False, compare=False)
    """Equal for rule sets that rank every hand alike; cheaper to hash than the rule set."""

    def __post_init__(self) -> None:
        if not is_whole(self.players) or self.players not in PLAYER_COUNTS:
            raise LexioError("player_count", part=str(self.players))
        for option in OPTIONS:
            check_choice(option.name, getattr(self, option.name), option.choices)
        ranking = [getattr(self, option.name) for option in OPTIONS if option.affects == "ranking"]
        object.__setattr__(self, "ranking_key", " ".join([str(self.players), *ranking]))

    @classmethod
    def preset(cls, name: str = "standard", players: int = 5, **options: str) -> Rules:
        """A named rule set, with any of its options overridden."""
        check_choice("rules", name, tuple(PRESETS))
        return cls(players).with_options(**(PRESETS[name] | options))

    @classmethod
    def from_params(cls, params: Mapping[str, object]) -> Rules:
        """Read `PARAMETERS` from a link, flags or stored data; other keys are ignored."""
        given = {name: str(params[name]) for name in PARAMETERS if params.get(name) is not None}
        players = given.pop("players", str(cls.players))
        if players not in map(str, PLAYER_COUNTS):
            raise LexioError("player_count", part=players)
        return cls.preset(given.pop("rules", "standard"), int(players), **given)

    def to_params(self) -> dict[str, str]:
        """Every setting spelled out, for `from_params`."""
        options = {option.name: getattr(self, option.name) for option in OPTIONS}
        return {"players": str(self.players), "rules": self.name or "standard", **options}

    def with_options(self, **changes: Any) -> Rules:
        """A copy with another player count or other options."""
        for name in changes:
            check_choice("option", name, ("players", *(option.name for option in OPTIONS)))
        return replace(self, **changes)

    @property
    def name(self) -> str | None:
        """The preset that ranks hands as this does, or None for a table's own mix."""
        for name in PRESETS:
            if Rules.preset(name, self.players).ranking_key == self.ranking_key:
                return name
        return None

    @property
    def highest(self) -> int:
        return HIGHEST_NUMBER[self.players]

    @property
    def numbers(self) -> tuple[int, ...]:
        """The numbers in play, weakest first."""
        return tuple(number for number in NUMBERS if number <= self.highest)

    @property
    def tiles(self) -> Tiles:
        """The tiles in play, weakest first."""
        highest = self.highest
        return tuple(tile for tile in ALL_TILES if tile.number <= highest)

    @property
    def hand_size(self) -> int:
        return self.highest * len(Suit) // self.players


STANDARD = Rules()
