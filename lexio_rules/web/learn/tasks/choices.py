"""Tasks answered with one tap on one of a few options."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ....rules.combinations import KINDS_BY_SIZE, SIZES, classify
from ....rules.comparison import compare
from ....rules.errors import LexioError
from ....rules.ranking import score
from ....rules.ruleset import FIRST_LEAD, PLAYER_COUNTS, Rules
from ....rules.tiles import ALL_TILES, Suit, Tile, Tiles, from_codes
from ....text.phrase import Phrase, kind_name
from .situation import Situation, gone_rows, move_rows, seat_name, threats
from .task import Moves, Result, Row, Task, judged, large_row, legality, refused

Option = Tiles | Phrase | Suit | int
"""A suit is offered as its colour alone."""


class Choice(Task):
    @abstractmethod
    def options(self, rules: Rules) -> Sequence[Option]: ...

    @abstractmethod
    def judge(self, rules: Rules, chosen: int) -> Result: ...

    def accepts(self, rules: Rules, moves: Moves, move: str) -> bool:
        return move in map(str, range(len(self.options(rules))))

    def grade(self, rules: Rules, moves: Moves) -> Result:
        return self.judge(rules, int(moves[0]))

    def suggest(self, rules: Rules, moves: Moves) -> str:
        return str(next(n for n in range(len(self.options(rules))) if self.judge(rules, n).right))


@dataclass(frozen=True)
class _AmongHands(Choice):
    hands: tuple[str, ...]

    def options(self, rules: Rules) -> list[Tiles]:
        return [from_codes(hand) for hand in self.hands]


@dataclass(frozen=True)
class Strongest(_AmongHands):
    """Pick the strongest play, or the weakest. A hand that is no play may be among them."""

    weakest: bool = False

    def judge(self, rules: Rules, chosen: int) -> Result:
        hands = self.options(rules)
        if not (legal := legality(hands[chosen], rules)).right:
            return legal
        plays = [classify(hand, rules) for hand in hands if legality(hand, rules).right]
        plays.sort(key=lambda play: score(play, rules), reverse=not self.weakest)
        right = plays[0].tiles == hands[chosen]
        return judged(right, compare(plays[1] if right else hands[chosen], plays[0], rules))


@dataclass(frozen=True)
class Playable(_AmongHands):
    """Pick a hand that may be led or played on `previous`; with `odd_one_out`, one that may not."""

    previous: str = ""
    odd_one_out: bool = False

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        return large_row("learn.row.previous", self.previous)

    def judge(self, rules: Rules, chosen: int) -> Result:
        legal = legality(self.options(rules)[chosen], rules, from_codes(self.previous))
        return replace(legal, right=legal.right != self.odd_one_out)


@dataclass(frozen=True)
class MayPlay(Choice):
    """Say whether one hand may be played on another."""

    previous: str
    challenge: str

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        previous = large_row("learn.row.previous", self.previous)
        return previous + large_row("name.challenge", self.challenge)

    def options(self, rules: Rules) -> list[Phrase]:
        return [Phrase("learn.option.may"), Phrase("learn.option.may_not")]

    def judge(self, rules: Rules, chosen: int) -> Result:
        legal = legality(from_codes(self.challenge), rules, from_codes(self.previous))
        return replace(legal, right=legal.right == (chosen == 0))


@dataclass(frozen=True)
class NameKind(Choice):
    """Say what five tiles make, if anything."""

    hand: str
    KINDS = (*KINDS_BY_SIZE[max(SIZES)], None)

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        return large_row("learn.row.tiles", self.hand)

    def options(self, rules: Rules) -> list[Phrase]:
        return [kind_name(kind) if kind else Phrase("learn.option.nothing") for kind in self.KINDS]

    def judge(self, rules: Rules, chosen: int) -> Result:
        tiles = from_codes(self.hand)
        legal = legality(tiles, rules)
        kind = classify(tiles, rules).kind if legal.right else None
        if kind == "flush" and self.KINDS[chosen] in ("straight", "straight_flush"):
            # Without their suit, numbers that only look like a run are refused with the reason.
            run = legality(tuple(Tile(tile.number) for tile in tiles), rules)
            if not run.right:
                lit = tuple(tile for tile in tiles if Tile(tile.number) in run.lit)
                return replace(run, why=run.why + legal.why, lit=lit)
        return replace(legal, right=self.KINDS[chosen] == kind)


@dataclass(frozen=True)
class Decider(Choice):
    """Point at a tile of the challenge that settles the comparison."""

    previous: str
    challenge: str

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        return large_row("learn.row.previous", self.previous)

    def options(self, rules: Rules) -> list[Tiles]:
        return [(tile,) for tile in from_codes(self.challenge)]

    def judge(self, rules: Rules, chosen: int) -> Result:
        verdict = compare(from_codes(self.previous), from_codes(self.challenge), rules)
        return judged(verdict.challenge.tiles[chosen] in verdict.deciding("challenge"), verdict)


@dataclass(frozen=True)
class Colour(Choice):
    """Pick a suit's colour."""

    suit: Suit
    SUITS = (Suit.MOON, Suit.SUN, Suit.CLOUD, Suit.STAR)

    def options(self, rules: Rules) -> tuple[Suit, ...]:
        return self.SUITS

    def judge(self, rules: Rules, chosen: int) -> Result:
        suit = self.SUITS[chosen]
        why = Phrase("learn.why.colour", suit=suit, colour=Phrase(f"name.colour.{suit.key}"))
        return Result(suit is self.suit, (why,), topic="suits")


@dataclass(frozen=True)
class DealCount(Choice):
    """Say how many tiles are in play, or how many each player gets."""

    asked: Literal["in_play", "each"]

    def _count(self, rules: Rules) -> int:
        return len(rules.tiles) if self.asked == "in_play" else rules.hand_size

    def options(self, rules: Rules) -> list[int]:
        whole_box = len(ALL_TILES) // (1 if self.asked == "in_play" else rules.players)
        return sorted({whole_box, *(self._count(Rules(count)) for count in PLAYER_COUNTS)})

    def judge(self, rules: Rules, chosen: int) -> Result:
        sizes = {"highest": rules.highest, "total": len(rules.tiles), "each": rules.hand_size}
        why = Phrase("learn.why.deal", players=rules.players, **sizes)
        return Result(self.options(rules)[chosen] == self._count(rules), (why,), topic="deal")


@dataclass(frozen=True)
class WhoseTurn(Choice):
    """Say who moves next, or that the round is over. Before any move, the hands are shown."""

    position: Situation

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        state = self.position.round(rules)
        rows = move_rows(state)
        if state.is_over:
            emptied = Phrase("learn.went_out", move=rows[-1].note)
            rows[-1] = replace(rows[-1], note=emptied)
        return rows or [Row(seat_name(seat), hand) for seat, hand in enumerate(state.hands)]

    def options(self, rules: Rules) -> list[Phrase]:
        return [*map(seat_name, range(rules.players)), Phrase("learn.option.nobody")]

    def judge(self, rules: Rules, chosen: int) -> Result:
        state = self.position.round(rules)
        if state.is_over:
            return replace(refused(LexioError("round_over")), right=chosen == rules.players)
        topic = "pass" if state.previous else "reset" if state.moves else "lead"
        why = Phrase(f"learn.why.turn.{topic}", seat=seat_name(state.turn), tile=FIRST_LEAD)
        return Result(chosen == state.turn, (why,), () if state.moves else (FIRST_LEAD,), topic)


@dataclass(frozen=True)
class CountThreats(Choice):
    """Count the unseen tiles that beat the first tile of the hand."""

    hand: str
    gone: str

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        return gone_rows(self.gone) + large_row("learn.row.hand", self.hand)

    def options(self, rules: Rules) -> range:
        return range(len(Suit) + 1)

    def judge(self, rules: Rules, chosen: int) -> Result:
        hand = from_codes(self.hand)
        found = threats(hand[:1], hand + from_codes(self.gone), rules)
        why = Phrase("learn.why.threats", tiles=tuple(play.tiles[0] for play in found))
        return Result(chosen == len(found), (why,), hand[:1])
