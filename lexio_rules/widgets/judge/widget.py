"""The judge's state. Its form is never redrawn: `judge.js` puts the parts of `extra` around it."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...rules.comparison import SIDES, Side
from ...rules.errors import LexioError
from ...rules.ruleset import PARAMETERS, Rules
from ...rules.tiles import codes
from ...text.judging import judge
from ...text.notation.asides import LONGEST_TEXT
from ...text.notation.questions import split_line
from ...views.context import Context
from ...views.controls import CUSTOM_RULES
from ...views.html import Html
from ...views.links import judge_query
from ..frame import Widget
from ..protocol import Request, Screen
from .views import result as parts
from .views.form import form

Texts = dict[Side, str]


@dataclass
class Session:
    texts: dict[str, str] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    preferred: dict[str, str] | None = None
    """The remembered rules as this tab last knew them; None if a link brought the hands."""


class Judge(Widget[None, Session]):
    TOPICS = ("judge",)
    SESSION = Session

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.bad_link: LexioError | None = None
        self.last_texts = self.session.texts
        typed: dict[str, str] = {
            side: request.fields[side] for side in SIDES if side in request.fields
        }
        self.session.texts = {**self.last_texts, **typed}

    @classmethod
    def first_view(cls, ctx: Context) -> Html:
        return form(ctx, Rules(), parts.result(ctx, judge(dict.fromkeys(SIDES, ""), Rules())))

    @property
    def texts(self) -> Texts:
        return {side: self.session.texts.get(side, "") for side in SIDES}

    @property
    def rules(self) -> Rules:
        return Rules.from_params(self.session.rules)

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
            self.session = Session(typed or last, rules, preferred)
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

    def catch_up(self) -> None:
        for text in self.texts.values():
            if len(text) <= LONGEST_TEXT and (hands := split_line(text)):
                self.session.texts = dict(zip(SIDES, hands, strict=True))
                return

    def query(self) -> dict[str, str] | None:
        """Only reading a page leaves its address alone."""
        return None if self.request.event in ("open", "refresh") else self.link

    def draw(self) -> None:
        """`Drawing` in `judge.js`."""
        ctx, rules, problem = self.ctx, self.rules, self.bad_link or self.take_problem()
        judgement = judge(self.texts, rules)
        shown = {f"{side}-tiles": parts.shown_hand(ctx, judgement, side) for side in SIDES}
        shown |= {f"{side}-kind": parts.shown_kind(ctx, judgement, side) for side in SIDES}
        shown["outcome-in-brief"] = parts.outcome_in_brief(ctx, judgement)
        verdict = parts.bad_link(ctx, problem, rules) if problem else parts.result(ctx, judgement)
        self.reply.extra = {
            "texts": self.texts,
            "settings": rules.to_params() | {"rules": rules.name or CUSTOM_RULES},
            "parts": shown,
            "verdict": verdict,
            "outcome": "error" if problem else judgement.outcome,
            "invalid": [side for side, hand in judgement.hands.items() if hand.error],
            "picked": {side: codes(hand.tiles).split() for side, hand in judgement.hands.items()},
            "inPlay": codes(rules.tiles).split(),
        }
