"""What every widget does for an event: open storage and the session, dispatch, save and draw."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar
from zlib import crc32

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...text.errors import cause
from ...text.phrase import Phrase
from ..views.context import Context, query_string
from ..views.controls import notice
from ..views.html import WHEN, Html, join, offers
from . import preferences
from .protocol import Reply, Request, Screen
from .stored import DOWNLOAD_KEPT, Slots, Stored
from .typed import argument_types, check_arguments, read_session

Saved = TypeVar("Saved")
Other = TypeVar("Other")
Session = TypeVar("Session")
Event = TypeVar("Event", bound=Callable[..., None])

SHARED_TOPICS = ("error", "fix", "name", "page", "verdict")
PROBLEM_ID = "lx-problem"
_LOOKS = ("open", "refresh")
_FILES: dict[str, str] = {}
"""The data files that have arrived. A worker serves one release, so they never change."""


class _FileWantedError(Exception):
    """Ends an event that needs a data file, whose name is the argument."""


class Widget(Generic[Saved, Session]):
    """One tab's widget, for the length of one event.

    A view is a function of `saved`, `session` and `screen` alone, and an event is carried out only
    if that view offers it. So a doubled, late or outdated tap needs no guard of its own.
    """

    TOPICS: ClassVar[tuple[str, ...]]
    """The message topics that it needs besides `SHARED_TOPICS`."""
    SESSION: ClassVar[type]
    """A dataclass of JSON values with defaults: what a tab keeps across reloads and languages."""
    STORED: ClassVar[Stored[Any] | None] = None
    TIMED: ClassVar[tuple[str, ...]] = ()
    """The events that a `timer` sends. Nobody needs telling when one comes too late."""
    HOME: ClassVar[Screen] = {}
    """Shown in place of a screen that `locate` refuses."""

    _events: ClassVar[dict[str, Callable[..., None]]]
    _unguarded: ClassVar[set[str]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._events, cls._unguarded = {DOWNLOAD_KEPT: Widget._download_kept}, set()

    @classmethod
    def event(cls, function: Event) -> Event:
        """Declares an event: a function of the widget and the arguments that `on` gives."""
        argument_types(function)
        cls._events[function.__name__.rstrip("_")] = function
        return function

    @classmethod
    def unguarded_event(cls, function: Event) -> Event:
        """An event that no view need offer, such as a toast's Undo. It must be safe at any time."""
        cls._unguarded.add(function.__name__.rstrip("_"))
        return cls.event(function)

    @classmethod
    def handle(cls, request: Request) -> Reply:
        _FILES.update({name: text for name, text in request.files.items() if text is not None})
        try:
            return cls(request)._answer()
        except _FileWantedError as wanted:
            return Reply(wants=wanted.args[0])

    @classmethod
    def reads(cls) -> list[str]:
        """The names on the device that come with each request, along with their further slots."""
        return [preferences.NAME, *([cls.STORED.name] if cls.STORED else [])]

    @classmethod
    def first_view(cls, ctx: Context) -> Html:
        """What the build puts in the page: a newcomer's view."""
        return Html(cls.handle(Request(ctx)).html)

    def __init__(self, request: Request) -> None:
        kept = request.session if isinstance(request.session, dict) else {}
        self.request, self.ctx, self.reply = request, request.ctx, Reply()
        self.session: Session = read_session(self.SESSION, kept.get("state", {}))
        self.screen: Screen = kept.get("screen", {})
        self.problem: LexioError | None = None
        """Why this event was refused. It is shown on top, unless `draw` has taken it."""
        self._seen = kept.get("seen")
        self._stored = dict(request.stored)

    def locate(self, wanted: Screen) -> Screen:
        """The screen for a link's query or a history entry. `self.screen` is the tab's last."""
        return {}

    def catch_up(self) -> None:
        """Drops from the screen and the session what the stored data has left behind."""

    def draw(self) -> Html | None:
        raise NotImplementedError

    def is_worth_keeping(self) -> bool:
        """Whether `saved` holds more than a reader could do again in a moment."""
        return False

    def query(self) -> Mapping[str, str] | None:
        """The link to this screen; None leaves the address as it is."""
        return self.screen

    @cached_property
    def saved(self) -> Saved:
        """Change or replace it, and the frame stores it."""
        value: Saved = self._slots.value
        return value

    @property
    def preferred(self) -> Rules:
        """The rules remembered across the site."""
        return preferences.preferred_rules(self._stored)

    def prefer(self, name: str, value: str) -> None:
        """Remembers the one setting that the reader changed."""
        self._stored |= preferences.remembering(self._stored, name, value)

    def file(self, name: str) -> str | None:
        """One of the site's JSON data files, or None if the page has just failed to fetch it."""
        if name not in _FILES and name not in self.request.files:
            raise _FileWantedError(name)
        return _FILES.get(name)

    def update(self, stored: Stored[Other], change: Callable[[Other], Other]) -> None:
        """Changes another widget's data, which `reads` must name."""
        slots = Slots(stored, self._stored)
        if (changed := change(slots.value)) != slots.value:
            self._stored |= slots.saving(changed)

    def go(self, screen: Screen, focus: str | None = None) -> None:
        """Shows another screen, from which Back returns to this one."""
        self.reply.pushes = screen != self.screen or None
        self.screen, self.reply.focus = screen, focus

    def announce(self, *phrases: Phrase) -> None:
        said = self.ctx.space.join(phrase.text(self.ctx.lang) for phrase in phrases)
        self.reply.announce = said or None

    def offer_undo(self, done: str, event: Callable[..., None], **args: object) -> None:
        """Says the message `done`, beside a button that sends an unguarded event."""
        self.reply.toast = self.ctx.text(done)
        self.reply.undo = {"event": event.__name__, "args": args}

    def take_problem(self) -> LexioError | None:
        """For a view that shows it beside its cause, in an element with `PROBLEM_ID`."""
        problem, self.problem = self.problem, None
        return problem

    def describe(self, problem: LexioError) -> Phrase:
        return cause(problem)

    def problem_notice(self, problem: LexioError | None) -> Html | None:
        if problem is None:
            return None
        said = self.ctx.phrase(self.describe(problem))
        return notice(said, tone="bad", id=PROBLEM_ID, tabindex=-1, role="alert")

    @cached_property
    def _slots(self) -> Slots[Any]:
        assert self.STORED, "this widget stores nothing"
        return Slots(self.STORED, self.request.stored)

    def _answer(self) -> Reply:
        request, reply = self.request, self.reply
        if request.event == "open" or self._seen is None:
            self._open()
        self.catch_up()
        if request.event not in _LOOKS:
            self._dispatch()
            self.catch_up()
            if self.problem:
                reply.reveal = PROBLEM_ID
        reply.html = self._view()
        reply.screen, query = self.screen, self.query()
        if query is not None:
            reply.location = query_string(query)
        reply.save = {n: t for n, t in self._stored.items() if t != request.stored.get(n)} or None
        reply.worth_keeping = self.is_worth_keeping() if reply.save else None
        seen = _checksum(self._stored)
        reply.session = {"screen": self.screen, "state": vars(self.session), "seen": seen}
        return reply

    def _open(self) -> None:
        try:
            self.screen = self.locate(self.request.screen or self.request.query)
        except LexioError as error:
            self.screen, self.problem = self.HOME, error

    def _dispatch(self) -> None:
        request, problem = self.request, self.take_problem()
        event = self._events[request.event]
        arguments = {name: value for name, value in request.args.items() if name != WHEN}
        if request.event not in self._unguarded and not offers(
            self._view() or "", request.event, request.args
        ):
            self.problem = problem
            is_tap = request.event not in self.TIMED
            if is_tap and not problem and self._seen != _checksum(request.stored):
                self.reply.toast = self.ctx.text("page.changed_elsewhere")
            return
        arguments |= request.changed
        check_arguments(event, arguments)
        try:
            event(self, **arguments)
        except LexioError as error:
            self.problem = error
        # Only a tap saves, since a save makes every other tab refresh.
        if self.STORED:
            self._stored |= self._slots.saving(self.saved)

    def _view(self) -> Html | None:
        if (view := self.draw()) is None:
            return None
        kept = self._slots.report(self.ctx) if self.STORED else None
        return join(kept, self.problem_notice(self.take_problem()), view)

    def _download_kept(self, name: str) -> None:
        self.reply.download = f"lexio-{name.partition('.')[0]}-kept.json", self._stored[name]


def _checksum(stored: Mapping[str, str]) -> int:
    return sum(crc32(text.encode(errors="replace")) for text in stored.values())
