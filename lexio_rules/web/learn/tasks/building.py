"""Make one play from a hand, or pass."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ....bots.splitting import fewest_plays
from ....rules.combinations import Combination, Kind, classify
from ....rules.errors import LexioError
from ....rules.plays import legal_plays
from ....rules.ranking import score
from ....rules.ruleset import Rules
from ....rules.tiles import Tiles, codes, from_codes
from ....text.lines import compare
from ....text.phrase import Phrase, kind_name
from .rack import RackTask
from .situation import READER, Situation, gone_rows, move_rows, safety
from .task import PASS, Moves, Result, Row, judged, large_row, legality, refused


@dataclass(frozen=True)
class Build(RackTask):
    """Any legal play of the `kind` and `size` asked for. Passing is right only if there is none.

    A subclass narrows the right plays with `weigh`.
    """

    hand: str | Situation
    previous: str = ""
    kind: Kind | None = None
    size: int | None = None

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        if isinstance(self.hand, Situation):
            return move_rows(self.hand.round(rules))
        return large_row("learn.row.previous", self.previous)

    def rack(self, rules: Rules, moves: Moves) -> Tiles:
        return from_codes(self.hand.held[READER] if isinstance(self.hand, Situation) else self.hand)

    def offers_pass(self) -> bool:
        return bool(self.previous) or isinstance(self.hand, Situation)

    def to_beat(self, rules: Rules) -> Tiles:
        if isinstance(self.hand, Situation):
            return tuple(self.hand.round(rules).previous or ())
        return from_codes(self.previous)

    def candidates(self, rules: Rules) -> list[Combination]:
        """The legal plays of the kind and size asked for, weakest first."""
        plays = legal_plays(self.rack(rules, ()), rules, self.to_beat(rules) or None)
        return [play for play in plays if not self._off_brief(play)]

    def weigh(self, rules: Rules, play: Combination) -> Result:
        return legality(play.tiles, rules, self.to_beat(rules))

    def grade(self, rules: Rules, moves: Moves) -> Result:
        if moves[0] == PASS:
            return self._grade_pass(rules)
        tiles = from_codes(moves[0])
        if not (legal := legality(tiles, rules, self.to_beat(rules))).right:
            return legal
        play = classify(tiles, rules)
        if asked := self._off_brief(play):
            why = Phrase("learn.why.kind", kind=kind_name(play.kind))
            return Result(False, (why, asked), tiles, self.kind or "sizes")
        return self.weigh(rules, play)

    def suggest(self, rules: Rules, moves: Moves) -> str:
        plays = self.candidates(rules)
        return next((codes(play) for play in plays if self.weigh(rules, play).right), PASS)

    def _off_brief(self, play: Combination) -> Phrase | None:
        if self.kind not in (None, play.kind):
            return Phrase("learn.why.asked_kind", kind=kind_name(str(self.kind)))
        if self.size not in (None, len(play)):
            return Phrase("learn.why.asked_size", count=self.size)
        return None

    def _grade_pass(self, rules: Rules) -> Result:
        if not self.to_beat(rules):
            return refused(LexioError("leader_must_play"))
        if (answer := self.suggest(rules, ())) == PASS:
            return Result(True, (Phrase("learn.why.no_answer"),), topic="pass")
        verdict = compare(self.to_beat(rules), answer, rules)
        return judged(False, verdict, Phrase("learn.why.could_answer"))


class BuildWeakest(Build):
    """The weakest play that fits, or any of equal strength."""

    BEST, BETTER = 0, "learn.why.weaker_exists"

    def weigh(self, rules: Rules, play: Combination) -> Result:
        best = self.candidates(rules)[self.BEST]
        if score(play, rules) == score(best, rules):
            return super().weigh(rules, play)
        return judged(False, compare(play, best, rules), Phrase(self.BETTER))


class BuildStrongest(BuildWeakest):
    BEST, BETTER = -1, "learn.why.stronger_exists"


class BuildTidiest(Build):
    """The play after which the rest of the hand takes the fewest plays."""

    def weigh(self, rules: Rules, play: Combination) -> Result:
        def left_after(laid: Combination) -> int:
            rest = [tile for tile in self.rack(rules, ()) if tile not in laid.tiles]
            return len(fewest_plays(rest, rules))

        left, fewest = left_after(play), min(map(left_after, self.candidates(rules)))
        key = "learn.why.tidy" if left == fewest else "learn.why.untidy"
        return Result(left == fewest, (Phrase(key, count=left, fewest=fewest),), play.tiles)


@dataclass(frozen=True)
class BuildUnbeatable(Build):
    """The weakest play that no unseen tiles can beat, once `gone` have been played."""

    gone: str = ""

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        return gone_rows(self.gone) + super().scene(rules, moves)

    def weigh(self, rules: Rules, play: Combination) -> Result:
        seen = self.rack(rules, ()) + from_codes(self.gone) + self.to_beat(rules)
        if not (safe := safety(play.tiles, seen, rules)).right:
            return safe
        best = next(p for p in self.candidates(rules) if safety(p.tiles, seen, rules).right)
        if score(play, rules) == score(best, rules):
            return safe
        cheaper = safety(best.tiles, seen, rules)
        return replace(cheaper, right=False, why=(Phrase(BuildWeakest.BETTER), *cheaper.why))
