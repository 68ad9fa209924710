"""Recognising a match that is already on the device, perhaps at another stage."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..frame.stored import Data

Stage = Literal["same", "earlier", "later", "different"]
_CLOSEST_FIRST: tuple[Stage, ...] = ("same", "earlier", "later", "different")


class Known(NamedTuple):
    """The match that a sheet is a copy of, and the sheet's stage beside it."""

    match_id: int
    stage: Stage


def recognise(sheet: Data, here: Mapping[int, Data]) -> Known | None:
    """The closest copy among the sheets here, if there is one."""
    copies = (Known(key, _stage(sheet, own)) for key, own in here.items() if _is_copy(sheet, own))
    return min(copies, key=lambda known: _CLOSEST_FIRST.index(known.stage), default=None)


def _is_copy(sheet: Data, own: Data) -> bool:
    """Sheets have no id, and two tables can start in one minute, so the time is not enough."""
    if sheet["started"] != own["started"]:
        return False
    first, own_first = sheet["rounds"][:1], own["rounds"][:1]
    if sheet["names"] != own["names"]:
        return bool(sheet["started"] and first and first == own_first)
    is_named = sheet["started"] and any(sheet["names"])
    return bool(is_named or first == own_first or not (first and own_first))


def _stage(sheet: Data, own: Data) -> Stage:
    if sheet == own:
        return "same"
    return "later" if _leads_to(own, sheet) else "earlier" if _leads_to(sheet, own) else "different"


def _leads_to(earlier: Data, later: Data) -> bool:
    def progress(sheet: Data) -> tuple[int, bool, bool]:
        return len(sheet["rounds"]), sheet["overtime"], sheet["agreed"]

    played = earlier["rounds"]
    return progress(earlier) < progress(later) and later["rounds"][: len(played)] == played
