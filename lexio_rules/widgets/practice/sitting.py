"""One event's working state: the saved games, this tab's own state, and the reply being made."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.tiles import Tiles
from ...teaching.practice_game import Game
from ...text.phrase import Phrase
from ..preferences import preferred_rules
from ..protocol import Reply, Request
from .saved import FORMAT, Saved, read_link
from .views import words
from .views.choices import Draft
from .views.felt import HEADING_ID
from .views.screens import SETUP_ID

FIRST_RULES = Rules(players=4)


@dataclass
class Tab:
    """Gone on reload. It travels as JSON."""

    draft: dict[str, str] | None = None
    """The set-up's choices, while it is open."""
    at: str = ""
    """The stamp of the position that the rest belongs to."""
    held: list[str] = field(default_factory=list)
    picked: list[str] = field(default_factory=list)
    hinted: bool = False
    due: float | None = None
    """When the next bot is to move, by the monotonic clock."""
    review_steps: int = 0


class Sitting:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.ctx = request.ctx
        self.opened = FORMAT.open(request)
        self.saved = self.opened.value or Saved()
        self.tab = Tab(**request.session or {})
        self.reply = Reply()
        self.refused: LexioError | None = None
        self.link: Game | None = None
        self.bad_link: LexioError | None = None
        self.follow(request.query)

    def follow(self, query: Mapping[str, str]) -> None:
        """Turn to the deal that a query holds, or to the match if it holds none."""
        self.link = self.bad_link = None
        if "game" in query:
            try:
                self.link = read_link(query)
            except LexioError as error:
                self.bad_link = error
        self._catch_up()

    @property
    def game(self) -> Game | None:
        """The game on this tab's table; None while another screen is shown."""
        if self.link:
            return self.saved.resumed(self.link)
        return None if self.bad_link or self.tab.draft is not None else self.saved.match

    @property
    def draft(self) -> Draft:
        """What the set-up shows: the choices made there, or else the last match's."""
        if chosen := self.tab.draft:
            return Draft(Rules.from_params(chosen), chosen["bots"], chosen["length"])
        if game := self.saved.match:
            return Draft.like(game.terms, game.bots)
        return Draft(preferred_rules(self.request, FIRST_RULES))

    def set_up(self, draft: Draft) -> None:
        self.tab.draft = draft.rules.to_params() | {"bots": draft.bots, "length": draft.length}
        self._catch_up()

    @property
    def picked(self) -> Tiles:
        held = game.view.hand if (game := self.game) else ()
        return tuple(tile for tile in held if str(tile) in self.tab.picked)

    def save(self, saved: Saved) -> None:
        self.saved = saved
        self.reply.save = self.opened.saving(saved)
        self._catch_up()

    def keep(self, game: Game) -> None:
        self.save(self.saved.keeping(game))

    def announce(self, phrases: Iterable[Phrase]) -> None:
        self.reply.announce = " ".join(phrase.text(self.ctx.lang) for phrase in phrases)

    def arrive(self) -> None:
        """Take the focus to the top of a new screen, and say where the game stands."""
        game = self.game
        self.reply.focus = HEADING_ID if game else SETUP_ID
        if game:
            self.announce(words.situation(game))

    def _catch_up(self) -> None:
        """Drop what belonged to another position. A selection lasts as long as the hand does."""
        game = self.game
        if (at := game.stamp if game else "") != self.tab.at:
            held = list(map(str, game.view.hand)) if game else []
            picked = self.tab.picked if held == self.tab.held else []
            self.tab = Tab(self.tab.draft, at, held, picked)
