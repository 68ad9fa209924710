"""Which modules of the engine, and of the standard library, the browser needs."""

from __future__ import annotations

import ast
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

from .paths import PYODIDE, ROOT, cached, digest, read_tree

# The standard library imports these only when it first needs them.
_IMPORTED_LATE = ("encodings.ascii", "encodings.cp437", "heapq", "ipaddress", "warnings")
# The package offers `advise` lazily, which must not bring the bots into every widget.
_NEVER_THROUGH = {
    "lexio_rules/__init__.py": {"lexio_rules.teaching.advice", "lexio_rules.teaching.advice.advise"}
}


@cache
def _sources() -> dict[str, bytes]:
    return {f"lexio_rules/{n}": data for n, data in read_tree(ROOT / "lexio_rules", "*.py").items()}


def _path(module: str) -> str | None:
    stem = module.replace(".", "/")
    return next(
        (path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in _sources()), None
    )


@cache
def imported_by(path: str) -> frozenset[str]:
    """Every dotted name that an engine file imports, at its top or inside a function."""
    package = path.rpartition("/")[0].replace("/", ".")
    names = set()
    for node in ast.walk(ast.parse(_sources()[path])):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names |= {module, *(f"{module}.{a.name}" for a in node.names if _path(module))}
    return frozenset(names)


def _with_parents(module: str) -> Iterator[str]:
    while module:
        yield module
        module = module.rpartition(".")[0]


def engine_files(*entry_points: str) -> dict[str, bytes]:
    """The files that these modules reach, with the message topics that those files name."""
    found: dict[str, bytes] = {}
    waiting = list(entry_points)
    catalogues = [path for path in _sources() if "/messages/" in path]
    while waiting:
        for path in filter(None, map(_path, _with_parents(waiting.pop()))):
            if path not in found:
                source = found[path] = _sources()[path]
                waiting += imported_by(path) - _NEVER_THROUGH.get(path, set())
                named = (c for c in catalogues if f'"{Path(c).stem}.'.encode() in source)
                waiting += [catalogue.removesuffix(".py").replace("/", ".") for catalogue in named]
    return found


def stdlib_files(engine: dict[str, bytes]) -> dict[str, bytes]:
    """What the runtime loads to start and to import what these engine files import."""
    wanted = {name for path in engine for name in imported_by(path)}
    modules = sorted(name for name in wanted if name.partition(".")[0] in sys.stdlib_module_names)
    modules += _IMPORTED_LATE
    script = Path(__file__).with_name("trace-imports.mjs")
    stock = PYODIDE / "python_stdlib.zip"
    start_up = {"sitecustomize.py": script.with_name("sitecustomize.py").read_bytes()}
    key = digest({" ".join(modules): stock.read_bytes(), "script": script.read_bytes(), **start_up})
    trace = cached(
        f"imports-{key}.json", lambda: subprocess.check_output(["node", script, *modules])
    )
    with zipfile.ZipFile(stock) as archive:
        return {name: archive.read(name) for name in json.loads(trace)} | start_up
