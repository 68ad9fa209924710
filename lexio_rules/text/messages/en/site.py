"""What only the build says: the 404 page, previews and the installed app."""

MESSAGES = {
    "lost": "There is no such page",
    "lost_detail": "The address may be mistyped or cut short.",
    "home": "Home",
    "judge": "Judge",
    "scores": "Scorekeeper",
    "short_name": "Lexio",
    "preview_alt": "Five Lexio tiles",
    "search_hint": "Search: flush, twos, pass…",
    "search_loading": "Getting search ready…",
    "patch": "Patch",
    "package": "Package",
    "why": "Why",
}
