"""The game in words, for the screen and for a screen reader alike."""

from __future__ import annotations

from ....rules.ruleset import FIRST_LEAD
from ....teaching.review import Account, Review
from ....text.language import balance, signed
from ....text.phrase import Phrase
from ...views.table_words import move_name, seat_name, turn, why_clear
from ..game import Game


def round_name(game: Game) -> Phrase:
    if game.linked:
        return Phrase("practice.round.linked")
    if game.terms.ending == "rounds":
        return Phrase("practice.round.of", number=len(game.rounds), limit=game.terms.round_limit)
    return Phrase("practice.round.open", number=len(game.rounds))


def why_leading(game: Game) -> Phrase:
    rules = game.state.rules
    # A link may give the lead to anyone.
    if game.state.moves or game.linked:
        return why_clear(game.view)
    if rules.first_lead == "winner" and game.rounds[1:]:
        return Phrase("practice.lead.winner")
    # Naming the weakest tile dealt would tell the reader of a hidden hand.
    return Phrase(f"practice.lead.{'weakest' if rules.undealt else 'first'}", tile=FIRST_LEAD)


def outcome(game: Game) -> Phrase:
    """How a finished round went for the reader."""
    net = game.match.rounds[-1].net[game.seat]
    if game.state.winner == game.seat:
        return Phrase("practice.result.won", chips=net)
    went = "gained" if net > 0 else "lost" if net < 0 else "even"
    return Phrase(f"practice.result.{went}", chips=abs(net))


def final_place(game: Game) -> Phrase:
    standings = game.match.standings
    place, _, chips = next(standing for standing in standings if standing.seat == game.seat)
    shared = sum(standing.place == place for standing in standings) > 1
    key = "practice.match.shared" if shared else "practice.match.place"
    return Phrase(key, place=Phrase(f"practice.place.{place}"), chips=balance(chips))


def situation(game: Game) -> list[Phrase]:
    """What a listener needs in order to go on."""
    view = game.view
    if game.state.is_over:
        return [turn(view), outcome(game)]
    if view.previous is None or view.previous_seat is None:
        return [why_leading(game), turn(view)]
    move, player = move_name(view.previous.tiles, view.rules), seat_name(view, view.previous_seat)
    return [Phrase("practice.said.to_beat", move=move, player=player), turn(view)]


def review_summary(review: Review) -> Phrase:
    if review.slips:
        return Phrase("review.found", count=len(review.slips))
    return Phrase(
        "review.clean" if review.decisions else "review.no_choice", count=review.decisions
    )


def deal_and_play(account: Account, chips: int) -> Phrase:
    """In whole chips that add up."""
    deal, play = round(account.deal), round(account.play)
    parts = {"chips": chips, "deal": deal, "play": play, "luck": chips - deal - play}
    return Phrase("review.account", **{name: signed(part) for name, part in parts.items()})
