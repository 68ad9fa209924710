"""Where things are in the checkout and in the site, and content hashes for built files."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Mapping
from pathlib import Path

from lexio_rules.text.language import LANGUAGES

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"

Contents = Mapping[str, bytes]
"""Files by relative path."""


def home_of(lang: str) -> str:
    """The first language is at the site's root, and each other in a folder of its own."""
    return "" if lang == LANGUAGES[0] else f"{lang}/"


def digest(contents: Contents) -> str:
    hashed = hashlib.sha256()
    for name in sorted(contents):
        hashed.update(f"{name}\0{len(contents[name])}\0".encode() + contents[name])
    return hashed.hexdigest()[:12]


def read_tree(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, contents: Contents) -> None:
    for name, data in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """The result of slow work, kept under a name that must cover all of its inputs."""
    path = CACHE / name
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        # Written whole and then renamed, since builds may run side by side.
        draft = CACHE / f"{name}.{os.getpid()}"
        draft.write_bytes(make())
        draft.replace(path)
    return path.read_bytes()
