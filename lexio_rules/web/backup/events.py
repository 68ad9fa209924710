"""Making a backup, and opening and restoring one."""

from __future__ import annotations

from .contents import on_device, restored
from .file import from_file, to_file
from .views import DONE_ID, HEADING_ID
from .widget import DONE, OFFER, Backup


@Backup.event
def save(backup: Backup, as_text: bool) -> None:
    contents = on_device(backup.device, backup.request.now)
    if not contents:
        backup.reply.toast = backup.ctx.text("backup.nothing")
    elif as_text:
        backup.reply.copy = to_file(contents)[1]
    else:
        backup.reply.download = to_file(contents)


@Backup.event
def paste(backup: Backup, name: str, value: str) -> None:
    backup.session.pasted = value


@Backup.event
def open_pasted(backup: Backup) -> None:
    backup.session.pasted = backup.request.fields.get("pasted", "")
    _offer(backup, backup.session.pasted)
    backup.session.pasted = ""


@Backup.event
def open_file(backup: Backup, name: str, value: str, text: str) -> None:
    _offer(backup, text)


def _offer(backup: Backup, text: str) -> None:
    restored(backup.device, from_file(text))
    backup.session.offer = text
    backup.go(OFFER, HEADING_ID)


@Backup.event
def restore(backup: Backup) -> None:
    backup.device.update(restored(backup.device, from_file(backup.session.offer))[0])
    backup.go(DONE, DONE_ID)


@Backup.event
def decline(backup: Backup) -> None:
    backup.go({}, HEADING_ID)
