import ast
import zipfile

from lexio_rules.worker.handler import WIDGETS
from macros.hooks.imports import engine_files, stdlib_files
from macros.hooks.paths import PYODIDE

# Wanted only by command lines, self-tests, seeds that are not ints, or optional hints in reports.
NEVER_REACHED = {
    "_ast_unparse", "argparse", "difflib", "getopt", "hashlib", "statistics", "tracemalloc",
}  # fmt: skip
BUILT_INTO_PYTHON = {"_collections_abc", "abc", "io", "os"}


def imported_inside_functions(source):
    for function in (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef)):
        for node in ast.walk(function):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def top_level(paths):
    return {path.partition("/")[0].removesuffix(".py") for path in paths}


def test_what_the_standard_library_imports_late_is_shipped_or_never_reached():
    shipped = stdlib_files(engine_files(*(f"lexio_rules.worker.{name}" for name in WIDGETS)))
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        left_out = top_level(stock.namelist()) - top_level(shipped)
    late = {
        name.partition(".")[0] for s in shipped.values() for name in imported_inside_functions(s)
    }
    assert late & left_out <= NEVER_REACHED | BUILT_INTO_PYTHON
