"""A position as it was typed, which is also what its link holds."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from ...rules.errors import LexioError
from ...rules.ruleset import PLAYER_COUNTS, Rules
from ...rules.tiles import Tiles
from ...teaching.position import Described, describe
from ...text.notation.asides import LONGEST_TEXT
from ...text.notation.parse import parse_tiles

TILE_FIELDS = ("hand", "on", "seen")
FIELDS = (*TILE_FIELDS, "passes", "counts", "moves")


@dataclass(frozen=True)
class TypedPosition:
    rules: Rules
    hand: str = ""
    on: str = ""
    seen: str = ""
    passes: str = ""
    counts: str = ""
    """From the next player on, between commas. A blank one is left to be assumed."""
    moves: str = ""
    """Those that led here. Only a link brings them, and an edit that they do not fit ends them."""

    @classmethod
    def from_query(cls, query: Mapping[str, str], rules: Rules) -> TypedPosition:
        # One character over the limit is enough for a text to be refused.
        return cls(rules, *(query.get(name, "")[: LONGEST_TEXT + 1] for name in FIELDS))

    @property
    def texts(self) -> dict[str, str]:
        return {name: text for name in FIELDS if (text := getattr(self, name))}

    @property
    def query(self) -> dict[str, str]:
        """Nothing for an empty board."""
        return self.texts and self.texts | self.rules.to_params()

    @property
    def each_count(self) -> list[str]:
        """One for each opponent, however many were given."""
        return (_split(self.counts) + [""] * self.rules.players)[: self.rules.players - 1]

    def under(self, rules: Rules) -> TypedPosition:
        """At a table of another size, the counts and passes mean nothing."""
        if rules.players == self.rules.players:
            return replace(self, rules=rules)
        return replace(self, rules=rules, passes="", counts="", moves="")

    def edited(self, **texts: str) -> TypedPosition:
        changed = self.from_query(self.texts | texts, self.rules)
        if isinstance(error := changed.position, LexioError) and error.details["field"] == "moves":
            return replace(changed, moves="")
        return changed if changed.hand.strip() else replace(changed, moves="")

    def tiles(self, field: str) -> Tiles | None:
        """What a field names, whether or not it is possible. None if it cannot be read."""
        return _parsed(getattr(self, field), self.rules)

    @property
    def position(self) -> Described | LexioError | None:
        """None until there is a hand."""
        return _described(self) if self.hand.strip() else None


def linked_rules(query: Mapping[str, str]) -> Rules:
    """What a link leaves out takes its default, but its counts tell how many play."""
    players = len(_split(query.get("counts", ""))) + 1
    counted = {"players": str(players)} if players in PLAYER_COUNTS else {}
    return Rules.from_params(counted | {name: value for name, value in query.items() if value})


def _split(counts: str) -> list[str]:
    return re.split(r"\s*,\s*|\s+", counts.strip()) if counts.strip() else []


def _number(text: str) -> Any:
    """Anything but a number is left for `describe` to refuse."""
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else text or None


@lru_cache(maxsize=16)
def _parsed(text: str, rules: Rules) -> Tiles | None:
    try:
        return parse_tiles(text, rules) if text.strip() else ()
    except LexioError:
        return None


@lru_cache(maxsize=4)
def _described(asked: TypedPosition) -> Described | LexioError:
    hand, on, seen = (asked.tiles(field) or getattr(asked, field) for field in TILE_FIELDS)
    counts = list(map(_number, _split(asked.counts))) or None
    try:
        return describe(hand, asked.rules, on, _number(asked.passes), counts, seen, asked.moves)
    except LexioError as error:
        return error
