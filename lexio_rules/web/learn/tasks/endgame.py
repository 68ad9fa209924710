"""Play a round out against opponents who see every tile and work together."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import takewhile

from ....bots.solver import best_with_open_hands, solve, wins_with_open_hands
from ....rules.errors import LexioError
from ....rules.round import Round
from ....rules.ruleset import Rules
from ....rules.tiles import Tiles, codes
from ....text.phrase import Phrase
from .rack import RackTask
from .situation import READER, Situation, describe_move, laid, seat_name
from .task import PASS, WENT_OUT, Moves, Result, Row, refused


@dataclass(frozen=True)
class Endgame(RackTask):
    """`face_down` hides the others' tiles, and is only for a win that does not depend on them."""

    position: Situation
    face_down: bool = False

    def after(self, rules: Rules, moves: Moves) -> Round:
        """The round after the reader's moves, each followed by the best defence."""
        state = self.position.round(rules)
        for move in moves:
            state = state.move(laid(move))
            while not state.is_over and state.turn != READER:
                state = state.move(best_with_open_hands(state, READER))
        return state

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        state = self.after(rules, moves)
        replies = takewhile(lambda move: move.seat != READER, reversed(state.moves))
        latest = {m.seat: describe_move(m) if state.hands[m.seat] else WENT_OUT for m in replies}
        hidden = self.face_down and not state.is_over
        rows = [
            Row(seat_name(seat), () if hidden else hand, True, hidden * len(hand), latest.get(seat))
            for seat, hand in enumerate(state.hands)
            if seat != READER
        ]
        if state.previous is None:
            return [*rows, Row(Phrase("learn.row.table"), small=False, note=Phrase("learn.lead"))]
        label = Phrase("learn.row.last" if state.is_over else "learn.row.previous")
        return [*rows, Row(label, state.previous.tiles, small=False)]

    def rack(self, rules: Rules, moves: Moves) -> Tiles:
        return self.after(rules, moves).hands[READER]

    def offers_pass(self) -> bool:
        return True

    def grade(self, rules: Rules, moves: Moves) -> Result | None:
        try:
            winner = self.after(rules, moves).winner
        except LexioError as error:
            return refused(error)
        if winner is None:
            return None
        if winner == READER:
            return Result(True, (Phrase("learn.why.won"),), topic="end")
        sound = next(n for n in range(len(moves)) if not self.can_succeed(rules, moves[: n + 1]))
        slip = self.describe(moves[sound])
        why = Phrase("learn.why.lost", seat=seat_name(winner), move=slip, turn=sound + 1)
        return Result(False, (why,), laid(moves[sound]) or (), restart=sound)

    def suggest(self, rules: Rules, moves: Moves) -> str:
        state = self.after(rules, moves)
        # Against hidden tiles, the answer must be one that the reader could have found.
        unseeing = solve(state.view(READER)).wins if self.face_down else []
        move = unseeing[0] if unseeing else best_with_open_hands(state, READER)
        return codes(move or ()) or PASS

    def can_succeed(self, rules: Rules, moves: Moves) -> bool:
        return wins_with_open_hands(self.after(rules, moves), READER)
