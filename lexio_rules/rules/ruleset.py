"""A rule set: the player count and one choice for each option on which tables differ."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal, NamedTuple

from .errors import LexioError, is_whole
from .tiles import ALL_TILES, NUMBERS, Suit, Tile, Tiles


class Deal(NamedTuple):
    """The numbers run from 1 to `highest`. Tiles that nobody gets stay face down."""

    highest: int
    hand_size: int


DEALS = {
    2: {"standard": Deal(6, 12), "larger": Deal(9, 13)},
    3: {"standard": Deal(9, 12)},
    4: {"standard": Deal(13, 13), "larger": Deal(15, 15)},
    5: {"standard": Deal(15, 12)},
}
PLAYER_COUNTS = tuple(DEALS)
FIRST_LEAD = Tile(3, Suit.CLOUD)
DOUBLING_NUMBER = 2

Effect = Literal["ranking", "settling", "dealing", "leading"]
Purpose = Literal["ranking", "settling", "scoring", "playing"]


class Option(NamedTuple):
    """A point on which tables differ, and the part of the game that it changes."""

    name: str
    choices: tuple[str, ...]
    affects: Effect

    @property
    def default(self) -> str:
        """The first choice."""
        return self.choices[0]

    def choices_for(self, players: int) -> tuple[str, ...]:
        """The choices that give different games at this player count, the default first."""
        return _FEWER_CHOICES.get(self.name, {}).get(players, self.choices)

    def matters_for(self, players: int) -> bool:
        """False where every choice gives the same game."""
        return len(self.choices_for(players)) > 1


OPTIONS = (
    Option("flush", ("all", "top"), "ranking"),
    Option("run_23456", ("second", "none", "weakest"), "ranking"),
    Option("doubling", ("count", "payment"), "settling"),
    Option("deal", tuple({name: None for deals in DEALS.values() for name in deals}), "dealing"),
    Option("first_lead", ("weakest", "winner"), "leading"),
)

_FEWER_CHOICES: dict[str, dict[int, tuple[str, ...]]] = {
    "deal": {players: tuple(deals) for players, deals in DEALS.items()},
    # A lone loser pays only the winner, whose count is 0, so the methods agree.
    "doubling": {2: ("count",)},
}

# The deal sets both the runs and the most tiles that anyone can be left with.
_EFFECTS: dict[Purpose, tuple[Effect, ...]] = {
    "ranking": ("dealing", "ranking"),
    "settling": ("dealing", "settling"),
    "scoring": ("dealing", "settling", "leading"),
    "playing": ("dealing", "ranking", "settling", "leading"),
}


def options_for(purpose: Purpose, players: int | None = None) -> tuple[Option, ...]:
    """The options that bear on a purpose, at one player count or at any."""
    return tuple(
        option
        for option in OPTIONS
        if option.affects in _EFFECTS[purpose] and (players is None or option.matters_for(players))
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
    """One frozen, hashable rule set. `Rules()` is `standard` for five players.

    A choice that makes no difference at the player count becomes the default, so that two tables
    that play alike are equal.
    """

    players: int = 5
    flush: str = "all"
    run_23456: str = "second"
    doubling: str = "count"
    deal: str = "standard"
    first_lead: str = "weakest"
    ranking_key: str = field(init=False, repr=False, compare=False)
    """Equal for rule sets that rank every hand alike; cheaper to hash than the rule set."""

    def __post_init__(self) -> None:
        if not is_whole(self.players) or self.players not in PLAYER_COUNTS:
            raise LexioError("player_count", part=str(self.players))
        for option in OPTIONS:
            check_choice(option.name, getattr(self, option.name), option.choices)
            if getattr(self, option.name) not in option.choices_for(self.players):
                object.__setattr__(self, option.name, option.default)
        ranking = [getattr(self, option.name) for option in OPTIONS if option.affects == "ranking"]
        object.__setattr__(self, "ranking_key", " ".join([str(self.highest), *ranking]))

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
        """Every setting that matters at this player count, spelled out for `from_params`."""
        return dict(_params(self))

    def with_options(self, **changes: Any) -> Rules:
        """A copy with another player count or other options."""
        for name in changes:
            check_choice("option", name, ("players", *(option.name for option in OPTIONS)))
        return replace(self, **changes)

    def with_preset(self, name: str) -> Rules:
        """A copy that ranks hands as a preset does, and deals, leads and settles as before."""
        kept = {o.name: getattr(self, o.name) for o in OPTIONS if o.affects != "ranking"}
        return self.preset(name, self.players, **kept)

    @property
    def name(self) -> str | None:
        """The preset that ranks hands as this does, or None for a table's own mix."""
        return _preset_name(self)

    @property
    def highest(self) -> int:
        """The highest number in play."""
        return DEALS[self.players][self.deal].highest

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
        """How many tiles each player is dealt."""
        return DEALS[self.players][self.deal].hand_size

    @property
    def undealt(self) -> int:
        """How many of the tiles in play stay face down."""
        return self.highest * len(Suit) - self.hand_size * self.players


@cache
def _params(rules: Rules) -> dict[str, str]:
    options = {o.name: getattr(rules, o.name) for o in options_for("playing", rules.players)}
    return {"players": str(rules.players), "rules": rules.name or "standard", **options}


@cache
def _preset_name(rules: Rules) -> str | None:
    alike = (name for name in PRESETS if rules.with_preset(name).ranking_key == rules.ranking_key)
    return next(alike, None)


STANDARD = Rules()

EVERY_DEAL = tuple(Rules(players, deal=deal) for players in DEALS for deal in DEALS[players])
"""The default rules at each player count, once for each of its deals."""
