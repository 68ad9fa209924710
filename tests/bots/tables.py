"""Rule sets and positions for the bots' tests."""

from lexio_rules import Round, Rules
from lexio_rules.bots import make_bot
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.tiles import from_codes
from tests.rules.tables import EVERY_TABLE

EVERY_RULE_SET = [rules for rules in EVERY_TABLE if rules.first_lead == "weakest"]


def position(*hands, moves=(), **options):
    """The first hand leads; `moves` are codes, or None for a pass."""
    state = Round.from_hands(Rules(len(hands), **options), [from_codes(h) for h in hands], 0)
    for move in moves:
        state = state.move(move and from_codes(move))
    return state


def choice(name, state, seed=0):
    """The bot's move as a set of codes, or None."""
    move = make_bot(name, seed).choose(state.view(state.turn))
    return move and set(map(str, move))


def random_round(rules, seed):
    """Every position of a round of random legal moves, short of its end."""
    state, chance = Round.deal(rules, seed), Chance(seed)
    while not state.is_over:
        yield state
        state = state.move(chance.pick(state.legal_plays() + [None] * state.can_pass))
