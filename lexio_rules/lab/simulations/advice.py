"""Each piece of advice, played on the same deals by a bot that follows it and one that does not."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ... import Round, Rules
from ...bots.bot import POLICIES
from ...bots.compact import TWOS
from ...bots.plan import HandPlan, planner
from ...bots.playout import Policy, Position, play_out
from ...bots.steady import Steady
from . import tactics
from .study import Study, Trial

RULES = Rules(players=4)
DEALS = 10_000
_SEED = 200_000


@dataclass(frozen=True)
class Tip:
    """`readings` are ways to follow the advice; `control` is the same player without it."""

    name: str
    control: Policy
    readings: dict[str, Policy]
    method: str

    @cached_property
    def study(self) -> Study:
        method = (
            f"{self.method} Four players, standard rules. Each deal is played from every seat, "
            "with and without the advice, against three greedy and against three steady bots. "
            "The gain is the paired difference in net chips a round; a round is changed when any "
            "seat's chips differ."
        )
        return Study(f"advice-{self.name}", method, self._trial, _SEED, DEALS, RULES.players, 100)

    def _trial(self, seed: int) -> Trial:
        deal = Round.deal(RULES, seed)
        start, hands = Position.of(deal), [planner(RULES).plan(hand) for hand in deal.hands]
        totals = {}
        for opponents, policy in POLICIES.items():
            without = _from_every_seat(start, hands, self.control, policy)
            for reading, follower in self.readings.items():
                pairs = list(
                    zip(_from_every_seat(start, hands, follower, policy), without, strict=True)
                )
                gain = sum(new[seat] - old[seat] for seat, (new, old) in enumerate(pairs))
                totals[f"{reading}.{opponents}.gain"] = gain
                totals[f"{reading}.{opponents}.changed"] = sum(new != old for new, old in pairs)
        return Trial(totals)


def _from_every_seat(
    start: Position, hands: Sequence[HandPlan], player: Policy, opponent: Policy
) -> list[tuple[int, ...]]:
    """Everyone's net chips, with the player in each seat in turn."""
    seats, results = range(len(hands)), []
    for own in seats:
        policies = [player if seat == own else opponent for seat in seats]
        first = policies[start.turn](hands[start.turn], start)
        results.append(play_out(start, hands, policies, first))
    return results


_LOW = (
    f"with at most {tactics.LOW_HAND} tiles, no 2 and no sure finish, when one rival has at most "
    f"{tactics.FINISHING_HAND} tiles and another at least {tactics.HEAVY_HAND}"
)

ADVICE = {
    advice.name: advice
    for advice in (
        Tip(
            "counting",
            Steady(counted=0).choose,
            {"twos": Steady(counted=TWOS).choose, "ones": tactics.STEADY.choose},
            "A steady bot that remembers the 2s played (twos), or the 2s and 1s (ones), against "
            "one that remembers no tile.",
        ),
        Tip(
            "watching",
            tactics.UNWATCHFUL.choose,
            {"counts": tactics.STEADY.choose},
            "The steady bot against one that ignores its opponents' tile counts.",
        ),
        Tip(
            "helping",
            tactics.STEADY.choose,
            {"no_block": tactics.help_by_not_blocking, "passing": tactics.help_by_passing},
            "A steady bot that stops blocking (no_block), or passes and leads its weakest single "
            f"(passing), {_LOW}.",
        ),
        Tip(
            "saving",
            tactics.STEADY.choose,
            {"until_alarm": tactics.save_until_alarm, "to_the_end": tactics.save_to_the_end},
            f"A steady bot that, with at least {tactics.STRONG_PLAYS} strong plays and no more "
            "weak small ones, answers with no strong play or five until it can run out "
            f"(to_the_end), or until a rival has {tactics.ALARM_HAND} tiles or fewer "
            "(until_alarm).",
        ),
    )
}
