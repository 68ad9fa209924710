import json

import pytest

from lexio_rules.web.frame.stored import Format, Slots, Stored, parse_json
from lexio_rules.web.views.context import Context

COUNT = Format(
    "count",
    2,
    lambda data: int(data["total"]),
    lambda total: {"total": total},
    {1: lambda data: {"total": data["sum"]}},
)
NEWER = '{"format":"count","version":3,"total":1}'
KEPT = Stored("count", COUNT, int)
CTX = Context("en")


def opened(*slots):
    return Slots(KEPT, {KEPT.slot(number): text for number, text in enumerate(slots)})


def test_an_older_version_is_migrated_and_saved_in_place():
    found = opened('{"format":"count","version":1,"sum":7}')
    assert (found.value, found.report(CTX)) == (7, "")
    assert found.saving(8) == {"count": '{"format":"count","version":2,"total":8}'}


@pytest.mark.parametrize(
    "text",
    [
        "",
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


def test_a_slot_hidden_by_an_update_is_still_offered():
    assert "count.1&quot;" in opened(COUNT.dumps(1), COUNT.dumps(5)).report(CTX)
