"""A browser tab without the browser: it taps what a view offers, and keeps what a page would."""

import json
from html.parser import HTMLParser
from urllib.parse import parse_qsl
from xml.etree import ElementTree

from lexio_rules.lab.mining.store import published
from lexio_rules.web import widget_class
from lexio_rules.web.runtime.handler import handle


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


class Tab:
    """Tabs given the same `stored` list, which holds the widget's slots, are on one device.

    A subclass names its `widget`, and the `prefix` that its ids share.
    """

    widget = None
    prefix = ""
    now = "2026-01-31T20:15"
    is_online = True

    def __init__(self, stored=None, lang="en", preferred=None, query=None, fragment="", seed=0):
        self.stored = [] if stored is None else stored
        self.others = {}
        """What it has saved for other widgets, by name."""
        self.preferences = {"version": 1, "rules": preferred} if preferred else None
        self.lang, self.seed, self.session, self.html = lang, seed, None, ""
        self.query, self.fragment, self.screen, self.earlier = query or {}, fragment, None, []
        self.reload()

    def reload(self):
        return self.send("open")

    def back(self):
        self.query, self.fragment, self.screen = self.earlier.pop()
        return self.reload()

    def follow(self, **query):
        """Arrives by a link, as from another page of the site or its other language."""
        self.query, self.fragment, self.screen = query, "", None
        return self.reload()

    def request(self, event, args=None, fields=None, changed=None):
        kept = widget_class(self.widget).STORED
        stored = {kept.slot(number): text for number, text in enumerate(self.stored)} | self.others
        if self.preferences:
            stored["preferences"] = json.dumps(self.preferences)
        place = {"query": self.query, "fragment": self.fragment, "screen": self.screen}
        return (place if event == "open" else {}) | {
            "lang": self.lang,
            "base": "../",
            "event": event,
            "args": args or {},
            "fields": fields or {},
            "changed": changed or {},
            "session": self.session,
            "stored": stored,
            "address": f"https://example.org/lexio/{self.widget}/",
            "now": self.now,
            "seed": self.seed,
        }

    def send(self, event, args=None, fields=None, changed=None):
        request = self.request(event, args, fields, changed) | {"files": {}}
        while "wants" in (reply := json.loads(handle(self.widget, json.dumps(request)))):
            name = reply["wants"]
            request["files"][name] = published()[name] if self.is_online else None
        self.reply = reply
        self.seed += 1
        self.session, self.html, self._view = reply["session"], reply.get("html", ""), None
        for name, text in reply.get("save", {}).items():
            if name == "preferences":
                self.preferences = json.loads(text or "null")
            elif name.partition(".")[0] != self.widget:
                self.others[name] = text
            else:
                slot = int(name.partition(".")[2] or 0)
                self.stored[slot : slot + 1] = [text]
        while self.stored and not self.stored[-1]:
            self.stored.pop()
        if reply.get("pushes"):
            self.earlier.append((self.query, self.fragment, self.screen))
        if "location" in reply:
            self.query, self.screen = dict(parse_qsl(reply["location"][1:])), reply["screen"]
            self.fragment = self.fragment if event in ("open", "refresh") else ""
        return self

    @property
    def view(self):
        if self._view is None:
            parser = _TreeParser()
            parser.feed(f"<main>{self.html}</main>")
            self._view = parser.builder.close()
        return self._view

    @property
    def text(self):
        return text_of(self.view)

    @property
    def problem(self):
        notice = self.view.find(".//*[@id='lx-problem']")
        return None if notice is None else text_of(notice)

    def find(self, name):
        return self.view.find(f".//*[@id='{self.prefix}{name}']")

    @property
    def fields(self):
        """The form fields' values, as drawn."""
        values = {}
        for field in self.view.iterfind(".//*[@name]"):
            if field.tag == "select":
                chosen, *_ = *field.iterfind("option[@selected]"), field[0]
                values[field.get("name")] = chosen.get("value")
            elif field.get("type") not in ("radio", "checkbox") or "checked" in field.attrib:
                values[field.get("name")] = field.get("value", "")
        return values

    def event_of(self, element):
        """What a tap on an element sends. Keep it to send it twice, or from an outdated view."""
        element = self.find(element) if isinstance(element, str) else element
        assert "disabled" not in element.attrib
        return element.get("data-event"), json.loads(element.get("data-args")), self.fields

    def tap(self, *elements):
        for element in elements:
            self.send(*self.event_of(element))
        return self

    def fill(self, **values):
        for name, value in values.items():
            field = self.view.find(f".//*[@name='{name}']")
            self.send(*self.event_of(field), {"name": name, "value": str(value)})
        return self

    def open_file(self, text):
        field = self.view.find(".//*[@type='file']")
        return self.send(*self.event_of(field), {"name": "", "value": "a.json", "text": text})

    def undo(self):
        """Presses the button in the toast."""
        return self.send(**self.reply["undo"])

    @property
    def timer(self):
        return self.view.find(".//*[@data-after]")

    def wait(self):
        """Lets the timers run out."""
        while self.timer is not None:
            self.tap(self.timer)
        return self
