"""What the device keeps and what a link holds: tiles and moves, never a seed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache

from ...bots import BOT_NAMES
from ...rules.errors import LexioError, is_whole
from ...rules.match import Match
from ...rules.round import Round
from ...rules.ruleset import check_choice
from ...rules.tiles import codes, from_codes
from ...text.record import from_record, to_record
from ..frame.stored import Data, Format
from .game import Game, rewound
from .groups import Groups
from .views.choices import Settings

MOST_DEALS, MOST_REPLACED = 8, 3
"""Playing fills the lists this far. What a restore adds beyond that stays."""
_BOTS_IN_A_LINK = "expert"

# Every event reads and writes all the rounds again, and only the last has changed.
_replayed = lru_cache(maxsize=256)(from_record)
_recorded = lru_cache(maxsize=256)(to_record)


@dataclass(frozen=True)
class Saved:
    """The match, and apart from it the latest deals opened from links, newest first."""

    settings: Settings = field(default_factory=Settings)
    match: Game | None = None
    deals: tuple[Game, ...] = ()
    replaced: tuple[Game, ...] = ()
    """The matches that were dealt over or restored, newest first, which can be brought back."""
    groups: Mapping[str, Groups] = field(default_factory=dict)
    """How the reader grouped their latest hands, by the tiles dealt."""

    def groups_in(self, game: Game) -> Groups:
        return self.groups.get(_dealt_hand(game), ())

    def grouping(self, game: Game, groups: Groups) -> Saved:
        hand = _dealt_hand(game)
        most = max(MOST_DEALS, len(self.groups) - 1)
        others = [pair for pair in self.groups.items() if pair[0] != hand][-most:]
        return replace(self, groups=dict(others) | ({hand: groups} if groups else {}))

    def resumed(self, link: Game) -> Game:
        """A link's deal as far as it has been played here."""
        return next((deal for deal in self.deals if _same_link(deal, link)), link)

    def keeping(self, game: Game) -> Saved:
        if not game.linked:
            return replace(self, match=game)
        others = (deal for deal in self.deals if not _same_link(deal, game))
        return replace(self, deals=(game, *others)[: max(MOST_DEALS, len(self.deals))])

    def switching(self, match: Game) -> Saved:
        """To a new match or a replaced one. An unfinished match joins the replaced."""
        left = [self.match] if self.match and not self.match.match.is_over else []
        replaced = (*left, *(game for game in self.replaced if game is not match))
        most = max(MOST_REPLACED, len(self.replaced))
        return replace(self, match=match, replaced=replaced[:most])


def _dealt_hand(game: Game) -> str:
    laid = (tile for seat, play in game.state.moves if seat == game.seat for tile in play or ())
    return codes(sorted((*game.view.hand, *laid)), "")


def match_key(match: Game) -> str:
    """Tells one match from another, by what the reader saw of its first deal."""
    return _dealt_stamp(match.rounds[0], match.seat)


@lru_cache(maxsize=4)
def _dealt_stamp(first: Round, seat: int) -> str:
    return Game.from_position(first.start, seat, _BOTS_IN_A_LINK).stamp


def _same_link(first: Game, second: Game) -> bool:
    return (first.seat, first.bots, first.linked) == (second.seat, second.bots, second.linked)


def read_link(query: Mapping[str, str]) -> Game:
    """`game` is a record. `seat` is by default the seat to move, and `bots` the strongest."""
    position = _replayed(query["game"])
    seat = query.get("seat", str(position.turn))
    if seat not in map(str, range(position.rules.players)):
        raise LexioError("no_such_seat", part=seat, last=position.rules.players - 1)
    bots = query.get("bots", _BOTS_IN_A_LINK)
    check_choice("bots", bots, BOT_NAMES)
    return Game.from_position(position, int(seat), bots)


def _write_match(match: Game) -> Data:
    return {
        "seat": match.seat,
        "bots": match.bots,
        "start": match.terms.start,
        "ending": match.terms.ending,
        "round_limit": match.terms.round_limit,
        "rounds": list(map(_recorded, match.rounds)),
    }


def _write(saved: Saved) -> Data:
    deals = [
        {
            "seat": deal.seat,
            "bots": deal.bots,
            "link": _recorded(deal.linked),
            "round": _recorded(deal.state),
        }
        for deal in saved.deals
    ]
    match = saved.match and _write_match(saved.match)
    settings = asdict(saved.settings)
    if not saved.settings.auto_pass:
        del settings["auto_pass"]
    optional = {
        "replaced": list(map(_write_match, saved.replaced)),
        "groups": {hand: list(map(codes, groups)) for hand, groups in saved.groups.items()},
    }
    given = {name: value for name, value in optional.items() if value}
    return {"settings": settings, "match": match, "deals": deals, **given}


def _read(data: Data) -> Saved:
    match = None if data["match"] is None else _read_match(data["match"])
    replaced = tuple(map(_read_match, data.get("replaced", ())))
    deals = tuple(map(_read_deal, data["deals"]))
    groups = {hand: _read_groups(texts) for hand, texts in data.get("groups", {}).items()}
    return Saved(Settings(**data["settings"]), match, deals, replaced, groups)


def _read_groups(texts: list[str]) -> Groups:
    groups = tuple(map(from_codes, texts))
    tiles = [tile for group in groups for tile in group]
    if len(set(tiles)) < len(tiles):
        raise LexioError("data_damaged")
    return groups


def _read_match(data: Data) -> Game:
    rounds = tuple(map(_replayed, data["rounds"]))
    terms = Match(rounds[0].rules, data["start"], data["ending"], data["round_limit"])
    game = _checked(Game(terms, rounds, data["seat"], data["bots"]))
    # Settling refuses a finished round that follows the match's end.
    unplayable = game.match.is_over and not game.state.is_over
    if unplayable or not all(state.is_over for state in rounds[:-1]):
        raise LexioError("data_damaged")
    return game


def _read_deal(data: Data) -> Game:
    link, state = _replayed(data["link"]), _replayed(data["round"])
    if not _continues(state, link):
        raise LexioError("data_damaged")
    return _checked(replace(Game.from_position(link, data["seat"], data["bots"]), rounds=(state,)))


@lru_cache(maxsize=256)
def _continues(state: Round, earlier: Round) -> bool:
    return rewound(state, len(earlier.moves)) == earlier


def _checked(game: Game) -> Game:
    rules = game.terms.rules
    check_choice("bots", game.bots, BOT_NAMES)
    seated = is_whole(game.seat) and 0 <= game.seat < rules.players
    if not seated or any(state.rules != rules for state in game.rounds):
        raise LexioError("data_damaged")
    return game


def _from_version_1(data: Data) -> Data:
    return data | {"replaced": [data["replaced"]] if data.get("replaced") else []}


FORMAT = Format("lexio-practice", 2, _read, _write, {1: _from_version_1})
