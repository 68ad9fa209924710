"""Runs first inside Pyodide, and spares it the parts of its start-up that the engine never uses.

Stock Pyodide imports asyncio and a package installer before it will answer.
`hooks/patches.py` checks that this still applies.
"""

import sys
from types import ModuleType


def _stand_in(name: str, **attributes: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(attributes)


def _no_event_loop() -> None:
    raise RuntimeError(
        "This runtime has no event loop: see lexio_rules/web/runtime/sitecustomize.py."
    )


class _NoFolder:
    def __str__(self) -> str:
        return "/"


_stand_in("asyncio", get_event_loop=_no_event_loop, ensure_future=_no_event_loop)
_stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=_NoFolder(),
    DSO_DIR=_NoFolder(),
    init_loaded_packages=lambda: None,
)
