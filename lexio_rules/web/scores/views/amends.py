"""Putting the chips right after a round has changed, from the version that the table paid."""

from __future__ import annotations

from collections.abc import Sequence

from ....rules.transfers import for_correction
from ...views.context import Context
from ...views.controls import select
from ...views.html import Html, h, join
from ..ledger import ABSENT, Ledger
from ..sheet_data import round_from_code
from .names import Name, player_names
from .parts import Send
from .result import hand_over


def folded_amends(ctx: Context, ledger: Ledger, round_id: int, send: Send) -> Html | None:
    """Closed for the latest round, which is usually corrected before any chip has moved."""
    if len(ledger.versions(round_id)) < 2:
        return None
    is_due = ledger.paid_version(round_id) != ledger.code(round_id)
    return h(
        "details",
        h("summary", ctx.say("scores.if_paid")),
        amends(ctx, ledger, round_id, send),
        h("p", ctx.say("scores.if_unpaid"), class_="lx-remark"),
        id=f"scores-amends-{round_id}",
        class_="lx-details lx-notice lx-info lx-scores-amends",
        open=is_due and round_id != ledger.round_ids[-1],
    )


def amends(ctx: Context, ledger: Ledger, round_id: int, send: Send) -> Html:
    names, paid = player_names(ctx, ledger.sheet), ledger.paid_version(round_id)
    field = select(
        ctx.say("scores.paid_as"),
        "paid",
        _labels(ctx, ledger, ledger.versions(round_id), names),
        paid,
        id=f"scores-paid-{round_id}",
        **send("paid_as", round_id=round_id),
    )
    moves = for_correction(ledger.match_with(round_id, paid), ledger.sheet.match)
    return join(field, hand_over(ctx, moves, names))


def _labels(
    ctx: Context, ledger: Ledger, versions: Sequence[str], names: Sequence[Name]
) -> dict[str, str]:
    """Each version by the seats in which the versions differ."""
    rounds = {c: round_from_code(c, ledger.sheet.match.rules) for c in versions if c != ABSENT}
    seats = range(len(names))
    differing = [s for s in seats if len({(r.left[s], r.twos[s]) for r in rounds.values()}) > 1]

    def label(code: str) -> str:
        if code == ABSENT:
            return ctx.text("scores.version.absent")
        left, twos = rounds[code].left, rounds[code].twos
        return ", ".join(
            ctx.text(
                "scores.version.twos" if twos[seat] else "scores.version.left",
                name=names[seat],
                count=left[seat],
                twos=twos[seat],
            )
            for seat in differing or seats
        )

    return {code: label(code) for code in versions}
