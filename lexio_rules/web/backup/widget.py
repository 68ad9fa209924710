"""The backup page's state. Its screens are the start, a file on offer, and a file restored."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...rules.errors import LexioError
from ...text.errors import cause
from ...text.phrase import Phrase
from ..frame import preferences
from ..frame.files import unpack
from ..frame.protocol import Screen
from ..frame.stored import LARGEST_FILE
from ..frame.widget import Widget
from ..views.html import Html, join
from . import views
from .contents import SCHEME, on_device
from .envelope import FILE_IN_LINK
from .file import from_file
from .restoring import Restore, undoing
from .stores import STORES

OFFER: Screen = {"view": "offer"}
DONE: Screen = {"view": "done"}


@dataclass
class Session:
    pasted: str = ""
    offer: str = ""
    """The text of the backup that was opened last."""
    before: dict[str, str] = field(default_factory=dict)
    after: dict[str, str] = field(default_factory=dict)
    """The slots that the last restore wrote, as they were before and after it."""


class Backup(Widget[None, Session]):
    TOPICS = ("backup", "practice", "scores", "settle")
    SESSION = Session

    @classmethod
    def reads(cls) -> list[str]:
        return [preferences.NAME, SCHEME, *STORES]

    @property
    def device(self) -> dict[str, str]:
        """Change it, and the frame stores it."""
        return self._stored

    @property
    def undoing(self) -> dict[str, str]:
        return undoing(self.device, self.session.before, self.session.after)

    def locate(self, wanted: Screen) -> Screen:
        if (fragment := self.request.fragment).startswith(FILE_IN_LINK):
            self.session.offer = unpack(fragment.removeprefix(FILE_IN_LINK), LARGEST_FILE)
            return OFFER
        return self.screen if self.request.screen is None else self.request.screen

    def query(self) -> Screen:
        return {}

    def catch_up(self) -> None:
        if not self.session.offer or (self.screen == DONE and not self.session.after):
            self.screen = {}

    def describe(self, problem: LexioError) -> Phrase:
        said = cause(problem)
        for place in ("field", "round"):
            if place in problem.details:
                said = Phrase(f"scores.in_{place}", place=problem.details[place], remark=said)
        if name := problem.details.get("stored"):
            return Phrase("backup.in_part", name=Phrase(f"backup.name.{name}"), remark=said)
        return said

    def draw(self) -> Html:
        ctx, done = self.ctx, None
        if self.screen in (OFFER, DONE):
            try:
                contents = from_file(self.session.offer)
                restore = Restore(self.device, contents)
                if self.screen == OFFER:
                    return views.offer(ctx, contents, restore)
                done = views.done(ctx, restore.left_out)
            except LexioError as error:
                self.problem = error
        refusal = self.problem_notice(self.take_problem())
        start = views.start(ctx, on_device(self.device), self.session.pasted, refusal)
        return join(done, views.undo(ctx) if self.undoing else None, start)
