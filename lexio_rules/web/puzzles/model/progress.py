"""What a reader has solved and lost. The rating, the streak and the weak themes follow from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from itertools import accumulate, count
from typing import NamedTuple

from ....rules.chance import Chance
from ....rules.round import Round
from ....teaching.ranking import LEAST_LOSS
from ....teaching.reasons import THEMES, Comparison
from ....teaching.review import Review, review_steps
from ....teaching.steps import Steps
from ....text.record import from_record, to_record
from ...practice.game import rewound
from .mistakes import Mistake
from .puzzle import choice, id_of
from .puzzle_set import DAYS_KEPT_BACK, PuzzleSet
from .results import RoundResult

FIRST_RATING = 900
MOST_MISTAKES, MOST_ROUNDS = 50, 1000
"""Playing fills the lists this far. What a restore adds beyond that stays."""
WRONG, RIGHT, SHOWN = "0", "1", "-"

_SWING, _EARLY_SWING, _EARLY_ANSWERS = 24, 64, 15
_POINTS_FOR_TENFOLD_ODDS = 400
_EASIER_BY = 100
_RECENT, _FEWEST_TO_JUDGE, _WEAK_BELOW = 20, 3, 0.5
_WEAK_ONE_IN = 3
_LAST_HELPED = 20
_GRACE = timedelta(hours=1)
"""For one who is still thinking at midnight."""


def round_key(record: str, seat: int) -> str:
    return id_of(f"{record}~{seat}")


class Answer(NamedTuple):
    """The first try at a puzzle, with the theme and the rating that it had then."""

    time: datetime
    theme: str
    rating: int
    is_right: bool


class Day(NamedTuple):
    """A daily puzzle's id, and a mark for each try."""

    id: str
    tries: str
    is_late: bool = False
    """The last try came after the day itself."""

    @property
    def keeps_streak(self) -> bool:
        return self.is_solved and not self.is_late

    @property
    def is_solved(self) -> bool:
        return self.tries.endswith(RIGHT)

    @property
    def is_closed(self) -> bool:
        return not self.tries.endswith(WRONG)


class Unreviewed(NamedTuple):
    """A finished round of the practice table, in which the reader played from move `since` on."""

    time: datetime
    record: str
    seat: int
    since: int

    @property
    def key(self) -> str:
        return round_key(self.record, self.seat)

    @property
    def steps(self) -> Steps[Review]:
        return review_steps(from_record(self.record).view(self.seat), self.since)


class Reviewed(NamedTuple):
    time: datetime
    loss: float


class Score(NamedTuple):
    right: int
    asked: int

    @property
    def is_weak(self) -> bool:
        return self.asked >= _FEWEST_TO_JUDGE and self.right < _WEAK_BELOW * self.asked


@dataclass(frozen=True)
class Progress:
    """`answers`, `rounds`, `unreviewed`, `results` and `helped` run oldest first."""

    answers: Mapping[str, Answer] = field(default_factory=dict)
    days: Mapping[date, Day] = field(default_factory=dict)
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)
    rounds: Mapping[str, Reviewed] = field(default_factory=dict)
    unreviewed: Mapping[str, Unreviewed] = field(default_factory=dict)
    theme: str = ""
    """The one that the run keeps to; empty for all."""
    results: Mapping[str, RoundResult] = field(default_factory=dict)
    helped: tuple[str, ...] = ()
    """The latest deals in which the reader took a hint or a move back."""

    @property
    def ratings(self) -> list[int]:
        """At the start and after each answer, by Elo's rule."""
        return list(accumulate(enumerate(self.answers.values()), _rated, initial=FIRST_RATING))

    @property
    def scores(self) -> dict[str, Score]:
        """Of each theme's latest answers, the weakest theme first."""
        found = {}
        for theme in THEMES:
            if marks := [a.is_right for a in self.answers.values() if a.theme == theme][-_RECENT:]:
                found[theme] = Score(sum(marks), len(marks))
        return dict(sorted(found.items(), key=lambda item: item[1].right / item[1].asked))

    @property
    def usual_mistake(self) -> tuple[str, int] | None:
        """The theme of most of the reader's own mistakes, and how many have it."""
        themes = Counter(mistake.theme for mistake in self.mistakes.values() if mistake.theme)
        return next(iter(themes.most_common(1)), None)

    def streak(self, today: date) -> int:
        """Days in a row with the daily puzzle solved on its day. Today breaks none while open."""
        is_open = today not in self.days or not self.days[today].is_closed
        solved = {day for day, result in self.days.items() if result.keeps_streak}
        return next(n for n in count() if today - timedelta(n + is_open) not in solved)

    def due(self, today: date) -> list[str]:
        """The costliest first."""
        due = [id for id, mistake in self.mistakes.items() if mistake.is_due(today)]
        return sorted(due, key=lambda id: -self.mistakes[id].loss)

    def next_in_run(self, puzzle_set: PuzzleSet, today: date, chance: Chance, but: str = "") -> str:
        """A little below the reader's rating, and now and then in their weakest theme."""
        weakest = next((name for name, score in self.scores.items() if score.is_weak), "")
        stressed = "" if chance.below(_WEAK_ONE_IN) else weakest
        kept_back = set(puzzle_set.dailies(today, DAYS_KEPT_BACK))
        return puzzle_set.near(
            self.ratings[-1] - _EASIER_BY,
            chance,
            lambda listing: listing.theme == self.theme,
            lambda listing: listing.id != but,
            lambda listing: listing.id not in self.answers,
            lambda listing: listing.id not in kept_back,
            lambda listing: listing.theme == stressed,
        )

    def answered(self, id: str, answer: Answer) -> Progress:
        return self if id in self.answers else replace(self, answers={**self.answers, id: answer})

    def tried(self, day: date, id: str, mark: str, now: datetime) -> Progress:
        so_far = self.days.get(day)
        if so_far and so_far.is_closed:
            return self
        result = Day(id, (so_far.tries if so_far else "") + mark, (now - _GRACE).date() > day)
        return replace(self, days={**self.days, day: result})

    def repeated(self, id: str, today: date, is_right: bool) -> Progress:
        mistake = self.mistakes[id].answered(today, is_right)
        return replace(self, mistakes={**self.mistakes, id: mistake})

    def played(self, waiting: Unreviewed) -> Progress:
        return replace(self, unreviewed={**self.unreviewed, waiting.key: waiting}).in_order()

    def helped_in(self, deal: str) -> Progress:
        helped = (*self.helped, deal)[-max(_LAST_HELPED, len(self.helped)) :]
        return self if deal in self.helped else replace(self, helped=helped)

    def finished(self, deal: str, result: RoundResult) -> Progress:
        if deal in self.helped or deal in self.results:
            return self
        results = [*self.results.items(), (deal, result)][-max(MOST_ROUNDS, len(self.results)) :]
        return replace(self, results=dict(results))

    def reviewed(self, key: str, review: Review) -> Progress:
        """Takes in the finished review of a round, if that is one of the unreviewed."""
        unreviewed = dict(self.unreviewed)
        if (waiting := unreviewed.pop(key, None)) is None:
            return self
        mistakes = _mistakes(from_record(waiting.record), review, waiting.time.date())
        rounds = dict(self.rounds)
        if not waiting.since:
            loss = sum(finding.loss for finding in review.findings)
            rounds[key] = Reviewed(waiting.time, round(loss, 1))
        mistakes |= self.mistakes
        after = replace(self, mistakes=mistakes, rounds=rounds, unreviewed=unreviewed).in_order()
        return replace(
            after,
            mistakes=dict([*after.mistakes.items()][: max(MOST_MISTAKES, len(self.mistakes))]),
            rounds=dict([*after.rounds.items()][-max(MOST_ROUNDS, len(self.rounds)) :]),
        )

    def in_order(self) -> Progress:
        """Of the mistakes, the learnt and the cheapest come last."""
        mistakes = sorted(self.mistakes.items(), key=lambda m: (not m[1].due, -m[1].loss, m[0]))
        waiting = [item for item in self.unreviewed.items() if item[0] not in self.rounds]
        return replace(
            self,
            answers=dict(sorted(self.answers.items(), key=lambda item: item[1].time)),
            mistakes=dict(mistakes),
            rounds=dict(sorted(self.rounds.items(), key=lambda r: (r[1].time, r[0]))),
            results=dict(sorted(self.results.items(), key=lambda item: item[1].time)),
            unreviewed=dict(sorted(waiting, key=lambda item: item[1])),
        )


def _rated(rating: int, numbered: tuple[int, Answer]) -> int:
    number, answer = numbered
    expected = 1 / (1 + 10 ** ((answer.rating - rating) / _POINTS_FOR_TENFOLD_ODDS))
    swing = _EARLY_SWING if number < _EARLY_ANSWERS else _SWING
    return rating + round(swing * (answer.is_right - expected))


def _mistakes(state: Round, review: Review, day: date) -> dict[str, Mistake]:
    found = {}
    for turn in review.slips:
        if (loss := turn.made.behind) >= LEAST_LOSS:
            record = to_record(rewound(state, turn.at))
            moves = choice(turn.made.tiles), choice(turn.better)
            reason = Comparison(turn.decision.view, turn.moves[0], turn.made).reason
            theme = reason.theme if reason else ""
            found[id_of(record)] = Mistake(record, *moves, loss, day, theme=theme)
    return found
