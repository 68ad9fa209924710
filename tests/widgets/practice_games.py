"""The practice table driven as the page drives it, and real requests for the benchmark."""

import json
from html.parser import HTMLParser

from lexio_rules.bots import make_bot
from lexio_rules.widgets.practice.saved import FORMAT, read_link
from tests.widgets.tabs import WidgetTab


class _Elements(HTMLParser):
    """The attributes of every element that has an id or a name."""

    def __init__(self, html):
        super().__init__()
        self.found = {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if key := attributes.get("id") or attributes.get("name"):
            self.found[key.removeprefix("practice-")] = attributes


class BrowserTab(WidgetTab):
    widget = "practice"

    def __init__(self, stored=None, query=None, **options):
        super().__init__(stored, query=query, **options)
        self.html, self.later = "", None
        self.send("open")

    def send(self, event, args=None, fields=None):
        reply = self.exchange(event, args, fields)
        if "html" in reply:
            self.html, self.later = reply["html"], reply.get("later")
        return reply

    @property
    def elements(self):
        return _Elements(self.html).found

    @property
    def checked(self):
        """The selected tiles' codes."""
        boxes = (e for e in self.elements.values() if e.get("name", "").startswith("tile-"))
        return [box["value"] for box in boxes if "checked" in box]

    @property
    def game(self):
        saved = FORMAT.loads(self.stored[-1])
        return saved.resumed(read_link(self.query)) if "game" in self.query else saved.match

    def event_of(self, name):
        """What a tap on this element would send now. Play submits the hand's form."""
        element = self.elements["hand" if name == "play" else name]
        return element["data-event"], json.loads(element.get("data-args", "{}"))

    def tap(self, name, tiles=()):
        return self.send(*self.event_of(name), _tile_fields(tiles))

    def pick(self, tiles):
        return self.send("pick", fields=_tile_fields(tiles))

    def choose(self, name, value):
        return self.send(self.elements[name]["data-event"], {"name": name, "value": value})

    def deal(self, **choices):
        for name, value in choices.items():
            self.choose(name, value)
        self.tap("deal")
        return self

    def wait(self):
        """Let the timers run out: the bots move, or the review finishes."""
        while self.later:
            self.send(self.later[1])
        return self

    def move(self, level="steady"):
        tiles = make_bot(level).choose(self.game.view)
        return self.tap("play", tiles) if tiles else self.tap("pass")

    def play_round(self, level="steady"):
        while not self.game.state.is_over:
            if self.game.readers_turn:
                self.move(level)
            else:
                self.send(self.later[1])
        return self


def _tile_fields(tiles):
    return {f"tile-{tile}": str(tile) for tile in tiles}


def bot_turn_requests(count, players=4):
    """Requests that each make one expert move, in the order of real matches.

    Forced passes are among them as often as they occur. Each stands alone: any order will do.
    """
    tab, requests = BrowserTab(lang="ko", seed=2026).deal(players=str(players), bots="expert"), []
    while len(requests) < count:
        game = tab.game
        if game.bots_turn:
            requests.append(tab.request(tab.later[1]))
            tab.send(tab.later[1])
        elif game.readers_turn:
            tab.move()
        elif game.match.is_over:
            tab.tap("new")
            tab.tap("deal")
        else:
            tab.tap("next")
    return requests
