"""What beats a hand: the function that takes text, and its answer in words."""

from __future__ import annotations

from ..rules import beating
from ..rules.beating import Beaters, kinds_above
from ..rules.combinations import Combination
from ..rules.ruleset import STANDARD, Rules
from .hands import Hand, read_hand
from .phrase import Phrase, kind_name
from .verdicts import assumption, name_in_kind


def beats(hand: Hand, rules: Rules = STANDARD) -> Beaters:
    """What beats a hand, among the plays of its size that share no tile with it.

    A suit that was left out counts as the strongest that it could be. An unplayable hand raises
    `LexioError`.
    """
    return beating.beats(read_hand(hand, rules), rules)


def full_name(play: Combination, rules: Rules) -> Phrase:
    """As a player would call it, with its kind: `pair of 9s`, `3-4-5-6-7 straight`."""
    name = name_in_kind(play, rules)
    if play.kind in ("single", "straight", "straight_flush"):
        return Phrase("beats.name", name=name, kind=kind_name(play.kind))
    return name


def headline(found: Beaters) -> Phrase:
    topic = "question" if found.weakest or found.depends else "nothing"
    return Phrase(f"beats.{topic}", hand=full_name(found.hand, found.rules))


def count(found: Beaters) -> Phrase:
    """With suits left out, five tiles leave a count that varies a little with them."""
    if not found.stronger:
        return Phrase(
            "beats.only_suit" if found.depends else "beats.count.none", of=f"{found.of:,}"
        )
    is_rough = len(found.hand) > 3 and not all(tile.suit for tile in found.hand)
    stronger, of = (_rounded(n) if is_rough else n for n in (found.stronger, found.of))
    way = "rough" if is_rough else "least" if found.depends else "exact"
    return Phrase(f"beats.count.{way}", stronger=f"{stronger:,}", of=f"{of:,}")


def _rounded(number: int) -> int:
    return round(number, 3 - len(str(number)))


def weakest_label(found: Beaters) -> Phrase:
    return Phrase("beats.weakest_sure" if found.depends else "beats.weakest")


def remarks(found: Beaters) -> list[Phrase]:
    by_suit = Phrase("beats.by_suit") if found.depends and found.weakest else None
    return [remark for remark in (assumption(found.hand), by_suit) if remark]


def within_kind(play: Combination, rules: Rules) -> list[Phrase]:
    """The answer for a hand that is known only by name."""
    way = f"flush.{rules.flush}" if play.kind == "flush" else play.kind
    how = Phrase("beats.same_kind", kind=kind_name(play.kind), how=Phrase(f"verdict.decides.{way}"))
    return [how] if kinds_above(play.kind) else [how, Phrase("beats.no_kind_above")]
