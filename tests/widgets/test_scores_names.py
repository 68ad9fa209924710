"""Whatever is typed as a name stays text, and tells its player from the others."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexio_rules.text.language import LANGUAGES
from lexio_rules.web.scores.score_sheet import LONGEST_NAME
from lexio_rules.web.scores.views.names import Name, shortened
from tests.widgets.driver import text_of
from tests.widgets.score_tabs import Tab


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["A", "B", "A"], ["A (1)", "B", "A (3)"]),
        (["", " \t", "\u3164\u200b"], ["Player 1", "Player 2", "Player 3"]),
        (["한", "\u1112\u1161\u11ab", "C"], ["한 (1)", "한 (2)", "C"]),
        (["Player 2", "", "C"], ["Player 2 (1)", "Player 2 (2)", "C"]),
        (["A", "A", "A (2)"], ["A (1)", "A (2) (2)", "A (2) (3)"]),
        ([" A\nB ", "\u202eC\x00", "D\ud83d"], ["A B", "C", "D"]),
        (["👩‍👩‍👧", "אבג", "{name}"], ["👩‍👩‍👧", "אבג", "{name}"]),
    ],
)
def test_names_as_shown_here_and_by_link(typed, shown):
    tab = Tab().start(*typed)
    assert list(tab.standings) == shown
    link = tab.tap("copy_link").reply["copy"]
    assert list(Tab(fragment=link.partition("#")[2]).standings) == shown


@pytest.mark.parametrize("lang", LANGUAGES)
def test_markup_is_text_on_every_screen(lang):
    names = ['"><img src=x onerror=alert(1)>', "<img>&amp;", "</svg><img>"]
    tab = Tab(lang=lang).start(*names, round_limit=1)
    taps = "save key-0 key-1 key-2 more-0 fewer-0 save correct seat-1 key-3 save next settings"
    for name in [*taps.split(), "cancel", "matches", "delete-1", "restore-1", "show-1"]:
        tab.tap(name)
        assert tab.view.find(".//img") is None
        assert "<bdi>" not in tab.text + tab.reply.get("announce", "")
    assert list(tab.standings) == [names[0], names[2], names[1]]
    assert all(name in tab.tap("copy_text").reply["copy"] for name in names)


def test_a_name_over_the_limit_is_refused_and_kept_in_the_form():
    tab = Tab().start("A", "가" * (LONGEST_NAME + 1), "C")
    assert tab.problem == "The name of Player 2 is too long: the limit is 40 characters."
    assert tab.find("name1").get("value") == "가" * (LONGEST_NAME + 1)


def test_long_namesakes_differ_where_names_are_cut_short():
    tab = Tab().start("W" * LONGEST_NAME, "W" * LONGEST_NAME, "C").play([0, 1, 2])
    assert [seat[0].text for seat in tab.having("seat")[:2]] == ["WWWW…(1)", "WWWW…(2)"]


@pytest.mark.parametrize(
    ("names", "cut"),
    [
        (["Christopher Robinson", "Christopher Roberts"], ["Chri…Robinson", "Chri…Roberts"]),
        (["보드게임동호회 김민수", "보드게임동호회 김민지"], ["보드…김민수", "보드…김민지"]),
        (["Alexandria the Great", "Bo"], ["Alexandria th…", "Bo"]),
    ],
)
def test_long_names_that_start_alike_keep_where_they_differ(names, cut):
    assert list(map(str, shortened(list(map(Name, names)), 14))) == cut


@given(st.lists(st.text("a가 …(1)", max_size=12), min_size=2, max_size=5, unique=True))
def test_names_never_become_alike_by_being_cut(ends):
    for letters in (11, 14):
        cut = shortened([Name("a" * 9 + end) for end in ends], letters)
        assert len(set(cut)) == len(ends) and max(len(name.text) for name in cut) <= letters


@pytest.mark.parametrize(
    ("name", "topic", "subject"),
    [("구름", "은", "이"), ("해", "는", "가"), ("", "은", "이"), ("🐯", "은(는)", "이(가)")],
)
def test_korean_particles_follow_the_name(name, topic, subject):
    tab = Tab(lang="ko").start(name, "B", "C").tap("save")
    shown = name or "플레이어 1"
    assert text_of(tab.find("ask")) == f"{shown}{topic} 몇 장 남았어요?"
    assert tab.problem.startswith(f"{shown}{subject} 몇 장")


def test_a_right_to_left_name_cannot_turn_a_line_round():
    tab = Tab().start("אבג", "דהו", "C").enter([0, 9, 3]).tap("save")
    assert [bdi.text for bdi in tab.having("who")[0]] == ["דהו", "אבג"]
    assert "1. \u2068אבג\u2069: 76 (+12)" in tab.tap("copy_text").reply["copy"]
