"""Who pays whom when a round ends."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from .errors import LexioError, check_type, is_whole
from .ruleset import OPTIONS, Rules
from .tiles import Suit


@dataclass(frozen=True)
class Payment:
    """`amount` is `difference` between the two counts times `multiplier`."""

    payer: int
    payee: int
    difference: int
    multiplier: int

    @property
    def amount(self) -> int:
        """The chips that change hands."""
        return self.difference * self.multiplier


@dataclass(frozen=True)
class Settlement:
    """A settled round; every tuple but `payments` has one entry a seat."""

    left: tuple[int, ...]
    twos: tuple[int, ...]
    doubling: str
    multipliers: tuple[int, ...]
    counts: tuple[int, ...]
    """What is compared: the tiles left, already doubled under the `count` method."""
    payments: tuple[Payment, ...]
    net: tuple[int, ...]
    house_rules: tuple[tuple[str, str], ...] = ()
    """Each settling option that was not at its default, with its choice."""

    @property
    def winner(self) -> int:
        """The seat that went out."""
        return self.left.index(0)

    def __repr__(self) -> str:
        return f"<Settlement left {self.left}, twos {self.twos}: net {self.net}>"


def settle(
    left: Iterable[int],
    twos: Iterable[int] | None = None,
    doubling: str | None = None,
    rules: Rules | None = None,
) -> Settlement:
    """Settle every two players, given each seat's tiles left and 2s held. `net` sums to zero.

    `rules` are by default the standard ones for that many seats; `doubling` overrides theirs.
    """
    tiles = _whole_numbers(left)
    held = (0,) * len(tiles) if twos is None else _whole_numbers(twos)
    rules = Rules(len(tiles)) if rules is None else rules
    check_type(rules, Rules)
    if doubling is not None:
        rules = rules.with_options(doubling=doubling)
    check_possible(tiles, held, rules)
    multipliers = tuple(1 << count for count in held)
    doubles_count = rules.doubling == "count"
    counts = tuple(n * m if doubles_count else n for n, m in zip(tiles, multipliers, strict=True))
    payments, net = [], [0] * len(tiles)
    for pair in combinations(range(len(tiles)), 2):
        payee, payer = sorted(pair, key=counts.__getitem__)
        if difference := counts[payer] - counts[payee]:
            payment = Payment(payer, payee, difference, 1 if doubles_count else multipliers[payer])
            payments.append(payment)
            net[payer] -= payment.amount
            net[payee] += payment.amount
    outcome = tuple(payments), tuple(net)
    return Settlement(tiles, held, rules.doubling, multipliers, counts, *outcome, departures(rules))


def departures(rules: Rules) -> tuple[tuple[str, str], ...]:
    """Where these rules settle otherwise than the default ones do."""
    return tuple(
        (option.name, choice)
        for option in OPTIONS
        if option.affects == "settling"
        and (choice := getattr(rules, option.name)) != option.default
    )


def _whole_numbers(values: Iterable[int]) -> tuple[int, ...]:
    numbers = tuple(values) if isinstance(values, Iterable) else (values,)
    for value in numbers:
        if not is_whole(value) or value < 0:
            raise LexioError("not_a_whole_number", part=str(value))
    return numbers


def check_possible(left: tuple[int, ...], twos: tuple[int, ...], rules: Rules) -> None:
    """Refuses counts with which no round could end."""
    if len(left) != rules.players:
        raise LexioError("tiles_per_player", players=rules.players, count=len(left))
    if len(twos) != len(left):
        raise LexioError("twos_per_player", players=len(left), count=len(twos))
    if 0 not in left:
        raise LexioError("no_winner")
    if left.count(0) > 1:
        raise LexioError("several_winners", count=left.count(0))
    for seat, (tiles, held) in enumerate(zip(left, twos, strict=True)):
        if tiles > rules.hand_size:
            raise LexioError("more_than_dealt", seat=seat, count=tiles, rules=rules)
        if held > tiles:
            raise LexioError("more_twos_than_tiles", seat=seat, twos=held, count=tiles)
    if sum(twos) > len(Suit):
        raise LexioError("too_many_twos", count=sum(twos), most=len(Suit))
