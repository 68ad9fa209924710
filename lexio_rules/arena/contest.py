"""One table of bots, and the deals that they play."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from ..bots import BOT_NAMES, make_bot
from ..rules.errors import LexioError, check_type
from ..rules.ruleset import Rules
from ..text.errors import cause
from ..text.record import to_record
from ..text.rounds import Round
from .program import Program, command_for
from .protocol import BadReplyError, CrashError
from .workers import cores, in_parallel

TIMEOUT = 10.0
LONGEST_TIMEOUT = 86_400

DEALS_PER_START = 20
"""A program starts afresh after so many deals, so that what it remembers does not depend on the
number of workers."""


class PlayedDeal(NamedTuple):
    """Each bot's net chips and wins over all its seats, and the record of each round."""

    seed: int
    chips: dict[str, int]
    wins: dict[str, int]
    records: list[str]


@dataclass(frozen=True)
class Contest:
    """`bots` sit clockwise, and the last fills the seats that are left.

    Each is one of `BOT_NAMES`, a Python file or a command line. All but ours have `timeout`
    seconds for a move.
    """

    bots: Sequence[str]
    rules: Rules
    timeout: float = TIMEOUT

    def __post_init__(self) -> None:
        check_type(self.rules, Rules)
        if not 0 < len(self.bots) <= self.rules.players:
            raise LexioError("arena_bot_count", count=len(self.bots), rules=self.rules)
        if not 0 < self.timeout <= LONGEST_TIMEOUT:
            raise LexioError("arena_bad_timeout", part=self.timeout, most=LONGEST_TIMEOUT)
        self._commands()

    @property
    def seatings(self) -> list[tuple[str, ...]]:
        """The table moved round a seat at a time, for as long as that gives a new one."""
        table = (*self.bots, *[self.bots[-1]] * (self.rules.players - len(self.bots)))
        return list(dict.fromkeys(table[-by:] + table[:-by] for by in range(len(table))))

    def rounds_per_deal(self, bot: str) -> int:
        """How many hands of one deal the bot plays."""
        return sum(seating.count(bot) for seating in self.seatings)

    def play(
        self, seeds: Sequence[int], workers: int | None = None
    ) -> Generator[PlayedDeal, None, None]:
        """The deals in order, on all cores by default. The earliest fault raises `LexioError`."""
        size = DEALS_PER_START if self._commands() else 1
        starts = range(0, len(seeds), size)
        batches = (seeds[at : at + size] for at in starts)
        workers = min(workers or cores(), len(starts))
        if workers <= 1:
            for batch in batches:
                yield from self._play_batch(batch)
            return
        with closing(in_parallel(self._play_batch, batches, workers)) as results:
            for played in results:
                yield from played

    def _commands(self) -> dict[str, list[str]]:
        return {bot: command_for(bot) for bot in self.bots if bot not in BOT_NAMES}

    def _play_batch(self, seeds: Sequence[int]) -> list[PlayedDeal]:
        with ExitStack() as stack:
            programs = {
                bot: stack.enter_context(closing(Program(command, self.timeout)))
                for bot, command in self._commands().items()
            }
            return [self._play_deal(seed, programs) for seed in seeds]

    def _play_deal(self, seed: int, programs: dict[str, Program]) -> PlayedDeal:
        played = PlayedDeal(seed, dict.fromkeys(self.bots, 0), dict.fromkeys(self.bots, 0), [])
        deal = Round.deal(self.rules, seed)
        for seating in self.seatings:
            state = deal
            while not state.is_over:
                bot = seating[state.turn]
                if bot in programs:
                    state = self._after_program(state, seed, bot, programs[bot])
                else:
                    state = state.move(make_bot(bot, seed).choose(state.view(state.turn)))
            for bot, chips in zip(seating, state.settle().net, strict=True):
                played.chips[bot] += chips
            played.wins[seating[state.turn]] += 1
            played.records.append(to_record(state))
        return played

    def _after_program(self, state: Round, seed: int, bot: str, program: Program) -> Round:
        def facts() -> dict[str, object]:
            return {"bot": bot, "seed": seed, "at": state.turn, "record": to_record(state)}

        try:
            move = program.choose(state.view(state.turn), _move_seed(seed, len(state.moves)))
        except TimeoutError:
            raise LexioError("arena_hang", seconds=f"{self.timeout:g}", **facts()) from None
        except CrashError as error:
            raise LexioError("arena_crash", cause=str(error), **facts()) from None
        except BadReplyError as error:
            raise LexioError("arena_bad_reply", part=str(error), **facts()) from None
        try:
            return state.move(move)
        except LexioError as error:
            made = move or "null"
            raise LexioError("arena_illegal_move", part=made, why=cause(error), **facts()) from None


def _move_seed(seed: int, moves: int) -> int:
    """Not the deal's own seed, from which a bot could deal itself the hidden hands."""
    return int.from_bytes(sha256(f"{seed} {moves}".encode()).digest()[:4]) >> 1
