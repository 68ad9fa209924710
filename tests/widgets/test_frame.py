"""What the frame guarantees in Python, over every widget, along seeded walks through its views."""

import json
import re

import pytest

from lexio_rules.rules.chance import Chance
from lexio_rules.text.language import LANGUAGES
from lexio_rules.web import WIDGETS, widget_class
from lexio_rules.web.frame.widget import SHARED_TOPICS
from macros.hooks.imports import widget_files
from tests.browser.journeys import JOURNEYS
from tests.site import ROOT
from tests.widgets.driver import Tab

STEPS = 60
DRAWN_WHOLE = [name for name in WIDGETS if name not in ("judge", "backup")]
WITH_SCREENS = [j.widget for j in JOURNEYS if j.has_screens and j.widget in DRAWN_WHOLE]
WITH_DATA = [name for name in DRAWN_WHOLE if widget_class(name).STORED]


def open_tab(name, *args, **options):
    return type("AnyTab", (Tab,), {"widget": name})(*args, **options)


def walk(name, seed):
    """Yields the tab before each of some taps, with what that tap sends."""
    tab, chance = open_tab(name, lang=LANGUAGES[seed % len(LANGUAGES)], seed=seed), Chance(seed)
    for _ in range(STEPS):
        controls = [
            element
            for element in tab.view.iterfind(".//*[@data-event]")
            if element.tag in ("a", "button", "form", "span") and "disabled" not in element.attrib
        ]
        main = [e for e in controls if "lx-primary" in e.get("class", "") or e.tag == "span"]
        event = tab.event_of(chance.pick(main if main and chance.below(2) else controls))
        yield tab, event
        tab.send(*event)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", DRAWN_WHOLE)
def test_a_reload_or_a_language_switch_changes_nothing(name, seed):
    for tab, _ in walk(name, seed):
        screen, stored, html = tab.screen, list(tab.stored), tab.send("refresh").html
        assert (tab.reload().screen, tab.stored) == (screen, stored)
        assert tab.html == html or tab.timer is not None
        assert (tab.follow(**tab.query).screen, tab.stored) == (screen, stored)


@pytest.mark.parametrize("name", WITH_SCREENS)
def test_back_returns_to_each_earlier_screen(name):
    screens = []
    for tab, _ in walk(name, 2):
        screens[len(tab.earlier) :] = [tab.screen]
    assert len(tab.earlier) > 2
    while tab.earlier:
        wanted = screens[len(tab.earlier) - 1]
        tab.back()
        # A match that was deleted or dealt over has no screen any more.
        assert tab.screen == wanted or tab.screen.get("match") != wanted.get("match") or tab.problem


@pytest.mark.parametrize("name", WITH_SCREENS)
def test_a_tap_that_the_view_no_longer_offers_does_nothing(name):
    earlier, ignored = [], 0
    for tab, event in walk(name, 3):
        offered = [(e.get("data-event"), e.get("data-args")) for e in tab.view.iter()]
        for old in earlier[-3:]:
            packed = json.dumps(old[1], ensure_ascii=False, separators=(",", ":"))
            if (old[0], packed) not in offered and old[0] not in widget_class(name)._unguarded:
                before = list(tab.stored), tab.screen, tab.session["state"]
                assert (tab.send(*old).stored, tab.screen, tab.session["state"]) == before
                ignored += 1
        earlier.append(event)
    assert ignored > 10


@pytest.mark.parametrize("name", WIDGETS)
def test_an_unknown_event_fails(name):
    with pytest.raises(KeyError):
        open_tab(name).send("nope")


@pytest.mark.parametrize("args", [{"previous": 3}, {"nope": ""}])
def test_an_argument_of_another_type_or_name_fails(args):
    with pytest.raises(TypeError, match="fill does not take"):
        open_tab("judge").send("fill", args)


@pytest.mark.parametrize("name", WIDGETS)
def test_a_session_from_another_release_is_taken_for_what_still_fits(name):
    tab = open_tab(name)
    html = tab.html
    tab.session["state"] = {"gone": 1} | dict.fromkeys(tab.session["state"], 0.5)
    assert tab.reload().html == html


@pytest.mark.parametrize("name", WITH_DATA)
def test_unreadable_data_can_be_downloaded(name):
    tab = open_tab(name, ["{cut"])
    download = tab.tap(tab.view.find(".//details/button")).reply["download"]
    assert download == [f"lexio-{name}-kept.json", "{cut"]


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_declares_every_topic_that_its_code_names(name):
    topics = {path.stem for path in ROOT.glob("lexio_rules/*/messages/en/[a-z]*.py")}
    files = widget_files(name)
    # The backup page draws nothing of the other widgets, and it alone words their merges.
    if name == "backup":
        files = {path: code for path, code in files.items() if re.search("backup|merging", path)}
    else:
        files = {path: code for path, code in files.items() if not path.endswith("merging.py")}
    named = topics & set(re.findall(r'"(\w+)\.[\w{]', b"".join(files.values()).decode()))
    assert named <= {*SHARED_TOPICS, *widget_class(name).TOPICS} <= topics
