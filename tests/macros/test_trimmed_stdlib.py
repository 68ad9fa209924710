import re
import zipfile

from lexio_rules.web import BUNDLED
from macros.hooks.imports import START_UP, engine_files, stdlib_files
from macros.hooks.paths import PYODIDE

# Wanted only by command lines, examples, seeds that are not ints, optional hints in reports,
# or a Python that lacks a module's C version.
NEVER_REACHED = {
    "_ast_unparse", "_pydatetime", "argparse", "difflib", "getopt", "hashlib", "statistics",
    "tracemalloc",
}  # fmt: skip
BUILT_INTO_PYTHON = {"_collections_abc", "abc", "io", "os", "zipimport"}


def imported_inside_functions(source):
    """By pattern, since an older Python cannot parse the runtime's library."""
    found = re.findall(r"^ +(?:import ([\w, ]+)$|from (\w+)[\w.]* import )", source.decode(), re.M)
    return [name.split()[0] for names, module in found for name in (names or module).split(",")]


def top_level(paths):
    return {path.partition("/")[0].removesuffix(".py") for path in paths}


def test_what_the_standard_library_imports_late_is_shipped_or_never_reached():
    shipped = (
        stdlib_files(engine_files(*(f"lexio_rules.web.{name}.main" for name in BUNDLED))) | START_UP
    )
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        left_out = top_level(stock.namelist()) - top_level(shipped)
    late = {
        name.partition(".")[0] for s in shipped.values() for name in imported_inside_functions(s)
    }
    assert late & left_out <= NEVER_REACHED | BUILT_INTO_PYTHON
