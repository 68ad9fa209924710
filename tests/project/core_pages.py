"""The pages that must stay translated and fit the phone's menu. An owner's own need do neither."""

_RULES = (
    "combinations", "examples", "five-tiles", "rankings", "round", "settling", "setup",
    "straights", "variants",
)  # fmt: skip
IN_EVERY_LANGUAGE = (
    "index", "about", "analysis", "backup", "big-two", "card", "embed", "faq", "glossary", "judge",
    "learn", "notation", "practice", "puzzles", "rulebook", "scores", "strategy", "teach",
    *(f"rules/{name}" for name in _RULES),
)  # fmt: skip
IN_KOREAN_AND_ENGLISH = (
    "index", "advice", "architecture", "arena", "bots", "conformance", "embedding", "errors",
    "extending", "formats", "performance", "puzzles", "training", "upgrading", "writing",
)  # fmt: skip
"""In `developers/`."""
