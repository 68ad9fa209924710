"""Opening a puzzle, moving in it, and what is kept of that."""

from __future__ import annotations

from dataclasses import replace

from ...rules.chance import Chance
from ...rules.errors import LexioError
from ...rules.ruleset import check_choice
from ...teaching.reasons import THEMES
from ..frame.protocol import Screen
from ..views.rack import picked_codes
from ..views.table_words import last_move
from .model import defence
from .model.progress import RIGHT, SHOWN, WRONG, Answer
from .model.puzzle import Choice, choice, written
from .views import words
from .views.home import HOME_ID
from .views.screen import HEADING_ID, PUZZLE_ID
from .views.verdict import VERDICT_ID
from .widget import Puzzles


def _open(puzzles: Puzzles, screen: Screen) -> None:
    puzzles.go(screen, HEADING_ID)
    puzzles.catch_up()
    puzzles.reply.reveal = PUZZLE_ID


@Puzzles.event
def home(puzzles: Puzzles) -> None:
    puzzles.go({}, HOME_ID)


@Puzzles.event
def daily(puzzles: Puzzles) -> None:
    _open(puzzles, {"day": str(puzzles.now.date())})


@Puzzles.event
def run(puzzles: Puzzles) -> None:
    chance, last = Chance(puzzles.request.seed), puzzles.screen.get("puzzle", "")
    id = puzzles.saved.next_in_run(puzzles.puzzle_set, puzzles.now.date(), chance, but=last)
    _open(puzzles, {"puzzle": id})
    puzzles.start_over()


@Puzzles.event
def train(puzzles: Puzzles, theme: str) -> None:
    puzzles.saved = replace(puzzles.saved, theme=theme)
    run(puzzles)


@Puzzles.event
def mistake(puzzles: Puzzles, id: str) -> None:
    _open(puzzles, {"mistake": id})
    puzzles.start_over()


@Puzzles.event
def theme(puzzles: Puzzles, name: str, value: str) -> None:
    check_choice(name, value, ("", *THEMES))
    puzzles.saved = replace(puzzles.saved, theme=value)


@Puzzles.event
def review(puzzles: Puzzles, key: str) -> None:
    steps = puzzles.saved.unreviewed[key].steps
    if (found := steps.advance()).is_done:
        puzzles.saved = puzzles.saved.reviewed(key, found)


@Puzzles.event
def pick(puzzles: Puzzles, name: str = "", value: str = "") -> None:
    puzzles.session.picked = picked_codes(puzzles.request.fields)


@Puzzles.event
def play(puzzles: Puzzles) -> None:
    pick(puzzles)
    if not (picked := puzzles.sitting.picked):
        raise LexioError("puzzles_nothing_picked")
    _move(puzzles, choice(picked))


@Puzzles.event
def pass_(puzzles: Puzzles) -> None:
    _move(puzzles, None)


@Puzzles.event
def reply(puzzles: Puzzles) -> None:
    _move(puzzles, defence.reply(puzzles.sitting.attempt.views[-1]))


def _move(puzzles: Puzzles, move: Choice) -> None:
    before, session = puzzles.sitting.attempt, puzzles.session
    after = defence.after(before.views[-1], move)
    puzzles.line.append(written(move))
    if before.status == "asking":
        session.picked = []
    status = puzzles.sitting.attempt.status
    if status == "failed" and not before.line:
        session.missed = [written(move)]
    if status in ("solved", "failed"):
        _conclude(puzzles, RIGHT if status == "solved" else WRONG)
    else:
        puzzles.announce(last_move(after), words.question(puzzles.sitting))


@Puzzles.event
def show(puzzles: Puzzles) -> None:
    puzzles.session.shown.append(puzzles.place)
    _conclude(puzzles, SHOWN)


def _conclude(puzzles: Puzzles, mark: str) -> None:
    puzzle, now, is_right = puzzles.puzzle, puzzles.now, mark == RIGHT
    puzzles.session.rated = "" if puzzle.id in puzzles.saved.answers else puzzles.place
    if "mistake" in puzzles.screen:
        puzzles.saved = puzzles.saved.repeated(puzzle.id, now.date(), is_right)
    else:
        answer = Answer(now, puzzle.theme, puzzle.rating, is_right)
        puzzles.saved = puzzles.saved.answered(puzzle.id, answer)
    if day := puzzles.day:
        puzzles.saved = puzzles.saved.tried(day, puzzle.id, mark, now)
    puzzles.reply.focus, puzzles.reply.reveal = VERDICT_ID, PUZZLE_ID


@Puzzles.event
def measure(puzzles: Puzzles) -> None:
    sitting = puzzles.sitting
    if sitting.measuring.advance().is_done:
        puzzles.announce(*words.explanation(sitting))
        puzzles.reply.reveal = PUZZLE_ID


@Puzzles.event
def watch(puzzles: Puzzles) -> None:
    puzzles.session.watched += 1


@Puzzles.event
def again(puzzles: Puzzles) -> None:
    puzzles.start_over()
    puzzles.reply.focus, puzzles.reply.reveal = HEADING_ID, PUZZLE_ID


@Puzzles.event
def share(puzzles: Puzzles) -> None:
    day = puzzles.day or puzzles.now.date()
    link = f"{puzzles.request.address}?day={day}"
    puzzles.reply.copy = f"{words.result_to_share(puzzles.ctx, puzzles.saved, day)}\n{link}"
