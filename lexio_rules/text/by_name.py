"""Comparing hands known only by name, as in `풀하우스` against `플러시`, or two suits alone."""

from __future__ import annotations

from dataclasses import dataclass

from ..rules.combinations import KINDS, Combination
from ..rules.comparison import Outcome, Roles, Step, Verdict, result_of
from ..rules.ranking import measures
from ..rules.ruleset import Rules
from ..rules.tiles import Suit
from .notation.kinds import size_of
from .phrase import Phrase, kind_name
from .verdicts import assumptions, explain_sizes, headline, reason


@dataclass(frozen=True, slots=True, repr=False)
class Named(Combination):
    """A hand with only the tiles that were given: none, or the three 7s of `7 풀하우스`."""

    suit: Suit | None = None
    """Set where nothing but a suit was named. It then stands for a single of any number."""

    def __bool__(self) -> bool:
        return True


class NameVerdict:
    """`criterion` is what decided, or `tiles` if that takes more of them than were given."""

    def __init__(
        self, previous: Combination, challenge: Combination, rules: Rules, roles: Roles = "stated"
    ) -> None:
        self.previous = previous
        self.challenge = challenge
        self.rules = rules
        self._suits = [p.suit for p in (previous, challenge) if isinstance(p, Named) and p.suit]
        self.of_suits = bool(self._suits)
        self.roles: Roles = "unstated" if self.of_suits else roles
        self.steps: tuple[Step, ...] = ()
        self.criterion, self.outcome, self.reason = self._decide(previous, challenge)

    @property
    def headline(self) -> Phrase:
        if self.of_suits:
            way = "same" if self.outcome == "ties" else "stronger"
            return Phrase(f"verdict.suits.{way}", suit=max(self._suits))
        if self.outcome == "depends":
            return Phrase("verdict.headline.same_kind", kind=kind_name(self.previous.kind))
        return headline(self)

    @property
    def remarks(self) -> list[Phrase]:
        found = assumptions(self)
        if any(
            play.kind == "four_of_a_kind" and 0 < len(play) < size_of(play.kind)
            for play in (self.previous, self.challenge)
        ):
            found.append(Phrase("verdict.with_fifth"))
        return found

    def _decide(self, old: Combination, new: Combination) -> tuple[str, Outcome, Phrase]:
        if self.of_suits:
            return "suit", result_of(*self._suits), Phrase("verdict.suits.order", suits=tuple(Suit))
        sizes, rules = (size_of(old.kind), size_of(new.kind)), self.rules
        if sizes[0] != sizes[1]:
            return "size", "wrong_size", explain_sizes(*sizes, self.roles)
        if old.kind != new.kind:
            weak, strong = sorted((old.kind, new.kind), key=KINDS.index)
            why = Phrase("verdict.kind.differs", strong=kind_name(strong), weak=kind_name(weak))
            return "kind", "wins" if strong == new.kind else "loses", why
        if step := old.tiles and new.tiles and _deciding_step(old, new, rules):
            self.steps = (step,)
            return step.criterion, step.result, reason(Verdict(old, new, rules, (step,), (), True))
        way = f"flush.{rules.flush}" if old.kind == "flush" else old.kind
        return "tiles", "depends", Phrase(f"verdict.decides.{way}")


def _deciding_step(old: Combination, new: Combination, rules: Rules) -> Step | None:
    for one, other in zip(measures(old, rules), measures(new, rules), strict=False):
        if "suit" in (one.criterion, other.criterion):
            return None
        if one.value != other.value:
            return Step(one.criterion, result_of(one.value, other.value), one.tiles, other.tiles)
    return Step(one.criterion, "ties", one.tiles, other.tiles)
