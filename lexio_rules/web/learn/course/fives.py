"""The five-tile kinds, and the straights with 1 and 2."""

from ....text.phrase import Phrase
from ..exercise import Chapter, Exercise, Stage
from ..tasks.arranging import Order
from ..tasks.building import Build, BuildStrongest, BuildTidiest, BuildWeakest
from ..tasks.choices import Decider, MayPlay, NameKind, Playable, Strongest
from ..tasks.marking import Completers

STRAIGHTS = Stage(
    "lessons_fives.straights",
    "5c 6d",
    (
        Exercise("make-a-straight", Build("4h 6c 7s 8d 9c 10h 12s", kind="straight")),
        Exercise("straight-both-ends", Completers("5s 6h 8s 11c 12d", "7c 8d 9h 10s")),
        Exercise("straight-by-top", Strongest(("7c 8c 9h 10c 11c", "6s 7s 8d 9s 10s"))),
        Exercise("straight-suit-tile", Decider("5s 6s 7d 8s 9h", "5c 6h 7c 8c 9d")),
        Exercise("straight-pick-top", Build("4c 5d 6h 7s 8c 8s", "4h 5h 6c 7d 8d")),
        Exercise("six-in-a-row", BuildWeakest("8h 9c 10d 11s 12c 13h", "5c 6d 7h 8s 9d")),
    ),
)

FLUSHES = Stage(
    "lessons_fives.flushes",
    "4d 11d",
    (
        Exercise("make-a-flush", Build("3h 4d 5h 7s 9h 10d 12h 13c 1h", kind="flush")),
        Exercise("nearly-a-flush", NameKind("3c 6c 9c 11d 14c")),
        Exercise("flush-by-top", Strongest(("9s 11s 12s 13s 15s", "3c 4c 6c 7c 2c"))),
        Exercise("flush-same-top", Strongest(("3h 5h 6h 11h 13h", "4s 7s 8s 9s 13s")), flush="all"),
        Exercise("flush-last-number", Decider("3d 7d 9d 12d 1d", "1c 4c 7c 9c 12c"), flush="all"),
        Exercise("flush-by-suit", MayPlay("4d 6d 8d 10d 14d", "4h 6h 8h 10h 14h")),
        Exercise(
            "flush-top-tile-rule", Strongest(("6c 8c 10c 11c 12c", "3d 4d 5d 7d 12d")), flush="top"
        ),
    ),
)

FULL_HOUSES = Stage(
    "lessons_fives.full-houses",
    "8c 8s",
    (
        Exercise("make-a-full-house", Build("4c 4s 7h 9c 9d 9s 12h", kind="full_house")),
        Exercise("triple-and-two", NameKind("10c 10h 10s 5d 6d")),
        Exercise("full-house-of-threes", Strongest(("4c 4h 4d 5c 5h", "2d 2s 3c 3h 3d"))),
        Exercise("full-house-either-way", Completers("5c 6s 11d 12s 2s", "6c 6d 11h 11s")),
        Exercise("two-triples", Build("5c 5d 5s 12c 12h 12d", "9c 9h 9s 1d 1s")),
        Exercise(
            "full-house-order", Order(("1c 1h 1d 3c 3h", "7c 7h 7s 2h 2s", "14c 14d 14s 4d 4s"))
        ),
    ),
)

FOURS = Stage(
    "lessons_fives.fours",
    "6h 6s",
    (
        Exercise("four-needs-a-fifth", Build("7c 7h 7d 7s 4h 12c", kind="four_of_a_kind")),
        Exercise("fifth-never-counts", MayPlay("9c 9h 9d 9s 3c", "8c 8h 8d 8s 2s")),
        Exercise(
            "choose-the-fifth", BuildTidiest("3h 3s 5d 10c 10h 10d 10s", kind="four_of_a_kind")
        ),
        Exercise("four-on-full-house", Strongest(("2h 2d 2s 1d 1s", "3c 3h 3d 3s 4c"))),
        Exercise("four-is-no-bomb", MayPlay("2c", "11c 11h 11d 11s 5h")),
        Exercise("four-as-a-pair", Build("4d 6s 13c 13h 13d 13s", "12d 12s")),
    ),
)

STRAIGHT_FLUSHES = Stage(
    "lessons_fives.straight-flushes",
    "9s 10s",
    (
        Exercise("name-straight-flush", NameKind("8h 5h 7h 9h 6h")),
        Exercise("straight-flush-on-four", Build("3c 4c 5c 6c 7c 7s 12c", "2c 2h 2d 2s 9d")),
        Exercise(
            "straight-flush-by-run",
            Strongest(("6s 7s 8s 9s 10s", "7c 8c 9c 10c 11c", "7h 8h 9h 10h 11h")),
        ),
        Exercise("flush-on-straight", MayPlay("11s 12d 13s 14d 15s", "3c 4c 5c 6c 8c")),
        Exercise(
            "answer-a-flush", Playable(("1c 2s 3d 4s 5c", "6c 6d 6s 7c 7d"), "3h 5h 8h 9h 11h")
        ),
        Exercise(
            "kind-ladder",
            Order(
                (
                    "5c 5h 5s 6c 6h",
                    "11c 12h 13s 14c 15h",
                    "3s 4s 6s 7s 2s",
                    "8c 8h 8d 8s 9c",
                    "3d 4d 5d 6d 7d",
                )
            ),
        ),
        Exercise("best-five-in-hand", BuildStrongest("4d 5d 6h 7d 8c 8h 8d 11d 11s", size=5)),
    ),
)

SPECIAL_STRAIGHTS = Stage(
    "lessons_fives.special-straights",
    "1c 2d",
    (
        Exercise(
            "best-straight", Strongest(("11s 12d 13s 14h 15s", "6d 7s 8h 9d 10s", "1c 2c 3h 4d 5c"))
        ),
        Exercise("run-ending-in-one", Build("1h 3c 9d 12c 13s 14d 15c", "11h 12d 13h 14s 15s")),
        Exercise("no-run-through-two", NameKind("7c 8h 9d 1s 2c"), players=3),
        Exercise(
            "one-needs-the-highest",
            Playable(("6c 7d 8h 9s 1c", "10h 11c 12s 13d 1h", "12c 13h 1d 2s 3c")),
            players=4,
        ),
        Exercise("false-run-is-a-flush", NameKind("13d 14d 15d 1d 2d")),
        Exercise("two-decides", Decider("1s 2h 3s 4d 5s", "1c 2d 3h 4c 5c")),
        Exercise("one-decides", Strongest(("12c 13h 14c 15c 1d", "12s 13s 14d 15s 1h"))),
        Exercise(
            "one-to-five-on-two-to-six",
            MayPlay("2s 3d 4s 5h 6s", "1c 2c 3h 4c 5d"),
            run_23456="second",
        ),
        Exercise(
            "run-order",
            Order(
                ("2h 3c 4s 5d 6c", "11c 12h 13d 14s 15s", "1d 2c 3s 4h 5c", "12d 13c 14h 15d 1s")
            ),
            run_23456="second",
        ),
        Exercise(
            "two-to-six-not-a-run", Build("2d 3c 4h 5s 6c 7h", kind="straight"), run_23456="none"
        ),
    ),
)

CHAPTER = Chapter(
    Phrase("lessons_fives.part"),
    (STRAIGHTS, FLUSHES, FULL_HOUSES, FOURS, STRAIGHT_FLUSHES, SPECIAL_STRAIGHTS),
)
