"""Settle a finished round."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ....rules.round import Round
from ....rules.ruleset import DOUBLING_NUMBER, Rules
from ....rules.settlement import Payment, Settlement
from ....rules.tiles import from_codes
from ....text.language import signed
from ....text.phrase import Phrase
from ....text.settling import working
from .choices import Choice
from .situation import seat_name
from .task import WENT_OUT, Moves, Result, Row, Task


@dataclass(frozen=True)
class _Finished(Task):
    held: tuple[str, ...]
    """What each seat was left with."""

    def settled(self, rules: Rules) -> Settlement:
        hands = tuple(map(from_codes, self.held))
        return Round(rules, 0, tuple(map(len, hands)), (), hands).settle()

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        """Once the question is answered, each seat also shows what it gains or loses in all."""
        rows = []
        for seat, net in enumerate(self.settled(rules).net):
            hand = from_codes(self.held[seat])
            note = Phrase("learn.net", net=signed(net)) if moves else None
            rows.append(Row(seat_name(seat), hand, note=note or (None if hand else WENT_OUT)))
        return rows

    def explained(self, rules: Rules, right: bool, payments: list[Payment]) -> Result:
        settled = self.settled(rules)
        why = tuple(
            Phrase(
                "learn.why.payment",
                payer=seat_name(payment.payer),
                payee=seat_name(payment.payee),
                working=working(settled, payment),
                amount=payment.amount,
            )
            for payment in payments
        )
        seats = sorted({seat for payment in payments for seat in (payment.payer, payment.payee)})
        tiles = from_codes(" ".join(self.held[seat] for seat in seats))
        twos = tuple(tile for tile in tiles if tile.number == DOUBLING_NUMBER)
        topic = "doubling" if twos else "payments"
        return Result(right, why or (Phrase("learn.why.level"),), twos, topic)


@dataclass(frozen=True)
class Pay(_Finished):
    """Count out what `payer` pays `payee`. Leaving one out means everyone."""

    payer: int | None = None
    payee: int | None = None

    def payments(self, rules: Rules) -> list[Payment]:
        return [
            payment
            for payment in self.settled(rules).payments
            if self.payer in (None, payment.payer) and self.payee in (None, payment.payee)
        ]

    def amount(self, rules: Rules) -> int:
        return sum(payment.amount for payment in self.payments(rules))

    def accepts(self, rules: Rules, moves: Moves, move: str) -> bool:
        return move.isdecimal()

    def grade(self, rules: Rules, moves: Moves) -> Result:
        payments, amount = self.payments(rules), self.amount(rules)
        result = self.explained(rules, int(moves[0]) == amount, payments)
        offered = [] if result.right else [Phrase("learn.why.counted", count=int(moves[0]))]
        total = Phrase("learn.why.total", working=self._sum(payments), count=amount)
        return replace(result, why=(*offered, *result.why, *[total] * (len(payments) > 1)))

    def _sum(self, payments: list[Payment]) -> str:
        """Such as `3 + 4 − 1`, where the last is what the payee pays out."""
        added = " + ".join(str(p.amount) for p in payments if p.payer != self.payee)
        return added + "".join(f" − {p.amount}" for p in payments if p.payer == self.payee)

    def suggest(self, rules: Rules, moves: Moves) -> str:
        return str(self.amount(rules))

    def describe(self, move: str) -> Phrase:
        return Phrase("learn.chips", count=move)


class NetGain(Pay):
    """Count what `payee` gains once their own debts are paid."""

    def payments(self, rules: Rules) -> list[Payment]:
        return [p for p in self.settled(rules).payments if self.payee in (p.payer, p.payee)]

    def amount(self, rules: Rules) -> int:
        return self.settled(rules).net[self.payee or 0]


@dataclass(frozen=True)
class WhoPays(_Finished, Choice):
    """Say which way the chips go between two seats, if at all."""

    seats: tuple[int, int]

    def options(self, rules: Rules) -> list[Phrase]:
        ways = (
            Phrase("learn.option.pays", payer=seat_name(payer), payee=seat_name(payee))
            for payer, payee in (self.seats, self.seats[::-1])
        )
        return [*ways, Phrase("learn.option.no_payment")]

    def judge(self, rules: Rules, chosen: int) -> Result:
        between = [p for p in self.settled(rules).payments if {p.payer, p.payee} == {*self.seats}]
        answer = self.seats.index(between[0].payer) if between else len(self.seats)
        return self.explained(rules, chosen == answer, between)
