import sys

from macros.hooks.imports import engine_files, imported_by
from tests.site import ROOT

LAYERS = {
    "rules": 0,
    "text": 1,
    "bots": 1,
    "teaching": 2,
    "views": 3,
    "widgets": 4,
    "worker": 5,
    "cli": 4,
    "conformance": 4,
}
FILES = [path.relative_to(ROOT) for path in (ROOT / "lexio_rules").rglob("*.py")]


def test_the_engine_needs_only_the_standard_library():
    packages = {name.partition(".")[0] for path in FILES for name in imported_by(path.as_posix())}
    assert packages - sys.stdlib_module_names == {"lexio_rules"}


def test_imports_point_one_way():
    for path in FILES:
        own = path.parts[1].removesuffix(".py")
        names = (name.split(".") for name in imported_by(path.as_posix()))
        others = {name[1] for name in names if name[0] == "lexio_rules" and name[1:]} - {own}
        assert own.startswith("__") or all(LAYERS[other] < LAYERS[own] for other in others), path


def test_bots_and_lessons_are_loaded_only_where_they_are_used():
    for widget in ("judge", "scores"):
        shipped = engine_files("lexio_rules.worker.handler", f"lexio_rules.widgets.{widget}")
        assert not [p for p in shipped if any(x in p for x in ("/bots/", "/teaching/", "lessons"))]
    assert not [path for path in engine_files("lexio_rules.widgets.practice") if "lessons" in path]
