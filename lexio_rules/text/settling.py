"""A settlement in words and sums."""

from __future__ import annotations

from collections.abc import Sequence

from ..rules.settlement import Payment, Settlement
from .phrase import Phrase


def seat_names(lang: str, players: int) -> list[str]:
    return [Phrase("name.player", number=seat + 1).text(lang) for seat in range(players)]


def who_pays(payment: Payment, names: Sequence[str]) -> Phrase:
    payer, payee = names[payment.payer], names[payment.payee]
    return Phrase("settle.pays", payer=payer, payee=payee, amount=payment.amount)


def counted(settled: Settlement, seat: int) -> str:
    """A seat's count as a sum: `8`, or `5×2` where 2s double it."""
    left = settled.left[seat]
    return str(left) if settled.counts[seat] == left else f"{left}×{settled.multipliers[seat]}"


def working(settled: Settlement, payment: Payment) -> str:
    """How a payment comes about: `5×2 − 8`, or `(5 − 3) × 2`."""
    difference = f"{counted(settled, payment.payer)} − {counted(settled, payment.payee)}"
    return difference if payment.multiplier == 1 else f"({difference}) × {payment.multiplier}"
