"""Known hands, written in all the ways that players write them. Seeded."""

from collections import Counter

from lexio_rules import Suit, Tile
from lexio_rules.rules.runs import runs
from lexio_rules.text.notation.words import LEXICON

KINDS = (
    "single", "pair", "triple", "straight", "flush", "full_house", "four_of_a_kind",
    "straight_flush",
)  # fmt: skip
GROUPS = {"single": [1], "pair": [2], "triple": [3], "full_house": [3, 2], "four_of_a_kind": [4, 1]}
SUIT_WORDS = {
    suit: [w for w in LEXICON.with_role("suit") if LEXICON.meanings[w][0][1] == suit and w != "m"]
    for suit in Suit
}
CARDS = {1: "A", 11: "J", 12: "Q", 13: "K"}
COPIES = {
    1: ["{n}", "{n} 한 장", "{n} 하나", "a {n}"],
    2: ["{n}페어", "페어 {n}", "{n} 두 개", "{n} 2장", "{n} 둘", "a pair of {n}s", "two {n}'s"],
    3: ["{n}트리플", "{n}봉", "{n} 세 장", "{n} 셋", "three {n}s", "trip {n}s", "{n}x3"],
    4: ["{n} 포카드", "포카 {n}", "{n} 네 장", "four {n}s", "quad {n}s", "FOUR CARD {n}"],
}
JAPANESE_COPIES = {
    1: ["{n}が1枚", "{n}一枚"],
    2: ["{n}のペア", "{n}ﾍﾟｱ", "{n}が2枚", "{n}を二枚", "2枚の{n}"],
    3: ["{n}のトリプル", "{n}のスリーカード", "{n}が３枚", "{n}が3つ", "{n}とりぷる"],
    4: ["{n}のフォーカード", "{n}の4カード", "{n}が4枚", "{n}ﾌｫｰｶｰﾄﾞ"],
}
NAMES = {
    "straight": ["스트레이트", "줄", "straight", "메이드", "ストレート", "すとれーと"],
    "flush": ["플러시", "flush", "메이드", "フラッシュ", "ﾌﾗｯｼｭ"],
    "full_house": ["풀하우스", "집", "full house", "フルハウス"],
    "four_of_a_kind": ["포카드", "포카드+1", "four of a kind", "フォーカード"],
    "straight_flush": ["스티플", "straight flush", "ストフラ", "ストレートフラッシュ"],
}
QUESTIONS = [
    "{old} vs {new}", "{old} against {new}", "{old}\n{new}", "{old} 위에 {new} 낼 수 있어?",
    "{new}를 {old} 위에 내도 돼요?", "{old} 냈는데 {new} 가능해?", "can I play {new} on {old}?",
    "which wins, {old} or {new}?", "{old}랑 {new} 중에 뭐가 더 높아요?", "{old}, {new}",
    "{old}と{new}はどっちが強い？", "{old}に{new}は出せますか", "{new}は{old}に勝てる?",
    "{new}を{old}の上に出してもいいですか？", "場に{old}、手札は{new}", "{old}対{new}",
]  # fmt: skip
SENDERS = ["", "", "[이름] [오후 3:12] ", "[3:12 PM] Sam: ", "이름: ", "15:12\t名前\t", "名前："]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)} | {ord(" "): "\u3000"}


def known_hand(kind, rules, random):
    """Tiles with every suit."""
    if kind in GROUPS:
        numbers = random.sample(rules.numbers, len(GROUPS[kind]))
        groups = zip(numbers, GROUPS[kind], strict=True)
        return [Tile(n, suit) for n, size in groups for suit in random.sample(list(Suit), size)]
    every_run = [run.numbers for run in runs(rules)]
    numbers = random.choice(every_run)
    while kind == "flush" and set(numbers) in map(set, every_run):
        numbers = random.sample(rules.numbers, 5)
    suits = [random.choice(list(Suit))] * 5
    while kind == "straight" and len(set(suits)) == 1:
        suits = random.choices(list(Suit), k=5)
    return list(map(Tile, numbers, suits))


def written(kind, tiles, random):
    """A text, and the tiles that it tells: those whose suit it leaves out have none."""

    def suit_of(tile):
        return random.choice(SUIT_WORDS[tile.suit])

    bare = [Tile(tile.number) for tile in tiles]
    numbers = [str(tile.number) for tile in tiles]
    cards = [CARDS.get(tile.number, str(tile.number)) for tile in tiles]
    gap = random.choice([" ", ", ", "-", "·", "、", "・", "ー"])
    layout = random.choice(
        ["{s}{n}", "{n}{s}", "[{s} {n}]", "{n} of {s}", "{n}({s})", "{s}の{n}", "{s}の「{n}」"]
    )
    body = gap.join(random.choice([numbers, cards]))
    # Run together, two 1s would be an 11.
    joinable = all(len(number) == 1 for number in numbers) and numbers != ["1", "1"]
    if len(tiles) > 1 and joinable and random.random() < 0.6:
        body = "".join(numbers)
    ways = [
        (", ".join(layout.format(s=suit_of(tile), n=tile.number) for tile in tiles), tiles),
        (body, bare),
    ]
    if kind in NAMES and kind != "straight_flush":
        name = random.choice(NAMES[kind])
        ways.append((random.choice([f"{name} {body}", f"{body} ({name})"]), bare))
    if kind in GROUPS:
        groups = Counter(numbers).items()
        copies, joints = random.choice([(COPIES, [" + ", "+", ", "]), (JAPANESE_COPIES, "と、+")])
        parts = [random.choice(copies[size]).format(n=number) for number, size in groups]
        ways += [(random.choice(joints).join(parts), bare)] * 2
    if kind in ("straight", "straight_flush"):
        body = random.choice([body, f"{numbers[0]}~{numbers[-1]}"])
    if kind in ("flush", "straight_flush"):
        joined = "~" in body or body.isdecimal()
        ways.append((f"{suit_of(tiles[0])}{'' if joined else ' '}{body}", tiles))
        ways.append((f"{body} {suit_of(tiles[0])} {random.choice(NAMES[kind])}", tiles))
    elif len(tiles) > 1:
        at = random.randrange(len(tiles))
        # Among spaced numbers, `7 7 해7` is simply three tiles.
        spaced = len(tiles) < 5 and " " in body and "," not in body
        note = random.choice(["({})", " ({})", " with {}", *[" {}"] * (not spaced)])
        text = body + note.format(f"{suit_of(tiles[at])}{numbers[at]}")
        ways += [(text, [*bare[:at], tiles[at], *bare[at + 1 :]])] * 2
    text, told = random.choice(ways)
    return text.translate(FULL_WIDTH) if random.random() < 0.1 else text, told


def asked(old, new, random):
    return random.choice(SENDERS) + random.choice(QUESTIONS).format(old=old, new=new)


def mistyped(text, random):
    """One slip: a character lost, doubled or swapped, or a stray word or number."""
    at = random.randrange(len(text))
    stray = random.choice(["흰색", "紫", "purple ", " against ", " 3", "1", " 해", "x", "말고"])
    return random.choice(
        [
            text[:at] + text[at + 1 :],
            text[:at] + text[at] + text[at:],
            text[:at] + text[at : at + 2][::-1] + text[at + 2 :],
            text[:at] + stray + text[at:],
        ]
    )
