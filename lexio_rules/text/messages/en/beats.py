"""What beats one hand."""

MESSAGES = {
    "name": "{kind} {name}",
    "question": "What beats the {hand}?",
    "nothing": "Nothing beats the {hand}",
    "count.exact": "Of the {of} plays that could meet it, it loses to {stronger}.",
    "count.least": "Of the {of} plays that could meet it, it loses to at least {stronger}.",
    "count.rough": "Of about {of} plays that could meet it, about {stronger} are sure to beat it.",
    "count.none": "None of the {of} plays that could meet it is stronger.",
    "only_suit": "Only the same numbers with a stronger suit.",
    "by_suit": "The same numbers beat it too, if their suit is stronger.",
    "same_kind": "A stronger {kind}. {how}",
    "no_kind_above": "No other kind beats it.",
    "weakest": "The weakest that beats it",
    "weakest_sure": "The weakest that is sure to beat it",
    "higher": "A higher kind",
}
