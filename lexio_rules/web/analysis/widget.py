"""The board's state. Its screen is the position's link, so an address reproduces it."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...rules.errors import LexioError
from ...rules.round import SeatView
from ...rules.ruleset import PARAMETERS, Rules
from ...rules.tiles import from_codes
from ...teaching.advice import ranking
from ...teaching.position import Described
from ...teaching.ranking import Ranking
from ...teaching.steps import Steps
from ..frame.protocol import Screen
from ..frame.widget import Widget
from ..views.controls import timer
from ..views.html import Html, h, join
from ..views.moves import move_code
from .typed_position import FIELDS, TypedPosition, linked_rules
from .views import answer, form, plays

_TYPING_PAUSE_MS = 150
"""The ranking waits this long after an edit, so that the next keystroke need not wait for it."""


@dataclass
class Session:
    is_linked: bool = False
    """A link brought the position, so its rules hold in place of the remembered ones."""
    target: str = "hand"
    """The field that the palette fills."""
    passes: str = ""
    """As last given, for when there is a play to beat again."""
    asked: dict[str, str] = field(default_factory=dict)
    """The position that the rest belongs to."""
    steps: int = 0
    chosen: str = ""
    added: str = ""
    """A move that the reader asked about and the ranking had left out."""
    opened: int | None = None
    """The group of plays that is spread out, of which so many `pages` are shown."""
    pages: int = 1


class Board(Widget[None, Session]):
    TOPICS = ("analysis", "advice", "coach", "felt")
    SESSION = Session

    def locate(self, wanted: Screen) -> Screen:
        """Without a link the reader's own position comes back, under the remembered rules."""
        session = self.session
        session.passes = ""
        session.steps = 0  # They are cached by the engine, which may be a new one.
        if not wanted.keys() & {*FIELDS, *PARAMETERS}:
            last = {} if session.is_linked else self.screen
            session.is_linked = False
            return TypedPosition.from_query(last, self._rules(last)).under(self.preferred).query
        session.is_linked |= wanted != self.screen
        try:
            rules = linked_rules(wanted)
        except LexioError as error:
            rules, self.problem = Rules(), error
        return TypedPosition.from_query(wanted, rules).texts | rules.to_params()

    def _rules(self, screen: Screen) -> Rules:
        return Rules.from_params(screen) if screen else self.preferred

    @property
    def entered(self) -> TypedPosition:
        return TypedPosition.from_query(self.screen, self._rules(self.screen))

    @entered.setter
    def entered(self, asked: TypedPosition) -> None:
        is_own = asked.rules == self.preferred
        self.screen = asked.query or ({} if is_own else asked.rules.to_params())

    @property
    def view(self) -> SeatView | None:
        position = self.entered.position
        return position.view if isinstance(position, Described) else None

    def steps(self, view: SeatView) -> Steps[Ranking]:
        return ranking(view, (from_codes(self.session.added),) if self.session.added else ())

    def ranking(self, view: SeatView) -> Ranking:
        return self.steps(view).at(self.session.steps - 1) if self.session.steps else Ranking()

    def catch_up(self) -> None:
        session = self.session
        if session.asked != self.screen:
            self.session = Session(session.is_linked, session.target, session.passes, self.screen)

    def draw(self) -> Html:
        ctx, asked, session = self.ctx, self.entered, self.session
        position, ranked = asked.position, Ranking()
        if isinstance(position, Described):
            ranked = self.ranking(position.view)
            shown = self._answer_to(position, ranked)
        else:
            shown = answer.refusal(ctx, position, asked) if position else answer.invitation(ctx)
        marked = (move for move in ranked.moves if move_code(move.tiles) == session.chosen)
        best = next(marked, ranked.moves[0]).tiles if ranked.moves else None
        return h(
            "div",
            h(
                "div",
                form.position_form(ctx, asked, session.target, best or ()),
                id=form.FORM_ID,
            ),
            h("div", shown, id=answer.ANSWER_ID, tabindex=-1),
            h("div", form.settings(ctx, asked), id="analysis-settings"),
            id="analysis-board",
            class_="lx-board",
        )

    def _answer_to(self, position: Described, ranked: Ranking) -> Html:
        ctx, session, view = self.ctx, self.session, position.view
        # The arguments differ for each position, so that an edit starts the pause again.
        pause, when = 0 if session.steps else _TYPING_PAUSE_MS, list(self.screen.values())
        return join(
            answer.best_moves(ctx, position, ranked, session.chosen),
            plays.legal_plays(ctx, view, session.opened, session.pages),
            plays.splits(ctx, view, may_be_slow=session.steps > 0),
            None if ranked.is_done else timer(pause, "refine", when=when),
        )
