"""The command line's layout."""

MESSAGES = {
    "hand": "{kind}（{tiles}）",
}
