"""The state that one event works on: what is stored, and what this tab shows."""

from __future__ import annotations

from dataclasses import replace

from ...rules.errors import LexioError
from ...rules.sheet import Sheet
from ..preferences import preferred_rules
from ..protocol import Reply, Request
from .form import blank_sheet, fields_of, with_typed
from .ledger import Change, Ledger
from .library import NEW_MATCH, Library, Place
from .views.parts import STAGE


class Visit:
    def __init__(self, request: Request, library: Library) -> None:
        session = request.session or {}
        self.request = request
        self.ctx = request.ctx
        self.args = request.args
        self.library = library
        self.place = Place(*session.get("place", library.place))
        self.page: int = session.get("page", 0)
        """Of the rounds or the matches listed, newest first."""
        self.offer: list[str] = session.get("offer", [])
        """Sheets from a link or file, as link fragments, shown until the reader decides."""
        self.reply = Reply()
        self.problem: LexioError | None = None
        """Shown above everything."""
        self.refusal: LexioError | None = None
        """Shown beside the button that was refused."""
        self.changed: Change | None = None
        """Reported beside the Undo button."""

    @property
    def session(self) -> dict[str, object]:
        return {"place": self.place, "page": self.page, "offer": self.offer}

    @property
    def match_id(self) -> int:
        """A tap names its match, since the view that it came from may be outdated."""
        return int(self.args.get("match", self.place.match_id))

    @property
    def ledger(self) -> Ledger:
        return self.library.ledger(self.match_id)

    @ledger.setter
    def ledger(self, ledger: Ledger) -> None:
        self.library.ledgers[self.match_id] = ledger

    def keep(self, sheet: Sheet) -> None:
        self.ledger = replace(self.ledger, sheet=sheet)

    def go(self, place: Place, focus: str | None = STAGE) -> None:
        paged_alike = "matches" not in (place.screen, self.place.screen)
        if place.match_id != self.place.match_id or not paged_alike:
            self.page = 0
        self.place, self.reply.focus = place, focus

    def form(self, match_id: int) -> dict[str, str]:
        """A match's settings as typed so far. A new match starts from those of the one in view."""
        model = self.library.ledgers.get(match_id or self.place.match_id)
        sheet = model.sheet if model else blank_sheet(preferred_rules(self.request))
        return with_typed(fields_of(sheet), self.library.forms.get(match_id, {}))

    def leave_missing_place(self) -> None:
        """Another tab may have removed the round or the match that this one shows."""
        screen, match_id, round_id = self.place
        ledgers = self.library.ledgers
        if match_id not in ledgers:
            latest = max(ledgers, default=NEW_MATCH)
            if screen not in ("new", "matches"):
                self.problem = LexioError("scores_match_gone")
                screen = "matches" if ledgers or self.library.deleted else "new"
            self.place = Place(screen, latest)
        elif screen in ("result", "correct") and round_id not in ledgers[match_id].round_ids:
            self.problem = LexioError("scores_round_gone")
            self.place = Place("sheet", match_id)
