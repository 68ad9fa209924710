"""Archives of Python modules for the browser, compiled when this Python can do it."""

from __future__ import annotations

import io
import json
import marshal
import os
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from .paths import PYODIDE, Contents, cached, digest

# Without docstrings or column numbers, and with nothing that changes from one build to the next.
_COMPILER_ENVIRONMENT = {
    "PYTHONOPTIMIZE": "2",
    "PYTHONNODEBUGRANGES": "1",
    "PYTHONHASHSEED": "0",
    "SOURCE_DATE_EPOCH": "1000000000",
}
# The last version that writes no references between objects, which vary from run to run.
_PLAIN_MARSHAL = 2


@cache
def runtime_python() -> str:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return ".".join(lock["info"]["python"].split(".")[:2])


def can_compile() -> bool:
    """Another version compiles without complaint, and the result fails at import."""
    host = f"{sys.version_info.major}.{sys.version_info.minor}"
    return host == runtime_python() and find_spec("pyodide_build") is not None


def for_browser(sources: Contents) -> dict[str, tuple[str, bytes]]:
    """By each source's path, the path and bytes to ship: compiled, if this Python can do it."""
    if not can_compile():
        return {path: (path, data) for path, data in sources.items()}
    key = digest({**sources, "": repr(_COMPILER_ENVIRONMENT).encode()})
    archive = cached(f"compiled-{key}.zip", lambda: _compiled(sources))
    with zipfile.ZipFile(io.BytesIO(archive)) as compiled:
        return {path: (f"{path}c", compiled.read(f"{path}c")) for path in sources}


def bundled(contents: Contents) -> bytes:
    """For `runtime/lexio_bundles.py`. The same files give the same bytes."""
    return marshal.dumps(dict(sorted(contents.items())), _PLAIN_MARSHAL)


def zipped(contents: Contents) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name])
    return buffer.getvalue()


def _compiled(sources: Contents) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "modules.zip")
        path.write_bytes(zipped(sources))
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(path)]
        subprocess.run(command, check=True, env=os.environ | _COMPILER_ENVIRONMENT)
        return path.read_bytes()
