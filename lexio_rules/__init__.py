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
from .text.record import from_record, to_record

text_port.read_tiles = lambda text, rules: from_codes(text)
text_port.describe_error = lambda error, lang: error.code
