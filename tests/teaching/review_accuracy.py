"""How far the review can be trusted:  python -m tests.teaching.review_accuracy [ROUNDS]

An expert plays seat 0 against three steady bots. Each of its choices is reviewed, and so is a
random other legal move in its place, whose loss is measured apart on far more deals.
"""

import sys
from collections import Counter

from lexio_rules import Round, Rules
from lexio_rules.bots import make_bot
from lexio_rules.bots.appraisal import appraise
from lexio_rules.rules.chance import Chance
from lexio_rules.teaching.review import Decision, decisions, examine

FIRST_SEED = 700_000
REFERENCE_DEALS = 1000
BANDS = ((4, "4 chips or more"), (2, "2 to 4 chips"), (1, "1 to 2 chips"), (0.5, "0.5 to 1 chip"))


def played(seed, first="expert", players=4):
    """A finished round in which `first` holds seat 0 and steady bots the rest."""
    state = Round.deal(Rules(players=players), seed)
    while not state.is_over:
        bot = make_bot(first if state.turn == 0 else "steady", seed)
        state = state.move(bot.choose(state.view(state.turn)))
    return state


def _other_move(decision, chance):
    view = decision.view
    moves = [play.tiles for play in view.legal_plays()] + [None] * view.can_pass
    return chance.pick([move for move in moves if set(move or ()) != set(decision.move or ())])


def _trials(decision, seed):
    """What is counted about one of the expert's decisions, each with a yes or a no."""
    view = decision.view
    planted = Decision(view, _other_move(decision, Chance(seed)))
    findings = {judged: examine(judged).finding for judged in (decision, planted)}
    moves = [decision.move, planted.move, *(found.better for found in findings.values() if found)]
    appraisals = appraise(view, seed, REFERENCE_DEALS, moves)

    def worth(move):
        return next(one.mean for one in appraisals if set(one.move or ()) == set(move or ()))

    loss = appraisals[0].mean - worth(planted.move)
    band = next((name for least, name in BANDS if loss >= least), "under 0.5 chips")
    yield "flagged: the expert's own move", bool(findings[decision])
    yield f"flagged: a planted move that loses {band}", bool(findings[planted])
    if view.can_pass and len(decision.move or ()) == len(view.hand):
        passed = examine(Decision(view, None))
        yield "flagged: a planted pass instead of going out", bool(passed.finding)
    for judged, found in findings.items():
        if found:
            yield "findings that more deals overturn", worth(found.better) <= worth(judged.move)


def measure(rounds):
    """For each thing counted, the number of trials and of yeses."""
    trials, yeses = Counter(), Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + rounds):
        for at, decision in enumerate(decisions(played(seed).view(0))):
            for name, yes in _trials(decision, seed * 100 + at):
                trials[name] += 1
                yeses[name] += yes
    return trials, yeses


if __name__ == "__main__":
    trials, yeses = measure(int(sys.argv[1]) if sys.argv[1:] else 100)
    for name in sorted(trials):
        print(f"{name}: {yeses[name]} of {trials[name]} ({yeses[name] / trials[name]:.1%})")
