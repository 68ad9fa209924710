"""The first five minutes. Every step holds under every rule set."""

from ....text.phrase import Phrase
from ..exercise import Chapter, Exercise, Stage
from ..tasks.building import Build
from ..tasks.choices import Playable, Strongest, WhoseTurn
from ..tasks.endgame import Endgame
from ..tasks.marking import InPlay
from ..tasks.paying import Pay
from ..tasks.situation import Situation

_DEAL = (
    "3h 4c 4s 5d 6c 6h 7s 8d 9c 9h 1d 2s",
    "3s 4d 5c 5h 6d 7c 7h 8s 9d 1c 1s 2h",
    "3c 3d 4h 5s 6s 7d 8c 8h 9s 1h 2c 2d",
)

FIRST = Stage(
    "lessons_first.first",
    "3c 2s",
    (
        Exercise("first-1", Strongest(("5d", "11d", "8d"))),
        Exercise("first-2", Strongest(("15h", "1h", "2h"))),
        Exercise("first-3", Strongest(("7d", "7s", "7c"))),
        Exercise("first-4", Playable(("8c 9c", "6h 6s", "4d 12s"))),
        Exercise("first-5", Playable(("2s", "4h 4s", "9c 9h"), "5c 5d")),
        Exercise("first-6", Playable(("4c 5d 6s 7h 8c", "3h 5s 7c 9d 11h", "9c 10h 11d 12s"))),
        Exercise("first-7", Build("3d 4s 6d 8d 9c 11d 13d", "7c 8h 9s 10c 11h")),
        Exercise("first-15", Playable(("5c 5h 9d 9s 12c", "6c 6h 6s 13h 13d"))),
        Exercise("first-16", Strongest(("2c 2h 2d 1c 1s", "9c 9h 9d 9s 3h", "4s 5s 6s 7s 8s"))),
        Exercise("first-8", Build("4h 9s 13d 15s", "1c")),
        Exercise("first-14", WhoseTurn(Situation(_DEAL, leader=None)), players=3),
        Exercise(
            "first-9",
            WhoseTurn(Situation(("4c 8h", "6d 9c", "5s 7h"), ("3c", "1h", "pass", "pass"))),
            players=3,
        ),
        Exercise(
            "first-10",
            Endgame(
                Situation(("4c 4h 2s", "3s 6d 8d 9c 11h", "5s 7h 2c", "12c 12s"), ("2d",), 3),
                face_down=True,
            ),
            players=4,
        ),
        Exercise(
            "first-11",
            Pay(("", "3s 6d 8d 9c 11h", "5s 7h 2c", "12c 12s"), payer=2, payee=0),
            players=4,
        ),
        Exercise(
            "first-12",
            Pay(("", "3s 6d 8d 9c 11h", "5s 7h 2c", "12c 12s"), payer=1, payee=3),
            players=4,
        ),
        Exercise("first-13", InPlay("2d 9c 13d 14h 15s"), players=4),
    ),
)

CHAPTER = Chapter(Phrase("lessons_first.part"), (FIRST,))
