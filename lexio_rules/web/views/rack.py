"""The reader's own tiles, to pick a play from. Needs the `felt` topic.

Tiles are checkboxes that the styles act on, so they answer a tap at once, even while a bot thinks.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate

from ...rules.combinations import classify
from ...rules.errors import LexioError
from ...rules.round import SeatView
from ...rules.ruleset import Rules
from ...rules.tiles import Tile, Tiles
from ...text.phrase import kind_name
from .context import Context
from .html import Html, h, on

TILE_FIELD = "tile-"
_PHONE_ROW = 8
_ORDERS: dict[str, Callable[[Tile], object]] = {
    "number": lambda tile: tile.order,
    "suit": lambda tile: (tile.suit, tile.rank),
}


def picked_codes(fields: Mapping[str, str]) -> list[str]:
    """The tiles that were picked when an event happened."""
    return [value for name, value in fields.items() if name.startswith(TILE_FIELD)]


def rack(
    ctx: Context,
    view: SeatView,
    picked: Tiles,
    prefix: str,
    sort: str = "number",
    groups: Sequence[Tiles] = (),
) -> Html:
    """A tap sends `pick`. Ids start with `prefix`, and the reader's `groups` come first."""
    grouped = [tile for group in groups for tile in group]
    loose = [tile for tile in view.hand if tile not in grouped]
    orders = {name: grouped + sorted(loose, key=key) for name, key in _ORDERS.items()}  # type: ignore[arg-type]
    playable = _playable(view, picked)

    def slot(tile: Tile) -> Html:
        box = h(
            "input",
            type="checkbox",
            id=f"{prefix}-{tile}",
            name=f"{TILE_FIELD}{tile}",
            value=tile,
            checked=tile in picked,
            **on("pick"),
        )
        number, group = next(((n, g) for n, g in enumerate(groups, 1) if tile in g), (None, ()))
        notes = [ctx.text("felt.group", number=number)] if number else []
        notes += [ctx.text("felt.playable")] if playable and tile in playable else []
        return h(
            "label",
            box,
            ctx.tile(tile),
            h("span", " ".join(notes), class_="lx-unseen") if notes else None,
            id=f"{prefix}-slot-{tile}",
            class_=[tile in group[:1] and "lx-group-first", tile in group[-1:] and "lx-group-last"],
            style=";".join(f"--by-{name}:{order.index(tile)}" for name, order in orders.items()),
            data_group=number,
            data_playable=None if playable is None else ("yes" if tile in playable else "no"),
        )

    return h(
        "div",
        map(slot, orders[sort]),
        class_="lx-own-rack",
        style=f"--lx-phone-row:{_first_row(len(view.hand), groups)}",
        role="group",
        aria_label=ctx.text("felt.own_tiles", count=len(view.hand)),
    )


def _playable(view: SeatView, picked: Tiles) -> set[Tile] | None:
    """The tiles of the legal plays that hold all those picked; None if marks would say nothing."""
    if view.is_over or view.turn != view.seat or not (view.previous or picked):
        return None
    wanted = set(picked)
    return {tile for play in view.legal_plays() if wanted.issubset(play) for tile in play}


def _first_row(count: int, groups: Sequence[Tiles]) -> int:
    """Two rows are as even as they can be without cutting a group."""
    if count < _PHONE_ROW:
        return count
    ends = [0, *accumulate(map(len, groups))]
    lengths = range((count + 1) // 2, _PHONE_ROW + 1)
    return next((row for row in lengths if row in ends or row > ends[-1]), lengths[0])


def play_label(ctx: Context, picked: Tiles, rules: Rules) -> Html:
    """For the button that plays the picked tiles."""
    try:
        return ctx.say("felt.play_kind", kind=kind_name(classify(picked, rules).kind))
    except LexioError:
        return ctx.say("felt.play")
