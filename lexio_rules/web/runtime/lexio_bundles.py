"""Imports modules from bundles, which may arrive one by one and add to the same packages.

A bundle is a marshalled dict of files by path: see `hooks/archives.py`.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

_PYC_HEADER = 16
_files: dict[str, bytes] = {}


def add(bundle: object) -> None:
    """`bundle` is a JavaScript `Uint8Array`."""
    _files.update(marshal.loads(bundle.to_bytes()))  # type: ignore[attr-defined]


class _Importer:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for ending in (".pyc", "/__init__.pyc", ".py", "/__init__.py"):
            if stem + ending in _files:
                spec = ModuleSpec(name, self, origin=stem + ending, is_package="/" in ending)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def get_data(self, path: str) -> bytes:
        """For `pkgutil.get_data`."""
        return _files[path]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__spec__ and module.__spec__.origin)
        if path.endswith(".pyc"):
            exec(marshal.loads(_files[path][_PYC_HEADER:]), vars(module))
        else:
            exec(compile(_files[path], path, "exec"), vars(module))


sys.meta_path.insert(0, _Importer())
