"""Japanese, with the words that players bring from poker and Daifugo."""

_NUMBERS = "一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五"
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def _in_either_kana(words: str) -> str:
    """As they stand, and as a keyboard shows them before they are converted."""
    return " ".join(dict.fromkeys([*words.split(), *words.translate(_TO_HIRAGANA).split()]))


_KINDS = {
    "kind.single": "シングル 単騎 タンキ 単体",
    "kind.pair": "ペア ワンペア",
    "kind.triple": "トリプル スリーカード 3カード",
    "kind.straight": "ストレート 階段 連番",
    "kind.flush": "フラッシュ 同色 同じ色 同じスート 同じマーク",
    "kind.full_house": "フルハウス フルハ フル・ハウス",
    "kind.four_of_a_kind": "フォーカード フォー・カード 4カード クワッズ",
    "kind.straight_flush": (
        "ストレートフラッシュ ストフラ ストレート・フラッシュ ストレート_フラッシュ"
    ),
    "kind.two_pairs": "ツーペア",
    "run.to_one": "ロイヤル",
}

WORDS = {
    "suit.name": [
        "雲 くも クモ クラウド",
        "星 ほし ホシ スター",
        "月 つき ツキ ムーン",
        "太陽 日 たいよう タイヨウ サン",
    ],
    "suit.colour": [
        "青 青色 青い 水色 あお アオ ブルー",
        "黄 黄色 黄色い きいろ キイロ イエロー",
        "緑 緑色 みどり ミドリ グリーン",
        "赤 赤色 赤い あか アカ レッド",
    ],
    "suit.card": ["クラブ クローバー", "ハート", "ダイヤ ダイア", "スペード"],
    "number": _NUMBERS.split(),
    "number.card": ["エース", *[""] * 9, "ジャック", "クイーン", "キング"],
    "tally": ["ひとつ", "ふたつ", "みっつ", "よっつ"],
    "counter": "枚 まい 個 つ 枚組 枚出し",
    **{role: _in_either_kana(words) for role, words in _KINDS.items()},
    "high": "ハイ トップ",
    "including": "入り 含む 含み 込み 付き",
    "range": "から",
    "plus": "プラス",
    "and": "と や そして",
    "of": "の",
    "filler": "まで 番 色 スート マーク 全部 すべて 全て 例 牌 タイル 手 役 数字 キッカー",
    "particle": "は が を も で か ね よ な",
    "versus": "対",
    "before.previous": "場 場に* 場の* 場札* 前は 前が 前に* 前の* 直前* 上家*",
    "before.challenge": "出す手 挑戦*",
    "before.likely_challenge": "手札* 手牌* 手持ち* 自分の手 私の手",
    "after.previous": (
        "の上* のうえ* の後* のあと* の次* に対し* にたいし* に勝* にかて* に出* にだせ* に重ね* "
        "を相手*"
    ),
    "after.likely_previous": (
        "に には にも が場に* 出て* 出た* 出され* 出した* 出して* だされ* を倒* を返* を超え* "
        "を上回*"
    ),
    "after.likely_challenge": "持って* もって* なら*",
    "chatter": (
        "どっち* どちら* どれ* どの* どう* なに* 何* なぜ* なんで* 誰* より* ほう* 方* 一番* "
        "強* つよ* 弱* よわ* 勝* かて* かち* 負* まけ* に負* 上* 下* 高* 低* 大き* 小さ* 優先* "
        "出せ* だせ* 出す* 出し* 出したい* 出しても* 出していい* 返* 切れ* 通* 比* 使* 置* 可能* "
        "でき* 出来* いい* 良* だめ* ダメ* 大丈夫* 合って* あり* アリ ナシ ある* あっ* なる* なり* "
        "です* でしょ* ます* ません* ました* だと* だっ* だよ* だけど* けど* ので* って* かな* "
        "んです* のか* それとも* または* でも* じゃあ* もし* とき* 時* 場合* 場面* 場が流* 同士* "
        "これ* それ* この* その* 私* 僕* 俺* 自分* 相手* 友達* 親* 次* 先* 今* 今日* 昨日* さっき* "
        "質問* 教え* おしえ* 知* 分か* わか* 思* 確認* ほしい* ください* お願い* よろしく* "
        "すみません* すいません* こんにちは こんばんは ありがと* みなさん 皆さん 初心者* ちなみに "
        "レキシオ* ルール* ゲーム* プレイ* 対戦* 判定* 結果* 順番* あの* えっと ねえ 笑 草 ww www"
    ),
    "players": "人 人戦 人用 人プレイ 人対戦",
    "clock": "午前 午後",
    "foreign": "白 白色 白い 黒 黒色 黒い 紫 紫色 茶色 灰色 金 銀 ピンク オレンジ ジョーカー",
}
