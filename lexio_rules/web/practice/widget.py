"""The practice table's state. A screen is the set-up, a round of the match, or a link's query."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime

from ...bots import BOT_NAMES
from ...rules.errors import LexioError
from ...rules.tiles import Tiles, codes, from_codes
from ...teaching.advice import ranking
from ...teaching.ranking import Ranking
from ...teaching.review import Review, review_steps
from ...teaching.steps import Steps
from ...text.record import from_record, to_record
from ..frame.protocol import Screen
from ..frame.stored import Stored
from ..frame.widget import PROBLEM_ID, Widget
from ..puzzles.model.progress import Unreviewed, round_key
from ..puzzles.model.results import RoundResult
from ..puzzles.saved import PUZZLE_PROGRESS
from ..views.controls import timer
from ..views.html import Html, h, join
from ..views.positions import AFRESH
from . import merging
from .game import Game
from .groups import still_held
from .hint import Hint, hint_steps
from .moment import Moment
from .saved import FORMAT, Saved, match_key, read_link
from .views import words
from .views.choices import AUTO_PASS_MS, PAUSES_MS, Draft
from .views.felt import HEADING_ID
from .views.own_hand import NOTE_ID, hint_note, own_hand, refusal_note
from .views.result import RESULT_ID, result
from .views.screens import SETUP_ID, bad_link_screen, setup_screen, table_screen
from .views.walk import walk_screen

SETUP: Screen = {"view": "setup"}
_STEPPING_PAUSE_MS = 500
"""A turn is ranked only once the reader rests on it, so that the next step need not wait."""


@dataclass
class Session:
    draft: dict[str, str] = field(default_factory=dict)
    """The bots and the length chosen in the set-up."""
    afresh: str = ""
    """The record of a link that starts over here, though nothing has been saved of that yet."""
    reveals: bool = False
    """The walk through a round shows every hand."""
    held: str = ""
    """The hand from which `picked` was picked."""
    picked: list[str] = field(default_factory=list)
    stamp: str = ""
    """The position that the rest belongs to."""
    hinted: str | None = None
    """Once a hint has been asked for, the tiles that were selected then."""
    review_steps: int = 0


class Practice(Widget[Saved, Session]):
    TOPICS = ("practice", "advice", "coach", "felt", "review", "settle")
    SESSION = Session
    TIMED = ("bot", "auto_pass", "review", "think", "rank")
    STORED = Stored("practice", FORMAT, Saved, merging.merge, merging.describe)

    @classmethod
    def reads(cls) -> list[str]:
        return [*super().reads(), PUZZLE_PROGRESS.name]

    def locate(self, wanted: Screen) -> Screen:
        # Its steps are cached by the engine, which may be a new one.
        self.session.review_steps = 0
        if "game" in wanted and AFRESH in wanted:
            return self._afresh({key: value for key, value in wanted.items() if key != AFRESH})
        if "game" in wanted or self.request.screen:
            return wanted
        if wanted.get("bots") in BOT_NAMES:
            self.session.draft |= {"bots": wanted["bots"]}
            return SETUP
        return self.match_screen if "game" in self.screen else self.screen

    def _afresh(self, link: Screen) -> Screen:
        """The address drops the parameter, so that a reload resumes."""
        self.session.afresh = link["game"]
        with suppress(LexioError):
            self.offer_to_resume(link, if_over=False)
        return link

    def offer_to_resume(self, link: Screen, if_over: bool = True) -> None:
        """Before a link's deal starts over."""
        linked = read_link(link)
        played = self.saved.resumed(linked).state
        if played != linked.state and (if_over or not played.is_over):
            self.offer_undo("practice.restarted", resume, link=link, record=to_record(played))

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
            if self._bad_link:
                return None
            link = read_link(self.screen)
            return link if self.session.afresh == self.screen["game"] else self.saved.resumed(link)
        match = self.saved.match
        if match is None or self.screen == SETUP:
            return None
        shown = int(self.screen["round"])
        return replace(match, rounds=match.rounds[:shown]) if shown < len(match.rounds) else match

    @property
    def shown_game(self) -> Game:
        """The game, for an event that only a table offers."""
        game = self.game
        assert game, "only a table offers this"
        return game

    @property
    def moment(self) -> Moment:
        return Moment.read(self.screen, self.shown_game, self.review(self.shown_game))

    @property
    def _bad_link(self) -> LexioError | None:
        try:
            read_link(self.screen)
        except LexioError as error:
            return error
        return None

    @property
    def draft(self) -> Draft:
        """The remembered rules, with the choices made in the set-up or else the last match's."""
        game, chosen = self.saved.match, self.session.draft
        last = Draft.like(game.terms, game.bots) if game else Draft(self.preferred)
        return Draft(
            self.preferred, chosen.get("bots", last.bots), chosen.get("length", last.length)
        )

    def picked(self, game: Game) -> Tiles:
        return tuple(tile for tile in game.view.hand if str(tile) in self.session.picked)

    def review(self, game: Game) -> Review:
        return review_steps(game.view, game.given).at(self.session.review_steps)

    def hint(self, game: Game) -> Steps[Hint]:
        return hint_steps(game.view, from_codes(self.session.hinted or ""))

    @property
    def turn_ranking(self) -> Steps[Ranking] | None:
        """The board's, for a turn in the walk. It waits for the review, which needs less."""
        moment = self.moment
        if moment.line or not moment.turn or not self.review(self.shown_game).is_done:
            return None
        decision = moment.turn.decision
        return ranking(decision.view, (decision.move,)) if decision.had_choice else None

    def keep(self, game: Game) -> None:
        self.saved = self.saved.keeping(game)
        if game.linked:
            self.session.afresh = ""

    def note_played(self, game: Game) -> None:
        """A round that the reader has finished goes to the puzzles, and so does its review."""
        now = datetime.fromisoformat(self.request.now)
        waiting = Unreviewed(now, to_record(game.state), game.seat, game.given)
        self.update(PUZZLE_PROGRESS, lambda progress: progress.played(waiting))
        if not game.linked:
            result = RoundResult(now, game.bots, game.state.settle().net[game.seat])
            self.update(PUZZLE_PROGRESS, lambda progress: progress.finished(_deal(game), result))

    def note_helped(self, game: Game) -> None:
        """The round no longer shows how the reader does against these bots."""
        if not game.linked:
            self.update(PUZZLE_PROGRESS, lambda progress: progress.helped_in(_deal(game)))

    def note_reviewed(self, game: Game, review: Review) -> None:
        key = round_key(to_record(game.state), game.seat)
        self.update(PUZZLE_PROGRESS, lambda progress: progress.reviewed(key, review))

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
            self.session = Session(
                session.draft, session.afresh, session.reveals, held, picked, game.stamp
            )

    def is_worth_keeping(self) -> bool:
        return bool(self.saved.match and self.saved.match.match.rounds)

    def draw(self) -> Html:
        ctx, saved, game = self.ctx, self.saved, self.game
        if game and game.state.is_over and "move" in self.screen:
            return self._walk(game)
        if game:
            below = self._result(game) if game.state.is_over else self._hand(game)
            return table_screen(ctx, game, saved.settings, saved.match is not None, below)
        if "game" in self.screen and (error := self._bad_link):
            return bad_link_screen(ctx, error, saved.match is not None)
        return setup_screen(ctx, self.draft, saved.match, saved.replaced)

    def _walk(self, game: Game) -> Html:
        moment, steps = self.moment, self.turn_ranking
        whole = steps.latest if steps and steps.latest.is_done else None
        walk = walk_screen(self.ctx, game, self.review(game), moment, self.session.reveals, whole)
        if steps is None or whole:
            return join(walk, self._reviewing(game))
        pause = 0 if steps.worked > 1 else _STEPPING_PAUSE_MS
        return join(walk, timer(pause, "rank", when=[moment.move, steps.worked]))

    def _hand(self, game: Game) -> Html:
        ctx, settings, note = self.ctx, self.saved.settings, None
        if refused := self.take_problem():
            note = h("div", refusal_note(ctx, game, refused), id=PROBLEM_ID)
        elif self.session.hinted is not None:
            steps = self.hint(game)
            thinking = None if steps.latest.is_done else timer(0, "think", when=steps.worked)
            note = join(hint_note(ctx, game, steps.latest), thinking)
        groups = still_held(self.saved.groups_in(game), game.view.hand)
        return join(
            own_hand(ctx, game, settings, self.picked(game), groups),
            h("div", note, id=NOTE_ID),
            self._next_move(game),
        )

    def _next_move(self, game: Game) -> Html | None:
        pause = PAUSES_MS[self.saved.settings.pace]
        if game.must_pass and self.saved.settings.auto_pass:
            return timer(pause or AUTO_PASS_MS, "auto_pass", when=game.stamp)
        return timer(pause, "bot", when=game.stamp) if pause and game.bots_turn else None

    def _result(self, game: Game) -> Html:
        shown = result(self.ctx, game, self.review(game), self.saved.match is not None)
        return join(shown, self._reviewing(game))

    def _reviewing(self, game: Game) -> Html | None:
        step = f"{game.stamp}:{self.session.review_steps}"
        return None if self.review(game).is_done else timer(0, "review", when=step)


def _deal(game: Game) -> str:
    return round_key(to_record(game.state.start), game.seat)


@Practice.unguarded_event
def resume(practice: Practice, link: dict[str, str], record: str) -> None:
    practice.keep(replace(read_link(link), rounds=(from_record(record),)))
    practice.arrive(link)
