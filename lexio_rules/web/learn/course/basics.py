"""Numbers, suits, pairs and triples."""

from ....rules.tiles import Suit
from ....text.phrase import Phrase
from ..exercise import Chapter, Exercise, Stage
from ..tasks.arranging import Order
from ..tasks.building import Build, BuildWeakest
from ..tasks.choices import Colour, MayPlay, Playable, Strongest
from ..tasks.marking import BeatingSingles

NUMBERS = Stage(
    "lessons_basics.numbers",
    "15h 1h",
    (
        Exercise("weakest-number", Strongest(("1d", "3d", "2d", "4d"), weakest=True)),
        Exercise("one-on-fifteen", MayPlay("15c", "1c")),
        Exercise("number-order", Order(("1h", "9h", "2h", "3h", "14h"))),
        Exercise("beat-twelve", BeatingSingles("1d 3s 7h 11s 13c 2h", "12d")),
        Exercise("three-on-two", MayPlay("2h", "3s")),
        Exercise("cheapest-single", BuildWeakest("1s 2c 5h 11d 14c", "9s")),
        Exercise("top-with-three", BuildWeakest("1c 2d 4s 7h 8s", "9s"), players=3),
    ),
)

SUITS = Stage(
    "lessons_basics.suits",
    "7c 7s",
    (
        Exercise("suit-order", Order(("10d", "10c", "10s", "10h"))),
        Exercise("moon-colour", Colour(Suit.MOON)),
        Exercise("star-on-moon", MayPlay("8d", "8h")),
        Exercise("number-before-suit", Strongest(("7c", "6s"))),
        Exercise("beat-star-nine", BeatingSingles("8s 9c 9d 9s 10c", "9h")),
        Exercise("beat-a-two", Build("1s 15s 2c 2s", "2d")),
        Exercise("top-five-tiles", Order(("2c", "1s", "15s", "2h", "1d"))),
    ),
)

SETS = Stage(
    "lessons_basics.sets",
    "9h 9d",
    (
        Exercise("make-a-pair", Build("4d 5d 8c 11h 8s 12h", size=2)),
        Exercise("pair-by-number", Strongest(("1c 1h", "10h 10s", "14d 14s"))),
        Exercise("pair-by-suit", Strongest(("6h 6d", "6c 6s"))),
        Exercise("pair-without-sun", Build("5d 5s 11h 11d 13s", "11c 11s")),
        Exercise("pair-from-triple", BuildWeakest("4d 4s 10c 10h 10s 13d", "7c 7d")),
        Exercise("spot-the-triple", Playable(("5s 6s 7s", "9c 9h 2s", "12c 12d 12s"))),
        Exercise("triple-order", Order(("2c 2h 2d", "3h 3d 3s", "13h 13d 13s"))),
        Exercise("triple-on-pair", MayPlay("4c 4h", "9c 9d 9s")),
        Exercise("triple-from-four", Build("5c 5h 5d 8c 8h 8d 8s", "6c 6d 6s")),
        Exercise(
            "two-pairs", Playable(("2c", "3c 3h 3d", "7c 7s 8h 8d", "15h 15s"), odd_one_out=True)
        ),
    ),
)

CHAPTER = Chapter(Phrase("lessons_basics.part"), (NUMBERS, SUITS, SETS))
