"""The command line's layout."""

MESSAGES = {
    "outcome": "{outcome} ({table})",
    "hand": "{kind} ({tiles})",
    "step": "{number}. {step}",
}
