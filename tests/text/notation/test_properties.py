import unicodedata

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from lexio_rules import LexioError, Rules, Suit, Tile, compare, parse_tiles
from lexio_rules.rules.tiles import ALL_TILES, codes
from lexio_rules.text.fixes import fixes
from lexio_rules.text.language import LANGUAGES, typed, written
from lexio_rules.text.notation.kinds import play_of
from lexio_rules.text.notation.words import LEXICON
from tests.rules.tables import any_rules
from tests.text.notation.writing import KINDS, known_hand

racks = st.sampled_from([ALL_TILES, [Tile(number) for number in range(1, 16)]]).flatmap(
    lambda tiles: st.lists(st.sampled_from(tiles), min_size=1, max_size=13, unique=True)
)


@st.composite
def partly_suited_plays(draw):
    tiles = known_hand(draw(st.sampled_from(KINDS)), Rules(), draw(st.randoms()))
    return [tile if draw(st.booleans()) else Tile(tile.number) for tile in tiles]


hands = (racks | partly_suited_plays()).map(tuple)

PIECES = [
    *(word.rstrip("*") for word in LEXICON.meanings),
    *"0123456789" * 40, *" " * 300,
    *"-~,.:=*()<>[]\u200b③⓪½x\ud800", "vs", "of", "to", "'s", "\n",
]  # fmt: skip
texts = st.text() | st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


def meaning(*roles):
    return {word: LEXICON.meanings[word][0][1] for word in LEXICON.with_role(*roles)}


@settings(max_examples=300)
@given(hands, st.sampled_from(LANGUAGES))
def test_every_notation_that_we_print_reads_back(tiles, lang):
    # Outside a play, a number without a suit is read as having the suit of the one before.
    assume(len({tile.suit is None for tile in tiles}) == 1 or play_of(tiles, Rules()))
    for text in (codes(tiles), written(lang, tiles), typed(lang, tiles)):
        assert parse_tiles(text) == tiles, text


@pytest.mark.parametrize("layout", ["{s}{n}", "{n}{s}", "{s} {n}", "[{n} {s}]", "{s}-{n}"])
def test_every_name_of_a_suit_reads_in_every_layout_and_spelling(layout):
    for name, suit in meaning("suit").items():
        text = layout.format(s=name, n=12)
        for spelled in (text, text.upper(), unicodedata.normalize("NFD", text)):
            assert parse_tiles(spelled) == (Tile(12, Suit(suit)),), spelled


def test_every_number_word_and_circled_number_reads():
    circled = {chr(ord("①") + at): at + 1 for at in range(15)}
    for word, number in (meaning("number", "tally") | circled).items():
        assert parse_tiles(f"sun {word}") == (Tile(number, Suit.SUN),)


def test_a_word_has_two_meanings_only_on_purpose():
    twice = {word for word, meanings in LEXICON.meanings.items() if len(meanings) > 1}
    assert twice == {"a", "이", "구", "로티플"}


@settings(max_examples=800)
@given(texts, texts, any_rules)
def test_any_text_gives_a_verdict_or_a_readable_error(previous, challenge, rules):
    try:
        assert compare(previous, challenge, rules).steps
    except LexioError as error:
        assert all(error.message(lang) for lang in LANGUAGES)
        assert all(fix.text or fix.rules for fix in fixes(error))


@pytest.mark.parametrize(
    "piece",
    [
        "1",
        "1~",
        "3c",
        "3 s ",
        "11 ",
        "111 ",
        "<",
        "해",
        "3m 3s ",
        "1\u200b",
        "tens ",
        "3 페어 ",
        "이",
        "3 해 ",
    ],
)
def test_the_longest_texts_are_refused_cleanly(piece):
    with pytest.raises(LexioError):
        compare((piece * 1000)[:1000], "3c")
