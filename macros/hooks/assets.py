"""The files that the build adds to the site, each at an address that carries its content's hash."""

from __future__ import annotations

import json
import logging
import re
from dataclasses import dataclass
from functools import cache

from mkdocs.exceptions import PluginError

from lexio_rules.worker.handler import WIDGETS

from .archives import archive, can_compile, runtime_python
from .imports import engine_files, stdlib_files
from .paths import NODE_MODULES, PYODIDE, ROOT, Contents, digest, read_tree
from .styles import stylesheet

log = logging.getLogger("mkdocs.hooks.lexio")

SOURCE_FOLDERS = ("assets/js/", "assets/css/")
_PUBLISHED_ELSEWHERE = (
    "head-start.js",
    "workers/cache.js",
    "workers/uninstall.js",
)
_VENDORED = {
    "vendor/has-fallback.js": "css-has-pseudo/dist/browser.mjs",
    "vendor/idiomorph.js": "idiomorph/dist/idiomorph.esm.js",
    "vendor/minisearch.js": "minisearch/dist/es/index.js",
}
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


@dataclass(frozen=True)
class Assets:
    """Addresses are relative to the site's root."""

    files: Contents
    scripts: str
    preloaded: list[str]
    """The scripts that `site.js` imports, which a page can then fetch side by side."""
    styles: str
    runtime: dict[str, object]
    """`Runtime` in `docs/assets/js/types.d.ts`."""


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
    files: dict[str, bytes] = {}

    def add_file(stem: str, suffix: str, data: bytes) -> str:
        address = f"{stem}.{digest({'': data})}{suffix}"
        files[address] = data
        return address

    def add_folder(stem: str, contents: Contents) -> str:
        folder = f"{stem}.{digest(contents)}/"
        files.update({folder + name: data for name, data in contents.items()})
        return folder

    shares = {
        widget: engine_files("lexio_rules.worker.handler", f"lexio_rules.widgets.{widget}")
        for widget in WIDGETS
    }
    everything = {path: data for share in shares.values() for path, data in share.items()}
    runtime: dict[str, object] = {
        "pyodide": add_folder("runtime/pyodide", _pyodide()),
        "stdlib": add_file("runtime/stdlib", ".zip", archive(stdlib_files(everything))),
        "engines": {w: add_file(f"runtime/{w}", ".zip", archive(shares[w])) for w in WIDGETS},
    }
    runtime["sizes"] = {n: len(data) for n, data in files.items() if n.endswith((".zip", ".wasm"))}
    scripts = _scripts()
    return Assets(
        files,
        add_folder("assets/js", scripts),
        sorted(_imported_by("site.js", scripts)),
        add_file("assets/lexio", ".css", stylesheet()),
        runtime,
    )


def _imported_by(name: str, scripts: Contents) -> set[str]:
    direct = re.findall(r'^import .* from "\./(.+)";$', scripts[name].decode(), re.MULTILINE)
    return set(direct).union(*(_imported_by(other, scripts) for other in direct))


def _pyodide() -> Contents:
    # We install no packages, so the lock file needs none of its list of them.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    stock = {name: (PYODIDE / name).read_bytes() for name in _PYODIDE_FILES}
    return stock | {"pyodide-lock.json": json.dumps(lock).encode()}


def _scripts() -> Contents:
    scripts = read_tree(ROOT / "docs/assets/js", "*.js")
    for name in _PUBLISHED_ELSEWHERE:
        del scripts[name]
    return scripts | {name: (NODE_MODULES / path).read_bytes() for name, path in _VENDORED.items()}
