"""Zip archives of Python modules for the browser, compiled when this Python can do it."""

from __future__ import annotations

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from .paths import PYODIDE, Contents, cached, digest

# Without docstrings, and with nothing in the bytes that changes from one build to the next.
_COMPILER_ENVIRONMENT = {
    "PYTHONOPTIMIZE": "2",
    "PYTHONHASHSEED": "0",
    "SOURCE_DATE_EPOCH": "1000000000",
}


@cache
def runtime_python() -> str:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return ".".join(lock["info"]["python"].split(".")[:2])


def can_compile() -> bool:
    """Another version compiles without complaint, and the result fails at import."""
    host = f"{sys.version_info.major}.{sys.version_info.minor}"
    return host == runtime_python() and find_spec("pyodide_build") is not None


def archive(sources: Contents) -> bytes:
    """The same sources always give the same bytes, so an unchanged archive keeps its address."""
    if not can_compile():
        return _zipped(sources)
    return cached(f"compiled-{digest(sources)}.zip", lambda: _zipped(_compiled(sources)))


def _zipped(contents: Contents) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name in sorted(contents):
            zipped.writestr(zipfile.ZipInfo(name), contents[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def _compiled(sources: Contents) -> Contents:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "modules.zip")
        path.write_bytes(_zipped(sources))
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(path)]
        subprocess.run(command, check=True, env=os.environ | _COMPILER_ENVIRONMENT)
        with zipfile.ZipFile(path) as compiled:
            return {name: compiled.read(name) for name in compiled.namelist()}
