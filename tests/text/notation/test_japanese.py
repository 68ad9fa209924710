import pytest

from lexio_rules import Rules, compare, parse_tiles
from lexio_rules.rules.tiles import codes
from lexio_rules.text.judging import judge_inputs, judge_line
from lexio_rules.text.notation.counts import parse_counts
from tests.refusals import refusal

HANDS = {
    "3c": ["雲の「3」", "青3", "青の３", "「雲３」", "くもの3", "ｸﾓ3", "３ｃ", "青い3", "雲の三"],
    "12s": ["太陽の12", "赤色の１２です", "日12", "スペードのＱ", "赤十二"],
    "1 1": ["1のペア", "１ペア", "1のぺあ", "1ﾍﾟｱ", "1のヘ\u309aア", "1が2枚", "エースのワンペア"],
    "3c 3h": ["雲の3と星の3", "雲の3星の3", "雲3星3", "青と黄色の3", "3のペア（雲と星）"],
    "7 7 7": ["7が3枚", "7を三枚", "3枚の7", "7のスリーカード", "7の3カード", "7が3つ", "７×３"],
    "7 7 7 4 4": ["7が3枚と4が2枚", "7のトリプルと4のペア", "７７７４４のフルハウス"],
    "9 9 9 9 3": ["9のフォーカードと3", "9の4カード＋3", "9が4枚と3が1枚"],
    "3 4 5 6 7": ["3から7", "3から7までのストレート", "3〜7の階段", "3ー4ー5ー6ー7"],
    "4 5 6 7 8": ["４～８", "四五六七八"],
    "1s 2s 3s 4s 5s": ["太陽の1〜5", "赤の12345", "全部赤で1・2・3・4・5", "赤の1～5のストフラ"],
    "1 2s 3 4 5": ["12345（太陽の2）", "12345(2は赤)", "太陽2入りの12345"],
    "3d 5d 8d 11d 13d": ["月の3、5、8、11、13", "緑のフラッシュ 3 5 8 11 13"],
}  # fmt: skip


@pytest.mark.parametrize(("text", "tiles"), [(t, tiles) for tiles in HANDS for t in HANDS[tiles]])
def test_a_hand(text, tiles):
    assert codes(parse_tiles(text)) == tiles


@pytest.mark.parametrize(
    ("previous", "challenge", "outcome"),
    [
        ("雲の「3」", "赤2", "wins"),
        ("1のペア", "2ペア", "wins"),
        ("1~5のストレート", "23456", "loses"),
        ("太陽1~5", "99944", "loses"),
    ],
)
def test_two_hands(previous, challenge, outcome):
    assert compare(previous, challenge).outcome == outcome


@pytest.mark.parametrize(
    "line",
    [
        "22333と44455はどっちが強い?",
        "２２３３３と４４４５５ってどちらが強いんでしょうか？",
        "「22333」と「44455」ではどっちが上ですか",
        "22333対44455",
        "22333ｖｓ44455どっちが勝ち？ｗｗ",
        "22333より44455のほうが強いよね",
        "22333に44455は出せますか？",
        "22333に対して44455を出してもいい？",
        "22333のあとに44455って出せる？",
        "44455は22333に勝てますか",
        "44455で22333を返せる？",
        "44455を22333の上に出せますか？",
        "44455は場に出ている22333に勝てる？",
        "22333が場にあるとき、44455は出せる？",
        "相手が22333を出したんですが、44455で勝てますか",
        "相手が22333で自分が44455です",
        "手札に44455があって、場は22333です",
        "44455を持っていて、前の人が22333を出しました",
        "5人戦で22333と44455はどっちが強いですか",
        "昨日友達と揉めたんですが、22333と44455はどっちが強いか詳しい人に教えてほしいです",
        "すみません、質問です！22333と44455だとどっちが強いですか？よろしくお願いします。",
        "15:12\t青木\t22333と44455どっちが強い？",
        "[田中] [午後3:12] 22333 vs 44455",
        "田中：22333\n星野：44455",
        "出す手：44455　前の手：22333",
    ],
)
def test_a_question_gives_its_hands_in_the_order_of_play(line):
    verdict = compare(line)
    assert (str(verdict.previous), str(verdict.challenge)) == ("2 2 3 3 3", "4 4 4 5 5")
    typed = judge_inputs({"previous": line, "challenge": ""}, Rules(), "previous")
    assert [codes(hand.tiles) for hand in typed.hands.values()] == ["2 2 3 3 3", "4 4 4 5 5"]


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("ストレートとフラッシュはどっちが強い？", "wins"),
        ("ストレートはフルハウスに勝てる？", "loses"),
        ("ペアにトリプルは出せますか", "wrong_size"),
        ("太陽の3と月の3はどっちが強いの？", "loses"),
        ("強いのは月の3と赤の3のどっち？", "wins"),
        ("2のペアは1のペアに勝てる？", "wins"),
    ],
)
def test_names_and_suits_in_a_question(line, outcome):
    assert judge_line(line, Rules()).outcome == outcome


@pytest.mark.parametrize(
    ("text", "code", "part", "suggestions"),
    [
        ("白の3", "unknown_suit", "白", []),
        ("赤以外の3", "unknown_word", "以外", []),
        ("3じゃなくて4", "unknown_word", "じゃなくて", []),
        ("99993のフォーカー", "unknown_word", "フォーカー", ["99993のフォーカード"]),
        ("77744のﾌﾙﾊｳｽﾞ", "unknown_word", "ﾌﾙﾊｳｽﾞ", ["77744のフルハウス"]),
        ("4人で34567", "other_table", "4人", []),
    ],
)
def test_what_could_change_a_hand_is_never_dropped(text, code, part, suggestions):
    error = refusal(parse_tiles, text)
    assert (error.code, error.details["part"]) == (code, part)
    assert error.details.get("suggestions", []) == suggestions


@pytest.mark.parametrize("text", ["０、８、５", "0枚8枚5枚", "0枚，8枚，5枚", "0　八枚　５"])
def test_counts(text):
    assert parse_counts(text) == [0, 8, 5]
