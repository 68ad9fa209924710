"""Answering, leading and settling."""

from ....text.phrase import Phrase
from ..exercise import Chapter, Exercise, Stage
from ..tasks.building import Build, BuildTidiest, BuildWeakest
from ..tasks.choices import DealCount, WhoseTurn
from ..tasks.marking import Doublers, InPlay
from ..tasks.paying import NetGain, Pay, WhoPays
from ..tasks.situation import Situation

ANSWERING = Stage(
    "lessons_table.answering",
    "8h 10c",
    (
        Exercise("wrong-sizes-pass", Build("3c 3h 9d 1s 2d 2s", "5c 5h 5s")),
        Exercise(
            "answer-the-latest",
            BuildWeakest(Situation(("5s 7d 9c 1h", "3s 4d", "6c 6h"), ("4c", "6d", "8h"))),
            players=3,
        ),
        Exercise(
            "answer-past-a-pass",
            Build(Situation(("4h 4d 8c 8s 2d", "3s 5d", "9c 1h"), ("6c 6s", "pass"), 1)),
            players=3,
        ),
        Exercise(
            "play-after-passing",
            Build(Situation(("4s 6h 1d", "3s 7d", "4c 8h"), ("5c", "pass", "7h", "9c"), 2)),
            players=3,
        ),
        Exercise(
            "passes-in-a-row",
            WhoseTurn(Situation(("4s 6h", "3s 7d", "4c 8h"), ("5d", "pass", "9h", "pass"))),
            players=3,
        ),
        Exercise(
            "answer-with-another-kind", Build("4c 4h 6s 10c 10d 10s 13h", "9h 10h 11c 12s 13d")
        ),
        Exercise("keep-the-pair", BuildTidiest("9c 9s 11d 11s 13h", "8d")),
        Exercise("spare-from-a-run", BuildTidiest("6c 7h 8d 9s 9c 10h", "7s")),
    ),
)

LEAD = Stage(
    "lessons_table.lead",
    "3c",
    (
        Exercise("tiles-for-four", DealCount("in_play"), players=4),
        Exercise("box-for-three", InPlay("1s 2d 8h 9c 10d 13s 15h"), players=3),
        Exercise("hand-for-five", DealCount("each")),
        Exercise(
            "who-starts",
            WhoseTurn(Situation(("3s 6d 2s", "3h 8c 1c", "3c 5h 9d"), leader=None)),
            players=3,
        ),
        Exercise("lead-without-cloud-three", Build("3c 5d 6h 7s 8c 9d 12h", size=5)),
        Exercise(
            "lead-comes-back",
            WhoseTurn(
                Situation(
                    ("4s 6h", "3s 7d", "4c 8h", "5d 9s"),
                    ("6c 6d", "11h 11s", "pass", "pass", "pass"),
                    1,
                )
            ),
            players=4,
        ),
        Exercise(
            "leader-must-play",
            Build(Situation(("4d 7c 9h", "3s 7d", "4c 8h"), ("2h", "pass", "pass"))),
            players=3,
        ),
        Exercise(
            "lead-a-new-size",
            BuildTidiest(Situation(("3h 3d 3s 8c", "5s 7d", "4c 8h"), ("1d 1s", "pass", "pass"))),
            players=3,
        ),
        Exercise(
            "round-ends-at-once",
            WhoseTurn(Situation(("4s 2s", "", "7c 1h"), ("5d", "6h"))),
            players=3,
        ),
    ),
)

SETTLING = Stage(
    "lessons_table.settling",
    "2c 2h",
    (
        Exercise(
            "pay-the-winner", Pay(("4c 7h 9d 1s 1c 6s", "", "5h 8c"), payer=0, payee=1), players=3
        ),
        Exercise(
            "winner-collects", Pay(("", "3h 8d", "4s 6c 10h 12d", "5c 7s 13h"), payee=0), players=4
        ),
        Exercise("losers-settle", WhoPays(("", "3d 5s 6h 8c 9h", "4c 7d"), (1, 2)), players=3),
        Exercise("level-hands", WhoPays(("", "3c 4h 5d", "9s 1d 1s"), (1, 2)), players=3),
        Exercise(
            "last-pays-everyone",
            Pay(("3d 5c 6s 9h 11c 13d", "", "4h 8s", "7c 10d 12h 1c"), payer=0),
            players=4,
        ),
        Exercise("what-doubles", Doublers("1s 2c 12h 15s 2d 3c")),
        Exercise("two-twos", Pay(("5c 2h 2d", "", "4s 7h 9c"), payer=0, payee=1), players=3),
        Exercise(
            "two-turns-the-tables",
            WhoPays(("", "3h 4d 6c 7s 9h", "5d 8c 2s"), (1, 2)),
            players=3,
            doubling="count",
        ),
        Exercise(
            "both-hold-twos",
            Pay(("6d 9c 2c 2h", "", "3s 4h 7c 1h 2s"), payer=0, payee=2),
            players=3,
            doubling="count",
        ),
        Exercise(
            "double-the-payment",
            Pay(("3h 5s 6c 8d 2h", "", "4d 7s 9c"), payer=0, payee=2),
            players=3,
            doubling="payment",
        ),
        Exercise(
            "second-can-profit",
            NetGain(("9d", "", "3s 5h 7c 10s 12d", "4c 6d 8h 11s"), payee=0),
            players=4,
        ),
    ),
)

CHAPTER = Chapter(Phrase("lessons_table.part"), (ANSWERING, LEAD, SETTLING))
