"""The rule sets to test, and conversions between the engine's tiles and the naive ones."""

from itertools import product

from hypothesis import strategies as st

from lexio_rules import Rules, Suit, Tile
from lexio_rules.rules.ruleset import OPTIONS, PLAYER_COUNTS, PRESETS

PRESET_TABLES = [Rules.preset(name, players) for name in PRESETS for players in PLAYER_COUNTS]
_EVERY_MIX = (
    Rules(players, **{option.name: choice for option, choice in zip(OPTIONS, choices, strict=True)})
    for players in PLAYER_COUNTS
    for choices in product(*(option.choices for option in OPTIONS))
)
EVERY_TABLE = list(dict.fromkeys(_EVERY_MIX))
RANKING_TABLES = list({rules.ranking_key: rules for rules in EVERY_TABLE}.values())

any_rules = st.sampled_from(EVERY_TABLE)

_REAL = {(n, suit.letter): Tile(n, suit) for n in range(1, 16) for suit in Suit}


def real(hand):
    return tuple(_REAL[tile] for tile in hand)


def plain(tiles):
    return tuple((tile.number, tile.suit and tile.suit.letter) for tile in tiles)
