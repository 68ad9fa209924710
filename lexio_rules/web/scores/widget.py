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
from .offer import Offer, read_offer
from .saved import NEW_MATCH, SCORES, Place, SavedScores
from .score_sheet import ScoreSheet
from .sharing import link_in
from .views.league import league
from .views.matches import match_list
from .views.names import player_names
from .views.parts import STAGE, describe
from .views.versions import choice_of_version
from .working_copy import Change, WorkingCopy

OFFER = "offer"
_LISTS = ("matches", "league")


@dataclass
class Session:
    page: int = 0
    """Of the rounds or the matches listed, newest first."""
    offer: str = ""
    """The text of a link or a file, whose matches are shown until the reader decides."""
    changed: list[Any] = field(default_factory=list)
    """The match, its revision and the change last undone, redone or removed in this tab."""
    picked: list[int] | None = None
    """The matches in the standings across matches; None is all of them."""


class Scorekeeper(Widget[SavedScores, Session]):
    TOPICS = ("scores", "backup", "settle")
    SESSION = Session
    STORED = Stored("scores", SCORES, SavedScores, merging.merge, merging.describe)

    offer: Offer
    """What the session's offer holds, while that is on the screen."""

    def locate(self, wanted: Screen) -> Screen:
        """Match ids mean nothing on another device, so only a new match has a link."""
        self.screen = self.request.screen or self.screen or _screen(self.saved.place)
        if wanted == {"match": "new"}:
            self.screen = _screen(Place("new", self.place.match_id))
        if link := link_in(f"#{self.request.fragment}"):
            self.session.offer = f"#{link}"
            return {**self.screen, OFFER: "link"}
        return self.screen

    def query(self) -> Screen:
        return {}

    @property
    def place(self) -> Place:
        return Place(self.screen["screen"], int(self.screen["match"]), int(self.screen["round"]))

    @property
    def working(self) -> WorkingCopy:
        return self.saved.working(self.place.match_id)

    @working.setter
    def working(self, working: WorkingCopy) -> None:
        self.saved.edit(self.place.match_id, working)
        self.saved.place = self.place

    @property
    def changed(self) -> Change | None:
        """Reported beside the Undo button, until the match changes again."""
        stamp, change = self.session.changed[:2], self.session.changed[2:]
        is_latest = stamp == [self.place.match_id, self.working.revision]
        return Change(*change) if is_latest and self.place.screen == "sheet" else None

    def keep(self, sheet: ScoreSheet) -> None:
        self.working = self.working.with_sheet(sheet)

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
        model = self.saved.matches.get(self.place.match_id)
        fields = fields_of(model.own.opened.sheet if model else blank_sheet())
        typed = with_typed(fields, self.saved.forms.get(self.form_id, {}))
        return typed | rule_fields(self.preferred) if self.form_id == NEW_MATCH else typed

    @property
    def played(self) -> dict[int, Data]:
        sheets = {key: match.own.sheet for key, match in self.saved.matches.items()}
        return {key: sheet for key, sheet in sheets.items() if sheet["rounds"]}

    @property
    def picked(self) -> dict[int, Data]:
        played, picked = self.played, self.session.picked
        return played if picked is None else {key: played[key] for key in picked if key in played}

    def catch_up(self) -> None:
        """Another tab may have removed the round or the match that this one shows."""
        (screen, match_id, round_id), matches = self.place, self.saved.matches
        if OFFER in self.screen and self.session.offer:
            try:
                self.offer = read_offer(self.session.offer)
                return
            except LexioError as error:
                self.session.offer, self.problem = "", error
        self.screen = _screen(self.place)
        if match_id not in matches:
            if screen not in ("new", *_LISTS):
                self.problem = LexioError("scores_match_gone")
                screen = "matches" if matches or self.saved.deleted else "new"
            self.screen = _screen(Place(screen, max(matches, default=NEW_MATCH)))
        elif screen in ("result", "correct") and round_id not in self.working.round_ids:
            self.problem = LexioError("scores_round_gone")
            self.screen = _screen(Place("sheet", match_id))
        elif screen == "versions" and not matches[match_id].is_disputed:
            self.screen = _screen(Place("sheet", match_id))

    def describe(self, problem: LexioError) -> Phrase:
        entering = self.place.screen in ("sheet", "correct") and "round" not in problem.details
        has_names = entering or (self.place.screen == "settings" and "round" in problem.details)
        is_own = has_names and self.request.event not in ("open", "open_file")
        return describe(problem, player_names(self.ctx, self.working.sheet) if is_own else ())

    def is_worth_keeping(self) -> bool:
        return any(kept.own.data["sheet"]["rounds"] for kept in self.saved.matches.values())

    def draw(self) -> Html:
        ctx, saved, place, page = self.ctx, self.saved, self.place, self.session.page
        if OFFER in self.screen:
            return screens.offer(ctx, saved, self.offer, page)
        if place.screen == "league":
            return league(ctx, self.played, self.picked, page, saved.disputed)
        if place.screen == "matches":
            return match_list(ctx, saved, place.match_id, page)
        if place.screen == "versions":
            return choice_of_version(ctx, place.match_id, saved.matches[place.match_id])
        # A refused button has its reason beside it.
        is_refusal = self.request.event in ("confirm", "save")
        refusal = self.problem_notice(self.take_problem()) if is_refusal else None
        if place.screen in ("new", "settings"):
            return screens.settings_form(ctx, saved, place, self.form, refusal)
        return screens.match(ctx, saved.matches[place.match_id], place, page, self.changed, refusal)


def _screen(place: Place) -> Screen:
    return {"screen": place.screen, "match": str(place.match_id), "round": str(place.round_id)}
