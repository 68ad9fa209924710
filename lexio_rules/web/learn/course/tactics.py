"""Counting, splitting a hand, and endgames."""

from ....text.phrase import Phrase
from ..exercise import Chapter, Exercise, Stage
from ..tasks.arranging import Split
from ..tasks.building import BuildUnbeatable
from ..tasks.choices import CountThreats
from ..tasks.endgame import Endgame
from ..tasks.marking import SureSingles
from ..tasks.situation import Situation

COUNTING = Stage(
    "lessons_tactics.counting",
    "1s 2h",
    (
        Exercise("count-the-twos", CountThreats("1s", "2c 2s 2h")),
        Exercise("count-your-own", CountThreats("1d 2h 2d", "2s 1c")),
        Exercise("sure-twos", SureSingles("1s 2c 2d", "2s 1d")),
        Exercise("ones-take-over", SureSingles("15s 1c 1d 1s", "2c 2h 2d 2s")),
        Exercise(
            "cheapest-sure-single", BuildUnbeatable("12c 1h 1s 2d", "10h", gone="2c 2h 2s 1c")
        ),
        Exercise("sure-pair", BuildUnbeatable("14d 14s 1c 1s 2d 2s", "9c 9h", gone="2c")),
        Exercise(
            "sure-triple",
            BuildUnbeatable("7c 7h 7d 9c 9h 9s 2h", size=3, gone="1c 1d 2s 8h"),
            players=3,
        ),
    ),
)

SPLITTING = Stage(
    "lessons_tactics.splitting",
    "4c 4d",
    (
        Exercise("split-by-number", Split("4c 9h 12s 4d 9c 1h 9s")),
        Exercise("split-break-a-pair", Split("5c 6h 7d 7s 8c 9h")),
        Exercise("split-which-end", Split("4d 5s 6c 7h 8d 9c 9s")),
        Exercise("split-flush-of-strays", Split("3h 5c 5h 7h 10h 12h 12s 14h 1h")),
        Exercise("split-skip-the-straight", Split("5c 5h 5d 6c 6s 7h 7d 7s 8c 8d 9s")),
        Exercise("split-two-straights", Split("1d 2c 3h 4s 4c 5d 5h 6s 7c 8d")),
        Exercise(
            "split-a-whole-deal", Split("3d 4c 5d 6h 7s 7d 8c 10d 11c 11h 13d 1d 2d"), players=4
        ),
    ),
)

ENDGAMES = Stage(
    "lessons_tactics.endgames",
    "2s 3h",
    (
        Exercise(
            "end-pairs-first", Endgame(Situation(("3h 4c 4h 6d 6s", "2c", "8c 9s 1d"))), players=3
        ),
        Exercise("end-from-the-top", Endgame(Situation(("5c 9s 1d", "8h", "4d 7c"))), players=3),
        Exercise(
            "end-keep-the-two",
            Endgame(Situation(("3c 5h 2s", "6d 9c 1h", "4d 7s 8h")), face_down=True),
            players=3,
        ),
        Exercise(
            "end-count-their-tiles",
            Endgame(Situation(("3c 3h 3d 5c 5h 8d", "9h 9s 4c", "1h 1s 2c 2d")), face_down=True),
            players=3,
        ),
        Exercise(
            "end-block",
            Endgame(Situation(("5c 9h 9d 2h", "1c", "3s 6h 7d"), ("4d",), 2)),
            players=3,
        ),
        Exercise(
            "end-split-the-twos",
            Endgame(Situation(("4c 6h 2d 2s", "7d 9c 1h", "5d 8s 1c"))),
            players=3,
        ),
        Exercise(
            "end-keep-the-suit",
            Endgame(Situation(("3d 5c 6h 7d 8c 9h 9s", "9d", "4d 5s 6c"))),
            players=3,
        ),
        Exercise(
            "end-pass-to-win",
            Endgame(Situation(("4d 5h 8c 2s", "5s 7s", "3s 5c 1c"), ("9h",), 2)),
            players=3,
        ),
        Exercise(
            "end-draw-the-two",
            Endgame(Situation(("4h 4s 7c 1d 2s", "7d 7s 2h", "3c 5c 8s"))),
            players=3,
        ),
        Exercise(
            "end-middle-first",
            Endgame(Situation(("4d 5c 9h 1d 2d", "4s 1h", "7h 8d 9c 1s"))),
            players=3,
        ),
    ),
)

CHAPTER = Chapter(Phrase("lessons_tactics.part"), (COUNTING, SPLITTING, ENDGAMES))
