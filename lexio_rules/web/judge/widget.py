"""The judge's state. Its form is never redrawn: `judge.js` puts the parts of `extra` around it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from ...rules.comparison import SIDES, Side
from ...rules.errors import LexioError
from ...rules.ruleset import PARAMETERS, Rules
from ...rules.tiles import codes
from ...text.judging import Judgement, Texts, judge, judge_inputs
from ...text.notation.asides import LONGEST_TEXT
from ..frame.protocol import Request, Screen
from ..frame.widget import Widget
from ..views.context import Context
from ..views.controls import CUSTOM_RULES
from ..views.html import Html
from ..views.links import judge_query
from .views import result as parts
from .views.form import form

PICKED = "picked"


@dataclass
class Session:
    texts: dict[str, str] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    preferred: dict[str, str] | None = None
    """The remembered rules as this tab last knew them; None if a link brought the hands."""
    entered: str = ""
    """The side whose text was pasted or confirmed, or `PICKED`; empty while the reader types."""
    ignored: list[str] = field(default_factory=list)
    """What was left out when a question was divided between the inputs."""
    target: str = ""
    """The side that the palette fills."""


# The rules seldom change between keystrokes.
@cache
def _rules(*params: tuple[str, str]) -> Rules:
    return Rules.from_params(dict(params))


@cache
def _table(rules: Rules) -> tuple[dict[str, str], str]:
    """What the settings show, and the tiles in play."""
    return rules.to_params() | {"rules": rules.name or CUSTOM_RULES}, codes(rules.tiles)


class Judge(Widget[None, Session]):
    TOPICS = ("judge",)
    SESSION = Session

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.bad_link: LexioError | None = None
        self.last_texts = dict(self.session.texts)
        if request.event != "open":
            self.session.target = request.fields.get("target", self.session.target)
        typed = {side: request.fields[side] for side in SIDES if side in request.fields}
        if self.texts | typed != self.texts:
            self.write(typed)

    @classmethod
    def first_view(cls, ctx: Context) -> Html:
        return form(ctx, Rules(), parts.result(ctx, judge(dict.fromkeys(SIDES, ""), Rules())))

    @property
    def texts(self) -> Texts:
        return {side: self.session.texts.get(side, "") for side in SIDES}

    @property
    def rules(self) -> Rules:
        return _rules(*self.session.rules.items())

    @property
    def link(self) -> dict[str, str]:
        # One character over the limit is enough for the link to be refused as the input is.
        previous, challenge = (self.texts[side][: LONGEST_TEXT + 1] for side in SIDES)
        return judge_query(previous, challenge, self.rules)

    def locate(self, wanted: Screen) -> Screen:
        """A link ignores preferences, so that two people see one verdict.

        Without one, the reader's own hands come back, under any rules remembered since.
        """
        session, preferred = self.session, self.preferred.to_params()
        typed: dict[str, str] = {
            side: text for side in SIDES if (text := self.request.fields.get(side))
        }
        if not wanted.keys() & {*PARAMETERS, *SIDES}:
            last = self.last_texts if session.preferred else {}
            rules = session.rules if session.preferred == preferred else preferred
            self.session = Session(typed or last, rules, preferred, target=session.target)
        elif wanted != self.link or not session.rules:
            linked: dict[str, str] = {side: wanted.get(side, "") for side in SIDES}
            self.session = Session(typed or linked, self._usable(wanted))
        return {}

    def _usable(self, query: Screen) -> dict[str, str]:
        usable = {}
        for name in filter(query.get, PARAMETERS):
            try:
                Rules.from_params({name: query[name]})
                usable[name] = query[name]
            except LexioError as error:
                self.bad_link = self.bad_link or error
        return Rules.from_params(usable).to_params()

    def judged(self) -> Judgement:
        """An input may hold a whole question, which is answered where it stands."""
        session = self.session
        if session.entered == PICKED:
            return judge(self.texts, self.rules)
        finished = next((side for side in SIDES if side == session.entered), None)
        judgement = judge_inputs(self.texts, self.rules, finished)
        return judgement._replace(ignored=judgement.ignored or tuple(session.ignored))

    def divide(self) -> Judgement:
        """Gives each hand of a whole question its own input."""
        judgement = self.judged()
        if judgement.texts != self.texts:
            self.write(judgement.texts)
            self.session.ignored = list(judgement.ignored)
        return judgement

    def write(self, texts: Mapping[Side, str], entered: str = "") -> None:
        self.session.texts |= {str(side): text for side, text in texts.items()}
        self.session.entered, self.session.ignored = entered, []

    def query(self) -> dict[str, str] | None:
        """Only reading a page leaves its address alone."""
        return None if self.request.event in ("open", "refresh") else self.link

    def draw(self) -> None:
        """`Drawing` in `judge.js`."""
        ctx, rules, problem = self.ctx, self.rules, self.bad_link or self.take_problem()
        judgement = self.judged()
        shown = {f"{side}-tiles": parts.shown_hand(ctx, judgement, side) for side in SIDES}
        shown |= {f"{side}-kind": parts.shown_kind(ctx, judgement, side) for side in SIDES}
        verdict = parts.bad_link(ctx, problem, rules) if problem else parts.result(ctx, judgement)
        settings, in_play = _table(rules)
        self.reply.extra = {
            "texts": self.texts,
            "settings": settings,
            "parts": shown,
            "verdict": verdict,
            "brief": parts.outcome_in_brief(ctx, judgement),
            "undivided": judgement.texts != self.texts,
            "outcome": "error" if problem else judgement.outcome,
            "invalid": [side for side, hand in judgement.hands.items() if hand.error],
            "picked": {side: codes(hand.tiles).split() for side, hand in judgement.hands.items()},
            "inPlay": in_play,
            "target": self.session.target if self.request.event == "open" else "",
        }
