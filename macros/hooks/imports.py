"""Which modules of the engine, and of the standard library, the browser needs."""

from __future__ import annotations

import ast
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

from lexio_rules.web import widget_class
from lexio_rules.web.frame.widget import SHARED_TOPICS

from .paths import PYODIDE, ROOT, cached, digest, read_tree

START_UP = {
    name: (ROOT / "lexio_rules/web/runtime" / name).read_bytes()
    for name in ("lexio_bundles.py", "sitecustomize.py")
}
_MESSAGES = ("lexio_rules.text.messages", "lexio_rules.web.messages")
# The standard library imports these only when it first needs them.
_IMPORTED_LATE = ("encodings.ascii", "encodings.cp437", "heapq", "warnings")


@cache
def _sources() -> dict[str, bytes]:
    return {f"lexio_rules/{n}": data for n, data in read_tree(ROOT / "lexio_rules", "*.py").items()}


def _path(module: str) -> str | None:
    stem = module.replace(".", "/")
    return next(
        (path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in _sources()), None
    )


@cache
def imported_by(path: str, typing_only: bool = True) -> frozenset[str]:
    """Every dotted name that an engine file imports, at its top or inside a function.

    Without `typing_only`, not those under `if TYPE_CHECKING`, such as the package's lazy names.
    """
    package = path.rpartition("/")[0].replace("/", ".")
    names = set()
    statements = (
        statement
        for statement in ast.parse(_sources()[path]).body
        if typing_only or not _is_for_typing(statement)
    )
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names |= {module, *(f"{module}.{a.name}" for a in node.names if _path(module))}
    return frozenset(names)


def _is_for_typing(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "TYPE_CHECKING"


def _with_parents(module: str) -> Iterator[str]:
    while module:
        yield module
        module = module.rpartition(".")[0]


def engine_files(*entry_points: str) -> dict[str, bytes]:
    """The files that these modules reach by their imports."""
    found: dict[str, bytes] = {}
    waiting = list(entry_points)
    while waiting:
        for path in filter(None, map(_path, _with_parents(waiting.pop()))):
            if path not in found:
                found[path] = _sources()[path]
                waiting += imported_by(path, typing_only=False)
    return found


def widget_files(widget: str) -> dict[str, bytes]:
    main = f"lexio_rules.web.{widget}.main"
    return engine_files(*_MESSAGES, "lexio_rules.web.runtime.handler", main)


def data_files(modules: Iterable[str]) -> dict[str, bytes]:
    """A module's data lies beside it, under the same name with `.bin`."""
    paths = (path.removesuffix(".py") + ".bin" for path in modules)
    return {path: (ROOT / path).read_bytes() for path in paths if (ROOT / path).exists()}


def catalogue_files(widget: str, lang: str) -> dict[str, bytes]:
    """The topics that a widget declares, in one language."""
    topics = (*SHARED_TOPICS, *widget_class(widget).TOPICS)
    paths = (_path(f"{package}.{lang}.{t}") for package in _MESSAGES for t in ("__init__", *topics))
    return {path: _sources()[path] for path in paths if path}


def stdlib_files(engine: dict[str, bytes]) -> dict[str, bytes]:
    """What the runtime loads to start and to import what these engine files import."""
    wanted = {name for path in engine for name in imported_by(path, typing_only=False)}
    modules = sorted(name for name in wanted if name.partition(".")[0] in sys.stdlib_module_names)
    modules += _IMPORTED_LATE
    script = Path(__file__).with_name("trace-imports.mjs")
    stock = PYODIDE / "python_stdlib.zip"
    key = digest({" ".join(modules): stock.read_bytes(), "script": script.read_bytes(), **START_UP})
    trace = cached(
        f"imports-{key}.json", lambda: subprocess.check_output(["node", script, *modules])
    )
    with zipfile.ZipFile(stock) as archive:
        return {name: archive.read(name) for name in json.loads(trace)}
