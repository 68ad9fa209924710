"""A tab on the scorekeeper."""

from lexio_rules.web.scores import shelf
from lexio_rules.web.scores.library import LIBRARY
from tests.widgets import driver
from tests.widgets.driver import text_of

ADDRESS = "https://example.org/lexio/scores/"


class Tab(driver.Tab):
    widget, prefix = "scores", "scores-"

    def reload(self):
        """As after the engine has restarted, when only the stored text is left."""
        shelf._last.clear()
        return super().reload()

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
    def sheets(self):
        return [ledger.sheet for ledger in LIBRARY.loads(self.stored[-1]).ledgers.values()]
