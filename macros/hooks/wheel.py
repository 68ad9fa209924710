"""The engine's wheel, which the site offers for download."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from mkdocs.exceptions import PluginError

from lexio_rules import __version__

from .paths import ROOT, cached, digest, read_tree

_PROJECT_FILES = ("pyproject.toml", "README.md", "LICENSE")


def wheel_address() -> str:
    """Not hashed, since pip reads the file's name and people keep the address."""
    return f"downloads/lexio_rules-{__version__}-py3-none-any.whl"


def wheel_files() -> dict[str, bytes]:
    engine = read_tree(ROOT / "lexio_rules", "*")
    inputs = {name: data for name, data in engine.items() if "__pycache__" not in name}
    inputs |= {f"../{name}": (ROOT / name).read_bytes() for name in _PROJECT_FILES}
    name = f"engine-{version('hatchling')}-{digest(inputs)}.whl"
    return {wheel_address(): cached(name, build_wheel)}


def build_wheel(project: Path = ROOT) -> bytes:
    """The same sources always give the same bytes."""
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder],
            cwd=project,
            env=os.environ | {"SOURCE_DATE_EPOCH": "1000000000"},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise PluginError(f"The wheel could not be built:\n{done.stderr}")
        return Path(folder, Path(wheel_address()).name).read_bytes()
