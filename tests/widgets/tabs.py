"""A browser tab without the browser: it carries requests and keeps what the page would keep."""

import json
from urllib.parse import parse_qsl

from lexio_rules.worker.handler import handle


class WidgetTab:
    """Tabs given the same `stored` list are on one device."""

    widget = None

    def __init__(self, stored=None, lang="en", preferred=None, query=None, fragment="", seed=0):
        self.stored = [] if stored is None else stored
        self.lang, self.preferred, self.seed = lang, preferred or {}, seed
        self.query, self.fragment, self.session = query or {}, fragment, None

    def request(self, event, args=None, fields=None):
        kept = ("lang", "session", "preferred", "query", "fragment", "seed")
        return {name: getattr(self, name) for name in kept} | {
            "base": "../",
            "event": event,
            "args": args or {},
            "fields": fields or {},
            "stored": list(self.stored),
            "address": f"https://example.org/lexio/{self.widget}/",
            "now": "2026-01-31T20:15",
        }

    def exchange(self, event, args=None, fields=None):
        self.seed += 1
        message = json.dumps(self.request(event, args, fields))
        reply = self.reply = json.loads(handle(self.widget, message))
        self.session = reply.get("session", self.session)
        if "save" in reply:
            slot, text = reply["save"]
            self.stored[slot : slot + 1] = [text]
        if "location" in reply:
            query, _, self.fragment = reply["location"].partition("#")
            self.query = dict(parse_qsl(query.removeprefix("?")))
        return reply
