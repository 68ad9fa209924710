"""The compiled helper plays the engine's game, and a tiny run of training works. It needs `cc`."""

from dataclasses import replace

import pytest

from lexio_rules import Round, Rules
from lexio_rules.bots.bot import POLICIES
from lexio_rules.bots.learned import layout
from lexio_rules.bots.learned.evidence import EVIDENCE_KINDS
from lexio_rules.bots.learned.features import Scene
from lexio_rules.bots.learned.greed import observed
from lexio_rules.bots.learned.network import Network
from lexio_rules.bots.learned.weights import Trained
from lexio_rules.bots.plan import planner
from lexio_rules.lab.training.command import main
from lexio_rules.lab.training.export import greed_odds, layers
from lexio_rules.lab.training.helper import STYLES, helper
from lexio_rules.lab.training.schedule import Schedule
from lexio_rules.rules.ruleset import EVERY_DEAL

TINY = Schedule(stages=3, steps=40, read_rounds=10, read_passes=2)


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    return TINY.run(tmp_path_factory.mktemp("stages"))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [*EVERY_DEAL, Rules(4, doubling="payment")], ids=str)
def test_the_helper_agrees_with_the_rules_the_bots_and_the_network(weights, rules):
    network, weighed = Network(*layers(weights)), 0
    for seed in range(12):
        styles = [STYLES[(seed + seat) % len(STYLES)] for seat in range(rules.players)]
        trace = helper().trace(weights, seed, rules, styles)
        state = Round.from_hands(rules, trace.hands)
        plans = [planner(rules).plan(hand) for hand in state.hands]
        for tiles, value, features in trace.moves:
            seat, position = state.turn, observed(state, greed_odds(weights))
            play = tiles and position.play_index.of_tiles(tiles)
            rest = plans[seat].after(play) if play else plans[seat]
            if features:
                scene, weighed = Scene(plans[seat], position), weighed + 1
                own = scene.after(rest, play)
                assert scene.shared + own == features
                whole = network.value(network.begin(scene.shared), own)
                scale = layout.FIRST_SCALE * layout.SECOND_SCALE
                assert whole / scale == pytest.approx(value, abs=0.05)
            elif styles[seat] != "learned":
                assert POLICIES[styles[seat]](plans[seat], position) is play
            state, plans[seat] = state.move(tiles), rest
        assert state.settle().net == trace.net
    assert weighed > 20


def test_even_a_tiny_run_learns(weights):
    untrained = helper().new_learner(TINY.seed)
    before, after = (helper().measure(w, 0, Rules(4), "greedy", 800) for w in (untrained, weights))
    assert after > before + 2


@pytest.mark.slow
def test_an_interrupted_run_goes_on_to_the_same_weights(weights, tmp_path, capsys):
    TINY.run(tmp_path, lambda stages: stages[:2])
    output = tmp_path / "weights.bin"
    main(["--output", str(output), "--stages", str(tmp_path)], TINY)
    progress = capsys.readouterr().err
    assert "2/3" in progress and "3/3" in progress and "1/3" not in progress
    written = Trained.from_bytes(output.read_bytes())
    assert (written.first_layer, written.second_layer) == layers(weights)
    assert [len(odds) for odds in written.odds] == [EVIDENCE_KINDS, EVIDENCE_KINDS]
    assert written.greed_odds == greed_odds(weights)


def test_another_schedule_starts_afresh(tmp_path):
    brief = replace(TINY, stages=1, steps=1)
    assert brief.run(tmp_path) != replace(brief, rate=0.001).run(tmp_path)
