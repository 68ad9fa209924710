"""The backup page's screens."""

from __future__ import annotations

from collections.abc import Sequence

from ...text.phrase import Phrase
from ..views.context import Context
from ..views.controls import button, notice
from ..views.html import Html, h, join, on
from ..views.merging import listed, no_room, preview
from .contents import Contents
from .restoring import Restore, under
from .stores import STORES

HEADING_ID = "backup-heading"
DONE_ID = "backup-done"


def start(ctx: Context, held: Contents, pasted: str, refusal: Html | None) -> Html:
    file = h("input", type="file", id="backup-file", class_="lx-unseen", **on("open_file"))
    text = h(
        "input", id="backup-text", name="pasted", value=pasted, autocomplete="off", **on("paste")
    )
    return join(
        h("h2", ctx.say("backup.here"), id=HEADING_ID, tabindex=-1),
        _listing(ctx, held),
        _row(
            button(
                ctx.say("backup.save"), primary=True, id="backup-save", **on("save", as_text=False)
            ),
            button(ctx.say("backup.as_text"), id="backup-share", **on("save", as_text=True)),
        ),
        h("h2", ctx.say("backup.restoring")),
        _row(h("label", ctx.say("backup.open_file"), file, class_="lx-button lx-backup-file")),
        h(
            "form",
            h("label", h("span", ctx.say("backup.paste")), text, class_="lx-field"),
            button(ctx.say("backup.open"), type="submit", id="backup-open"),
            class_="lx-backup-paste",
            **on("open_pasted"),
        ),
        refusal,
    )


def offer(ctx: Context, contents: Contents, restore: Restore) -> Html:
    made = contents.made.replace("T", " ")
    accept = button(ctx.say("backup.restore"), primary=True, id="backup-restore", **on("restore"))
    return join(
        h("h2", ctx.say("backup.in_file"), id=HEADING_ID, tabindex=-1),
        h("p", ctx.say("backup.made", time=made), class_="lx-remark") if made else None,
        preview(ctx, restore.changes, restore.left_out, restore.remarks),
        _row(
            accept if restore.saves else None,
            button(ctx.say("backup.back"), id="backup-back", **on("decline")),
        ),
    )


def done(ctx: Context, left_out: Sequence[Phrase]) -> Html:
    in_part = no_room(ctx, "backup.done_in_part", left_out, id=DONE_ID, tabindex=-1)
    return in_part or notice(ctx.say("backup.done"), tone="good", id=DONE_ID, tabindex=-1)


def undo(ctx: Context) -> Html:
    return _row(button(ctx.say("backup.undo"), id="backup-undo", **on("undo")))


def _listing(ctx: Context, contents: Contents) -> Html:
    lines = [
        line
        for name, values in contents.values.items()
        for line in under(name, map(STORES[name].describe, values))
    ]
    if contents.preferences or contents.scheme:
        lines.append(Phrase("backup.preferences"))
    if unreadable := sum(map(len, contents.unreadable.values())):
        lines.append(Phrase("backup.unreadable", slots=unreadable))
    return listed(ctx, lines, id="backup-contents") or h("p", ctx.say("backup.nothing"))


def _row(*controls: object) -> Html:
    return h("div", controls, class_="lx-row")
