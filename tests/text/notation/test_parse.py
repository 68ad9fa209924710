import pytest

from lexio_rules import (
    Match,
    Round,
    Rules,
    classify,
    legal_plays,
    parse_tiles,
    split_line,
    strength,
)
from lexio_rules.rules.tiles import codes
from lexio_rules.text.fixes import fixes
from tests.refusals import refusal

READ = [
    ("3c 4h 5d 6s 7c", "3c 4h 5d 6s 7c"),
    ("3C,4H,5D,6S,7C", "3c 4h 5d 6s 7c"),
    ("3c4h5d6s7c", "3c 4h 5d 6s 7c"),
    ("3♣ · 4♥ · 5♦ · 6♣ · 7♥", "3c 4h 5d 6c 7h"),
    ("♣3 ♠3", "3c 3s"),
    ("3♠️ 3♥️", "3s 3h"),
    ("10♧ 10♡ 10♢", "10c 10h 10d"),
    ("[해3] [구름3]", "3s 3c"),
    ("[해1, 해2, 해3, 해4, 해5]", "1s 2s 3s 4s 5s"),
    ("구름 3 별 3", "3c 3h"),
    ("3 구름, 3 달", "3c 3d"),
    ("해2달2", "2s 2d"),
    ("태양2", "2s"),
    ("빨간색 2", "2s"),
    ("파랑3 노랑3 초록3", "3c 3h 3d"),
    ("하늘색 3", "3c"),
    ("스페이드 7 하트 7", "7s 7h"),
    ("Cloud 3", "3c"),
    ("Blue-3", "3c"),
    ("blue three", "3c"),
    ("sun 2, moon 2", "2s 2d"),
    ("2 of suns", "2s"),
    ("☁️3 ★3 ☾3", "3c 3h 3d"),
    ("☀5 🌙5 ⭐5", "5s 5d 5h"),
    ("구름③", "3c"),
    ("１２ｓ　１２ｄ", "12s 12d"),
    ("雲3", "3c"),
    ("해 3 5 8 11 13", "3s 5s 8s 11s 13s"),
    ("3 5 8 11 13 moon", "3d 5d 8d 11d 13d"),
    ("8c 8h 8d 8s + 3c", "8c 8h 8d 8s 3c"),
    ("  7s\n7d\t", "7s 7d"),
    ("\u1112\u11622", "2s"),
    ("3 4 5 6 7s", "3 4 5 6 7s"),
    ("해2 3 4 5 6", "2s 3 4 5 6"),
    ("4, 4, 4, 10, 10", "4 4 4 10 10"),
    ("13-11-8-5-4", "13 11 8 5 4"),
    ("22333", "2 2 3 3 3"),
    ("12345", "1 2 3 4 5"),
    ("1~5", "1 2 3 4 5"),
    ("6·7·8·9·1", "6 7 8 9 1"),
    ("④⑨⑫⑮①", "4 9 12 15 1"),
    ("33", "3 3"),
    ("11", "11"),
    ("3️⃣☀️ 🔟🌙", "3s 10d"),
    ("구름구", "9c"),
    ("해십삼, 달 열셋", "13s 13d"),
    ("해3이랑 달3", "3s 3d"),
    ("THREE OF CLUBS and the three of spades", "3c 3s"),
    ("\ufeff“3c”\u200b‘3h’\u00a0「3d」", "3c 3h 3d"),
    ("3\u200b3", "3 3"),
    ("<해3> <구름3>", "3s 3c"),
    ("[해 2] [3] [4] [5] [6]", "2s 3 4 5 6"),
    ("3, 5, 8, 11, 13 of suns", "3s 5s 8s 11s 13s"),
    ("해 12345", "1s 2s 3s 4s 5s"),
    ("해12345", "1s 2 3 4 5"),
    ("3-7", "3 4 5 6 7"),
    ("7~3", "7 6 5 4 3"),
    ("12~1", "12 13 14 15 1"),
    ("3c~7c", "3c 4c 5c 6c 7c"),
    ("3~7 moon", "3d 4d 5d 6d 7d"),
    ("3-3", "3 3"),
    ("3c-7h", "3c 7h"),
    ("3~4~5~6~7", "3 4 5 6 7"),
    ("444 1010", "4 4 4 10 10"),
    ("1111", "11 11"),
    ("910111213", "9 10 11 12 13"),
    ("78912", "7 8 9 1 2"),
    ("3m", "3d"),
    ("3..7", "3 4 5 6 7"),
    ("3…7", "3 4 5 6 7"),
    ("3에서 7까지", "3 4 5 6 7"),
    ("3s-7s", "3s 4s 5s 6s 7s"),
    ("해3-해7", "3s 4s 5s 6s 7s"),
    ("sun-3 sun-7", "3s 7s"),
    ("3*3*3", "3 3 3"),
    ("빨2 파2", "2s 2c"),
    ("해님2 달 모양 2", "2s 2d"),
    ("(예: 4, 5, 6, 7, 8)", "4 5 6 7 8"),
    ("3 5 8 11 13 all suns", "3s 5s 8s 11s 13s"),
    ("3페어", "3 3"),
    ("해2 페어", "2s 2"),
    ("A pair of 3s", "3 3"),
    ("three of a kind: 7", "7 7 7"),
    ("pair of sixes", "6 6"),
    ("8 포카드 + 3", "8 8 8 8 3"),
    ("22333 full house", "2 2 3 3 3"),
    ("13-11-8-5-4 플러시", "13 11 8 5 4"),
    ("하트 3~7 스트레이트 플러시", "3h 4h 5h 6h 7h"),
]


@pytest.mark.smoke
@pytest.mark.parametrize(("text", "tiles"), READ)
def test_reads(text, tiles):
    assert codes(parse_tiles(text)) == tiles


@pytest.mark.parametrize(
    ("text", "code", "part", "offers"),
    [
        ("16s", "no_such_number", "16", []),
        ("0c", "no_such_number", "0", []),
        ("13 14 15 16", "no_such_number", "16", []),
        ("34", "no_such_number", "34", ["3 4"]),
        ("3x", "unknown_suit", "x", ["3"]),
        ("해3 구롬3", "unknown_suit", "구롬", ["해3 구름3"]),
        ("３ clod", "unknown_suit", "clod", ["３ cloud"]),
        ("3ㅊ", "unknown_suit", "ㅊ", ["3c"]),
        ("sevn 7", "unknown_word", "sevn", ["seven 7"]),
        ("<b>3c</b>", "unknown_word", "b", []),
        ("3c 3c", "duplicate_tile", "3c 3c", []),
        ("3m 3s", "ambiguous_letter", "s", ["3d 3h", "3d 3s"]),
        ("해 3 달 4 별", "suit_without_number", "별", ["해 3 달 4"]),
        ("Ks", "card_rank", "Ks", ["13s"]),
        ("111111", "ambiguous", "111111", ["11 11 11", "11 1 1 1 1"]),
        ("3 해 4 5 6 7", "ambiguous", "3 해 4 5 6 7", ["3s 4 5 6 7", "3 4s 5 6 7"]),
        ("three 3s", "ambiguous", "three 3s", ["3 3s", "3 3 3"]),
        ("1\u200b2s", "ambiguous", "1\u200b2", ["12s", "1 2s"]),
        ("1234", "unreadable_digits", "1234", ["12 3 4", "1 2 3 4"]),
        ("3~8", "bad_range", "3~8", ["3~7"]),
        ("구3 별3", "unknown_suit", "구", ["구름3 별3"]),
        ("해3이", "unknown_suit", "이", ["해3"]),
        ("해 열 셋", "ambiguous", "열 셋", ["해 열셋", "해 열, 셋"]),
        ("3*3", "ambiguous", "3*3", ["3 3 3", "3 3"]),
        ("8 x 4 + 5", "ambiguous", "8 x 4", ["8 8 8 8 + 5", "8 4 + 5"]),
        ("1) 3333", "unknown_word", "1", ["3333"]),
        ("4인기준: 1~5", "unknown_word", "인기준", ["1~5"]),
        ("구 3", "unknown_suit", "구", ["구름 3"]),
        ("flush", "not_that_kind", "flush", []),
        ("two pair", "not_that_kind", "pair", []),
        ("7 하트 스트레이트", "not_that_kind", "스트레이트", []),
        ("해3~7 스티플", "not_that_kind", "스티플", ["3s 4s 5s 6s 7s"]),
        ("33 vs 44", "two_hands", "vs", []),
    ],
)
def test_an_error_points_at_its_cause_and_offers_fixes(text, code, part, offers):
    error = refusal(parse_tiles, text)
    assert (error.code, text[slice(*error.details["span"])]) == (code, part)
    assert [fix.text for fix in fixes(error)] == offers


def test_an_unknown_suit_lists_the_four():
    assert "cloud, star, moon, sun" in str(refusal(parse_tiles, "3x"))


@pytest.mark.parametrize(
    ("text", "code"),
    [("", "empty"), (" [ ] ", "empty"), ("3" * 1001, "too_long"), (None, "not_tiles")],
)
def test_nothing_and_too_much_are_refused(text, code):
    assert refusal(parse_tiles, text).code == code


@pytest.mark.parametrize("rules", ["standard", 4])
def test_rules_of_the_wrong_type_are_refused(rules):
    for read in (parse_tiles, classify, strength, legal_plays):
        assert refusal(read, "3c", rules).code == "wrong_type"
    assert refusal(Round.deal, rules).code == refusal(Match, rules).code == "wrong_type"


def test_an_eleven_that_spoils_a_play_is_offered_as_two_ones():
    assert [fix.text for fix in fixes(refusal(classify, "11 222"))] == ["1 1 2 2 2"]


def test_digits_are_split_for_the_table_at_hand():
    assert refusal(parse_tiles, "1213145", Rules(5)).code == "ambiguous"
    assert codes(parse_tiles("1213145", Rules(4))) == "12 13 1 4 5"


@pytest.mark.parametrize(
    ("line", "hands"),
    [
        ("22333 vs 44455", ("22333", "44455")),
        ("[해3] [구름3] > [달3] [별3]", ("[해3] [구름3]", "[달3] [별3]")),
        ("<해3> < <달3>", ("<해3>", "<달3>")),
        ("해2VS.달2", ("해2", "달2")),
        ("3c -> 4c", ("3c", "4c")),
        ("3 v.s. 4", ("3", "4")),
        ("3c => 4c", ("3c", "4c")),
        ("3c >> 4c", ("3c", "4c")),
        ("3c = 3h", ("3c", "3h")),
        ("<해3> <구", None),
        ("33 vs", None),
        ("3 vs 4 vs 5", None),
    ],
)
def test_a_line_is_split_in_two(line, hands):
    assert split_line(line) == hands
