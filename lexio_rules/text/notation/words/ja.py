"""Japanese: so far, only the suits."""

WORDS = {"suit.name": ["雲", "星", "月", "日 太陽"]}
