"""Each widget's part in the tests of the frame. A new widget adds a row to `JOURNEYS`."""

from dataclasses import dataclass, replace
from urllib.parse import urlencode

import pytest

from lexio_rules import Round, Rules, to_record
from tests.browser.driving import PHONE, settled
from tests.site import ROOT

SHORT_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
HANDS = ["3c 3h 4c 5d 6s 7h 8c 8d 9h 1d 2s", "3d 4h 4d 5c 6c 7c 9c", "3s 4s 5h 6h 7d 8h 9d"]
DEAL = urlencode({"game": to_record(Round.from_hands(Rules(3), HANDS)), "bots": "greedy"})
PROGRESS = (ROOT / "tests/released/v1/learn.json").read_text("utf-8").replace("\n", "")

# All that a reader could see change, apart from the words.
STATE = """() => [...document.querySelectorAll(".lx-view *")].map((e) => [
  e.id, [...e.classList].filter((name) => name.startsWith("lx-")), e.checked, e.ariaPressed,
  e.matches("input, select") ? e.value : "",
  e.matches("b, .lx-tile") ? e.textContent.match(/\\d+/) : "",
].join()).filter((line) => /[^,]/.test(line))"""


@dataclass(frozen=True)
class Journey:
    """A step is a selector to tap, or a field's selector and a value."""

    widget: str
    work: tuple
    """From a newcomer's page to something worth keeping."""
    onward: str
    """A tap that then brings other controls under the finger."""
    answer: str
    """What that tap brings, which must be on a short screen."""
    waits: str
    """A button of the first view that needs the engine."""
    early: tuple = ()
    """What a newcomer can do while the engine loads, and an element that then shows it."""
    saves: tuple = ()
    """After `work`: a step that changes what is stored, then the steps that change it otherwise."""
    query: str = ""
    has_screens: bool = True

    @property
    def address(self):
        return f"en/{self.widget}/{self.query}"


JOURNEYS = [
    Journey(
        "judge",
        work=(("#previous", "3~7"), ("#challenge", "34567")),
        onward="#verdict .lx-pick",
        answer="#verdict .lx-outcome",
        early=((("#previous", "3c"),), "#previous-tiles .lx-tile"),
        waits="[data-event=copy_link]",
        has_screens=False,
    ),
    Journey(
        "scores",
        work=("#scores-players-3", "#scores-confirm", *(f"#scores-key-{n}" for n in (0, 4, 4))),
        onward="#scores-save",
        answer="#scores-stage",
        early=((("#scores-name0", "Early"),), "#scores-name0[value=Early]"),
        waits="#scores-confirm",
        saves=("#scores-more-1", "#scores-more-2"),
    ),
    Journey(
        "learn",
        work=("#lx-learn-option-0", "#lx-learn-option-1"),
        onward="#lx-learn-next",
        answer="#lx-learn-heading",
        early=(("#lx-learn-option-1", "#lx-learn-next"), ".lx-learn-done + .lx-learn-here"),
        waits="#lx-learn-back",
        saves=("#lx-learn-next", ".lx-learn-foot .lx-link", "#lx-learn-option-2"),
        query="?exercise=first-1",
    ),
    Journey(
        "practice",
        work=(("[name=bots]", "greedy"), "#practice-deal", ("#practice-pace", "manual")),
        onward="#practice-new",
        answer="#practice-setup",
        early=((("[name=length]", "3"),), "[name=length] [value='3'][selected]"),
        waits="#practice-deal",
        saves=("#practice-tracker", "#practice-sort"),
    ),
    Journey(
        "analysis",
        work=(("#analysis-players", "3"), ("#analysis-hand", "3c 5h 5d 2s")),
        onward=".lx-board-play",
        answer=".lx-marked",
        early=((("#analysis-hand", "3c"),), ".lx-open-hand .lx-tile"),
        waits="#analysis-example",
        has_screens=False,
    ),
    Journey(
        "puzzles",
        work=(("[name=theme]", "split"),),
        onward="#puzzles-run",
        answer="#puzzles-table",
        early=((("[name=theme]", "pass"),), "[name=theme] [value=pass][selected]"),
        waits="#puzzles-daily",
        saves=(("[name=theme]", "block"), ("[name=theme]", "shed")),
    ),
    Journey(
        "backup",
        work=(("#backup-text", PROGRESS), "#backup-open"),
        onward="#backup-restore",
        answer="#backup-done",
        early=((("#backup-text", "Early"),), "#backup-text[value=Early]"),
        waits="#backup-save",
    ),
]
# Not one of `JOURNEYS`, which has a row a widget: a drill's question, answered.
DRILL = replace(
    next(journey for journey in JOURNEYS if journey.widget == "learn"),
    work=("#lx-learn-option-0",),
    query="?drill=singles&seed=1&question=1",
)


def over(journeys):
    return pytest.mark.parametrize("journey", journeys, ids=lambda journey: journey.widget)


def do(page, *steps):
    page.bring_to_front()
    for step in steps:
        if isinstance(step, str):
            page.locator(step).first.tap(force=step == "#practice-sort")
        elif page.locator(step[0]).evaluate("field => field.matches('select')"):
            page.select_option(*step)
        else:
            page.fill(*step)


def at_work(context, journey):
    page = context.new_page()
    page.goto(journey.address)
    settled(page)
    for step in journey.work:
        do(page, step)
        thought_out(page)
    return page


def thought_out(page):
    """Also waits for work that a widget does in steps."""
    settled(page)
    page.wait_for_selector(".lx-view [aria-busy=true]", state="detached")
    settled(page)


def state(page):
    thought_out(page)
    return page.evaluate(STATE)
