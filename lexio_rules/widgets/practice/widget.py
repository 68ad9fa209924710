"""The practice table's state. A screen is the set-up, a round of the match, or a link's query."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import islice

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.tiles import Tiles, codes
from ...teaching.coach import suggest
from ...teaching.practice_game import Game
from ...teaching.review import Review, review_steps
from ...views.controls import timer
from ...views.html import Html, h, join
from ..frame import PROBLEM_ID, Widget
from ..protocol import Screen
from ..stored import Stored
from .saved import FORMAT, Saved, match_key, read_link
from .views import words
from .views.choices import PAUSES_MS, Draft
from .views.felt import HEADING_ID
from .views.own_hand import NOTE_ID, hint_note, own_hand, refusal_note
from .views.result import RESULT_ID, result
from .views.screens import SETUP_ID, bad_link_screen, setup_screen, table_screen

SETUP: Screen = {"view": "setup"}


@dataclass
class Session:
    draft: dict[str, str] | None = None
    """The choices made in the set-up."""
    held: str = ""
    """The hand from which `picked` was picked."""
    picked: list[str] = field(default_factory=list)
    stamp: str = ""
    """The position that the rest belongs to."""
    hinted: bool = False
    review_steps: int = 0


class Practice(Widget[Saved, Session]):
    TOPICS = ("practice", "coach", "settle")
    SESSION = Session
    TIMED = ("bot", "review")
    STORED = Stored("practice", FORMAT, Saved)

    def locate(self, wanted: Screen) -> Screen:
        # Its steps are cached by the engine, which may be a new one.
        self.session.review_steps = 0
        if "game" in wanted or self.request.screen:
            return wanted
        return self.match_screen if "game" in self.screen else self.screen

    def query(self) -> Screen:
        return self.screen if "game" in self.screen else {}

    @property
    def match_screen(self) -> Screen:
        """The match's latest round, or the set-up if there is no match."""
        match = self.saved.match
        return {"match": match_key(match), "round": str(len(match.rounds))} if match else SETUP

    @property
    def game(self) -> Game | None:
        """The game on this tab's table; None while another screen is shown."""
        if "game" in self.screen:
            return None if self._bad_link else self.saved.resumed(read_link(self.screen))
        match = self.saved.match
        if match is None or self.screen == SETUP:
            return None
        shown = int(self.screen["round"])
        return replace(match, rounds=match.rounds[:shown]) if shown < len(match.rounds) else match

    @property
    def _bad_link(self) -> LexioError | None:
        try:
            read_link(self.screen)
        except LexioError as error:
            return error
        return None

    @property
    def draft(self) -> Draft:
        """What the set-up shows: the choices made there, or else the last match's."""
        if chosen := self.session.draft:
            return Draft(Rules.from_params(chosen), chosen["bots"], chosen["length"])
        game = self.saved.match
        return Draft.like(game.terms, game.bots) if game else Draft(self.preferred)

    @draft.setter
    def draft(self, draft: Draft) -> None:
        self.session.draft = draft.rules.to_params() | {"bots": draft.bots, "length": draft.length}

    def picked(self, game: Game) -> Tiles:
        return tuple(tile for tile in game.view.hand if str(tile) in self.session.picked)

    def review(self, game: Game) -> Review:
        *_, review = islice(review_steps(game.view, game.given), self.session.review_steps + 1)
        return review

    def keep(self, game: Game) -> None:
        self.saved = self.saved.keeping(game)

    def arrive(self, screen: Screen) -> None:
        """Takes the focus to the top of a screen, and says where its game stands."""
        self.go(screen, SETUP_ID)
        if game := self.game:
            self.reply.focus = RESULT_ID if game.state.is_over else HEADING_ID
            self.announce(*words.situation(game))

    def catch_up(self) -> None:
        """A selection lasts as long as the hand does; the rest, as long as the position."""
        screen, latest = self.screen, self.match_screen
        is_lost = "game" not in screen and screen.get("match", "") != latest.get("match")
        if screen != SETUP and is_lost:
            self.screen = latest
        session, game = self.session, self.game
        if game and game.stamp != session.stamp:
            held = codes(game.view.hand)
            picked = session.picked if held == session.held else []
            self.session = Session(session.draft, held, picked, game.stamp)

    def draw(self) -> Html:
        ctx, saved, game = self.ctx, self.saved, self.game
        if game:
            below = self._result(game) if game.state.is_over else self._hand(game)
            return table_screen(ctx, game, saved.settings, saved.match is not None, below)
        if "game" in self.screen and (error := self._bad_link):
            return bad_link_screen(ctx, error, saved.match is not None)
        return setup_screen(ctx, self.draft, saved.match, saved.replaced)

    def _hand(self, game: Game) -> Html:
        ctx, settings, note = self.ctx, self.saved.settings, None
        if refused := self.take_problem():
            note = h("div", refusal_note(ctx, game, refused), id=PROBLEM_ID)
        elif self.session.hinted:
            note = hint_note(ctx, game, suggest(game.view))
        pause = PAUSES_MS[settings.pace]
        return join(
            own_hand(ctx, game, settings, self.picked(game)),
            h("div", note, id=NOTE_ID),
            timer(pause, "bot", when=game.stamp) if pause and game.bots_turn else None,
        )

    def _result(self, game: Game) -> Html:
        review, step = self.review(game), f"{game.stamp}:{self.session.review_steps}"
        return join(
            result(self.ctx, game, review, self.saved.match is not None),
            None if review.is_done else timer(0, "review", when=step),
        )
