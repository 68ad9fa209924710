"""The rules of Lexio, the Korean tile game: hands, verdicts, rounds and settling."""

from importlib import import_module
from typing import TYPE_CHECKING

from .rules.combinations import Combination
from .rules.comparison import Step, Verdict
from .rules.errors import LexioError
from .rules.ruleset import Rules
from .rules.tiles import Suit, Tile
from .text.hands import classify
from .text.lines import compare
from .text.notation.parse import parse_tiles
from .text.notation.questions import split_line

__version__ = "1.0.0"

__all__ = [
    "Combination", "LexioError", "Match", "Round", "Rules", "SeatView", "Settlement", "Step",
    "Suit", "Tile", "Verdict", "advise", "beats", "classify", "compare", "draw", "from_record",
    "legal_plays", "parse_tiles", "settle", "split_line", "strength", "to_record",
]  # fmt: skip

# The judge needs none of these, and a reader is waiting while it imports.
if TYPE_CHECKING:
    from .rules.match import Match
    from .rules.round import SeatView
    from .rules.settlement import Settlement, settle
    from .teaching.advice import advise
    from .text.beating import beats
    from .text.pictures.drawing import draw
    from .text.plays import legal_plays, strength
    from .text.record import from_record, to_record
    from .text.rounds import Round
else:
    _LATER = {
        "advise": ".teaching.advice",
        "beats": ".text.beating",
        "draw": ".text.pictures.drawing",
        "Match": ".rules.match",
        "legal_plays": ".text.plays",
        "Round": ".text.rounds",
        "SeatView": ".rules.round",
        "Settlement": ".rules.settlement",
        "settle": ".rules.settlement",
        "strength": ".text.plays",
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
