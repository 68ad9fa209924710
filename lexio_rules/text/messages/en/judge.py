"""The hand judge."""

MESSAGES = {
    "placeholder.previous": "e.g. 3d 3h",
    "placeholder.challenge": "e.g. sun 3, cloud 3 or 22333",
    "swap": "Swap",
    "clear": "Clear",
    "copy_link": "Copy link",
    "palette": "Pick tiles by tapping",
    "target": "Add tiles to",
    "verdict": "Verdict",
    "prompt.both": "Type two hands or their names, or paste the whole question. You can leave the suits out.",
    "prompt.previous": "Now enter the previous hand.",
    "prompt.challenge": "Now enter the challenge.",
    "try": "Or try one of these:",
    "notation": "How to write hands",
    "choose_suit": "{side}: which suit is the {number}?",
    "all_one_suit": "{side}: is it all one suit?",
    "did_you_mean": "Try",
    "elsewhere": "Another table would decide otherwise.",
    "elsewhere_outcome": "{table}: {outcome}",
    "bad_link": "This link has a setting that cannot be used",
    "use_rules": "Judge with {table}",
}
