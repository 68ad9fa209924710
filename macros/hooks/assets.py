"""The files that the build adds to the site, each at an address that carries its content's hash."""

from __future__ import annotations

import logging
import re
from dataclasses import dataclass
from functools import cache

from mkdocs.exceptions import PluginError

from lexio_rules.lab.mining.store import published

from .archives import can_compile, runtime_python
from .paths import NODE_MODULES, PYODIDE, ROOT, Contents, digest, read_tree
from .runtime import runtime
from .styles import stylesheet

log = logging.getLogger("mkdocs.hooks.lexio")

SOURCE_FOLDERS = ("assets/js/", "assets/css/")
_PUBLISHED_ELSEWHERE = (
    "boot.js",
    "workers/cache.js",
    "workers/uninstall.js",
)
_VENDORED = {
    "vendor/has-fallback.js": "css-has-pseudo/dist/browser.mjs",
    "vendor/idiomorph.js": "idiomorph/dist/idiomorph.esm.js",
    "vendor/minisearch.js": "minisearch/dist/es/index.js",
    "vendor/modern-screenshot.js": "modern-screenshot/dist/index.mjs",
    "vendor/uqr.js": "uqr/dist/index.mjs",
}


@dataclass(frozen=True)
class Assets:
    """Addresses are relative to the site's root."""

    files: Contents
    release: str
    scripts: str
    data: str
    styles: str
    runtime: dict[str, object]
    bundles: dict[tuple[str, str], dict[str, int]]


@cache
def assets() -> Assets:
    if not PYODIDE.is_dir():
        raise PluginError("Pyodide is not installed. Run `make setup`, or `npm ci`.")
    if not can_compile():
        log.info(
            "Shipping Python source, which starts more slowly in the browser. "
            "To compile it, build with Python %s and pyodide-build.",
            runtime_python(),
        )
    python, scripts, styles = runtime(), _scripts(), stylesheet()
    folder, sheet = f"assets/js.{digest(scripts)}/", f"assets/lexio.{digest({'': styles})}.css"
    code = {**python.files, **{folder + name: data for name, data in scripts.items()}}
    texts = {name: text.encode() for name, text in published().items()}
    data = f"data.{digest(texts)}/"
    code |= {data + name: text for name, text in texts.items()}
    files, release = code | {sheet: styles}, digest(dict.fromkeys(code, b""))
    return Assets(files, release, folder, data, sheet, python.config, python.bundles)


@cache
def script_names(widget: str | None) -> list[str]:
    """The scripts that a page with this widget runs, which it can then fetch side by side."""
    view = f"{widget}.js" if f"{widget}.js" in _scripts() else "morph.js"
    first = ["site.js", *(["widget.js", view, "workers/python.js"] if widget else [])]
    if widget == "examples":  # Most readers only read them.
        first = ["site.js", view]
    return sorted(set().union(*map(_with_imports, first)))


def _with_imports(name: str) -> set[str]:
    direct = re.findall(
        r'^(?:import|\}) .*from "\./(.+)";$', _scripts()[name].decode(), re.MULTILINE
    )
    return {name}.union(*(_with_imports(name[: name.rfind("/") + 1] + other) for other in direct))


@cache
def _scripts() -> Contents:
    scripts = read_tree(ROOT / "docs/assets/js", "*.js")
    for name in _PUBLISHED_ELSEWHERE:
        del scripts[name]
    return scripts | {name: (NODE_MODULES / path).read_bytes() for name, path in _VENDORED.items()}
