import json
from dataclasses import replace
from math import comb

import pytest

from lexio_rules import Rules
from lexio_rules.lab.simulations import command, study
from lexio_rules.lab.simulations.advice import ADVICE
from lexio_rules.lab.simulations.benchmark import BENCHMARKS, Pairing
from lexio_rules.lab.simulations.command import STUDIES, main
from lexio_rules.lab.simulations.odds import BEATEN, HOLDING
from lexio_rules.lab.simulations.study import RESULTS, Estimate, Study, Trial


@pytest.mark.quick(6)
@pytest.mark.parametrize("name", STUDIES)
def test_the_stored_seeds_still_play_as_they_did(name):
    assert STUDIES[name].is_current(), f"Run `python -m lexio_rules.lab.simulations {name}`."


def test_every_stored_result_has_a_study_a_seed_and_a_method():
    stored = {path.stem: json.loads(path.read_text("utf-8")) for path in RESULTS.iterdir()}
    assert stored.keys() == STUDIES.keys()
    assert all(result["seed"] and result["method"] for result in stored.values())


@pytest.mark.parametrize(
    ("bot", "opponents", "measure", "target"),
    [
        ("steady", "greedy", "chips", 3.5),
        ("expert", "greedy", "chips", 7),
        ("expert", "greedy", "wins", 0.45),
        ("expert", "steady", "chips", 1.5),
    ],
)
def test_the_bots_meet_their_targets(bot, opponents, measure, target):
    benchmark = BENCHMARKS[Pairing(4, bot, opponents)]
    assert benchmark.cases >= 2000
    assert benchmark.estimates()[measure].mean >= target


def test_advice_that_changes_nothing_gains_exactly_nothing():
    advice = ADVICE["watching"]
    idle = replace(advice, readings={"same": advice.control})
    assert {total for seed in range(20) for total in idle.study.trial(seed).totals.values()} == {0}


@pytest.mark.parametrize("players", [3, 4, 5])
def test_simulated_odds_agree_with_exact_ones(players):
    rules = Rules(players)
    tiles, size = len(rules.tiles), rules.hand_size
    # Only sun 2 beats moon 2, unless it is among the holder's other tiles.
    beaten = BEATEN[players].estimates()["2d"]
    assert beaten.mean == pytest.approx(1 - (size - 1) / (tiles - 1), abs=2 * beaten.margin)
    with_a_four = sum(
        (-1) ** (fours + 1) * comb(rules.highest, fours) * comb(tiles - 4 * fours, size - 4 * fours)
        for fours in (1, 2, 3)
    )
    held = HOLDING[players].estimates()["four_of_a_kind"]
    assert held.mean == pytest.approx(with_a_four / comb(tiles, size), abs=2 * held.margin)


def test_an_estimate_is_a_mean_a_case_with_its_95_percent_interval():
    assert Estimate.of([2, 6], per=2) == (2, 1.96)
    assert [Estimate(mean, 1).sign for mean in (-2, -1, 0.5, 2)] == [-1, 0, 0, 1]


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """The command's only study, with its results in a scratch folder."""
    toy = Study("toy-1", "The seed itself.", lambda seed: Trial({"seed": seed}), 10, 5, 1, 2)
    monkeypatch.setattr(study, "RESULTS", tmp_path)
    monkeypatch.setattr(command, "STUDIES", {toy.name: toy})
    return toy


def test_the_command_shows_progress_and_skips_what_is_done(toy, capsys):
    main([])
    assert "5/5" in capsys.readouterr().err
    assert toy.estimates()["seed"].mean == 12
    main([])
    assert capsys.readouterr() == ("toy-1: up to date\n", "")
    main(["--force", "toy"])
    assert "5/5" in capsys.readouterr().err


def test_a_change_of_play_or_method_outdates_a_result(toy):
    toy.run()
    assert toy.is_current()
    assert not replace(toy, trial=lambda seed: Trial({"seed": seed}, "other moves")).is_current()
    assert not replace(toy, deals=6).is_current()


def test_an_unknown_study_is_named(toy, capsys):
    with pytest.raises(SystemExit):
        main(["tyo"])
    assert "'tyo'" in capsys.readouterr().err
