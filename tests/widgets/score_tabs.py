"""A tab on the scorekeeper."""

from lexio_rules.web.scores.saved import SCORES, SavedScores
from tests.widgets import driver
from tests.widgets.driver import text_of
from tests.widgets.score_sheets import sheets_of

ADDRESS = "https://example.org/lexio/scores/"


class Tab(driver.Tab):
    widget, prefix = "scores", "scores-"

    def start(self, *names, **settings):
        if names:
            self.fill(players=len(names), **{f"name{at}": name for at, name in enumerate(names)})
        return self.fill(**settings).tap("confirm")

    def enter(self, left, twos=()):
        self.tap(*(f"key-{count}" for count in left))
        return self.tap(*(f"more-{seat}" for seat, held in enumerate(twos) for _ in range(held)))

    def play(self, *rounds):
        for left in rounds:
            self.enter(left).tap("save", "next")
        return self

    def having(self, name):
        return [e for e in self.view.iter() if f"lx-scores-{name}" in e.get("class", "").split()]

    def texts(self, name):
        return list(map(text_of, self.having(name)))

    @property
    def heading(self):
        return text_of(self.find("stage"))

    @property
    def standings(self):
        """Chips by name, as shown."""
        rows = self.having("standings")[0].iterfind("tbody/tr")
        return {text_of(row[1]): int(text_of(row[3]).replace("−", "-")) for row in rows}

    @property
    def saved(self):
        return SCORES.loads(self.stored[-1]) if self.stored else SavedScores()

    @property
    def sheets(self):
        return sheets_of(self.saved)

    @property
    def link(self):
        """The fragment that sharing the match in view gives."""
        return self.tap("copy_link").reply["copy"].removeprefix(f"{ADDRESS}#")
