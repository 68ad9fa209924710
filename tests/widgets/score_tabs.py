"""A browser tab on the scorekeeper, without the browser: it taps what the view offers."""

import json
from html.parser import HTMLParser
from xml.etree import ElementTree

from lexio_rules.widgets.scores.library import LIBRARY
from tests.widgets.tabs import WidgetTab

ADDRESS = "https://example.org/lexio/scores/"


class _TreeParser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.builder = ElementTree.TreeBuilder()

    def handle_starttag(self, tag, attrs):
        self.builder.start(tag, {name: value or "" for name, value in attrs})
        if tag in ("br", "input"):
            self.builder.end(tag)

    def handle_endtag(self, tag):
        self.builder.end(tag)

    def handle_data(self, data):
        self.builder.data(data)


def text_of(element):
    return "".join(element.itertext())


class Tab(WidgetTab):
    widget = "scores"

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.reload()

    def reload(self):
        self.session = None
        return self.send("open")

    def send(self, event, args=None, fields=None):
        reply = self.exchange(event, args, fields)
        if "html" in reply:
            parser = _TreeParser()
            parser.feed(f"<main>{reply['html']}</main>")
            self.view = parser.builder.close()
        return self

    def find(self, name):
        return self.view.find(f".//*[@id='scores-{name}']")

    def event_of(self, element, **more):
        """What a tap on an element sends. Keep it to send it twice, or from an outdated view."""
        fields = {}
        for field in self.view.iterfind(".//*[@name]"):
            if field.tag == "select":
                chosen, *_ = *field.iterfind("option[@selected]"), field[0]
                fields[field.get("name")] = chosen.get("value")
            elif field.get("type") != "radio" or "checked" in field.attrib:
                fields[field.get("name")] = field.get("value")
        return element.get("data-event"), json.loads(element.get("data-args", "{}")) | more, fields

    def tap(self, *names):
        for name in names:
            self.send(*self.event_of(self.find(name)))
        return self

    def fill(self, **values):
        for name, value in values.items():
            field = self.view.find(f".//*[@name='{name}']")
            self.send(*self.event_of(field, name=name, value=str(value)))
        return self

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

    def open_file(self, text):
        return self.send(*self.event_of(self.find("file"), text=text))

    def having(self, name):
        return [e for e in self.view.iter() if f"lx-scores-{name}" in e.get("class", "").split()]

    def texts(self, name):
        return list(map(text_of, self.having(name)))

    @property
    def text(self):
        return text_of(self.view)

    @property
    def heading(self):
        return text_of(self.find("stage"))

    @property
    def problem(self):
        notice = self.find("problem")
        return None if notice is None else text_of(notice)

    @property
    def standings(self):
        """Chips by name, as shown."""
        rows = self.having("standings")[0].iterfind("tbody/tr")
        return {text_of(row[1]): int(text_of(row[3]).replace("−", "-")) for row in rows}

    @property
    def sheets(self):
        return [ledger.sheet for ledger in LIBRARY.loads(self.stored[-1]).ledgers.values()]
