"""Pyodide and the engine, cut so that a page fetches only its own widget and language."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable
from typing import NamedTuple

from lexio_rules.text.language import LANGUAGES
from lexio_rules.web import WIDGETS

from .archives import bundled, for_browser, zipped
from .imports import START_UP, catalogue_files, stdlib_files, widget_files
from .paths import PYODIDE, Contents, digest

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


class Runtime(NamedTuple):
    files: Contents
    """By their addresses, which carry their content's hash."""
    config: dict[str, object]
    """`Runtime` in `docs/assets/js/types.d.ts`."""
    bundles: dict[tuple[str, str], dict[str, int]]
    """By widget and language: what it needs besides the core, with sizes."""


def runtime() -> Runtime:
    code = {widget: widget_files(widget) for widget in WIDGETS}
    core = {p: data for p, data in code[WIDGETS[0]].items() if all(p in c for c in code.values())}
    library = stdlib_files(core) | START_UP
    own = {
        widget: {p: d for p, d in (files | stdlib_files(files)).items() if p not in core | library}
        for widget, files in code.items()
    }
    words = {(w, lang): catalogue_files(w, lang) for w in WIDGETS for lang in LANGUAGES}
    # Apart, so that a change to the engine does not compile the library again.
    shipped = for_browser(library) | for_browser(
        {
            path: data
            for part in (core, *own.values(), *words.values())
            for path, data in part.items()
        }
    )

    stock = {name: (PYODIDE / name).read_bytes() for name in _PYODIDE_FILES}
    folder = f"runtime/pyodide.{digest(stock)}/"
    files = {folder + name: data for name, data in stock.items()}

    def add(name: str, sources: Contents, pack: Callable[[Contents], bytes] = bundled) -> str:
        # Compressed as a whole, which is smaller and which the browser undoes faster than Python.
        data = zlib.compress(pack(dict(shipped[path] for path in sources)), 9)
        address = f"runtime/{name}.{digest({'': data})}.bin"
        files[address] = data
        return address

    # We install no packages, so the lock file needs none of its list of them.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    config: dict[str, object] = {
        "pyodide": folder,
        "lockFile": json.dumps(lock),
        "stdlib": add("stdlib", library, zipped),
        "core": add("core", core),
        "sizes": {address: len(data) for address, data in files.items()},
    }
    addresses = {widget: add(widget, sources) for widget, sources in own.items()}
    bundles = {
        (widget, lang): {
            address: len(files[address])
            for address in (addresses[widget], add(f"{lang}/{widget}", sources))
        }
        for (widget, lang), sources in words.items()
    }
    return Runtime(files, config, bundles)
