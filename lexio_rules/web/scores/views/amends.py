"""Putting the chips right after a round has changed, from the version that the table paid."""

from __future__ import annotations

from collections.abc import Sequence

from ....rules.transfers import for_correction
from ...views.context import Context
from ...views.html import Html, h, join
from ..score_sheet_data import round_from_code
from ..working_copy import ABSENT, WorkingCopy
from .names import Name, player_names
from .parts import Send, differing_seats, tiles_left
from .result import hand_over


def folded_amends(ctx: Context, working: WorkingCopy, round_id: int, send: Send) -> Html | None:
    """Closed for the latest round, which is usually corrected before any chip has moved."""
    if len(working.versions(round_id)) < 2:
        return None
    is_due = working.paid_version(round_id) != working.code(round_id)
    return h(
        "details",
        h("summary", ctx.say("scores.if_paid")),
        amends(ctx, working, round_id, send),
        h("p", ctx.say("scores.if_unpaid"), class_="lx-remark"),
        id=f"scores-amends-{round_id}",
        class_="lx-details lx-notice lx-info lx-scores-amends",
        open=is_due and round_id != working.round_ids[-1],
    )


def amends(ctx: Context, working: WorkingCopy, round_id: int, send: Send) -> Html:
    names, paid = player_names(ctx, working.sheet), working.paid_version(round_id)
    choices = (
        h(
            "label",
            h(
                "input",
                type="radio",
                name=f"paid{round_id}",
                id=f"scores-paid-{round_id}-{at}",
                value=version,
                checked=version == paid,
                **send("paid_as", round_id=round_id),
            ),
            h("span", label),
            class_="lx-scores-pick",
        )
        for at, (version, label) in enumerate(_labels(ctx, working, round_id, names).items())
    )
    question = h("legend", ctx.say("scores.paid_as"), class_="lx-label")
    moves = for_correction(working.match_with(round_id, paid), working.sheet.match)
    return join(
        h("fieldset", question, choices, class_="lx-scores-paid"), hand_over(ctx, moves, names)
    )


def _labels(
    ctx: Context, working: WorkingCopy, round_id: int, names: Sequence[Name]
) -> dict[str, Html]:
    """Each version by the seats in which the versions differ."""
    versions, rules = working.versions(round_id), working.sheet.match.rules
    rounds = {code: round_from_code(code, rules) for code in versions if code != ABSENT}
    seats = differing_seats([*rounds.values()], len(names)) or range(len(names))

    def label(code: str) -> Html:
        if code == ABSENT:
            return ctx.say("scores.version.absent")
        said = tiles_left(ctx, rounds[code], names, seats)
        return ctx.say("scores.version.now", tiles=said) if code == working.code(round_id) else said

    return {code: label(code) for code in versions}
