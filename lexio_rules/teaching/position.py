"""A position as a player describes it, checked and completed into a seat's view."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice, product

from ..bots.assumptions import sampler
from ..rules.combinations import classify
from ..rules.errors import LexioError, check_type, is_whole
from ..rules.hands import as_tiles, real_tiles
from ..rules.plays import legal_plays
from ..rules.ranking import score
from ..rules.round import Move, SeatView
from ..rules.ruleset import STANDARD, Rules
from ..rules.tiles import Suit, Tile, Tiles, codes, from_codes
from ..text.hands import Hand, read_hand
from ..text.notation.kinds import play_of
from ..text.phrase import Phrase
from ..text.rounds import Round

_PASS = "-"


@dataclass(frozen=True, eq=False)
class Described:
    """The player has seat 0. `assumed` says how anything left out was filled in."""

    view: SeatView
    assumed: tuple[Phrase, ...]


def describe(
    hand: Hand,
    rules: Rules = STANDARD,
    on: Hand | None = None,
    passes: int | None = None,
    counts: Iterable[int | None] | None = None,
    seen: Hand | None = None,
    moves: str = "",
) -> Described:
    """Takes what `advise` takes, None for any one count, and the `moves_so_far` of a real round.

    An error's `field` detail names the argument at fault.
    """
    check_type(rules, Rules)
    held = _tiles("hand", hand, rules)
    if not 0 < len(held) <= rules.hand_size:
        raise LexioError("advice_hand_size", field="hand", count=len(held), rules=rules)
    told, gone = _tiles("on", on, rules), _tiles("seen", seen, rules)
    laid = told if all(tile.suit for tile in told) else _with_suits(told, held, gone, rules)
    for field, tiles in (("on", laid), ("seen", gone)):
        if both := [tile for tile in tiles if tile in held]:
            raise LexioError("advice_held_and_played", field=field, tile=both[0])
    trick = _trick(laid, 0 if passes is None else passes, rules)
    gone = tuple(sorted({*gone} - {*laid}))
    # Tiles that were never dealt are unseen too, but in nobody's hand.
    room = rules.players * rules.hand_size - len(held) - len(laid) - len(gone)
    most = [rules.hand_size] * rules.players
    if trick:
        most[trick[0].seat] -= len(laid)
    if room < rules.players - 1:
        raise LexioError("advice_too_many_seen", field="seen")
    given = _checked_counts(counts, most[1:], room, rules)
    others = _likely_counts(given, len(held), most[1:], room)
    view = SeatView(rules, 0, (len(held), *others), trick, 0, tuple(sorted(held)), gone=gone)

    assumed = [] if laid == told else [Phrase("advice.assumed.suits", tiles=laid)]
    if moves:
        view = _with_moves(view, moves)
        assumed.append(Phrase("advice.assumed.moves"))
    elif not laid:
        assumed.append(Phrase("advice.assumed.lead"))
    elif passes is None and rules.players > 2:
        assumed.append(Phrase("advice.assumed.no_passes"))
    if None in given:
        assumed.append(Phrase("advice.assumed.counts", counts=others))
    if unknown := room - sum(others):
        assumed.append(Phrase("advice.assumed.unknown", count=unknown))
    return Described(view, tuple(assumed))


def moves_so_far(view: SeatView) -> str:
    """In order, as a record has them. Who passed on what is a sign of the tiles that they hold."""
    return ".".join(codes(play, "") if play else _PASS for _, play in view.moves)


def playable(view: SeatView, seed: int) -> Round:
    """A round to play on from this view, with the unseen tiles dealt as advice guesses them."""
    return Round.of(view, sampler(view, seed).deal())


def _with_moves(view: SeatView, text: str) -> SeatView:
    """The view with its history, which must be legal and lead to just this position."""
    disagree = LexioError("advice_moves_disagree", field="moves")
    players, spare = view.rules.players, iter(view.unseen)
    hands = [[*view.hand], *([*islice(spare, count)] for count in view.counts[1:])]
    try:
        plays = [None if move == _PASS else from_codes(move) for move in text.split(".")]
        for seat, play in enumerate(plays, -len(plays)):
            hands[seat % players] += play or ()
        state = Round.from_hands(view.rules, hands, -len(plays) % players)
        for play in plays:
            state = state.move(play)
    except LexioError as error:
        raise disagree from error
    gone = tuple(sorted({*view.played} - {*state.played}))
    told = replace(view, moves=state.moves, gone=gone)
    tricks = [({*(one.previous or ())}, one.passed, one.unseen) for one in (view, told)]
    if tricks[0] != tricks[1]:
        raise disagree
    return told


def _tiles(field: str, hand: Hand | None, rules: Rules) -> Tiles:
    if hand is None or (isinstance(hand, str) and not hand.strip()):
        return ()
    try:
        tiles = as_tiles(read_hand(hand, rules), rules)
        return classify(tiles, rules).tiles if tiles and field == "on" else real_tiles(tiles, rules)
    except LexioError as error:
        error.details["field"] = field
        raise


def _with_suits(told: Tiles, held: Tiles, gone: Tiles, rules: Rules) -> Tiles:
    """The play to beat with its missing suits filled in, if they cannot change what beats it."""
    kind, taken = classify(told, rules).kind, {*held, *told}
    choices = (
        [tile] if tile.suit else [t for s in Suit if (t := Tile(tile.number, s)) not in taken]
        for tile in told
    )
    ways = (play_of(tiles, rules) for tiles in product(*choices))
    plays = sorted((p for p in ways if p and p.kind == kind), key=lambda play: score(play, rules))
    if not plays or legal_plays(held, rules, plays[0]) != legal_plays(held, rules, plays[-1]):
        open_tile = max(tile for tile in told if not tile.suit)
        raise LexioError("suit_needed", field="on", tile=open_tile)
    return min(plays, key=lambda play: len({*play} & {*gone})).tiles


def _trick(laid: Tiles, passes: int, rules: Rules) -> tuple[Move, ...]:
    """The play to beat and the passes since, which end just before seat 0."""
    _check_whole("passes", passes)
    if not laid:
        if passes:
            raise LexioError("advice_passes_on_nothing", field="passes")
        return ()
    owner = rules.players - 1 - passes
    if owner < 1:
        raise LexioError("advice_too_many_passes", field="passes", most=rules.players - 2)
    passed = (Move(seat, None) for seat in range(owner + 1, rules.players))
    return (Move(owner, classify(laid, rules)), *passed)


def _likely_counts(given: list[int | None], own: int, most: list[int], room: int) -> list[int]:
    """A count left out is as many as the player holds, as far as the unseen tiles go."""
    counts = [count or min(own, limit) for count, limit in zip(given, most, strict=True)]
    guessed = [at for at, count in enumerate(given) if count is None]
    while sum(counts) > room:
        counts[max(guessed, key=counts.__getitem__)] -= 1
    return counts


def _checked_counts(
    given: Iterable[int | None] | None, most: list[int], room: int, rules: Rules
) -> list[int | None]:
    if given is None:
        return [None] * len(most)
    counts = list(given) if isinstance(given, Iterable) else [given]
    for count in counts:
        _check_whole("counts", 1 if count is None else count)
    if len(counts) != len(most):
        raise LexioError("advice_counts_needed", field="counts", count=len(most), rules=rules)
    for seat, (count, limit) in enumerate(zip(counts, most, strict=True), 1):
        if count == 0:
            raise LexioError("advice_already_out", field="counts", seat=seat)
        if count and count > limit:
            raise LexioError("advice_count_too_high", field="counts", seat=seat, most=limit)
    if (least := sum(count or 1 for count in counts)) > room:
        raise LexioError("advice_counts_exceed", field="counts", count=least, most=room)
    return counts


def _check_whole(field: str, value: int) -> None:
    if not is_whole(value) or value < 0:
        raise LexioError("not_a_whole_number", field=field, part=str(value))
