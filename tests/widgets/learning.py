"""A reader who uses the course through its handler, tapping only what the view offers."""

import json
import re
from html.parser import HTMLParser

from lexio_rules.teaching.course import EXERCISES
from lexio_rules.teaching.drill import Drill
from lexio_rules.teaching.tasks.paying import Pay
from lexio_rules.teaching.tasks.rack import RackTask
from lexio_rules.teaching.tasks.task import PASS
from lexio_rules.views.context import Context
from lexio_rules.widgets.learn import handle
from lexio_rules.widgets.learn.saved import PROGRESS
from lexio_rules.widgets.protocol import Request


class Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.all = []
        self.feed(html)
        self.by_id = {found["id"]: found for found in self.all if "id" in found}

    def handle_starttag(self, tag, attrs):
        self.all.append(dict(attrs))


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


class Reader:
    def __init__(self, lang="en", stored=(), preferred=None, fresh=7, **query):
        self.ctx, self.stored, self.session = Context(lang, "../"), list(stored), None
        self.given = {"preferred": preferred or {}, "seed": fresh, "query": query}
        self.send("open")

    def send(self, event, /, **args):
        state = {"session": self.session, "stored": self.stored, "address": "https://x.test/learn/"}
        self.reply = handle(Request(self.ctx, event, args, **state, **self.given))
        self.session, self.html = json.loads(json.dumps(self.reply.session)), self.reply.html
        if self.reply.save:
            slot, text = self.reply.save
            self.stored[slot : slot + 1] = [text]
        return self

    def press(self, element):
        assert "disabled" not in element
        return self.send(element["data-event"], **json.loads(element.get("data-args", "{}")))

    def tap(self, *ids):
        for id in ids:
            self.press(self.element(id))
        return self

    def element(self, id):
        return Elements(re.search(f'<[^<]* id="{id}"[^>]*>', self.html)[0]).by_id[id]

    def make(self, moves):
        return self.tap(*taps(self.task, moves))

    @property
    def place(self):
        return self.session["place"]

    @property
    def task(self):
        if "drill" in self.place:
            return Drill.from_params(self.place).question.task
        return EXERCISES[self.place["exercise"]].task

    @property
    def text(self):
        return re.sub(r"<[^>]*>", "", self.html)

    @property
    def progress(self):
        return PROGRESS.loads(self.stored[-1])
