"""Making a backup, and opening, restoring and undoing one."""

from __future__ import annotations

from .contents import on_device
from .file import from_file, to_file
from .restoring import Restore, slots_beside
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
    from_file(text)
    backup.session.offer = text
    backup.go(OFFER, HEADING_ID)


@Backup.event
def restore(backup: Backup) -> None:
    saves = Restore(backup.device, from_file(backup.session.offer)).saves
    backup.session.before = slots_beside(backup.device, saves)
    backup.device.update(saves)
    backup.session.after = slots_beside(backup.device, saves)
    backup.go(DONE, DONE_ID)


@Backup.event
def undo(backup: Backup) -> None:
    backup.device.update(backup.undoing)
    backup.session.before, backup.session.after = {}, {}
    backup.reply.toast = backup.ctx.text("backup.undone")
    backup.go({}, HEADING_ID)


@Backup.event
def decline(backup: Backup) -> None:
    backup.go({}, HEADING_ID)
