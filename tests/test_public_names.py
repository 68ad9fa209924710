"""What a programmer meets at the prompt."""

import inspect
import pickle
from functools import cached_property

import pytest

import lexio_rules
from lexio_rules import LexioError, Match, Round, Rules, bots, from_record, settle, to_record
from lexio_rules.bots.appraisal import Appraisal, appraise
from lexio_rules.bots.splitting import fewest_plays
from lexio_rules.rules import round as on_tiles
from lexio_rules.rules.combinations import classify
from tests.refusals import refusal

PUBLIC = [getattr(package, name) for package in (lexio_rules, bots) for name in package.__all__]
PUBLIC = [*filter(callable, PUBLIC), Appraisal, appraise, fewest_plays]


def small_round():
    return Round.from_hands(Rules(3), ["3c 5c 5h", "4c 2h", "7c 8c"])


@pytest.mark.parametrize("public", PUBLIC, ids=lambda public: public.__name__)
def test_every_public_name_has_a_docstring(public):
    # A dataclass without one is given its signature.
    assert public.__doc__ and not public.__doc__.startswith(f"{public.__name__}(")
    own = [c for c in getattr(public, "__mro__", ()) if c.__module__.startswith("lexio_rules")]
    bare = [
        name
        for ancestor in own
        for name, member in vars(ancestor).items()
        if inspect.isfunction(member)
        or isinstance(member, property | cached_property | classmethod)
        if not name.startswith("_") and not member.__doc__
    ]
    assert bare == []


def test_reprs_are_short():
    state, settled = small_round(), settle([0, 8, 5], [0, 0, 1])
    assert [repr(state), repr(state.play("3c").view(1)), repr(state.play("3c"))] == [
        "<Round tiles (3, 2, 2): seat 0 to lead>",
        "<SeatView of seat 1 holding 4c 2h; tiles (2, 2, 2): seat 1 to beat 3c>",
        "<Round tiles (2, 2, 2): seat 1 to beat 3c>",
    ]
    assert repr(state.play("5c 5h").move(None).move(None).move("3c")).endswith("seat 0 won>")
    assert repr(settled) == "<Settlement left (0, 8, 5), twos (0, 0, 1): net (18, -6, -12)>"
    match = Match(Rules(3)).add(settled)
    assert repr(match) == "<Match going on after round 1: chips (82, 58, 52)>"


def test_a_round_reads_text_however_it_was_come_by():
    state = small_round()
    copies = pickle.loads(pickle.dumps(state)), from_record(to_record(state))
    for copy in (*copies, state.play("5c").start):
        assert isinstance(copy, Round)
        assert copy.play("구름3") == state.move("3c")


def test_a_round_equals_the_same_one_played_with_tiles():
    public, inner = Round.deal(Rules(4), 7), on_tiles.Round.deal(Rules(4), 7)
    assert (public == inner, inner == public, len({public, inner})) == (True, True, 1)
    assert public not in (Round.deal(Rules(4), 8), public.view(0), None)


def test_the_rules_take_only_tiles():
    assert refusal(classify, "3c").code == "not_tiles"


def test_an_error_prints_whatever_it_was_made_with():
    assert str(LexioError("nope")) == LexioError("nope").message("ko") == "nope"
    assert str(LexioError("bad_deal")) == "bad_deal"
    error = refusal(lexio_rules.classify, "7777")
    assert str(pickle.loads(pickle.dumps(error))) == error.message("en")
