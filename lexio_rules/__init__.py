"""The rules of Lexio, the Korean tile game: hands, verdicts, rounds and settling."""

from importlib import import_module
from typing import TYPE_CHECKING

from .rules import text_port
from .rules.combinations import Combination, classify
from .rules.comparison import Step, Verdict
from .rules.errors import LexioError
from .rules.ruleset import Rules
from .rules.tiles import Suit, Tile
from .text.errors import describe_error
from .text.lines import compare
from .text.notation.parse import parse_tiles, split_line

__all__ = [
    "Combination", "LexioError", "Match", "Round", "Rules", "SeatView", "Settlement", "Step",
    "Suit", "Tile", "Verdict", "classify", "compare", "from_record", "legal_plays", "parse_tiles",
    "settle", "split_line", "strength", "to_record",
]  # fmt: skip

text_port.read_tiles = parse_tiles
text_port.describe_error = describe_error

# The judge needs none of these, and a reader is waiting while it imports.
if TYPE_CHECKING:
    from .rules.match import Match
    from .rules.plays import legal_plays
    from .rules.round import Round, SeatView
    from .rules.settlement import Settlement, settle
    from .rules.strength import strength
    from .text.record import from_record, to_record
else:
    _LATER = {
        "Match": ".rules.match",
        "legal_plays": ".rules.plays",
        "Round": ".rules.round",
        "SeatView": ".rules.round",
        "Settlement": ".rules.settlement",
        "settle": ".rules.settlement",
        "strength": ".rules.strength",
        "from_record": ".text.record",
        "to_record": ".text.record",
    }

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(_LATER[name], __name__), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
