import pytest

from lexio_rules import Round, Rules
from lexio_rules.rules.tiles import from_codes
from lexio_rules.teaching.coach import contrast, reasons
from lexio_rules.teaching.ranking import best_move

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
        (
            position("8c 1c 9c", "5h", "7c"),
            "1c",
            "Player 2 has one tile left, and this stops all but",
        ),
        (position("8c 2c 9c", "5h", "7c 7h"), "2c", "holding cloud 2 would cost you 9 chips more."),
        (position("8c 12c 9c", "5h"), "8c", "weakest answer, and it keeps cloud 12 in hand"),
        (position(f"{STRAIGHT} 12c 3c", "5h"), "12c", "It spares your straight cloud 5, moon 6"),
        (position(f"{STRAIGHT} 12c"), STRAIGHT, "It sheds 5 tiles at once."),
        (position("3c 8c 12c"), "3c", "It sheds your weakest tile, cloud 3"),
        (position("3c 8c 8d 1c 1d"), "8c 8d", "the lead again: your pair cloud 1, moon 1."),
        (position("3c 5c", "12c"), None, "Nothing in your hand beats"),
        (position(STRAIGHT, "5h"), None, "would break up a combination, such as your straight"),
        (position("3c 1c 2c", "12c"), None, "Every answer would spend a 1 or a 2"),
    ],
)
def test_a_position_gives_its_reason(view, move, expected):
    assert expected in " ".join(said(view, move))


def test_the_hint_goes_out_when_it_can():
    assert set(best_move(position("8c 8d", "5h 5s"))) == set(from_codes("8c 8d"))


def test_a_broken_combination_is_named_only_if_the_better_move_keeps_it():
    view = position(f"{STRAIGHT} 12c", "5h")
    breaks, spares = from_codes("7s"), from_codes("12c")
    remarks = " ".join(remark.text("en") for remark in contrast(view, breaks, spares))
    assert "broke up your straight" in remarks
    assert remarks.count("straight") == 1
    for made in (from_codes("9d"), spares):
        assert [remark.text("en") for remark in contrast(view, made, breaks)] == said(view, "7s")


def test_no_stronger_answer_is_said_to_stay_when_it_shares_a_tile():
    view = position("8c 8h 8d 3c 5c", "5h 5s")
    assert "weakest answer" not in " ".join(said(view, "8c 8h"))


def test_a_blunder_is_explained_by_the_last_tile_and_the_two_in_hand():
    view = position("3c 5c 8c 9c 2d", "5h", "7c")
    remarks = [remark.text("en") for remark in contrast(view, from_codes("8c"), from_codes("2d"))]
    assert remarks[-2:] == [
        "Player 2 had one tile left, and 29 of the 46 unseen tiles beat the cloud 8 that you left "
        "on the table.",
        "You kept moon 2 with Player 2 down to 1 tile: 12 chips more to pay if they went out next.",
    ]


def test_opponents_can_be_given_names():
    view = position("8c 8d 9c", None, "7c")
    assert "Mina" in reasons(view, from_codes("8c 8d"), lambda seat: "Mina")[0].text("en")
