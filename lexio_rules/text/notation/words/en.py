"""English, with the words of poker."""

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)

WORDS = {
    "suit.name": ["cloud clouds", "star stars", "moon moons m", "sun suns"],
    "suit.colour": ["blue blues", "yellow yellows", "green greens", "red reds"],
    "suit.card": ["club clubs clover clovers", "heart hearts", "diamond diamonds", "spade spades"],
    "number": _NUMBERS.split(),
    "number.card": ["ace", "deuce", *[""] * 8, "jack", "queen", "king"],
    "plural": ["sixes" if word == "six" else f"{word}s" for word in _NUMBERS.split()],
    "plural.card": ["aces", "deuces", *[""] * 8, "jacks", "queens", "kings"],
    "counter": "tile tiles card cards",
    "kind.single": "single singles lone",
    "kind.pair": "pair pairs one_pair double twin pocket",
    "kind.triple": "triple triples triplet trip trips set three_of_a_kind 3_of_a_kind",
    "kind.straight": "straight straights run offsuit unsuited non_suited",
    "kind.flush": "flush flushes suited",
    "kind.full_house": "full_house full_houses fullhouse full boat",
    "kind.four_of_a_kind": "four_of_a_kind 4_of_a_kind four_card four_cards fourcard quad quads",
    "kind.straight_flush": "straight_flush straight_flushes straightflush",
    "kind.two_pairs": "two_pair two_pairs 2_pair 2_pairs",
    "run.to_one": "mountain broadway royal",
    "run.from_one": "back_straight wheel",
    "full_of": "full_of",
    "high": "high",
    "including": "with including",
    "range": "to through thru",
    "plus": "plus",
    "and": "and",
    "of": "of",
    "filler": "is_a the all an in kicker",
    "filler.suits": "suit suits colour colours color colors",
    "remark": "same mixed match matching different rainbow assorted monochrome",
    "negation": "not no non without except",
    "article": "a",
    "versus": "versus against",
    "chatter": (
        "on onto over after on_top_of beat previous table challenge played led leads play put or "
        "than then but so if is are was does do did can cant could would will should may i me my "
        "mine we you your he his she her they their it it's that this what what's which which_one "
        "who who's why how has have had got hand hands wins win won winner lose loses lose_to "
        "loses_to higher lower stronger weaker better worse bigger best rank ranks between legal "
        "allowed valid ok okay right really still here hi hey hello guys please pls thanks thx lol "
        "hmm question quick ask lexio compare compared_to two_hands the_two to_play to_beat "
        "to_know beats answer follow hold holding theirs turn game round just also now not_sure "
        "start starts heard paid stay yesterday today tonight earlier first last again instead "
        "already too because when while since before until about like says said dad add sad asks "
        "aka jk aha hah haha hahaha ha for at from down up go"
    ),
    "chatter.count": "both",
    "players": ["", "heads_up"],
    "clock": "am pm",
    "foreign": "white black purple pink orange brown grey gray gold silver joker wild",
    "keyboard": ["rnfma", "quf", "ekf"],
}

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|\\w*ber)?"
_SUIT = r"(?:suit|colou?r)s?\b"

PHRASES = {
    "aside": (
        rf"\d+(?:st|nd|rd|th)\b|\b(?!may){_MONTH}\.? \d\d?\b|\b20\d\d[-./]\d\d?[-./]\d\d?|#\d+"
        r"|\b(?:round|game|player|seat|trick|level|question) (?:\d|10|one|two|three|four|five)\b"
        r"(?! ?[-~,]? ?\d\b)|\d+ (?:minute|min|hour|day|week|year|point|chip|round|game|time)s?\b"
        r"|\b(?:hand|option) \d:|(?<![\d/])(?:1[0-2]|[1-9])/(?:1[6-9]|2[013-9]|3[01])(?![\d/])"
        r"|\bat \d\d?:[0-5]\d\b|\b\d\d?(?:am| ?pm)\b|\bscore\D{1,5}\d+ ?[-:] ?\d+|\$\d+"
    ),
    "players": r"\b([2-9]|two|three|four|five)[ -]?(?:players?|people|person|handed|of us|p)\b",
    "chatter": r"\b\w+(?:n['’]t|['’](?:d|m|ll|ve|re))\b|(?<=[a-z]{2} )(?<![ajqkv][chds] )as(?= )",
    "chatter.correction": r"\b(?:(?:no|wait|sorry|oops)\W+)*(?:no,? wait|wait,? no|i meant?)\b",
    "separator": r"\b(?:cloud|star|moon|sun)s?:? ?none\b",
    "remark.denial": r"(?:n.t|not) have (?:the |a )?(?:cloud|star|moon|sun)\b",
    "full_of": r"\b(?:house|boat)\W+(?:of )?(?:\d\d?|\w+'?s) (?P<word>over) (?:\d\d?|\w+'?s)\b",
    "kind.flush": rf"\b(?:is (?:all )?(?:the )?|in a )?(?:same|one|single|matching)[ -]{_SUIT}",
    "kind.straight": rf"\b(?:mixed|different)[ -]{_SUIT}",
    "remark": rf"\d\W+(?:is |but )?(?P<word>(?:not|isn.t) (?:all |the |a )*(?:flush|\w+ {_SUIT}))",
    "remark.hedge": rf"(?:not sure|unsure|n.t know|maybe|might)\D{{0,20}}?(?P<word>\w+ {_SUIT})",
}

_MAY = "(can|could|may) (i|you|we|he|she|they)"
_ON = "(on|onto|over|on top of|after|against)"

SENTENCES = {
    "stated": [
        f"{_MAY} (play|put|put down|lay) NEW {_ON} OLD",
        f"{_MAY} (answer|beat|follow) OLD with NEW",
        f"can NEW (go|be played) {_ON} OLD",
        f"(he|she|they|someone) (played|led) OLD {_MAY} play NEW",
        "previous (hand)? OLD challenge NEW",
    ],
    "lean": [
        rf"(play|put|go|lay).* NEW {_ON} OLD|\b(answer|beat|follow|top|to) OLD with NEW",
        r"\b(on|onto|over|on top of|after|previous|table( has| is)?) OLD|OLD (is)? on table",
        r"\b(i|my|mine|me|challenge) (have|ve|got|hold|hand|is|only|m holding| )* NEW",
        r"\b(he|she|they|theirs|his|hers|played|led) (has|have|had| )* OLD|OLD was",
        r"NEW (?!vs|versus|or|and)[a-z ]*(beats?|outranks?|than|as|to|[a-z] against) OLD",
        r"(which|what|who).*OLD (or|and) NEW",
    ],
    "what_beats": [r"\b(what|which|anything|how)\b.*(beat|answer|top|than|on|over|against).* OLD"],
    "inflected": [r"\w{2,}(ed|ing|ly)"],
}
