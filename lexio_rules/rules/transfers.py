"""The chips that cross the table, and what is still owed when someone runs out.

A match's totals go below zero, but nobody hands over chips that they lack. So a seat holds its
total, plus what it owes, less what it is owed.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import product
from operator import sub
from typing import NamedTuple

from .match import Match

NETTED, PAIRS = PAYING = ("netted", "pairs")


class Transfer(NamedTuple):
    payer: int
    payee: int
    amount: int


class HandOver(NamedTuple):
    """`transfers` can be made in their order, and `debts` are all that is owed afterwards."""

    transfers: tuple[Transfer, ...]
    debts: tuple[Transfer, ...]


def fewest_transfers(net: Sequence[int]) -> tuple[Transfer, ...]:
    """Leaves each seat with its `net`, which sums to zero. Nobody both pays and is paid."""
    payers = sorted((seat for seat, chips in enumerate(net) if chips < 0), key=net.__getitem__)
    payees = sorted((seat for seat, chips in enumerate(net) if chips > 0), key=lambda s: -net[s])
    plans = []
    for payer, payee in product(payers, payees):
        amount = min(-net[payer], net[payee])
        rest = list(net)
        rest[payer] += amount
        rest[payee] -= amount
        plans.append((Transfer(payer, payee, amount), *fewest_transfers(rest)))
    shortest = min(plans, key=len, default=())
    return tuple(sorted(shortest, key=lambda transfer: transfer.payer))


def involves_debt(match: Match, number: int) -> bool:
    """Whether anyone is below zero before or after the round with this number, from 1."""
    return min(*match.history[number - 1], *match.history[number]) < 0


def for_round(match: Match, number: int, paying: str) -> HandOver:
    """A round that involves debt is always netted, together with what was owed before."""
    if paying == PAIRS and not involves_debt(match, number):
        settled = match.rounds[number - 1]
        # From the highest count down, everyone has collected before their turn to pay.
        payments = sorted(settled.payments, key=lambda p: (-settled.counts[p.payer], p.payer))
        return HandOver(tuple(Transfer(p.payer, p.payee, p.amount) for p in payments), ())
    before, totals = _held(match.history[:number]), match.history[number]
    return _hand_over(before, _paid_up(before, totals), totals)


def for_match(match: Match) -> HandOver:
    """For a table that has moved no chips since the start."""
    start = match.history[0]
    return _hand_over(start, _paid_up(start, match.totals), match.totals)


def for_correction(paid: Match, corrected: Match) -> HandOver:
    """Leaves a table that has paid every round of one match as if it had paid the other."""
    return _hand_over(_held(paid.history), _held(corrected.history), corrected.totals)


def _hand_over(before: Sequence[int], after: Sequence[int], totals: Sequence[int]) -> HandOver:
    moved, owed = list(map(sub, after, before)), list(map(sub, totals, after))
    return HandOver(fewest_transfers(moved), fewest_transfers(owed))


def _held(history: Sequence[Sequence[int]]) -> Sequence[int]:
    return reduce(_paid_up, history)


def _paid_up(held: Sequence[int], totals: Sequence[int]) -> Sequence[int]:
    """What each seat holds once all have paid what they can. Whoever is due most is paid first."""
    if min(totals) >= 0:
        return totals
    after = [max(total, 0) for total in totals]
    missing = sum(after) - sum(totals)
    for due, seat in sorted(zip(map(sub, after, held), range(len(held)), strict=True)):
        waits_for = min(max(due, 0), missing)
        after[seat] -= waits_for
        missing -= waits_for
    return after
