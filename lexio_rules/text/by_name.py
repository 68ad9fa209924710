"""Comparing hands when one is known only by name, as in `풀하우스` against `플러시`."""

from __future__ import annotations

from ..rules.combinations import KINDS, Combination
from ..rules.comparison import Outcome, Step, Verdict
from ..rules.ranking import measures
from ..rules.ruleset import Rules
from .notation.kinds import size_of
from .phrase import Phrase, kind_name
from .verdicts import assumptions, reason, stronger_line


class Named(Combination):
    """A hand with only the tiles that were given: none, or the three 7s of `7 풀하우스`."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return True


class NameVerdict:
    """`criterion` is what decided, or `tiles` if that takes more of them than were given."""

    __slots__ = ("challenge", "criterion", "outcome", "previous", "reason", "rules")

    def __init__(self, previous: Combination, challenge: Combination, rules: Rules) -> None:
        self.previous = previous
        self.challenge = challenge
        self.rules = rules
        self.criterion, self.outcome, self.reason = _decide(previous, challenge, rules)

    @property
    def headline(self) -> Phrase:
        if self.outcome == "depends":
            return Phrase("verdict.headline.same_kind", kind=kind_name(self.previous.kind))
        return stronger_line(self.outcome, self.previous, self.challenge, self.rules)

    @property
    def remarks(self) -> list[Phrase]:
        plays = (self.previous, self.challenge)
        found = assumptions(*plays)
        if any(
            play.kind == "four_of_a_kind" and 0 < len(play) < size_of(play.kind) for play in plays
        ):
            found.append(Phrase("verdict.with_fifth"))
        return found


def _decide(old: Combination, new: Combination, rules: Rules) -> tuple[str, Outcome, Phrase]:
    if size_of(old.kind) != size_of(new.kind):
        sizes = {"previous": size_of(old.kind), "challenge": size_of(new.kind)}
        return "size", "wrong_size", Phrase("verdict.size.wrong_size", **sizes)
    if old.kind != new.kind:
        weak, strong = sorted((old.kind, new.kind), key=KINDS.index)
        why = Phrase("verdict.kind.differs", strong=kind_name(strong), weak=kind_name(weak))
        return "kind", "wins" if strong == new.kind else "loses", why
    if step := old.tiles and new.tiles and _deciding_step(old, new, rules):
        return step.criterion, step.result, reason(Verdict(old, new, rules, (step,), (), True))
    way = f"flush.{rules.flush}" if old.kind == "flush" else old.kind
    return "tiles", "depends", Phrase(f"verdict.decides.{way}")


def _deciding_step(old: Combination, new: Combination, rules: Rules) -> Step | None:
    for one, other in zip(measures(old, rules), measures(new, rules), strict=False):
        if "suit" in (one.criterion, other.criterion):
            return None
        if one.value != other.value:
            result: Outcome = "wins" if other.value > one.value else "loses"
            return Step(one.criterion, result, one.tiles, other.tiles)
    return Step(one.criterion, "ties", one.tiles, other.tiles)
