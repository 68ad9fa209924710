"""Annotations are read as Python reads them, however they are written."""

from dataclasses import dataclass, field
from typing import Optional

import pytest

from lexio_rules.web.frame.typed import argument_types, read_session

Names = list[str]


def test_an_events_annotations_may_be_plain_quoted_or_named():
    def event(widget, step: int, text: "str | None", names: Names, *, by: Optional[float]): ...  # noqa: UP045

    nothing = type(None)
    assert argument_types(event) == {
        "step": (int,),
        "text": (str, nothing),
        "names": (list,),
        "by": (float, int, nothing),
    }


def bare(widget, step): ...
def of_a_set(widget, step: set[int]): ...


@pytest.mark.parametrize("event", [bare, of_a_set])
def test_an_argument_that_json_cannot_carry_is_named(event):
    with pytest.raises(TypeError, match=f"step of {event.__name__} needs an annotation"):
        argument_types(event)


def test_a_session_keeps_only_what_fits():
    @dataclass
    class Session:
        total: int = 0
        rows: dict[str, int] | list[int] = field(default_factory=list)

    assert read_session(Session, {"total": True, "rows": [1], "gone": 2}) == Session(0, [1])
