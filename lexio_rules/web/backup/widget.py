"""The backup page's state. Its screens are the start, a file on offer, and a file restored."""

from __future__ import annotations

from dataclasses import dataclass

from ...rules.errors import LexioError
from ...text.errors import cause
from ...text.phrase import Phrase
from ..frame import preferences
from ..frame.protocol import Screen
from ..frame.widget import Widget
from ..views.html import Html
from . import views
from .contents import on_device, restored
from .file import from_file
from .parts import PARTS

OFFER: Screen = {"view": "offer"}
DONE: Screen = {"view": "done"}


@dataclass
class Session:
    pasted: str = ""
    offer: str = ""
    """The text of the backup that was opened last."""


class Backup(Widget[None, Session]):
    TOPICS = ("backup", "practice", "scores", "settle")
    SESSION = Session

    @classmethod
    def reads(cls) -> list[str]:
        return [preferences.NAME, *PARTS]

    @property
    def device(self) -> dict[str, str]:
        """Change it, and the frame stores it."""
        return self._stored

    def locate(self, wanted: Screen) -> Screen:
        return self.screen if self.request.screen is None else self.request.screen

    def query(self) -> Screen:
        return {}

    def catch_up(self) -> None:
        if not self.session.offer:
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
        if self.screen == OFFER:
            try:
                contents = from_file(self.session.offer)
                after, left_out = restored(self.device, contents)
                return views.offer(self.ctx, contents, after != self.device, left_out)
            except LexioError as error:
                self.problem = error
        refusal = self.problem_notice(self.take_problem())
        held = on_device(self.device)
        return views.start(self.ctx, held, self.session.pasted, self.screen == DONE, refusal)
