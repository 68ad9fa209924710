"""The rules of Lexio, the Korean tile game: hands, verdicts, rounds and settling."""

from .rules import text_port
from .rules.combinations import Combination, classify
from .rules.comparison import Step, Verdict, compare
from .rules.errors import LexioError
from .rules.match import Match
from .rules.plays import legal_plays
from .rules.round import Round, SeatView
from .rules.ruleset import Rules
from .rules.settlement import Settlement, settle
from .rules.strength import strength
from .rules.tiles import Suit, Tile, from_codes
from .text.errors import describe_error
from .text.record import from_record, to_record

__all__ = [
    "Combination", "LexioError", "Match", "Round", "Rules", "SeatView", "Settlement", "Step",
    "Suit", "Tile", "Verdict", "classify", "compare", "from_record", "legal_plays", "settle",
    "strength", "to_record",
]  # fmt: skip

text_port.read_tiles = lambda text, rules: from_codes(text)
text_port.describe_error = describe_error
