"""What a link or a file offers the scorekeeper."""

from __future__ import annotations

from typing import NamedTuple

from ...rules.errors import LexioError
from ..backup.envelope import FILE_IN_LINK
from ..frame.files import pack, parse_file
from .saved import SCORES, SavedScores
from .sharing import FILE, alone, from_fragment, link_in, matches_in


class Offer(NamedTuple):
    scores: SavedScores
    backup_link: str | None = None
    """For a file that may hold more than matches, the backup page with that file opened."""


def read_offer(text: str) -> Offer:
    if link := link_in(text):
        return Offer(alone(from_fragment(link)))
    file = parse_file(text, LexioError("scores_not_a_sheet"), LexioError("scores_bad_json"))
    is_own = file["format"] in (FILE.name, SCORES.name)
    return Offer(matches_in(file), None if is_own else f"backup/#{FILE_IN_LINK}{pack(text)}")
