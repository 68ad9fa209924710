"""What only the build says: the 404 page, previews and the installed app."""

MESSAGES = {
    "lost": "There is no such page",
    "lost_detail": "The address may be mistyped or cut short.",
    "home": "Home",
    "judge": "Judge",
    "scores": "Scorekeeper",
    "not_held": "English is not saved on this device",
    "not_held_detail": "Open any English page once while you are online, and all of them will work offline.",
    "untranslated": "This page has not been translated into English yet, so it is shown in the original.",
    "short_name": "Lexio",
    "preview_alt": "Five Lexio tiles",
    "search_hint": "Search: flush, twos, pass…",
    "search_loading": "Getting search ready…",
    "browser": "Browser",
    "oldest_version": "Oldest version",
    "wheel": "Download the wheel",
    "repository": "Source code",
    "patch": "Patch",
    "package": "Package",
    "why": "Why",
}
