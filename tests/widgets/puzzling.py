"""Solving puzzles in a tab."""

from lexio_rules.lab.mining import store
from lexio_rules.web.puzzles.model import defence
from lexio_rules.web.puzzles.model.attempt import Attempt
from lexio_rules.web.puzzles.model.puzzle import choice, choices, read
from lexio_rules.web.puzzles.saved import PUZZLE_PROGRESS
from tests.widgets import driver

PUZZLES = {puzzle.id: puzzle for puzzle in store.load().values()}


def first(holds):
    return next(filter(holds, PUZZLES.values()))


class Tab(driver.Tab):
    widget, prefix = "puzzles", "puzzles-"

    @property
    def progress(self):
        return PUZZLE_PROGRESS.format.loads(self.stored[0])

    @property
    def status(self):
        return self.find("table").get("data-status")

    @property
    def verdict(self):
        return driver.text_of(self.find("verdict"))

    @property
    def attempt(self):
        id = self.event_of("show")[1]["when"].partition(".")[0]
        puzzle = PUZZLES.get(id) or self.progress.mistakes[id].puzzle()
        state = self.session["state"]
        return Attempt(puzzle, tuple(map(read, state["lines"][state["place"]])))

    def on(self, day):
        self.now = f"{day}T09:00"
        return self.follow()

    def make(self, move):
        if move is None:
            return self.tap("pass").wait()
        event, args, _ = self.event_of("hand")
        return self.send(event, args, {f"tile-{tile}": str(tile) for tile in move}).wait()

    def solve(self):
        while self.status == "asking":
            attempt = self.attempt
            later = attempt.line and defence.solved(attempt.views[-1]).wins
            self.make(choice(later[0]) if later else attempt.puzzle.answers[0])
        return self

    def miss(self):
        puzzle = self.attempt.puzzle
        return self.make(next(m for m in choices(puzzle.view) if m not in puzzle.answers))
