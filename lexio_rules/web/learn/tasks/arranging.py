"""Put plays in order, or split a hand into plays."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

from ....bots.splitting import fewest_plays
from ....rules.ranking import score
from ....rules.ruleset import Rules
from ....rules.tiles import Tiles, codes, from_codes
from ....text.hands import classify
from ....text.lines import compare
from ....text.phrase import Phrase, kind_name
from .rack import RackTask
from .task import Moves, Result, Row, Task, judged, legality


@dataclass(frozen=True)
class Order(Task):
    """Tap the plays from the weakest to the strongest."""

    hands: tuple[str, ...]

    def accepts(self, rules: Rules, moves: Moves, move: str) -> bool:
        return move in self.hands and move not in moves

    def grade(self, rules: Rules, moves: Moves) -> Result | None:
        if len(moves) < len(self.hands):
            return None
        verdicts = [compare(*neighbours, rules) for neighbours in pairwise(moves)]
        for verdict in verdicts:
            if verdict.outcome == "loses":
                return replace(judged(False, verdict), restart=0)
        return judged(True, verdicts[-1])

    def suggest(self, rules: Rules, moves: Moves) -> str:
        left = (hand for hand in self.hands if hand not in moves)
        return min(left, key=lambda hand: score(classify(hand, rules), rules))

    def can_succeed(self, rules: Rules, moves: Moves) -> bool:
        return all(move == self.suggest(rules, moves[:at]) for at, move in enumerate(moves))


@dataclass(frozen=True)
class Split(RackTask):
    """Lay the whole hand out as the fewest plays."""

    hand: str
    SUBMIT = "learn.set_aside"

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        plays = (classify(move, rules) for move in moves)
        return [Row(kind_name(play.kind), play.tiles) for play in plays]

    def rack(self, rules: Rules, moves: Moves) -> Tiles:
        used = from_codes(" ".join(moves))
        return tuple(tile for tile in from_codes(self.hand) if tile not in used)

    def grade(self, rules: Rules, moves: Moves) -> Result | None:
        if not (legal := legality(from_codes(moves[-1]), rules)).right:
            return legal
        fewest = len(fewest_plays(self.hand, rules))
        if not self.rack(rules, moves) and len(moves) == fewest:
            return Result(True, (Phrase("learn.why.fewest", count=fewest),))
        if len(moves) < fewest:
            return None
        # The reader has used up the plays that would have been enough.
        sound = next(n for n in range(fewest) if not self.can_succeed(rules, moves[: n + 1]))
        culprit = from_codes(moves[sound])
        fits_another_split = self.can_succeed(rules, (moves[sound],))
        key = "lessons_tactics.clash" if fits_another_split else "learn.why.too_many"
        why = Phrase(key, count=fewest, tiles=culprit)
        return Result(False, (why,), culprit, restart=sound)

    def suggest(self, rules: Rules, moves: Moves) -> str:
        return codes(fewest_plays(self.rack(rules, moves), rules)[0])

    def can_succeed(self, rules: Rules, moves: Moves) -> bool:
        needed = len(moves) + len(fewest_plays(self.rack(rules, moves), rules))
        return needed == len(fewest_plays(self.hand, rules))
