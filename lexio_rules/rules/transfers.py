"""Gains and losses netted into the fewest transfers, and the chips that make up each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from operator import mul
from typing import NamedTuple

from .chips import Chips, ChipSet

# Giving change is a second movement, so it must spare the table more than one chip.
_BOTHER_OF_CHANGE = 1.5


class Transfer(NamedTuple):
    payer: int
    payee: int
    amount: int


class HandOver(NamedTuple):
    """Chips, largest first. Both are empty if chips of these values cannot make the amount."""

    transfer: Transfer
    given: tuple[Chips, ...]
    change: tuple[Chips, ...]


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


def hand_overs(transfers: Iterable[Transfer], chips: ChipSet) -> tuple[HandOver, ...]:
    """Few chips for each transfer, taken from the stacks that players start with if they suffice.

    Players swap chips freely, so what each really holds in a later round is not known.
    """
    values = [stack.value for stack in chips.stacks]
    held: dict[int, list[int]] = defaultdict(lambda: [stack.pieces for stack in chips.stacks])
    result = []
    for transfer in transfers:
        payer, payee = held[transfer.payer], held[transfer.payee]
        moved = _pieces_moved(transfer.amount, values, payer, payee)
        for colour, pieces in enumerate(moved):
            payer[colour] = max(0, payer[colour] - pieces)
            payee[colour] = max(0, payee[colour] + pieces)
        result.append(
            HandOver(transfer, _stacks(chips, moved), _stacks(chips, (-n for n in moved)))
        )
    return tuple(result)


def _pieces_moved(
    amount: int, values: Sequence[int], payer: Sequence[int], payee: Sequence[int]
) -> tuple[int, ...]:
    """How many of each value go to the payee; change counts as negative."""

    def effort(moved: tuple[int, ...]) -> tuple[bool, float]:
        short = not -payee[-1] <= moved[-1] <= payer[-1]
        return short, sum(map(abs, moved)) + _BOTHER_OF_CHANGE * (min(moved) < 0)

    ways = []
    for smaller in product(*(range(-payee[at], payer[at] + 1) for at in range(len(values) - 1))):
        largest, remainder = divmod(amount - sum(map(mul, smaller, values)), values[-1])
        if not remainder:
            ways.append((*smaller, largest))
    return min(ways, key=effort, default=(0,) * len(values))


def _stacks(chips: ChipSet, counts: Iterable[int]) -> tuple[Chips, ...]:
    pairs = zip(chips.stacks, counts, strict=True)
    return tuple(stack._replace(pieces=count) for stack, count in pairs if count > 0)[::-1]
