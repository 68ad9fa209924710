"""A reader who uses the course through its handler, tapping only what the view offers."""

from lexio_rules.web.learn.course import EXERCISES
from lexio_rules.web.learn.drill import Drill
from lexio_rules.web.learn.saved import PROGRESS
from lexio_rules.web.learn.tasks.paying import Pay
from lexio_rules.web.learn.tasks.rack import RackTask
from lexio_rules.web.learn.tasks.task import PASS
from tests.widgets.driver import Tab


def taps(task, moves):
    """The ids of the buttons that make these moves."""
    for move in moves:
        if isinstance(task, Pay):
            tens, rest = divmod(int(move), 10)
            chips = [10] * tens + [5] * (rest // 5) + [1] * (rest % 5)
            yield from (*(f"lx-learn-chip-{chip}" for chip in chips), "lx-learn-submit")
        elif move == PASS:
            yield "lx-learn-move-pass"
        elif isinstance(task, RackTask):
            yield from (*(f"lx-learn-tile-{code}" for code in move.split()), "lx-learn-submit")
        else:
            yield f"lx-learn-option-{move if move.isdecimal() else task.hands.index(move)}"


class Reader(Tab):
    widget = "learn"

    def __init__(self, lang="en", stored=None, preferred=None, fresh=7, fragment="", **query):
        super().__init__(stored, lang, preferred, query, fragment, seed=fresh)

    def make(self, moves):
        return self.tap(*taps(self.task, moves))

    @property
    def task(self):
        if "drill" in self.screen:
            return Drill.from_params(self.screen).question.task
        return EXERCISES[self.screen["exercise"]].task

    @property
    def progress(self):
        return PROGRESS.loads(self.stored[-1])
