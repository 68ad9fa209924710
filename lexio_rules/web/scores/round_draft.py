"""A round while it is being entered."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.settlement import Settlement, settle
from ...rules.tiles import Suit


@dataclass(frozen=True)
class RoundDraft:
    """What has been tapped so far. It may be impossible; `settled` says why."""

    left: tuple[int | None, ...]
    twos: tuple[int, ...]
    seat: int = 0
    """Whose tiles the next number is for."""

    @classmethod
    def blank(cls, players: int) -> RoundDraft:
        return cls((None,) * players, (0,) * players)

    @property
    def is_complete(self) -> bool:
        return None not in self.left

    def with_left(self, tiles: int) -> RoundDraft:
        """Fills in the present seat, and moves on clockwise: to a blank one, while there is any."""
        left = (*self.left[: self.seat], tiles, *self.left[self.seat + 1 :])
        clockwise = (*range(self.seat + 1, len(left)), *range(self.seat))
        onward = (seat for seat in clockwise if self.is_complete or left[seat] is None)
        return RoundDraft(left, self.twos, next(onward, self.seat))

    def is_part_of(self, other: RoundDraft) -> bool:
        seats = zip(self.left, other.left, self.twos, other.twos, strict=False)
        return all(left in (None, also) and twos in (0, too) for left, also, twos, too in seats)

    def with_more_twos(self, seat: int, step: int) -> RoundDraft:
        twos = list(self.twos)
        twos[seat] = min(max(twos[seat] + step, 0), len(Suit))
        return replace(self, twos=tuple(twos))

    def settled(self, rules: Rules) -> Settlement:
        if not self.is_complete:
            raise LexioError("scores_tiles_missing", seat=self.left.index(None))
        return settle((tiles or 0 for tiles in self.left), self.twos, rules=rules)
