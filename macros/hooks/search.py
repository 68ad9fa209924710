"""Search: one index a language, built in the browser only when someone searches."""

from __future__ import annotations

import json
import re
from pathlib import Path

from lexio_rules.text.language import LANGUAGES

from .paths import ROOT, home_of, write_tree

_INDEX = "search/search_index.json"
# Most who search are at a table, and want the rule.
_BOOSTS = {"rules": 2, "developers": 0.1}


def searchable(html: str) -> str:
    """Tiles by their names, and a space where a block ends, which the index would run together."""
    listed = html.replace('</span><span class="lx-tile', '</span>, <span class="lx-tile')
    named = re.sub(
        r'<span class="lx-tile[^>]*aria-label="([^"(]*?)( \(.*?)?">\d+</span>', r"\1", listed
    )
    return re.sub(r"</(div|td|th|dt|dd|label|legend)>", r" \g<0>", named)


def split_index(site: Path) -> None:
    index = json.loads((site / _INDEX).read_bytes())
    remaining = index["docs"]
    # The first language's home is the root, which every address starts with, so it goes last.
    for lang in reversed(LANGUAGES):
        home = home_of(lang)
        own = [entry for entry in remaining if entry["location"].startswith(home)]
        remaining = [entry for entry in remaining if not entry["location"].startswith(home)]
        for entry in own:
            entry["location"] = entry["location"].removeprefix(home)
            entry["boost"] = _BOOSTS.get(entry["location"].partition("/")[0], 1)
        settings = index["config"] | {"lang": sorted({"en", lang})}
        text = json.dumps({"config": settings, "docs": own}, ensure_ascii=False)
        write_tree(site, {home + _INDEX: text.encode()})


def gate_worker(site: Path) -> None:
    (worker,) = site.glob("assets/javascripts/workers/search.*.js")
    gate = (ROOT / "docs/assets/js/workers/search-gate.js").read_bytes()
    worker.write_bytes(gate + worker.read_bytes().removeprefix(gate))


def is_unused_search_script(path: str) -> bool:
    """The theme brings search rules for every language that it knows."""
    used = tuple(f"min/lunr.{name}." for name in (*LANGUAGES, "multi", "stemmer"))
    _, folder, name = path.partition("/lunr/")
    return bool(folder) and not name.startswith(used)


def point_at_own_index(html: str, lang: str) -> str:
    """The theme looks for the index, and resolves its results, under `base`."""

    def to_home(found: re.Match[str]) -> str:
        return f'{found[1]}{found[2].rstrip("/")}/{home_of(lang)}"'

    return re.sub(r'(<script id="__config".*?"base": ")([^"]*)"', to_home, html, count=1)
