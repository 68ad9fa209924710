import pytest

from lexio_rules import Match, Round, Rules
from lexio_rules.bots import make_bot
from lexio_rules.bots.sampler import DealSampler
from lexio_rules.rules.ruleset import EVERY_DEAL
from lexio_rules.web.practice.game import Game

NEW_DEALS = [rules for rules in EVERY_DEAL if rules.players == 2 or rules.deal == "larger"]


@pytest.mark.quick(3)
@pytest.mark.parametrize("rules", NEW_DEALS, ids=lambda rules: f"{rules.players}-{rules.deal}")
@pytest.mark.parametrize(
    ("name", "rounds"), [("greedy", 20), ("steady", 20), ("expert", 2), ("master", 2)]
)
def test_every_bot_finishes_a_match_that_winners_lead(rules, name, rounds):
    game = Game(Match(rules.with_options(first_lead="winner"), round_limit=rounds), (), 0, name)
    for seed in range(rounds):
        game = game.dealt_again(seed)
        assert seed == 0 or game.state.turn == game.rounds[-2].winner
        while not game.state.is_over:
            bot = make_bot(name, seed)
            game = game.after(bot.choose(game.state.view(game.state.turn)))
    assert game.match.is_over and sum(game.match.totals) == rules.players * game.terms.start


def test_what_a_rival_passed_up_is_guessed_to_lie_face_down():
    state = Round.deal(Rules(2, deal="larger"), 3)
    seat = state.turn
    laid = next(tile for tile in state.hands[seat] if tile.number >= 8)
    view = state.play([laid]).pass_turn().view(seat)
    sampler = DealSampler(view, 1)
    deals = [sampler.deal() for _ in range(200)]
    assert {tuple(map(len, hands)) for hands in deals} == {view.counts}

    def share(tiles):
        return sum(t in hands[1 - seat] for hands in deals for t in tiles) / len(tiles) / len(deals)

    assert share([t for t in view.unseen if t > laid]) < 0.3
    assert share([t for t in view.unseen if t < laid]) > 0.6
