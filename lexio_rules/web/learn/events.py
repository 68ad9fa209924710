"""Moving about the course, answering, and resetting progress."""

from __future__ import annotations

from dataclasses import replace

from ...text.phrase import Phrase
from .attempt import Attempt
from .course import STAGES
from .drill_topics import TOPICS
from .progress import Progress
from .saved import PROGRESS
from .screens import resolve
from .tasks.arranging import Split
from .tasks.endgame import Endgame
from .tasks.paying import Pay
from .views.board import BOARD_ID
from .views.overview import RESET_ID, RESTORE_ID
from .views.parts import DRILLS, HEADING_ID, NEXT_ID, address
from .views.response import RESPONSE_ID, RETRY_ID, headline, help_text
from .widget import Course, with_latest


@Course.event
def go(course: Course, to: dict[str, str]) -> None:
    course.go(resolve(to, course.saved, course.preferred, course.request.seed), HEADING_ID)
    if course.exercise:
        course.saved = replace(course.saved, last=course.exercise.id)
        if course.attempt.solved:
            del course.session.attempts[course.asking]


@Course.event
def copy(course: Course) -> None:
    course.reply.copy = course.request.address + address(course.screen)


@Course.event
def rules(course: Course, name: str, value: str) -> None:
    course.prefer(name, value)


@Course.event
def pick(course: Course, value: str) -> None:
    if not course.attempt.solved:
        attempt = course.attempt = course.attempt.pick(value)
        if isinstance(attempt.task, Pay):
            course.announce(attempt.task.describe(attempt.offer))


@Course.event
def submit(course: Course, value: str) -> None:
    attempt = course.attempt
    if attempt.picked:
        move(course, attempt.offer)
    else:
        key = "learn.no_chips" if isinstance(attempt.task, Pay) else "learn.nothing_picked"
        course.reply.toast = course.ctx.text(key)


@Course.event
def move(course: Course, value: str) -> None:
    if not course.attempt.solved:
        _show(course, course.attempt.move(value))


@Course.event
def undo(course: Course, value: str) -> None:
    _show(course, course.attempt.undo())


@Course.event
def retry(course: Course, value: str) -> None:
    _show(course, course.attempt.retry())


@Course.event
def help_(course: Course, value: str) -> None:
    attempt = course.attempt = course.attempt.helped(int(value))
    course.announce(*filter(None, [help_text(attempt, course.text("hint"))]))
    course.reply.focus = RESPONSE_ID


def _show(course: Course, attempt: Attempt) -> None:
    course.attempt = attempt
    advice = help_text(attempt, course.text("hint"))
    course.reply.reveal = RESPONSE_ID if attempt.result or advice else BOARD_ID
    if result := attempt.result:
        _record(course, attempt)
        lesson = course.text("lesson") if result.right else None
        course.announce(headline(result), *result.why, *filter(None, [lesson]))
    else:
        course.announce(*_spoken_scene(attempt), *filter(None, [advice]))
    if attempt.ended:
        course.reply.focus = NEXT_ID if attempt.solved else RETRY_ID


def _spoken_scene(attempt: Attempt) -> list[Phrase]:
    changes = isinstance(attempt.task, Endgame | Split)
    rows = attempt.task.scene(attempt.rules, attempt.moves) if changes else []
    return [
        Phrase(
            "verdict.of_side",
            side=row.label,
            remark=row.note or Phrase("learn.tiles", tiles=row.tiles),
        )
        for row in rows
    ]


def _record(course: Course, attempt: Attempt) -> None:
    session = course.session
    if exercise := course.exercise:
        course.saved = replace(course.saved, last=exercise.id)
    elif course.drill and course.asking not in session.answers:
        session.answers = with_latest(session.answers, course.asking, attempt.solved)
        course.saved = course.saved.answering(course.asking, course.drill.topic, attempt.solved)


@Course.event
def reset(course: Course) -> None:
    """Clears what this screen shows. A stage then starts over, and is where to carry on."""
    progress, session = course.saved, course.session
    if course.screen == DRILLS:
        shown = Progress(drills={t: r for t, r in progress.drills.items() if t in TOPICS})
    else:
        stage = STAGES[course.screen["stage"]]
        ids = [exercise.id for exercise in stage.exercises]
        shown = Progress(progress.marks(stage), progress.last, tried=progress.tried & {*ids})
        session.attempts = {id: kept for id, kept in session.attempts.items() if id not in ids}
        progress = replace(progress, last=ids[0])
    course.saved = progress.without(shown)
    if earlier := session.cleared.get(course.reset_key):
        shown = shown.after(PROGRESS.loads(earlier))
    session.cleared[course.reset_key] = PROGRESS.dumps(shown)
    course.announce(Phrase("drill.was_reset" if course.screen == DRILLS else "learn.was_reset"))
    course.reply.focus = RESTORE_ID


@Course.event
def restore(course: Course) -> None:
    """What was cleared joins whatever has been done since, in any tab."""
    cleared = PROGRESS.loads(course.session.cleared.pop(course.reset_key))
    course.saved = replace(course.saved.after(cleared), last=cleared.last or course.saved.last)
    course.reply.focus, course.reply.toast = RESET_ID, course.ctx.text("learn.restored")
