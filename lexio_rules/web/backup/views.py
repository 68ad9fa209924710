"""The backup page's screens."""

from __future__ import annotations

from ..views.context import Context
from ..views.controls import button, notice
from ..views.html import Html, h, join, on
from .contents import Contents
from .parts import PARTS

HEADING_ID = "backup-heading"
DONE_ID = "backup-done"


def start(ctx: Context, held: Contents, pasted: str, is_done: bool, refusal: Html | None) -> Html:
    file = h("input", type="file", id="backup-file", class_="lx-unseen", **on("open_file"))
    text = h(
        "input", id="backup-text", name="pasted", value=pasted, autocomplete="off", **on("paste")
    )
    return join(
        is_done and notice(ctx.say("backup.done"), tone="good", id=DONE_ID, tabindex=-1),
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


def offer(ctx: Context, contents: Contents, adds: bool, left_out: int) -> Html:
    made = contents.made.replace("T", " ")
    return join(
        h("h2", ctx.say("backup.in_file"), id=HEADING_ID, tabindex=-1),
        h("p", ctx.say("backup.made", time=made), class_="lx-remark") if made else None,
        _listing(ctx, contents),
        notice(ctx.say("backup.no_room", games=left_out), tone="warning") if left_out else None,
        h("p", ctx.say("backup.adds" if adds else "backup.adds_nothing")),
        _row(
            adds
            and button(
                ctx.say("backup.restore"), primary=True, id="backup-restore", **on("restore")
            ),
            button(ctx.say("backup.back"), id="backup-back", **on("decline")),
        ),
    )


def _listing(ctx: Context, contents: Contents) -> Html:
    lines = [
        ctx.say(
            "backup.in_part",
            name=ctx.text(f"backup.name.{name}"),
            remark=PARTS[name].describe(value),
        )
        for name, values in contents.values.items()
        for value in values
    ]
    if contents.preferences:
        lines.append(ctx.say("backup.preferences"))
    if unreadable := sum(map(len, contents.unreadable.values())):
        lines.append(ctx.say("backup.unreadable", slots=unreadable))
    if not lines:
        return h("p", ctx.say("backup.nothing"))
    return h("ul", (h("li", line) for line in lines), id="backup-contents")


def _row(*controls: object) -> Html:
    return h("div", controls, class_="lx-row")
