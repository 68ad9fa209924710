"""The reader's own grouping of a hand."""

from __future__ import annotations

from collections.abc import Sequence

from ...rules.tiles import Tiles

Groups = tuple[Tiles, ...]


def still_held(groups: Groups, hand: Tiles) -> Groups:
    kept = (tuple(tile for tile in group if tile in hand) for group in groups)
    return tuple(filter(None, kept))


def group_holding(groups: Sequence[Tiles], picked: Tiles) -> Tiles | None:
    return next((group for group in groups if picked and set(picked) <= set(group)), None)


def regrouped(groups: Groups, picked: Tiles) -> Groups:
    """Tiles of one group break it up. Any others leave their groups to make a new one."""
    if whole := group_holding(groups, picked):
        return tuple(group for group in groups if group != whole)
    others = tuple(tile for group in groups for tile in group if tile not in picked)
    return (*still_held(groups, others), picked)
