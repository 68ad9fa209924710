"""The table in words, for the screen and for a screen reader alike."""

from __future__ import annotations

from ....rules.combinations import classify
from ....rules.round import SeatView
from ....rules.ruleset import FIRST_LEAD, Rules
from ....rules.tiles import Tiles
from ....teaching.practice_game import Game
from ....teaching.review import Review
from ....text.language import balance
from ....text.phrase import Phrase, kind_name


def seat_name(view: SeatView, seat: int) -> Phrase:
    return Phrase("practice.you") if seat == view.seat else Phrase("name.player", number=seat + 1)


def move_name(move: Tiles | None, rules: Rules) -> Phrase:
    if move is None:
        return Phrase("practice.move.pass")
    return Phrase("practice.move.play", kind=kind_name(classify(move, rules).kind), tiles=move)


def round_name(game: Game) -> Phrase:
    if game.linked:
        return Phrase("practice.round.linked")
    if game.terms.ending == "rounds":
        return Phrase("practice.round.of", number=len(game.rounds), limit=game.terms.round_limit)
    return Phrase("practice.round.open", number=len(game.rounds))


def last_move(view: SeatView) -> Phrase:
    seat, play = view.moves[-1]
    player = seat_name(view, seat)
    if play is None:
        return Phrase("practice.said.pass", player=player)
    move = move_name(play.tiles, view.rules)
    return Phrase("practice.said.play", player=player, move=move, count=view.counts[seat])


def laid(view: SeatView) -> Phrase | None:
    """The play to beat and whose it is."""
    if view.previous is None or view.previous_seat is None:
        return None
    move = move_name(view.previous.tiles, view.rules)
    return Phrase("practice.laid", move=move, player=seat_name(view, view.previous_seat))


def why_leading(game: Game) -> Phrase:
    if game.state.moves:
        return Phrase("practice.lead.all_passed")
    # A link may give the lead to anyone.
    return Phrase("practice.lead.linked" if game.linked else "practice.lead.first", tile=FIRST_LEAD)


def turn(view: SeatView) -> Phrase:
    """Whose move it is and what is asked of them; at the end, who went out."""
    if view.turn != view.seat:
        doing = "out" if view.is_over else "answers" if view.previous else "leads"
        return Phrase(f"practice.turn.{doing}", player=seat_name(view, view.turn))
    if view.is_over:
        return Phrase("practice.turn.you_out")
    if view.previous is None:
        return Phrase("practice.turn.you_lead")
    return Phrase("practice.turn.you_answer" if view.legal_plays() else "practice.turn.you_pass")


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
    if game.state.is_over:
        return [turn(game.view), outcome(game)]
    play = laid(game.view)
    return [
        Phrase("practice.said.to_beat", play=play) if play else why_leading(game),
        turn(game.view),
    ]


def review_summary(review: Review) -> Phrase:
    if review.findings:
        return Phrase("coach.review.found", count=len(review.findings))
    return Phrase(
        "coach.review.clean" if review.decisions else "coach.review.no_choice",
        count=review.decisions,
    )
