"""What readers stored with a release opens whole. The samples were written by that release."""

import json
from pathlib import Path

from lexio_rules import Rules, to_record
from lexio_rules.web.learn.saved import PROGRESS
from lexio_rules.web.practice.saved import FORMAT
from lexio_rules.web.scores.saved import SCORES
from lexio_rules.web.scores.sharing import from_fragment
from tests.widgets.score_sheets import sheets_in


def sample(name):
    return (Path(__file__).parent / "v1" / name).read_text("utf-8").strip()


def test_preferences():
    rules = Rules.from_params(json.loads(sample("preferences.json"))["rules"])
    assert rules == Rules.preset("top-tile", 4, doubling="payment")


def test_course_progress():
    progress = PROGRESS.loads(sample("learn.json"))
    assert progress.solved == {"first-1": "unaided", "first-2": "aided", "make-a-pair": "unaided"}
    assert (progress.last, progress.drills) == ("first-2", {"singles": (12, 9, "1101110110")})


def test_practice_games():
    written = json.loads(sample("practice.json"))
    saved = FORMAT.loads(sample("practice.json"))
    assert list(map(to_record, saved.match.rounds)) == written["match"]["rounds"]
    assert [to_record(deal.state) for deal in saved.deals] == [written["deals"][0]["round"]]
    assert (saved.settings.pace, saved.match.bots, saved.deals[0].seat) == ("fast", "steady", 1)


def test_score_sheets():
    saved = SCORES.loads(sample("scores.json"))
    working = saved.working(3)
    assert working.sheet.match.totals == (100, 138, 127, 35)
    assert working.sheet == from_fragment(sample("sheet-link.txt"))
    assert [working.sheet] == sheets_in(sample("sheet.json"))
    assert (working.draft(4).left, len(working.done)) == ((6, None, None, None), 4)
    assert (saved.forms[0]["name1"], list(saved.deleted)) == ("Half typ", [2])
