"""The practice table driven as the page drives it, and real requests for the benchmark."""

from lexio_rules.bots import make_bot
from lexio_rules.rules.ruleset import PARAMETERS
from lexio_rules.web.practice.saved import FORMAT, Saved, read_link
from tests.widgets.driver import Tab


class BrowserTab(Tab):
    widget, prefix = "practice", "practice-"

    @property
    def checked(self):
        """The selected tiles' codes."""
        return [value for name, value in self.fields.items() if name.startswith("tile-")]

    @property
    def game(self):
        saved = FORMAT.loads(self.stored[-1]) if self.stored else Saved()
        return saved.resumed(read_link(self.query)) if "game" in self.query else saved.match

    def play(self, tiles=()):
        """Play submits the hand's form."""
        return self.send(*self.event_of("hand")[:2], {f"tile-{t}": str(t) for t in tiles})

    def pick(self, tiles):
        return self.send("pick", fields={f"tile-{tile}": tile for tile in tiles})

    def deal(self, **choices):
        """House rules are chosen on their own page, and reach the table as preferences."""
        if house := {name: choices.pop(name) for name in PARAMETERS[1:] if name in choices}:
            self.preferences = {"version": 1, "rules": house}
        return self.fill(**choices).tap("deal")

    def move(self, level="steady"):
        tiles = make_bot(level).choose(self.game.view)
        return self.play(tiles) if tiles else self.tap("pass")

    def play_round(self, level="steady"):
        while not self.game.state.is_over:
            self.move(level) if self.game.readers_turn else self.tap(self.timer)
        return self


def bot_turn_requests(count, players=4, bots="expert"):
    """Requests that each make one bot's move, in the order of real matches.

    Forced passes are among them as often as they occur. Each stands alone: any order will do.
    """
    tab, requests = BrowserTab(lang="ko", seed=2026).deal(players=str(players), bots=bots), []
    while len(requests) < count:
        game = tab.game
        if game.bots_turn:
            requests.append(tab.request(*tab.event_of(tab.timer)))
            tab.tap(tab.timer)
        elif game.readers_turn:
            tab.move()
        elif game.match.is_over:
            tab.tap("new")
            tab.tap("deal")
        else:
            tab.tap("next")
    return requests
