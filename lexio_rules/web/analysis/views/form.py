"""The position: a felt to type on, a palette to tap, and the rules.

Nothing here depends on the ranking for its size, so a field stays put while that is refined.
"""

from __future__ import annotations

from functools import lru_cache

from ....rules.errors import LexioError
from ....rules.tiles import Tile, Tiles
from ....teaching.position import Described
from ...views.context import Context
from ...views.controls import button, players_field, rules_fields
from ...views.felt import felt, open_hand, seat, seat_row
from ...views.html import Html, h, join, on
from ...views.table_words import persona
from ..typed_position import TILE_FIELDS, TypedPosition
from .answer import REFUSAL_ID

FORM_ID = "analysis-form"
COUNT_FIELD = "count-"
PALETTE_FIELD = "palette-"
_MOST_DRAWN = 20


def position_form(ctx: Context, asked: TypedPosition, target: str, best: Tiles) -> Html:
    held = sorted(asked.tiles("hand") or ())[:_MOST_DRAWN]
    cloth = felt(
        seat_row(ctx, (_opponent(ctx, asked, place) for place in range(asked.rules.players - 1))),
        h("div", _text(ctx, asked, "on"), _text(ctx, asked, "seen"), class_="lx-board-pair"),
        _to_beat(ctx, asked),
        _text(ctx, asked, "hand"),
        open_hand(ctx, held, best),
        id="analysis-felt",
    )
    players = players_field(ctx, asked.rules.players, "setting", id="analysis-players")
    return join(players, cloth, _palette(ctx, asked, target))


def settings(ctx: Context, asked: TypedPosition) -> Html:
    actions = (
        button(ctx.say(f"analysis.{name}"), id=f"analysis-{name}", **on(name))
        for name in ("clear", "copy_link")
    )
    rules = rules_fields(ctx, asked.rules, "setting", "ranking", "settling")
    return join(h("div", actions, class_="lx-row"), rules)


def _fault(asked: TypedPosition, field: str) -> dict[str, object]:
    error = asked.position
    if isinstance(error, LexioError) and error.details.get("field") == field:
        return {"aria_invalid": True, "aria_describedby": REFUSAL_ID}
    return {}


def _text(ctx: Context, asked: TypedPosition, name: str) -> Html:
    field = h(
        "input",
        type="text",
        id=f"analysis-{name}",
        name=name,
        value=getattr(asked, name),
        placeholder=ctx.text(f"analysis.placeholder.{name}"),
        autocomplete="off",
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
        **_fault(asked, name),
        **on("type"),
    )
    return h("label", h("span", ctx.say(f"analysis.field.{name}")), field, class_="lx-field")


def _choice(name: str, choices: dict[str, str], chosen: str, **attributes: object) -> Html:
    options = (h("option", text, value=v, selected=v == chosen) for v, text in choices.items())
    field = h("select", options, id=f"analysis-{name}", name=name, **attributes)
    return h("span", field, class_="lx-field")


def _opponent(ctx: Context, asked: TypedPosition, place: int) -> Html:
    position, given = asked.position, asked.each_count[place]
    guess = position.view.counts[place + 1] if isinstance(position, Described) and not given else 0
    counts = {"": ctx.text("analysis.count.unknown", count=guess) if guess else "?"}
    counts |= {
        str(n): ctx.text("analysis.count", count=n) for n in range(1, asked.rules.hand_size + 1)
    }
    label = ctx.text("analysis.count_of", player=persona(place))
    field = _choice(
        f"{COUNT_FIELD}{place}",
        counts if given in counts else counts | {given: given},
        given,
        aria_label=label,
        **_fault(asked, "counts"),
        **on("count"),
    )
    return seat(ctx, place, field)


def _to_beat(ctx: Context, asked: TypedPosition) -> Html:
    """Its tiles, and who laid it, which tells how many have passed since."""
    if not asked.on.strip():
        return h("div", h("p", ctx.say("analysis.leading")), class_="lx-board-laid")
    last = asked.rules.players - 2
    players = {
        str(last - place): ctx.text("analysis.laid_by", player=persona(place))
        for place in range(last + 1)
    }
    passes = asked.passes or "0"
    owner = _choice(
        "passes",
        players if passes in players else players | {passes: "?"},
        passes,
        aria_label=ctx.text("analysis.field.passes"),
        **_fault(asked, "passes"),
        **on("type"),
    )
    laid = open_hand(ctx, (asked.tiles("on") or ())[:_MOST_DRAWN])
    return h("div", laid, owner, class_="lx-board-laid")


def _palette(ctx: Context, asked: TypedPosition, target: str) -> Html:
    targets = (
        h(
            "label",
            h(
                "input",
                type="radio",
                id=f"analysis-target-{name}",
                name="target",
                value=name,
                checked=name == target,
                **on("aim"),
            ),
            ctx.say(f"analysis.field.{name}"),
        )
        for name in TILE_FIELDS
    )
    places = {tile: name for name in reversed(TILE_FIELDS) for tile in asked.tiles(name) or ()}
    keys = (
        _key(ctx, tile, places.get(tile) == target, places.get(tile, target) != target)
        for tile in asked.rules.tiles
    )
    legend = h("legend", ctx.say("analysis.target"), class_="lx-unseen")
    return h(
        "details",
        h("summary", ctx.say("analysis.palette")),
        h("fieldset", legend, targets, class_="lx-board-targets"),
        h("div", keys, class_="lx-board-palette"),
        id="analysis-palette",
        class_="lx-details",
    )


@lru_cache(maxsize=256)
def _key(ctx: Context, tile: Tile, is_picked: bool, is_taken: bool) -> Html:
    box = h(
        "input",
        type="checkbox",
        id=f"analysis-{tile}",
        name=f"{PALETTE_FIELD}{tile}",
        value=tile,
        checked=is_picked,
        **on("pick"),
    )
    return h("label", box, ctx.tile(tile), class_="lx-board-taken" if is_taken else None)
