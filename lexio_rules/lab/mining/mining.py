"""Looking through one seeded round for a puzzle that the set still has room for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ... import Round, Rules, to_record
from ...bots import make_bot
from ...bots.race import Race
from ...bots.solver import WORK, Solver, solve
from ...rules.chance import Chance
from ...rules.round import SeatView
from ...teaching.reasons import THEMES
from ...web.puzzles.model.difficulty import habitual, obvious, rating_of
from ...web.puzzles.model.puzzle import Choice, Puzzle, choice, choices
from .agreement import restated
from .proving import MOST_ANSWERS, confirmed, further_choices, screened

SHORT_HAND = 4
SHARES = {
    "players 2": 0.14,
    "players 3": 0.28,
    "players 4": 0.40,
    "players 5": 0.24,
    "proven": 0.28,
    "obvious": 0.07,
    "short hand": 0.30,
    **dict.fromkeys(THEMES, 0.19),
}
"""The most of the set that may have each trait."""

_AHEAD = 60
"""A trait may have its share of a set that is so much larger."""
_TABLES = (4, 3, 5, 4, 2, 3, 4, 5)
_FEWEST_TILES, _MOST_TILES_TO_PROVE = 3, 9
_MOST_MOVES = 24
_FIRST_WORK = WORK // 16
_SCREENING_SEEDS, _CONFIRMING_SEEDS = 2 * 10**9, 3 * 10**9


def traits(view: SeatView, answers: Sequence[Choice], proven: bool) -> list[str]:
    held = {
        "proven": proven,
        "obvious": obvious(view) in answers,
        "short hand": len(view.hand) <= SHORT_HAND,
    }
    return [f"players {view.rules.players}", *filter(held.__getitem__, held)]


class Room:
    """What the set can take next. It fills evenly, so any beginning of it is as varied."""

    def __init__(self, puzzles: Iterable[Puzzle] = ()) -> None:
        self.counts: Counter[str] = Counter()
        self._ids: set[str] = set()
        for puzzle in puzzles:
            self.admit(puzzle)

    def admit(self, puzzle: Puzzle) -> bool:
        """Counts it in, if there is room and its id is new."""
        has = [puzzle.theme, *traits(puzzle.view, puzzle.answers, puzzle.is_proven)]
        if is_new := puzzle.id not in self._ids and self.takes(*has):
            self.counts.update(has)
            self._ids.add(puzzle.id)
        return is_new

    def takes(self, *wanted: str) -> bool:
        horizon = len(self._ids) + _AHEAD
        return all(self.counts[trait] < SHARES[trait] * horizon for trait in wanted)


def mine(seed: int, room: Room) -> Puzzle | None:
    """At most one a round, so that no puzzle gives another away."""
    players = _TABLES[seed % len(_TABLES)]
    if not room.takes(f"players {players}"):
        return None
    for state in Chance(seed).shuffled(_positions(Rules(players), seed)):
        view = state.view(state.turn)
        if len(view.hand) <= SHORT_HAND and not room.takes("short hand"):
            continue
        if puzzle := _certain_win(state, view, room) or _clear_lead(state, view, room, seed):
            return puzzle
    return None


def _positions(rules: Rules, seed: int) -> Iterator[Round]:
    """The turns of a round between steady bots that offer a choice, and no way out at once."""
    state, bot = Round.deal(rules, seed), make_bot("steady")
    while not state.is_over:
        view = state.view(state.turn)
        moves = choices(view)
        is_open = len(view.hand) >= _FEWEST_TILES and view.hand not in moves
        if is_open and 1 < len(moves) <= _MOST_MOVES:
            yield state
        state = state.move(bot.choose(view))


def _certain_win(state: Round, view: SeatView, room: Room) -> Puzzle | None:
    if len(view.hand) > _MOST_TILES_TO_PROVE or not room.takes("proven"):
        return None
    solver = solve(view, _FIRST_WORK)
    if not solver.wins or not solver.solve().is_done:
        return None
    answers = list(map(choice, solver.wins))
    if len(answers) > min(MOST_ANSWERS, len(solver.moves) // 2):
        return None
    if not room.takes(*traits(view, answers, True)) or (further := further_choices(view)) is None:
        return None
    return _rated(Puzzle(to_record(state), tuple(answers), _trap(view, answers)), further, room)


def _clear_lead(state: Round, view: SeatView, room: Room, seed: int) -> Puzzle | None:
    """Each test costs more than the one before it."""
    solver = Solver(view)
    hope = choice(Race(view, solver, seed).shortlist()[0])
    if not room.takes(*traits(view, [hope], False)):
        return None
    if not (answers := screened(view, solver, _SCREENING_SEEDS + seed, hope)):
        return None
    if solver.solve().wins:
        return None
    if not (behind := confirmed(view, solver, _CONFIRMING_SEEDS + seed, answers)):
        return None
    return _rated(Puzzle(to_record(state), tuple(answers), _trap(view, answers), behind), 0, room)


def _rated(found: Puzzle, further: int, room: Room) -> Puzzle | None:
    """A new puzzle needs a reason against its trap, which gives it its theme."""
    puzzle = restated(found)
    if not (puzzle and puzzle.theme and room.takes(puzzle.theme)):
        return None
    return replace(puzzle, rating=rating_of(puzzle, further))


def _trap(view: SeatView, answers: Sequence[Choice]) -> Choice:
    tempting = (obvious(view), habitual(view), *choices(view))
    return next(move for move in tempting if move not in answers)
