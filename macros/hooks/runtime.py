"""Pyodide and the engine, cut so that a page fetches only what it needs, and nothing twice."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

from lexio_rules.text.language import LANGUAGES
from lexio_rules.web import BUNDLED

from .archives import bundled, for_browser, zipped
from .imports import START_UP, catalogue_files, data_files, stdlib_files, widget_files
from .paths import PYODIDE, Contents, digest

# By our name for each. A browser runs no module that is served without a type, and nginx has
# none for `.mjs`.
_PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


class Runtime(NamedTuple):
    files: Contents
    """By their addresses, which carry their content's hash."""
    config: dict[str, object]
    """`Runtime` in `docs/assets/js/types.d.ts`."""
    bundles: dict[tuple[str, str], dict[str, int]]
    """By widget and language: what it needs besides the core, with sizes."""


def _by_users(needs: Mapping[str, Contents]) -> dict[tuple[str, ...], dict[str, bytes]]:
    """Every file once, grouped by the widgets that need it."""
    groups: dict[tuple[str, ...], dict[str, bytes]] = {}
    for files in needs.values():
        for path, data in files.items():
            users = tuple(widget for widget in needs if path in needs[widget])
            groups.setdefault(users, {})[path] = data
    return groups


def runtime() -> Runtime:
    code = {widget: widget_files(widget) for widget in BUNDLED}
    library = stdlib_files(_by_users(code)[BUNDLED]) | START_UP
    for sources in code.values():
        sources |= {p: data for p, data in stdlib_files(sources).items() if p not in library}
    # By folder: the code, and each language's messages.
    groups = {"": _by_users(code)} | {
        f"{lang}/": _by_users({widget: catalogue_files(widget, lang) for widget in BUNDLED})
        for lang in LANGUAGES
    }
    parts = [sources for by_users in groups.values() for sources in by_users.values()]
    # Apart, so that a change to the engine does not compile the library again.
    shipped = for_browser(library) | for_browser({p: part[p] for part in parts for p in part})

    stock = {ours: (PYODIDE / name).read_bytes() for ours, name in _PYODIDE_FILES.items()}
    pyodide = f"runtime/pyodide.{digest(stock)}/"
    files = {pyodide + name: data for name, data in stock.items()}

    def add(name: str, sources: Contents, pack: Callable[[Contents], bytes] = bundled) -> str:
        contents = dict(shipped[path] for path in sources) | data_files(sources)
        # Compressed as a whole, which is smaller and which the browser undoes faster than Python.
        data = zlib.compress(pack(contents), 9)
        address = f"runtime/{name}.{digest({'': data})}.bin"
        files[address] = data
        return address

    # We install no packages, so the lock file needs none of its list of them.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    config: dict[str, object] = {
        "pyodide": pyodide,
        "lockFile": json.dumps(lock),
        "stdlib": add("stdlib", library, zipped),
        "core": add("core", groups[""].pop(BUNDLED)),
        "sizes": {address: len(data) for address, data in files.items()},
    }
    addresses = {
        (folder, users): add(folder + ("core" if users == BUNDLED else "-".join(users)), sources)
        for folder, by_users in groups.items()
        for users, sources in by_users.items()
    }
    bundles = {
        (widget, lang): {
            address: len(files[address])
            for (folder, users), address in addresses.items()
            if widget in users and folder in ("", f"{lang}/")
        }
        for widget in BUNDLED
        for lang in LANGUAGES
    }
    return Runtime(files, config, bundles)
