"""The judge's state. Its form is never redrawn: `judge.js` puts the parts of `extra` around it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...rules.comparison import SIDES, Side
from ...rules.errors import LexioError
from ...rules.ruleset import PARAMETERS, Rules
from ...rules.tiles import codes
from ...text.judging import Judgement, Texts, judge, judge_inputs
from ...text.notation.asides import LONGEST_TEXT
from ..frame.protocol import Request, Screen
from ..frame.widget import Widget
from ..views.context import Context
from ..views.html import Html
from ..views.links import judge_query
from .views import result
from .views.form import form
from .views.refusals import bad_link

PICKED = "picked"
_LETTERS_IN_A_PHONES_INPUT = 32


@dataclass
class Session:
    texts: dict[str, str] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    preferred: dict[str, str] | None = None
    """The remembered rules as this tab last knew them; None if a link brought the hands."""
    entered: str = ""
    """The side whose text was pasted or confirmed, or `PICKED`; empty while the reader types."""
    question: str = ""
    """The line that the hands in the inputs came from, until they are edited."""
    target: str = ""
    """The side that the palette fills."""
    is_example: bool = False
    """The texts are the home page's own, and do not follow the reader to the judge's page."""


def example(ctx: Context) -> Texts:
    """What the home page's judge starts with. It has the same verdict at every table."""
    return {side: ctx.text(f"judge.example.{side}") for side in SIDES}


def _fits_an_input(text: str) -> bool:
    return sum(1 if letter.isascii() else 2 for letter in text) <= _LETTERS_IN_A_PHONES_INPUT


class Judge(Widget[None, Session]):
    TOPICS = ("beats", "judge")
    SESSION = Session

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.bad_link: LexioError | None = None
        self.own_texts = {} if self.session.is_example else dict(self.session.texts)
        if request.event != "open":
            self.session.target = request.fields.get("target", self.session.target)
        typed = {side: request.fields[side] for side in SIDES if side in request.fields}
        if self.texts | typed != self.texts:
            self.write(typed)

    @classmethod
    def first_view(cls, ctx: Context) -> Html:
        return form(ctx, judge(dict.fromkeys(SIDES, ""), Rules()))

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
        is_example = typed == example(self.ctx)
        if not wanted.keys() & {*PARAMETERS, *SIDES}:
            is_own = session.preferred and any(self.own_texts.values())
            rules = session.rules if session.preferred == preferred else preferred
            texts = self.own_texts if is_own and (is_example or not typed) else typed
            self.session = Session(texts, rules, preferred, target=session.target)
            self.session.is_example = is_example and not is_own
        elif wanted != self.link or not session.rules:
            linked: dict[str, str] = {side: wanted.get(side, "") for side in SIDES}
            self.session = Session(typed or linked, self._usable(wanted))
            # A question in a link is whole, as it was for whoever sent it.
            if not all(self.texts.values()):
                self.session.entered = SIDES[not self.texts[SIDES[0]]]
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
        return judge_inputs(self.texts, self.rules, finished)

    def line_in(self, judgement: Judgement) -> Side | None:
        """The input that holds both hands, if one does."""
        if not all(judgement.texts.values()) or judgement.texts == self.texts:
            return None
        return max(SIDES, key=lambda side: (side == self.session.entered, len(self.texts[side])))

    def asking(self, judgement: Judgement) -> Side | None:
        """The input whose question must stay whole, since dividing it would be a guess."""
        is_open = judgement.roles == "unstated" or judgement.doubt
        return self.line_in(judgement) if is_open else None

    def question(self, judgement: Judgement) -> str:
        side = self.line_in(judgement)
        return self.session.question or (self.texts[side] if side else "")

    def divide(self) -> Judgement:
        """Gives each hand of a whole question its own input, if the question says which."""
        judgement = self.judged()
        if self.line_in(judgement) and not self.asking(judgement):
            self.write(judgement.texts, question=self.question(judgement))
        return judgement

    def rewrite(self, side: Side, text: str, entered: str = "") -> None:
        """Changes one hand, and leaves the roles as stated or unstated as they were."""
        judgement = self.divide()
        texts, question = judgement.texts | {side: text}, self.question(judgement)
        if not self.asking(judgement):
            self.write({side: text}, entered)
        elif judgement.roles == "stated":
            self.write(texts, question=question)
        else:
            self.write({SIDES[0]: " vs ".join(texts.values()), SIDES[1]: ""}, question=question)

    def write(self, texts: Mapping[Side, str], entered: str = "", question: str = "") -> None:
        session = self.session
        session.texts |= {str(side): text for side, text in texts.items()}
        session.entered, session.question, session.is_example = entered, question, False

    def query(self) -> dict[str, str] | None:
        """Only reading a page leaves its address alone."""
        return None if self.request.event in ("open", "refresh") else self.link

    def draw(self) -> None:
        """`Drawing` in `judge.js`."""
        ctx, rules, problem = self.ctx, self.rules, self.bad_link or self.take_problem()
        judgement = self.judged()
        asking, hands = self.asking(judgement), judgement.hands
        line = self.texts[asking] if asking else ""
        question = self.question(judgement)
        is_in_sight = question == line and _fits_an_input(line)
        answer = result.result(ctx, judgement, "" if is_in_sight else question, asking)
        self.reply.extra = {
            "texts": self.texts,
            "players": str(rules.players),
            "parts": result.around_inputs(ctx, judgement, asking),
            "verdict": bad_link(ctx, problem, rules) if problem else answer,
            "search": None if problem else result.rule_question(ctx, judgement, line),
            "brief": result.outcome_in_brief(ctx, judgement),
            "undivided": bool(self.line_in(judgement)),
            "asking": asking,
            "outcome": "error" if problem else judgement.outcome,
            "roles": judgement.verdict and judgement.verdict.roles,
            "invalid": [asking or side for side, hand in hands.items() if hand.error],
            "picked": {side: codes(hand.tiles).split() for side, hand in hands.items()},
            "inPlay": codes(rules.tiles).split(),
            "target": self.session.target if self.request.event == "open" else "",
        }
