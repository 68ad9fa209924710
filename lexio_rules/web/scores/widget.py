"""The scorekeeper's state: the stored matches, and which of them this tab shows."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ...rules.errors import LexioError
from ...text.phrase import Phrase
from ..frame.protocol import Screen
from ..frame.stored import Data, Stored
from ..frame.widget import Widget
from ..views.html import Html
from . import merging, screens
from .form import blank_sheet, fields_of, rule_fields, with_typed
from .ledger import Change, Ledger
from .library import LIBRARY, NEW_MATCH, Library, Place
from .score_sheet import Sheet
from .sharing import from_fragment, is_link
from .sheet_data import write_sheet
from .views.league import league
from .views.names import player_names
from .views.parts import STAGE, describe

OFFER = "offer"
_LISTS = ("matches", "league")


@dataclass
class Session:
    page: int = 0
    """Of the rounds or the matches listed, newest first."""
    offer: list[dict[str, Any]] = field(default_factory=list)
    """Sheets from a link or file, shown until the reader decides."""
    changed: list[Any] = field(default_factory=list)
    """The match, its revision and the change last undone, redone or removed in this tab."""
    picked: list[int] | None = None
    """The matches in the standings across matches; None is all of them."""


class Scorekeeper(Widget[Library, Session]):
    TOPICS = ("scores", "settle")
    SESSION = Session
    STORED = Stored("scores", LIBRARY, Library, merging.merge, merging.describe)

    def locate(self, wanted: Screen) -> Screen:
        """Match ids mean nothing on another device, so only a new match has a link."""
        self.screen = self.request.screen or self.screen or _screen(self.saved.place)
        if wanted == {"match": "new"}:
            self.screen = _screen(Place("new", self.place.match_id))
        if is_link(self.request.fragment):
            try:
                self.session.offer = [write_sheet(from_fragment(self.request.fragment))]
                return {**self.screen, OFFER: "link"}
            except LexioError as error:
                self.session.offer, self.problem = [], error
        return self.screen

    def query(self) -> Screen:
        return {}

    @property
    def place(self) -> Place:
        return Place(self.screen["screen"], int(self.screen["match"]), int(self.screen["round"]))

    @property
    def ledger(self) -> Ledger:
        return self.saved.ledger(self.place.match_id)

    @ledger.setter
    def ledger(self, ledger: Ledger) -> None:
        self.saved.ledgers[self.place.match_id] = ledger
        self.saved.place = self.place

    @property
    def changed(self) -> Change | None:
        """Reported beside the Undo button, until the match changes again."""
        stamp, change = self.session.changed[:2], self.session.changed[2:]
        is_latest = stamp == [self.place.match_id, self.ledger.revision]
        return Change(*change) if is_latest and self.place.screen == "sheet" else None

    def keep(self, sheet: Sheet) -> None:
        self.ledger = self.ledger.with_sheet(sheet)

    def show(self, place: Place, focus: str = STAGE) -> None:
        before = self.place
        if place.match_id != before.match_id or {place.screen, before.screen} & {*_LISTS}:
            self.session.page = 0
        # The matches picked are this tab's own, so the next visit starts from the list.
        self.saved.place = place._replace(screen="matches") if place.screen in _LISTS else place
        self.go(_screen(place), focus)

    @property
    def form_id(self) -> int:
        return NEW_MATCH if self.place.screen == "new" else self.place.match_id

    @property
    def form(self) -> dict[str, str]:
        """A match's settings as typed so far.

        A new match has the remembered rules, and otherwise starts from the match in view.
        """
        model = self.saved.ledgers.get(self.place.match_id)
        fields = fields_of(model.sheet if model else blank_sheet())
        typed = with_typed(fields, self.saved.forms.get(self.form_id, {}))
        return typed | rule_fields(self.preferred) if self.form_id == NEW_MATCH else typed

    @property
    def played(self) -> dict[int, Data]:
        return {key: sheet for key, sheet in self.saved.sheets.items() if sheet["rounds"]}

    @property
    def picked(self) -> dict[int, Data]:
        played, picked = self.played, self.session.picked
        return played if picked is None else {key: played[key] for key in picked if key in played}

    def catch_up(self) -> None:
        """Another tab may have removed the round or the match that this one shows."""
        (screen, match_id, round_id), ledgers = self.place, self.saved.ledgers
        if OFFER in self.screen and self.session.offer:
            return
        self.screen = _screen(self.place)
        if match_id not in ledgers:
            if screen not in ("new", *_LISTS):
                self.problem = LexioError("scores_match_gone")
                screen = "matches" if ledgers or self.saved.deleted else "new"
            self.screen = _screen(Place(screen, max(ledgers, default=NEW_MATCH)))
        elif screen in ("result", "correct") and round_id not in ledgers[match_id].round_ids:
            self.problem = LexioError("scores_round_gone")
            self.screen = _screen(Place("sheet", match_id))

    def describe(self, problem: LexioError) -> Phrase:
        entering = self.place.screen in ("sheet", "correct") and "round" not in problem.details
        has_names = entering or (self.place.screen == "settings" and "round" in problem.details)
        is_own = has_names and self.request.event not in ("open", "open_file")
        return describe(problem, player_names(self.ctx, self.ledger.sheet) if is_own else ())

    def draw(self) -> Html:
        ctx, library, place, page = self.ctx, self.saved, self.place, self.session.page
        if OFFER in self.screen:
            return screens.offer(ctx, library, self.session.offer, page)
        if place.screen == "league":
            return league(ctx, self.played, self.picked, page)
        if place.screen == "matches":
            return screens.match_list(ctx, library, place, page)
        # A refused button has its reason beside it.
        is_refusal = self.request.event in ("confirm", "save")
        refusal = self.problem_notice(self.take_problem()) if is_refusal else None
        if place.screen in ("new", "settings"):
            return screens.settings_form(ctx, library, place, self.form, refusal)
        return screens.match(ctx, self.ledger, place, page, self.changed, refusal)


def _screen(place: Place) -> Screen:
    return {"screen": place.screen, "match": str(place.match_id), "round": str(place.round_id)}
