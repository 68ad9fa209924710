import json

import pytest

from lexio_rules.text.phrase import Phrase
from lexio_rules.web.frame.stored import Format, Merged, Slots, Stored, parse_json
from lexio_rules.web.views.context import Context

COUNT = Format(
    "count",
    2,
    lambda data: int(data["total"]),
    lambda total: {"total": total},
    {1: lambda data: {"total": data["sum"]}},
)
NEWER = '{"format":"count","version":3,"total":1}'
CTX = Context("en")


def larger(here, there):
    return Merged(max(here, there), left_out=[Phrase("page.cleared")] * (there > 99))


KEPT = Stored("count", COUNT, int, larger, Phrase)


def opened(*slots):
    return Slots(KEPT, {KEPT.slot(number): text for number, text in enumerate(slots)})


def test_an_older_version_is_migrated_and_saved_in_place():
    found = opened('{"format":"count","version":1,"sum":7}')
    assert (found.value, found.report(CTX)) == (7, "")
    assert found.saving(8) == {"count": '{"format":"count","version":2,"total":8}'}


@pytest.mark.parametrize(
    "text",
    [
        "null",
        "[" * 100_000,
        '{"format":"count","version":2',
        '{"format":"other","version":2,"total":1}',
        '{"format":"count","version":0,"total":1}',
        '{"format":"count","version":true,"sum":1}',
        '{"format":"count","version":2,"total":Infinity}',
    ],
    ids=lambda text: text[:50],
)
def test_damaged_data_is_reported_and_the_next_slot_is_used(text):
    found = opened(text)
    assert (found.value, found.saving(0), list(found.saving(1))) == (0, {}, ["count.1"])
    assert "damaged" in found.report(CTX)


def test_only_brackets_outside_strings_count_as_nesting():
    names = ['\\"' + "[" * 100, "\\", "{" * 100]
    assert parse_json(json.dumps(names)) == names
    with pytest.raises(ValueError, match="nested too deeply"):
        parse_json('["]]]",' * 40 + "0" + "]" * 40)


def test_newer_data_is_reported_beside_what_was_saved_since():
    found = opened(NEWER, COUNT.dumps(5))
    assert (found.value, list(found.saving(6))) == (5, ["count.1"])
    assert "newer version" in found.report(CTX)


def test_readable_slots_are_merged_and_freed_around_those_that_are_not():
    found = opened(COUNT.dumps(1), "", NEWER, COUNT.dumps(5))
    assert (found.value, list(found.apart)) == (5, ["count.2"])
    assert found.saving(6) == {"count": COUNT.dumps(6), "count.3": ""}


def test_a_slot_that_does_not_fit_stays_whole_and_says_why():
    found = opened(COUNT.dumps(1), COUNT.dumps(100))
    assert (found.value, list(found.saving(2))) == (1, ["count"])
    assert "Cleared." in found.report(CTX)
