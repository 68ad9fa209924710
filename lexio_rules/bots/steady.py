"""The steady bot: follows a good split of its hand, with an eye on the 2s and on the counts.

Moves are weighed in the play_index's unit of cost, with weights that were tuned by self-play.
"""

from __future__ import annotations

from dataclasses import dataclass

from ..rules.tiles import ALL_TILES, NUMBERS
from ..rules.turns import next_turn
from .compact import FIVE, TWOS, Play, mask_of
from .plan import HandPlan
from .playout import Position

TOP_TWO_NUMBERS = mask_of(tile for tile in ALL_TILES if tile.number in NUMBERS[-2:])

# By the fewest tiles that an opponent holds; the last entry serves for any more.
_ANSWER = {1: 380, 2: 330, 3: 240, 4: 220, 5: 210}
_ANSWER_WITH_TWO = {1: 450, 2: 420, 3: 50, 4: 0, 5: 0}
_LEAD_TWO = {1: 240, 2: 90, 3: 50, 4: 50, 5: 0}
_FAR = max(_ANSWER)

_ANSWER_PER_PLAY_LEFT = -17
_ANSWER_AS_PLANNED = 100
_ANSWER_LAST_TO_SPEAK = 40
_LEAD_BY_SIZE = {1: 0, 2: 65, 3: 130, FIVE: 400}
_LEAD_WITH_BACKUP = 60
_LEAD_WITH_STRONG_BACKUP = 70
_LEAD_SINGLE_TO_LAST_TILE = -200


@dataclass(frozen=True, slots=True)
class Steady:
    """The policy. Its two habits can be switched off, to measure what each is worth."""

    counted: int = TOP_TWO_NUMBERS
    """The tiles whose going it remembers; any other might still be out."""
    watches_counts: bool = True

    def choose(self, plan: HandPlan, position: Position) -> Play | None:
        previous = position.previous
        if previous is None:
            return self._lead(plan, position)
        answers = plan.beating(previous.size, previous.strength)
        return self._answer(plan, position, answers) if answers else None

    def is_sure(self, play: Play, plan: HandPlan, position: Position) -> bool:
        """Whether no opponent can beat the play, as far as this player's habits can tell."""
        plays, size = position.play_index, play.size
        feared = (position.unplayed | plays.in_play & ~self.counted) & ~plan.mask
        if size == 1:
            return play.mask > feared
        if self.watches_counts and size > max(position.rival_counts()):
            return True
        for rival in plays.small.get(size, ()):
            if rival.strength <= play.strength:
                return True
            if rival.mask & feared == rival.mask:
                break
        return False

    def can_run_out(self, rest: HandPlan, plan: HandPlan, position: Position) -> bool:
        """Whether, given the lead, every play of `rest` but the last is sure to keep it."""
        beatable = False
        for play in rest.plays:
            if not self.is_sure(play, plan, position):
                if beatable:
                    return False
                beatable = True
        return True

    def _nearest(self, position: Position) -> int:
        return min(_FAR, *position.rival_counts()) if self.watches_counts else _FAR

    def _lead(self, plan: HandPlan, position: Position) -> Play:
        plays = plan.plays
        if self.can_run_out(plan, plan, position):
            return max(plays, key=lambda play: (self.is_sure(play, plan, position), play.size))
        nearest = self._nearest(position)
        strongest = {play.size: play for play in plays}

        def appeal(play: Play) -> int:
            if play.size == nearest == 1:
                return _LEAD_SINGLE_TO_LAST_TILE - play.cost
            # With two plays left, winning this trick matters as much as shedding a weak play.
            value = _LEAD_BY_SIZE[play.size] + (play.cost if len(plays) > 2 else 0)
            if (backup := strongest[play.size]) is not play:
                value += _LEAD_WITH_BACKUP
                if backup.is_strong:
                    value += _LEAD_WITH_STRONG_BACKUP
            return value + (_LEAD_TWO[nearest] if play.mask & TWOS else 0)

        return max(plays, key=appeal)

    def _answer(self, plan: HandPlan, position: Position, answers: list[Play]) -> Play | None:
        if answers[0].mask == plan.mask:
            return answers[0]
        for play in answers:
            if not self.is_sure(play, plan, position):
                break
            if self.can_run_out(plan.after(play), plan, position):
                return play
        following, last = next_turn(position.play_index.rules, position.turn, position.owner)
        if self.watches_counts and answers[0].size == position.counts[following] == 1:
            return answers[0]
        nearest = self._nearest(position)
        # A pass is the move to beat: the more pressing the position, the less it is worth.
        best, most = None, -_ANSWER[nearest] - _ANSWER_PER_PLAY_LEFT * len(plan.plays)
        if last:
            most -= _ANSWER_LAST_TO_SPEAK
        for play in reversed(answers):
            if play in plan.plays:
                value = play.cost + _ANSWER_AS_PLANNED
            else:
                value = plan.cost - plan.cost_after(play)
            if play.mask & TWOS:
                value += _ANSWER_WITH_TWO[nearest]
            if value > most:
                best, most = play, value
        return best
