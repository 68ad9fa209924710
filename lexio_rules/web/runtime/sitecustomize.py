"""Runs first inside Pyodide, and spares it the parts of its start-up that the engine never uses.

Stock Pyodide imports asyncio, a package installer and terminal colours before it will answer.
`hooks/patches.py` checks that each of these still applies.
"""

import sys
import zipimport

_Module = type(sys)


def _stand_in(name: str, **attributes: object) -> None:
    sys.modules[name] = _Module(name)
    vars(sys.modules[name]).update(attributes)


def _import_when_used(name: str) -> None:
    placeholder = sys.modules[name] = _Module(name)

    def from_real_module(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules[name] is placeholder:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(placeholder)["__getattr__"] = from_real_module


def _unpack_each_module_once() -> None:
    """zipimport unpacks a module to learn its file name, and then again to run it."""
    unpack = vars(zipimport)["_get_module_code"]
    named: dict[str, object] = {}

    def unpack_once(importer: object, name: str) -> object:
        return named.pop(name, None) or named.setdefault(name, unpack(importer, name))

    vars(zipimport)["_get_module_code"] = unpack_once


def _no_event_loop() -> None:
    raise RuntimeError(
        "This runtime has no event loop: see lexio_rules/web/runtime/sitecustomize.py."
    )


class _NoFolder:
    def __str__(self) -> str:
        return "/"


_unpack_each_module_once()
_stand_in("asyncio", get_event_loop=_no_event_loop, ensure_future=_no_event_loop)
_stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=_NoFolder(),
    DSO_DIR=_NoFolder(),
    init_loaded_packages=lambda: None,
)
_import_when_used("_colorize")
_import_when_used("ipaddress")
