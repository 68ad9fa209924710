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


def measure(rounds):
    """For each kind of move, how many there were and how many of them the review flagged."""
    seen, flagged = Counter(), Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + rounds):
        chance = Chance(seed)
        for decision in decisions(played(seed).view(0)):
            planted = Decision(decision.view, _other_move(decision, chance))
            findings = examine(decision), examine(planted)
            moves = [decision.move, planted.move, *(found.better for found in findings if found)]
            worth = {
                frozenset(appraisal.move or ()): appraisal.mean
                for appraisal in appraise(decision.view, seed, REFERENCE_DEALS, moves)
            }
            for judged, found in zip((decision, planted), findings, strict=True):
                loss = max(worth.values()) - worth[frozenset(judged.move or ())]
                band = next((name for least, name in BANDS if loss >= least), "under 0.5 chips")
                kind = "the expert's move" if judged is decision else f"planted, losing {band}"
                seen[kind] += 1
                flagged[kind] += found is not None
                if found:
                    gain = (
                        worth[frozenset(found.better or ())] - worth[frozenset(judged.move or ())]
                    )
                    seen["findings whose better play is no better"] += 1
                    flagged["findings whose better play is no better"] += gain <= 0
    return seen, flagged


if __name__ == "__main__":
    seen, flagged = measure(int(sys.argv[1]) if sys.argv[1:] else 100)
    for kind in sorted(seen):
        print(f"{kind}: {flagged[kind]} of {seen[kind]} ({flagged[kind] / seen[kind]:.1%})")
