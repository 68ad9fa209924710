"""The rules of Lexio, the Korean tile game: hands, verdicts, rounds and settling."""

from .rules import text_port
from .rules.combinations import Combination, classify
from .rules.comparison import Step, Verdict
from .rules.errors import LexioError
from .rules.match import Match
from .rules.plays import legal_plays
from .rules.round import Round, SeatView
from .rules.ruleset import Rules
from .rules.settlement import Settlement, settle
from .rules.strength import strength
from .rules.tiles import Suit, Tile
from .text.errors import describe_error
from .text.lines import compare
from .text.notation.parse import parse_tiles, split_line
from .text.record import from_record, to_record

__all__ = [
    "Combination", "LexioError", "Match", "Round", "Rules", "SeatView", "Settlement", "Step",
    "Suit", "Tile", "Verdict", "classify", "compare", "from_record", "legal_plays", "parse_tiles",
    "settle", "split_line", "strength", "to_record",
]  # fmt: skip

text_port.read_tiles = parse_tiles
text_port.describe_error = describe_error
