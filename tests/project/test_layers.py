import ast
import sys
from importlib.util import resolve_name

import pytest

from macros.hooks.imports import catalogue_files, imported_by, widget_files
from tests.site import ROOT

LAYERS = {
    "rules": 0,
    "text": 1,
    "bots": 2,
    "teaching": 3,
    "arena": 3,
    "cli": 4,
    "web": 5,
    "lab": 6,
}
# `LexioError.message` is released, and the rules raise what only the text layer can put in words.
THE_ONE_UPWARD_IMPORT = ("lexio_rules/rules/errors.py", "lexio_rules.text.errors")
# It imports a name that it is given: a catalogue that `web` added.
GIVEN_A_NAME = ("lexio_rules/text/language.py",)
FILES = [path.relative_to(ROOT) for path in (ROOT / "lexio_rules").rglob("*.py")]


def test_the_engine_and_the_widgets_need_only_the_standard_library():
    shipped = (path.as_posix() for path in FILES if path.parts[1] != "lab")
    packages = {name.partition(".")[0] for path in shipped for name in imported_by(path)}
    assert packages - sys.stdlib_module_names == {"lexio_rules"}


def imported_by_call(source, package):
    """What each `import_module` or `__import__` names, with `*` for a part that is computed."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(
            ("import_module", "__import__")
        ):
            name = node.args[0]
            known = {"__package__": package}
            parts = (
                part.value
                if isinstance(part, ast.Constant)
                else known.get(ast.unparse(getattr(part, "value", part)), "*")
                for part in (name.values if isinstance(name, ast.JoinedStr) else [name])
            )
            yield resolve_name("".join(parts), package)


def points_up(name, own):
    """A name whose layer cannot be told counts as pointing up."""
    package, layer, *_ = [*name.split("."), own]
    if "*" in package or (package == "lexio_rules" and "*" in layer):
        return True
    if package != "lexio_rules" or layer == own:
        return False
    # The package's own public names reach as high as `teaching`.
    return LAYERS.get(layer, LAYERS["teaching"]) >= LAYERS[own]


def test_imports_point_one_way():
    upward = set()
    for path in (path for path in FILES if not path.parts[1].startswith("__")):
        file, own = path.as_posix(), path.parts[1].removesuffix(".py")
        called = imported_by_call((ROOT / path).read_text("utf-8"), ".".join(path.parent.parts))
        upward |= {(file, name) for name in {*imported_by(file), *called} if points_up(name, own)}
    file, module = THE_ONE_UPWARD_IMPORT
    given = {(name, "*") for name in GIVEN_A_NAME}
    assert upward - given == {(file, module), (file, f"{module}.describe_error")}


@pytest.mark.parametrize(
    ("call", "upward"),
    [
        ('import_module("lexio_rules.text.errors")', True),
        ('importlib.import_module("..text.errors", __package__)', True),
        ('__import__(f"lexio_rules.{layer}")', True),
        ("import_module(name)", True),
        ('import_module(f"{__package__}.{name}")', False),
        ('import_module("json")', False),
    ],
)
def test_an_import_by_call_is_seen(call, upward):
    (name,) = imported_by_call(call, "lexio_rules.rules")
    assert points_up(name, "rules") == upward


def test_bots_and_lessons_are_loaded_only_where_they_are_used():
    for widget in ("judge", "scores"):
        shipped = widget_files(widget)
        assert not [p for p in shipped if any(x in p for x in ("/bots/", "/teaching/", "lessons"))]
    assert not [path for path in catalogue_files("practice", "en") if "lessons" in path]
