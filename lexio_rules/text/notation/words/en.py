"""English, with the words of poker."""

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
_PLURALS = (
    "ones twos threes fours fives sixes sevens eights nines tens elevens twelves thirteens "
    "fourteens fifteens"
)

WORDS = {
    "suit.name": ["cloud clouds", "star stars", "moon moons m", "sun suns"],
    "suit.colour": ["blue blues", "yellow yellows", "green greens", "red reds"],
    "suit.card": ["club clubs clover clovers", "heart hearts", "diamond diamonds", "spade spades"],
    "number": _NUMBERS.split(),
    "number.card": ["ace", "deuce", *[""] * 8, "jack", "queen", "king"],
    "plural": _PLURALS.split(),
    "plural.card": ["aces", "deuces", *[""] * 8, "jacks", "queens", "kings"],
    "counter": "tile tiles card cards",
    "kind.single": "single singles lone",
    "kind.pair": "pair pairs one_pair double pocket",
    "kind.triple": "triple triples triplet trip trips set three_of_a_kind 3_of_a_kind",
    "kind.straight": "straight straights run offsuit mixed_suits",
    "kind.flush": "flush flushes suited same_suit one_suit same_colour same_color",
    "kind.full_house": "full_house full_houses fullhouse full boat",
    "kind.four_of_a_kind": "four_of_a_kind 4_of_a_kind four_card four_cards fourcard quad quads",
    "kind.straight_flush": "straight_flush straight_flushes straightflush",
    "kind.five": "made",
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
    "filler": "is_a the all an in suit kicker",
    "article": "a",
    "versus": "versus against beats",
    "before.previous": "on onto over after on_top_of beat in_response_to previous table",
    "before.challenge": "challenge",
    "before.likely_previous": "played led leads",
    "before.likely_challenge": "play put i_have i_got",
    "after.previous": "on_the_table was_played was_led",
    "chatter": (
        "or than then but so if is are was does do did can can't cant could would will should may "
        "i i'm me my mine we you your he his she her they their it it's that this what "
        "what's whats which which_one who who's whos why how has have had got hand hands "
        "wins win won winner lose loses lose_to loses_to "
        "higher lower stronger weaker better worse bigger best rank ranks "
        "between legal allowed valid ok okay right really still here hi hey hello guys please pls "
        "thanks thx lol hmm question quick ask lexio compare compared_to two_hands the_two "
        "to_play to_beat to_know these_two a_question a_quick i_go you_go"
    ),
    "players": "player players people",
    "clock": "am pm",
    "foreign": "white black purple pink orange brown grey gray gold silver joker wild",
    "keyboard": ["rnfma", "quf", "ekf", "go"],
}
