"""Letters, signs and emoji, which belong to no one language."""

WORDS = {
    "suit.card": ["c ♣ ♧ ☘ 🍀", "h ♥ ♡ ❤", "d ♦ ♢ ◆ ◇", "s ♠ ♤"],
    "suit.emoji": [
        "☁ 🌥 🌧 ⛅ 🔵 🟦",
        "★ ☆ ⭐ 🌟 ✨ ✩ ✭ 🟡 🟨",
        "☾ ☽ 🌙 🌛 🌜 🌕 🌝 🌚 🌑 🌒 🌓 🌔 🌖 🌗 🌘 🟢 🟩",
        "☀ ☼ 🌞 🔆 🔴 🟥",
    ],
    "number.sign": [*[""] * 9, "🔟"],
    "number.card": ["a", *[""] * 9, "j", "q", "k"],
    "times": "x ×",
    "range": "~ 〜 ∼",
    "plus": "+",
    "versus": "vs v.s v/s v = → ⇒ ➡ ≫ ≪ ≥ ≤ 🆚",
    "chatter": "^ 👍",
}
