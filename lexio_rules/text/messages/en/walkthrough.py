"""The round that the reader steps through."""

MESSAGES = {
    "title": "{table}. Every hand is shown face up.",
    "deal": "Everyone is dealt {count:tile|tiles}. {who} holds {tile}, and so leads.",
    "lead": "{who} leads a {kind}.",
    "lead_without": "The first play need not include {tile}.",
    "answer": "{who} answers with a {kind}. {reason}",
    "return": "{who} passed earlier, and now comes back in with a {kind}. {reason}",
    "pass": "{who} cannot beat it, and passes.",
    "pass_by_choice": "{who} could beat it, but chooses to pass.",
    "reset": "All the others have passed, so the table is cleared and {who} leads.",
    "end": "That empties {who}’s hand, and the round ends at once.",
    "too_late": "{who} could beat it, but gets no turn.",
    "settle": "Now every two players settle the difference between their counts. A 2 left in hand doubles the count.",
    "passed": "Pass",
    "on_table": "{who}’s {kind}",
    "empty": "The table is empty. {who} leads.",
    "back": "Previous",
    "next": "Next",
    "again": "Start again",
    "good": "Allowed",
    "bad": "Not allowed",
}
