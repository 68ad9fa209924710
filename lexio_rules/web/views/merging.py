"""What taking in a file will do, as the scorekeeper and the backup page both say it."""

from __future__ import annotations

from collections.abc import Sequence

from ...text.phrase import Phrase
from .context import Context
from .controls import notice
from .html import Html, h, join


def preview(
    ctx: Context, changes: Sequence[Phrase], left_out: Sequence[Phrase], remarks: Sequence[Phrase]
) -> Html:
    lead = "backup.adds" if changes else "backup.adds_nothing"
    return join(
        bool(changes or not left_out) and h("p", ctx.say(lead)),
        listed(ctx, changes, id="lx-changes"),
        no_room(ctx, "backup.no_room", left_out),
        listed(ctx, remarks, class_="lx-remark"),
    )


def no_room(
    ctx: Context, lead: str, left_out: Sequence[Phrase], **attributes: object
) -> Html | None:
    if not left_out:
        return None
    return notice(h("p", ctx.say(lead)), listed(ctx, left_out), tone="warning", **attributes)


def listed(ctx: Context, lines: Sequence[Phrase], **attributes: object) -> Html | None:
    return h("ul", (h("li", ctx.phrase(line)) for line in lines), **attributes) if lines else None
