"""Every widget's main job in WebKit, and a smoke test in Firefox: `make test-browsers`."""

import json

import pytest

from lexio_rules.web import WIDGETS
from tests.browser.journeys import DEAL, DRILL, JOURNEYS, PROGRESS, over
from tests.other_browsers.driving import Reader, firefox, webkit
from tests.site import SUB_PATH, serve


@pytest.fixture(scope="module")
def root(site):
    with serve(site) as server:
        yield server.url


@pytest.fixture(scope="module")
def driver():
    with webkit() as running:
        yield running


@pytest.fixture
def reader(driver, root):
    """A newcomer in WebKit."""
    driver.get(f"{root}licenses/lexio.txt")
    driver.execute_script("localStorage.clear(); sessionStorage.clear()")
    return Reader(driver, root)


def stored(reader, name):
    return json.loads(reader.run("return localStorage[arguments[0]]", f"{SUB_PATH}lexio:{name}"))


def judge_a_hand(reader):
    reader.visit("judge/?previous=22333")
    reader.do(("#challenge", "44455"))
    assert "낼 수 있어요" in reader.find("#verdict[data-outcome=wins]").text
    reader.do("[data-event=swap]")
    reader.find("#verdict[data-outcome=loses]")
    reader.find("#lx-offline[data-state=ready]")


def test_in_firefox_the_judge_answers_and_every_widget_starts(root):
    with firefox() as driver:
        reader = Reader(driver, root)
        judge_a_hand(reader)
        for widget in WIDGETS[1:]:
            reader.visit(f"en/{widget}/")
            assert reader.find(".lx-view").text
            assert not reader.find("#lx-toast").text


def test_the_judge_answers(reader):
    judge_a_hand(reader)


def has_settled(reader):
    assert reader.texts(".lx-scores-standings tbody td:last-child") == ["72", "60", "60"]


def has_learnt(reader):
    assert list(stored(reader, "learn")["solved"]) == ["first-1"]


def has_restored(reader):
    assert stored(reader, "learn")["solved"] == json.loads(PROGRESS)["solved"]


OUTCOMES = {"scores": has_settled, "learn": has_learnt, "backup": has_restored}


@over([*JOURNEYS, DRILL])
def test_a_journey_goes_on_after_back_from_a_rule_page(reader, journey):
    reader.visit(journey.address)
    reader.do(*journey.work)
    before = reader.state
    assert reader.read_a_rule_and_return()
    assert reader.state == before
    reader.do(journey.onward)
    assert reader.state != before
    assert not reader.find("#lx-toast").text
    if journey is not DRILL and journey.widget in OUTCOMES:
        OUTCOMES[journey.widget](reader)


def test_the_bots_play_on_after_back_from_a_rule_page(reader):
    reader.visit(f"en/practice/?{DEAL}")
    reader.do(("#practice-pace", "slow"), "#practice-3c", "#practice-play")
    assert reader.read_a_rule_and_return()
    reader.until(lambda _: len(reader.texts(".lx-practice-log li")) == 3, "both bots' moves")
