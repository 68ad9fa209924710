from lexio_rules import Round, Rules, to_record
from lexio_rules.bots import make_bot
from tests.bots.in_pyodide import play_in_browser


def test_bots_play_alike_natively_and_in_the_browser(browser, tmp_path):
    seed, names = 2**40, ["expert", "steady", "greedy", "steady", "steady"]
    [record], _ = play_in_browser(browser, tmp_path, names, [seed])
    state = Round.deal(Rules(5), seed)
    while not state.is_over:
        state = state.move(make_bot(names[state.turn], seed).choose(state.view(state.turn)))
    assert record == to_record(state)
