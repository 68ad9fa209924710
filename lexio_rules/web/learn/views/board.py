"""A task's scene, and the things to tap."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ....rules.tiles import Suit, Tiles, from_codes
from ....text.phrase import Phrase
from ...views.chips import chip_button
from ...views.context import Context, suit_class
from ...views.html import Html, h, join
from ...views.tiles import hand, hidden_tiles, tile_button
from ..attempt import CHIPS, Attempt
from ..tasks.arranging import Order
from ..tasks.choices import Choice, Option
from ..tasks.rack import RackTask
from ..tasks.task import PASS, Row

Sender = Callable[[str, str], dict[str, Any]]
"""Gives the attributes that send an event with a value."""

BOARD_ID = "lx-learn-board"


def control(asking: str, step: int, event: str, value: str) -> dict[str, object]:
    """An event's arguments. Tiles may be tapped ahead of the view, but a turn is taken once."""
    takes_turn = event in ("submit", "undo") or value == PASS
    return {"value": value, "when": f"{asking}:{step}" if takes_turn else asking}


@dataclass(frozen=True)
class TaskView:
    ctx: Context
    attempt: Attempt
    send: Sender

    def html(self) -> Html:
        task, rules = self.attempt.task, self.attempt.rules
        rows = [self._row(row) for row in task.scene(rules, self.attempt.shown)]
        controls: Html | None
        if isinstance(task, Choice):
            controls = self._options(task)
        elif isinstance(task, Order):
            controls = self._order(task)
        else:
            controls = self._rack(task) if isinstance(task, RackTask) else self._chips()
        scene = h("div", rows, class_="lx-learn-scene") if rows else None
        return h("div", scene, controls, class_="lx-felt lx-learn-board", id=BOARD_ID)

    @property
    def _lit(self) -> Tiles:
        return self.attempt.result.lit if self.attempt.result else ()

    def _row(self, row: Row) -> Html:
        return h(
            "div",
            h("span", self.ctx.phrase(row.label), class_="lx-label"),
            h(
                "span",
                hand(self.ctx, row.tiles, self._lit, row.small) if row.tiles else None,
                hidden_tiles(self.ctx, row.hidden) if row.hidden else None,
                row.note and h("span", self.ctx.phrase(row.note), class_="lx-learn-note"),
            ),
            class_=["lx-learn-row", not row.small and "lx-learn-large"],
        )

    def _face(self, option: Option) -> Html:
        if isinstance(option, Suit):
            swatch = h("span", class_=["lx-learn-swatch", suit_class(option)])
            return join(swatch, self.ctx.say(f"name.colour.{option.key}"))
        if isinstance(option, Phrase):
            return self.ctx.phrase(option)
        return hand(self.ctx, option, self._lit) if isinstance(option, tuple) else join(option)

    def _option(self, face: Html, move: str, state: str | None, number: int) -> Html:
        return h(
            "button",
            face,
            type="button",
            id=f"lx-learn-option-{number}",
            class_=["lx-learn-option", state and f"lx-learn-{state}"],
            disabled=self.attempt.ended,
            **self.send("move", move),
        )

    def _options(self, task: Choice) -> Html:
        options = task.options(self.attempt.rules)
        state = "right" if self.attempt.solved else "wrong"
        buttons = (
            self._option(self._face(o), str(n), state if str(n) in self.attempt.moves else None, n)
            for n, o in enumerate(options)
        )
        return _option_group(buttons, [len(o) for o in options if isinstance(o, tuple)])

    def _order(self, task: Order) -> Html:
        buttons = []
        for number, codes in enumerate(task.hands):
            face, placed = self._face(from_codes(codes)), codes in self.attempt.moves
            if placed:
                place = self.attempt.moves.index(codes) + 1
                label = self.ctx.text("learn.placed", number=place)
                badge = h("span", place, class_="lx-learn-badge", role="img", aria_label=label)
                face = join(face, badge)
            buttons.append(self._option(face, codes, "placed" if placed else None, number))
        return _option_group(buttons, [len(codes.split()) for codes in task.hands])

    def _rack(self, task: RackTask) -> Html | None:
        tiles = [
            tile_button(
                self.ctx,
                tile,
                pressed=str(tile) in self.attempt.picked,
                lit=tile in self._lit,
                id=f"lx-learn-tile-{tile}",
                disabled=self.attempt.ended,
                **self.send("pick", str(tile)),
            )
            for tile in task.rack(self.attempt.rules, self.attempt.shown)
        ]
        return h("div", tiles, class_="lx-rack") if tiles else None

    def _chips(self) -> Html:
        chips = [
            chip_button(
                chip,
                self.ctx.text("learn.add_chip", count=chip.value),
                id=f"lx-learn-chip-{chip.value}",
                **self.send("pick", str(chip.value)),
            )
            for chip in CHIPS
            if not self.attempt.solved
        ]
        total = h("strong", self.ctx.say("learn.chips", count=self.attempt.offer))
        return h("div", chips, total, class_="lx-learn-chips")


def _option_group(buttons: object, sizes: list[int]) -> Html:
    """The longest hand among the options sets the size of their tiles."""
    layout = f"lx-learn-of-{max(sizes)}" if sizes else "lx-learn-words"
    return h("div", buttons, class_=["lx-learn-options", layout])
