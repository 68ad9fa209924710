"""Who sits at a table and what they do, in words. Needs the `felt` topic."""

from __future__ import annotations

from ...rules.combinations import classify
from ...rules.round import SeatView
from ...rules.ruleset import Rules
from ...rules.tiles import Tiles
from ...teaching.facts import opponents
from ...text.phrase import Phrase, kind_name

PERSONAS = ("fox", "owl", "bear", "rabbit")
"""The opponents, from the next player on."""


def persona(place: int) -> Phrase:
    return Phrase(f"felt.persona.{PERSONAS[place]}")


def seat_name(view: SeatView, seat: int) -> Phrase:
    return Phrase("felt.you") if seat == view.seat else persona(opponents(view).index(seat))


def move_name(move: Tiles | None, rules: Rules) -> Phrase:
    if move is None:
        return Phrase("felt.move.pass")
    return Phrase("felt.move.play", kind=kind_name(classify(move, rules).kind), tiles=move)


def last_move(view: SeatView) -> Phrase:
    seat, play = view.moves[-1]
    player = seat_name(view, seat)
    if play is None:
        return Phrase("felt.said.pass", player=player)
    move = move_name(play.tiles, view.rules)
    return Phrase("felt.said.play", player=player, move=move, count=view.counts[seat])


def why_clear(view: SeatView) -> Phrase:
    """Why there is no play to beat, as far as the view tells."""
    return Phrase("felt.lead.all_passed" if view.moves else "felt.lead.nothing")


def turn(view: SeatView) -> Phrase:
    """Whose move it is and what is asked of them; at the end, who went out."""
    if view.turn != view.seat:
        doing = "out" if view.is_over else "answers" if view.previous else "leads"
        return Phrase(f"felt.turn.{doing}", player=seat_name(view, view.turn))
    if view.is_over:
        return Phrase("felt.turn.you_out")
    if view.previous is None:
        return Phrase("felt.turn.you_lead")
    return Phrase("felt.turn.you_answer" if view.legal_plays() else "felt.turn.you_pass")
