"""`draw`, for hands that may be text."""

from __future__ import annotations

from ...rules.comparison import Verdict
from ...rules.errors import LexioError, check_type
from ...rules.hands import as_tiles, check_in_play
from ...rules.ruleset import STANDARD, Rules, check_choice
from ..hands import Hand, read_hand
from ..language import LANGUAGES
from ..lines import compare
from .layouts import hand_picture, verdict_picture
from .svg import Picture

_WRONG_TILES = ("duplicate_tile", "too_many_of_number", "tile_not_in_play")
"""These are slips in one hand, and no reason to read the text as two."""


def draw(
    hand: Hand | Verdict,
    challenge: Hand | None = None,
    rules: Rules = STANDARD,
    lang: str = "en",
) -> Picture:
    """The SVG of any tiles, or of two hands with their verdict. A notebook shows it.

    Two hands may also come as one question or as a `Verdict`. The picture needs no other file,
    and its `title` says in words all that it shows.
    """
    check_type(rules, Rules)
    check_choice("lang", lang, LANGUAGES)
    if isinstance(hand, Verdict):
        return verdict_picture(hand, lang)
    if challenge is not None:
        return verdict_picture(compare(hand, challenge, rules), lang)
    try:
        tiles = as_tiles(read_hand(hand, rules), rules)
    except LexioError as refusal:
        if refusal.code in _WRONG_TILES:
            raise
        try:
            return verdict_picture(compare(hand, None, rules), lang)
        except LexioError as error:
            raise (refusal if error.code == "one_hand" else error) from None
    if not tiles:
        raise LexioError("empty")
    check_in_play(tiles, rules)
    return hand_picture(tiles, lang)
