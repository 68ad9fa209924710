import re
from itertools import combinations

import pytest

from lexio_rules.text.errors import MESSAGE_KEYS
from lexio_rules.text.language import LANGUAGES, PLACEHOLDER, catalogue, fill
from macros.figures.notation import error_messages
from tests.site import ROOT

TOPICS = sorted({path.stem for path in ROOT.glob("lexio_rules/*/messages/*/[a-z]*.py")})


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_has_every_message_with_the_same_values(lang, topic):
    own, english = catalogue(lang, topic), catalogue("en", topic)
    assert own.keys() == english.keys()
    for key in own:
        wanted = [{name for name, _ in PLACEHOLDER.findall(m[key])} for m in (own, english)]
        assert wanted[0] == wanted[1] or key == "typed_tile", key
        filled = fill(lang, own[key], dict.fromkeys(wanted[0], 2), str)
        assert filled or key == "between_sentences", f"{key} is empty"


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize(("earlier", "lang"), list(combinations(LANGUAGES, 2)))
def test_no_message_is_left_untranslated(earlier, lang, topic):
    def has_words(text):
        address_or_unit = r"[\w-]+[./]\w\S*|\bms\b"
        rest = re.sub(address_or_unit, "", PLACEHOLDER.sub("", text))
        return re.search(r"[a-z]{2}|[^\W\d_a-zA-Z]", rest)

    copied = catalogue(lang, topic).items() & catalogue(earlier, topic).items()
    assert not sorted(key for key, text in copied if has_words(text)), f"as in {earlier}"


@pytest.mark.parametrize("topic", TOPICS)
def test_no_korean_particle_is_fixed_after_a_value(topic):
    fixed = re.compile(r"\{\w+\}(이|가|은|는|을|를|과|와|으로|로)(?![가-힣])")
    assert not [text for text in catalogue("ko", topic).values() if fixed.search(text)]


def test_the_documented_error_codes_are_the_real_ones():
    sources = (path.read_text("utf-8") for path in (ROOT / "lexio_rules").rglob("*.py"))
    raised = {code for source in sources for code in re.findall(r'LexioError\(\s*"(\w+)"', source)}
    assert raised == error_messages("en").keys()


def test_no_error_message_lacks_a_code():
    keys = (f"{topic}.{key}" for topic in TOPICS for key in catalogue("en", topic))
    assert {key for key in keys if "error" in key.split(".")[:-1]} == set(MESSAGE_KEYS.values())


@pytest.mark.parametrize(
    ("value", "forms", "particle"),
    [
        *zip((1, 2, 3, 9, 10, 15), ["이/가"] * 6, "이가이가이가", strict=True),
        *zip((3, 7, 8, 12), ["으로/로"] * 4, ("으로", "로", "로", "로"), strict=True),
        ("민준", "은/는", "은"),
        ("지수", "은/는", "는"),
        ("Tom", "이/가", "이"),
        ("Anna", "이/가", "가"),
        ("B", "이/가", "가"),
        ("🎲", "이/가", "이(가)"),
        ("🎲", "으로/로", "(으)로"),
    ],
)
def test_korean_particles(value, forms, particle):
    assert fill("ko", f"{{x:{forms}}}", {"x": value}, str) == f"{value}{particle}"


def test_english_plurals():
    assert [fill("en", "{n:tile|tiles}", {"n": n}, str) for n in (1, 2)] == ["1 tile", "2 tiles"]
