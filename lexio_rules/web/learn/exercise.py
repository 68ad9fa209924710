"""How the course is arranged: chapters hold stages, and stages hold exercises."""

from __future__ import annotations

from dataclasses import dataclass

from ...rules.ruleset import FIRST_LEAD, OPTIONS, Rules
from ...rules.tiles import Suit
from ...text.phrase import Phrase
from .tasks.task import Task


class Exercise:
    """`id` is a permanent address and a key in stored progress, so it never changes.

    The reader's own ways to rank and to settle apply, apart from the options in `assumes`.
    """

    def __init__(self, id: str, task: Task, players: int = 5, **assumes: str) -> None:
        self.id = id
        self.task = task
        self.players = players
        self.assumes = assumes

    def rules(self, preferred: Rules) -> Rules:
        usual = {o.name: o.default for o in OPTIONS if o.affects in ("dealing", "leading")}
        return preferred.with_options(players=self.players, **usual | self.assumes)

    def __repr__(self) -> str:
        return f"<Exercise {self.id}>"


@dataclass(frozen=True)
class Stage:
    """`key` is the message that names it: its topic holds the stage's text, and the rest is its id.

    `emblem` is a few tiles that stand for it on the map.
    """

    key: str
    emblem: str
    exercises: tuple[Exercise, ...]

    @property
    def id(self) -> str:
        return self.key.partition(".")[2]

    @property
    def title(self) -> Phrase:
        return Phrase(self.key)

    def text(self, exercise: Exercise, which: str) -> Phrase:
        """An exercise's `prompt`, `hint` or `lesson`, in which `{sun}` draws that suit."""
        rules = Rules(exercise.players)
        dealing = {"highest": rules.highest, "each": rules.hand_size}
        values = dealing | {"first_lead": FIRST_LEAD} | {suit.key: suit for suit in Suit}
        return Phrase(f"{self.key.partition('.')[0]}.{exercise.id}.{which}", **values)


@dataclass(frozen=True)
class Chapter:
    title: Phrase
    stages: tuple[Stage, ...]
