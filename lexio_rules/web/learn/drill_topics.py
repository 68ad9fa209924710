"""Each topic's questions. Shared links depend on every draw, so a change needs a new topic."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from ...rules.chance import Chance
from ...rules.combinations import KINDS_BY_SIZE, Kind
from ...rules.ruleset import DOUBLING_NUMBER, Rules
from ...rules.runs import RUN_LENGTH, counting_from, find_run, runs
from ...rules.tiles import RANK, Suit, Tile, Tiles, codes
from ...text.phrase import Phrase
from .tasks.building import BuildWeakest
from .tasks.choices import MayPlay, NameKind, Strongest
from .tasks.marking import SureSingles
from .tasks.paying import Pay
from .tasks.situation import seat_name
from .tasks.task import Task

T = TypeVar("T")

_CLOSE_SHARE = 0.85
_TOP_PLACES = 4
_FIVES = KINDS_BY_SIZE[RUN_LENGTH]
_GROUPS: dict[Kind, tuple[int, int]] = {"full_house": (3, 2), "four_of_a_kind": (4, 1)}


class DrillQuestion(NamedTuple):
    prompt: Phrase
    task: Task


Draw = Callable[[Chance, Rules], DrillQuestion]
Rivals = Callable[[Chance, Rules], tuple[Tiles, Tiles]]


def _some(chance: Chance, items: Iterable[T], count: int) -> list[T]:
    return chance.shuffled(items)[:count]


def _neighbours(chance: Chance, ranked: Sequence[T], may_tie: bool) -> tuple[T, T]:
    """Two items, mostly level or adjacent, and often at the top, where the order surprises."""
    if chance.fraction() > _CLOSE_SHARE:
        first, second = _some(chance, ranked, 2)
        return first, second
    pool = ranked[-_TOP_PLACES:] if chance.below(2) else ranked
    if may_tie and chance.below(2):
        return (chance.pick(pool),) * 2
    at = chance.below(len(pool) - 1)
    return pool[at], pool[at + 1]


def _of_number(chance: Chance, number: int, count: int) -> Tiles:
    return tuple(Tile(number, suit) for suit in sorted(_some(chance, Suit, count)))


def _any_suits(chance: Chance, numbers: Iterable[int]) -> Tiles:
    return tuple(Tile(number, chance.pick(list(Suit))) for number in numbers)


def _one_suit(chance: Chance, numbers: Iterable[int]) -> Tiles:
    suit = chance.pick(list(Suit))
    return tuple(Tile(number, suit) for number in numbers)


def _group(chance: Chance, rules: Rules, kind: Kind, number: int) -> Tiles:
    main, rest = _GROUPS[kind]
    other = chance.pick([n for n in rules.numbers if n != number])
    return _of_number(chance, number, main) + _of_number(chance, other, rest)


def _five(chance: Chance, rules: Rules, kind: Kind) -> Tiles:
    if kind in _GROUPS:
        return _group(chance, rules, kind, chance.pick(rules.numbers))
    if kind == "flush":
        return tuple(sorted(_one_suit(chance, _some(chance, rules.numbers, RUN_LENGTH))))
    suited = _any_suits if kind == "straight" else _one_suit
    return suited(chance, chance.pick(runs(rules)).numbers)


def _until(draw: Callable[[], tuple[Tiles, Tiles]]) -> tuple[Tiles, Tiles]:
    """Draw again until the two hands share no tile."""
    while True:
        first, second = draw()
        if not set(first) & set(second):
            return first, second


def _same_size(*sizes: int) -> Rivals:
    def rivals(chance: Chance, rules: Rules) -> tuple[Tiles, Tiles]:
        size = chance.pick(sizes)
        a, b = _neighbours(chance, rules.numbers, may_tie=2 * size <= len(Suit))
        return _until(lambda: (_of_number(chance, a, size), _of_number(chance, b, size)))

    return rivals


def _straights(chance: Chance, rules: Rules) -> tuple[Tiles, Tiles]:
    a, b = _neighbours(chance, runs(rules), may_tie=True)
    return _until(lambda: (_any_suits(chance, a.numbers), _any_suits(chance, b.numbers)))


def _flushes(chance: Chance, rules: Rules) -> tuple[Tiles, Tiles]:
    """Two flushes that mostly share their strongest numbers."""
    numbers = sorted(_some(chance, rules.numbers, RUN_LENGTH), key=RANK.__getitem__)
    shared = numbers[chance.below(RUN_LENGTH) :] if chance.fraction() < _CLOSE_SHARE else []
    below = [n for n in rules.numbers if not shared or RANK[n] < RANK[shared[0]]]
    others = sorted(_some(chance, below, RUN_LENGTH - len(shared)), key=RANK.__getitem__) + shared
    # Of six numbers every other five is a run, which would crowd the flushes out.
    if rules.highest == RUN_LENGTH + 1 and (find_run(numbers, rules) or find_run(others, rules)):
        return _flushes(chance, rules)
    return _until(lambda: (_one_suit(chance, numbers), _one_suit(chance, others)))


def _groups(chance: Chance, rules: Rules) -> tuple[Tiles, Tiles]:
    kind = chance.pick(list(_GROUPS))
    a, b = _neighbours(chance, rules.numbers, may_tie=False)
    return _until(lambda: (_group(chance, rules, kind, a), _group(chance, rules, kind, b)))


def _kinds(chance: Chance, rules: Rules) -> tuple[Tiles, Tiles]:
    a, b = _neighbours(chance, _FIVES, may_tie=False)
    return _until(lambda: (_five(chance, rules, a), _five(chance, rules, b)))


def _duel(rivals: Rivals) -> Draw:
    def draw(chance: Chance, rules: Rules) -> DrillQuestion:
        first, second = map(codes, chance.shuffled(rivals(chance, rules)))
        if chance.below(2):
            return DrillQuestion(Phrase("drill.ask.may_play"), MayPlay(first, second))
        return DrillQuestion(Phrase("drill.ask.stronger"), Strongest((first, second)))

    return draw


def _naming(chance: Chance, rules: Rules) -> DrillQuestion:
    """Numbers that count round the top, a combination with one tile changed, or a whole one."""
    tiles = _five(chance, rules, chance.pick(_FIVES))
    style = chance.below(5)
    if style < 2:
        numbers = counting_from(rules.highest - 3 + chance.below(RUN_LENGTH + 1), rules.highest)
        tiles = (_any_suits if chance.below(3) else _one_suit)(chance, numbers)
    elif style < 4:
        old = chance.pick(tiles)
        alike = (t for t in rules.tiles if abs(t.rank - old.rank) <= 1 and t not in tiles)
        new = chance.pick(list(alike) or [old])
        tiles = tuple(new if tile is old else tile for tile in tiles)
    return DrillQuestion(Phrase("drill.ask.name"), NameKind(codes(tiles)))


def _answering(chance: Chance, rules: Rules) -> DrillQuestion:
    """A hand crowded round the play to beat."""
    at = chance.below(len(rules.numbers))
    previous = _of_number(chance, rules.numbers[at], 1 + chance.below(2))
    near = rules.numbers[max(at - 2, 0) : at + 3]
    hand = _some(chance, (t for t in rules.tiles if t.number in near and t not in previous), 7)
    hand.sort(key=lambda tile: tile.number)
    return DrillQuestion(Phrase("drill.ask.answer"), BuildWeakest(codes(hand), codes(previous)))


def _settling(chance: Chance, rules: Rules) -> DrillQuestion:
    """Small hands, dealt from a stock that is rich in 2s."""
    twos = [tile for tile in rules.tiles if tile.number == DOUBLING_NUMBER]
    others = (tile for tile in rules.tiles if tile not in twos)
    sizes = [2 + chance.below(4) for _ in range(rules.players - 1)]
    caught = _some(chance, twos, min(1 + chance.below(3), sum(sizes)))
    stock = chance.shuffled(caught + _some(chance, others, sum(sizes) - len(caught)))
    hands = [codes(sorted(stock.pop() for _ in range(size))) for size in sizes]
    held = tuple(chance.shuffled(["", *hands]))
    settled = Pay(held).settled(rules)
    doubled = [payment for payment in settled.payments if settled.twos[payment.payer]]
    payment = chance.pick(doubled if chance.fraction() < _CLOSE_SHARE else settled.payments)
    seats = {"payer": seat_name(payment.payer), "payee": seat_name(payment.payee)}
    return DrillQuestion(Phrase("drill.ask.pay", **seats), Pay(held, payment.payer, payment.payee))


def _counting(chance: Chance, rules: Rules) -> DrillQuestion:
    """The top tiles, shared between the hand, the discards and the unseen."""
    while True:
        top = chance.shuffled(rules.tiles[-3 * len(Suit) :])
        hand, gone = sorted(top[:4]), sorted(top[4:10], reverse=True)
        task = SureSingles(codes(hand), codes(gone))
        if 0 < len(task.suggest(rules, ()).split()) < len(hand):
            return DrillQuestion(Phrase("drill.ask.sure"), task)


TOPICS: dict[str, Draw] = {
    "singles": _duel(_same_size(1)),
    "sets": _duel(_same_size(2, 2, 3)),
    "straights": _duel(_straights),
    "flushes": _duel(_flushes),
    "groups": _duel(_groups),
    "kinds": _duel(_kinds),
    "naming": _naming,
    "answering": _answering,
    "settling": _settling,
    "counting": _counting,
}
