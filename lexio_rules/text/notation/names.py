"""Every word and sign that the reader knows. The site's notation page is built from these."""

from __future__ import annotations

from ...rules.tiles import Suit

SUIT_NAMES: dict[str, dict[Suit, str]] = {
    "name": {
        Suit.CLOUD: "구름 cloud clouds 클라우드 雲",
        Suit.STAR: "별 별님 star stars 스타 星",
        Suit.MOON: "달 달님 moon moons 문 m 月",
        Suit.SUN: "해 해님 햇님 태양 sun suns 썬 日 太陽",
    },
    "colour": {
        Suit.CLOUD: "파랑 파 파란 파란색 파랑색 하늘 하늘색 청색 블루 blue blues",
        Suit.STAR: "노랑 노 노란 노란색 노랑색 황색 옐로 옐로우 yellow yellows",
        Suit.MOON: "초록 초 초록색 녹색 연두 연두색 그린 green greens",
        Suit.SUN: "빨강 빨 빨간 빨간색 빨강색 붉은색 적색 레드 red reds",
    },
    "card": {
        Suit.CLOUD: "c ♣ ♧ ☘ 🍀 클럽 클로버 크로바 club clubs clover clovers",
        Suit.STAR: "h ♥ ♡ ❤ 하트 heart hearts",
        Suit.MOON: "d ♦ ♢ ◆ ◇ 다이아 다이아몬드 diamond diamonds",
        Suit.SUN: "s ♠ ♤ 스페이드 스페 spade spades",
    },
    "emoji": {
        Suit.CLOUD: "☁ 🌥 🌧 ⛅ 🔵 🟦",
        Suit.STAR: "★ ☆ ⭐ 🌟 ✨ ✩ ✭ 🟡 🟨",
        Suit.MOON: "☾ ☽ 🌙 🌛 🌜 🌕 🌝 🌚 🌑 🌒 🌓 🌔 🌖 🌗 🌘 🟢 🟩",
        Suit.SUN: "☀ ☼ 🌞 🔆 🔴 🟥",
    },
}

NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen",
    "일 이 삼 사 오 육 칠 팔 구 십 십일 십이 십삼 십사 십오",
    "하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉 열 열하나 열둘 열셋 열넷 열다섯",
)
"""Each row counts up from 1."""

SHORT_FOR_SUIT = ("구",)
"""A number word that, before figures, is more likely the start of a suit's name."""

KIND_NAMES = {
    "single": "싱글 single",
    "pair": "페어 원페어 pair",
    "triple": "트리플 triple trips",
    "straight": "스트레이트 straight",
    "flush": "플러시 플러쉬 flush",
    "full_house": "풀하우스 fullhouse",
    "four_of_a_kind": "포카드 quads",
    "straight_flush": "스티플",
}

PHRASES = {
    "v.s": "vs", "v/s": "vs", "full house": "fullhouse", "풀 하우스": "풀하우스",
    "four of a kind": "quads", "three of a kind": "triple",
    "a pair": "pair", "one pair": "pair", "a straight": "straight", "a flush": "flush",
    "a full house": "fullhouse",
}  # fmt: skip
"""Several words that are read as one."""

FILLERS = "of and the all 와 과 랑 이랑 하고 그리고 의 번 까지 모양 문양 무늬 전부 모두 예 예시"
RANGE_SIGNS = "~ 〜 ∼ to 부터 에서"
VERSUS_SIGNS = "vs v versus beats 대 = → ⇒ ➡ ≫ ≪ ≥ ≤ 🆚"
TIMES_SIGNS = ("x", "×", "*")
SEPARATORS = ",.;:/\\|+&*!?'\"`·•・‧∙⋅。、ㆍ"
"""Any other bracket, quotation mark, dash or space separates too."""

CARD_RANKS = {
    **dict.fromkeys(("a", "ace", "에이스"), 1),
    "t": 10,
    **dict.fromkeys(("j", "jack", "잭"), 11),
    **dict.fromkeys(("q", "queen", "퀸"), 12),
    **dict.fromkeys(("k", "king", "킹"), 13),
}

WRONG_KEYBOARD = {
    "ㅊ": "c", "ㅗ": "h", "ㅇ": "d", "ㄴ": "s",
    "rnfma": "구름", "quf": "별", "ekf": "달", "go": "해",
}  # fmt: skip
"""What comes out with the keyboard in the other language. Suggested, never assumed."""

SUITS = {
    name: suit
    for group in SUIT_NAMES.values()
    for suit, names in group.items()
    for name in names.split()
}
KINDS = {name: kind for kind, row in KIND_NAMES.items() for name in row.split()}
NUMBERS = {"🔟": 10} | {word: n for row in NUMBER_WORDS for n, word in enumerate(row.split(), 1)}
