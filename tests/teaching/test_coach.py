import pytest

from lexio_rules import Round, Rules, classify, legal_plays
from lexio_rules.bots.splitting import fewest_plays
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.tiles import from_codes
from lexio_rules.teaching.coach import contrast, reasons, suggest
from lexio_rules.teaching.practice_game import rewound
from lexio_rules.text.language import LANGUAGES
from tests.teaching.review_accuracy import played

LONG = "4h 6h 7c 9h 10c 11h 13c"
STRAIGHT = "5c 6d 7s 8h 9d"


def position(own, previous=None, next_hand=LONG):
    """Seat 0's view, leading or after seat 3 has laid `previous`."""
    hands = [own, next_hand, "3h 4s 6c 10h 11c 12h 13h", f"3d 4d 6s 10d 11d 13d {previous or ''}"]
    state = Round.from_hands(Rules(players=4), hands, 3 if previous else 0)
    return (state.play(previous) if previous else state).view(0)


def said(view, move):
    return [reason.text("en") for reason in reasons(view, move and from_codes(move))]


@pytest.mark.parametrize(
    ("view", "move", "expected"),
    [
        (position("8c 8d"), "8c 8d", "It empties your hand and wins the round."),
        (position("2s 8c 9c"), "2s", "No unseen tiles can beat it, so you lead next."),
        (position("2s 8c 8d"), "2s", "Then you go out with cloud 8, moon 8."),
        (position("2d 8c 9c"), "2d", "Of the unseen tiles, only sun 2 can beat it."),
        (position("8c 8d 9c", None, "7c"), "8c 8d", "Player 2 has only 1 tile left, too few"),
        (position("8c 1c 9c", "5h", "7c"), "1c", "Player 2 has one tile left, and your strongest"),
        (position("8c 2c 9c", "5h", "7c 7h"), "2c", "Player 2 is down to 2 tiles."),
        (position("8c 12c 9c", "5h"), "8c", "It is your weakest answer"),
        (position(f"{STRAIGHT} 12c 3c", "5h"), "12c", "It spares your straight cloud 5, moon 6"),
        (position(f"{STRAIGHT} 12c"), STRAIGHT, "It sheds 5 tiles at once."),
        (position("3c 8c 12c"), "3c", "It sheds your weakest tile, cloud 3"),
        (position("3c 8c 8d 1c 1d"), "8c 8d", "You keep a stronger pair, cloud 1, moon 1,"),
        (position("3c 5c", "12c"), None, "Nothing in your hand beats"),
        (position(STRAIGHT, "5h"), None, "would break up a combination, such as your straight"),
        (position("3c 1c 2c", "12c"), None, "Every answer would spend a 1 or a 2"),
    ],
)
def test_a_position_gives_its_reason(view, move, expected):
    assert expected in " ".join(said(view, move))


def test_the_hint_goes_out_when_it_can():
    assert set(suggest(position("8c 8d", "5h 5s"))) == set(from_codes("8c 8d"))


def test_a_broken_combination_is_named_only_if_the_better_move_keeps_it():
    view = position(f"{STRAIGHT} 12c", "5h")
    breaks, spares = from_codes("7s"), from_codes("12c")
    remarks = " ".join(remark.text("en") for remark in contrast(view, breaks, spares))
    assert "broke up your straight" in remarks
    assert remarks.count("straight") == 1
    assert contrast(view, from_codes("9d"), breaks) == reasons(view, breaks)
    assert contrast(view, spares, breaks) == reasons(view, breaks)


def is_true(reason, state, move):
    """Checks a claim against the real hands, which the coach never saw, and the plain rules."""
    view, rules, facts = state.view(state.turn), state.rules, reason.values
    answers, after = state.legal_plays(), state.move(move)
    rest = after.hands[view.seat]
    named = set(facts.get("tiles", ()))
    count = state.counts[facts["player"].values["number"] - 1] if "player" in facts else None

    def needed(tiles):
        return len(fewest_plays(tiles, rules)) if tiles else 0

    def beats(tiles):
        return legal_plays(tiles, rules, move)

    def nobody_answers():
        return not any(beats(hand) for hand in after.hands if hand is not rest)

    claims = {
        "goes_out": lambda: after.winner == view.seat,
        "unbeatable": lambda: not beats(view.unseen),
        "too_few_tiles": nobody_answers,
        "then_out": lambda: nobody_answers() and set(classify(rest, rules)) == named,
        "blocks_by_size": lambda: facts["count"] == count < len(move),
        "blocks_by_strength": lambda: count == 1 and move == (max(view.hand),),
        "sheds_two": lambda: facts["count"] == count and 2 in [tile.number for tile in move],
        "hard_to_beat": lambda: {play.tiles[0] for play in beats(view.unseen)} == named,
        "weakest_answer": lambda: not legal_plays(move, rules, answers[0]) and len(answers) > 1,
        "keeps_whole": lambda: named <= set(rest) and 0 < len(named & set(answers[0])) < len(named),
        "fits_plan": lambda: needed(rest) == needed(view.hand) - 1,
        "has_backup": lambda: named <= set(rest) and beats(named),
        "sheds_most": lambda: len(move) == facts["count"],
        "sheds_weakest": lambda: facts["tile"] == min(view.hand) and facts["tile"] not in rest,
        "leaves": lambda: (facts["count"], facts["plays"]) == (len(rest), needed(rest)),
        "no_answer": lambda: not answers,
        "pass_keeps_whole": lambda: all(
            needed(set(view.hand) - set(answer)) >= needed(view.hand) for answer in answers
        ),
        "pass_saves_top": lambda: all({1, 2} & {t.number for t in answer} for answer in answers),
        "pass_waits": lambda: answers,
    }
    return claims[reason.key.removeprefix("coach.")]()


@pytest.mark.parametrize("players", [3, 4, 5])
def test_every_reason_in_real_rounds_is_true(players):
    chance, kinds = Chance(players), set()
    for seed in range(5):
        finished = played(seed, "greedy", players)
        for at, (_, play) in enumerate(finished.moves):
            state = rewound(finished, at)
            any_move = chance.pick(
                [one.tiles for one in state.legal_plays()] + [None] * state.can_pass
            )
            for move in (play and play.tiles, any_move):
                found = reasons(state.view(state.turn), move)
                assert 1 <= len(found) <= 2
                for reason in found:
                    assert is_true(reason, state, move), (reason.key, seed, at, move)
                    assert all(reason.text(lang) for lang in LANGUAGES)
                    kinds.add(reason.key)
    assert len(kinds) >= 14
