from lexio_rules import Round, Rules, to_record
from lexio_rules.bots import make_bot
from tests.bots.in_pyodide import expert_rounds


def test_experts_play_alike_natively_and_in_the_browser(browser, tmp_path):
    seed = 2**40
    [record], _ = expert_rounds(browser, tmp_path, players=5, seeds=[seed])
    state = Round.deal(Rules(5), seed)
    while not state.is_over:
        state = state.move(make_bot("expert", seed).choose(state.view(state.turn)))
    assert record == to_record(state)
