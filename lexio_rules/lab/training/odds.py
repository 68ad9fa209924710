"""Fitting the sampler's odds, until guessed hands give the same evidence as real ones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from ... import Round, SeatView
from ...bots.compact import mask_of
from ...bots.learned.evidence import EVEN, EVIDENCE_KINDS, Evidence, Fit, five_finder
from ...bots.learned.sampler import Mixer, evidence_by_seat
from ...rules.chance import Chance
from ...rules.ruleset import EVERY_DEAL
from ...rules.tiles import NUMBERS
from .helper import STYLES, Weights, helper

_VIEWS_PER_ROUND = 2
_SWEEPS = 5
_DOUBT = 3
"""Added to both counts, so that a rare kind stays near even."""


class Sample(NamedTuple):
    """A view from a real round, and for each opponent its evidence, style and true hand."""

    view: SeatView
    evidence: list[Evidence]
    is_greedy: list[bool]
    hands: list[int]


def samples(weights: Weights, rounds: int, deals: Sequence[int], seed: int) -> Iterator[Sample]:
    chance = Chance(seed)
    tables = [rules for rules, share in zip(EVERY_DEAL, deals, strict=True) for _ in range(share)]
    for number in range(rounds):
        rules = chance.pick(tables)
        styles = [chance.pick(STYLES) for _ in range(rules.players)]
        trace = helper().trace(weights, (seed << 48) + number, rules, styles)
        state = Round.from_hands(rules, trace.hands)
        stops = [chance.below(len(trace.moves)) for _ in range(_VIEWS_PER_ROUND)]
        for at, move in enumerate(trace.moves[: max(stops) + 1]):
            if at in stops:
                yield _sample(state, styles)
            state = state.move(move.tiles)


def fitted_odds(
    found: Sequence[Sample], passes: int, seed: int, watch: Callable[[range], Iterable[int]] = iter
) -> list[list[int]]:
    """For a choosy seat and for a greedy one, by iterative scaling."""
    chance, odds = Chance(seed), [[float(EVEN)] * EVIDENCE_KINDS for _ in range(2)]
    real = Counter(kind for sample in found for kind in _evidence(sample, sample.hands))
    for _ in watch(range(passes)):
        guessed: Counter[tuple[bool, int]] = Counter()
        whole = _rounded(odds)
        for sample in found:
            fits = [
                Fit(c, whole[g]) for c, g in zip(sample.evidence, sample.is_greedy, strict=True)
            ]
            mixer = Mixer(sample.view, fits, chance)
            mixer.mix(_SWEEPS)
            guessed.update(
                _evidence(sample, [sum(1 << at for at in hand) for hand in mixer.hands()])
            )
        for style, kind in real | guessed:
            ratio = (real[style, kind] + _DOUBT) / (guessed[style, kind] + _DOUBT)
            # Half a step, since one hand gives much evidence at once.
            odds[style][kind] *= sqrt(ratio)
    return _rounded(odds)


def _sample(state: Round, styles: Sequence[str]) -> Sample:
    view = state.view(state.turn)
    evidence = evidence_by_seat(view)
    seats = [seat for seat in range(len(styles)) if seat != view.seat]
    return Sample(
        view,
        [evidence[seat] for seat in seats],
        [styles[seat] == "greedy" for seat in seats],
        [mask_of(state.hands[seat]) for seat in seats],
    )


def _evidence(sample: Sample, hands: Sequence[int]) -> Iterator[tuple[bool, int]]:
    for evidence, is_greedy, hand in zip(sample.evidence, sample.is_greedy, hands, strict=True):
        for rank in range(len(NUMBERS)):
            yield from ((is_greedy, kind) for kind in evidence.of_number(hand & 15 << 4 * rank))
        if five_finder(sample.view.rules)(hand):
            yield is_greedy, evidence.of_a_five


def _rounded(odds: list[list[float]]) -> list[list[int]]:
    """None is nil, since people do what no bot would."""
    return [[max(1, round(value)) for value in style] for style in odds]
