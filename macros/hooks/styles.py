"""The stylesheet, made to work in every supported browser.

`browsers.json` is the one list of them: the oldest that Pyodide runs in. Samsung Internet 23 is the
first on Chromium 112 or later, and Firefox 114 the first with the module workers that Pyodide uses.
"""

from __future__ import annotations

import json
import subprocess
from pathlib import Path

from mkdocs.exceptions import PluginError

from .paths import NODE_MODULES, ROOT, cached, digest, read_tree
from .suit_styles import suit_styles

_BROWSERS = Path(__file__).with_name("browsers.json")
_SCRIPT = Path(__file__).with_name("lower-styles.mjs")
_TOOLS = [NODE_MODULES / name / "package.json" for name in ("lightningcss", "css-has-pseudo")]


def oldest_browsers() -> dict[str, str]:
    """Each supported browser's first version, by its name."""
    return {browser["name"]: browser["version"] for browser in json.loads(_BROWSERS.read_bytes())}


def stylesheet() -> bytes:
    if not all(tool.is_file() for tool in _TOOLS):
        raise PluginError(
            "The stylesheet's tools are not installed. Run `make setup`, or `npm ci`."
        )
    sheets = read_tree(ROOT / "docs/assets/css", "*.css")
    source = b"\n".join([suit_styles().encode(), *sheets.values()])
    settings = b"".join(path.read_bytes() for path in (_BROWSERS, _SCRIPT, *_TOOLS))
    key = digest({"source": source, "settings": settings})
    return cached(f"styles-{key}.css", lambda: lowered(source))


def lowered(source: bytes) -> bytes:
    done = subprocess.run(["node", _SCRIPT], input=source, capture_output=True)
    if done.returncode:
        raise PluginError(f"The stylesheet could not be built:\n{done.stderr.decode()[:2000]}")
    return done.stdout
