"""How the course is arranged: parts hold stages, and stages hold exercises."""

from __future__ import annotations

from dataclasses import dataclass

from ..rules.ruleset import Rules
from ..rules.tiles import Suit
from ..text.phrase import Phrase
from .tasks.task import Task


class Exercise:
    """`id` is a permanent address and a key in stored progress, so it never changes.

    The reader's own rules apply, apart from the players, the deal and the options in `assumes`.
    """

    def __init__(self, id: str, task: Task, players: int = 5, **assumes: str) -> None:
        self.id = id
        self.task = task
        self.players = players
        self.assumes = assumes

    def rules(self, preferred: Rules) -> Rules:
        return preferred.with_options(players=self.players, **{"deal": Rules.deal} | self.assumes)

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
        suits = {suit.key: suit for suit in Suit}
        return Phrase(f"{self.key.partition('.')[0]}.{exercise.id}.{which}", **suits)


@dataclass(frozen=True)
class Part:
    title: Phrase
    stages: tuple[Stage, ...]
