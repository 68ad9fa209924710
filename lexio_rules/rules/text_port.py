"""Where the text layer plugs in, so that the rules take and raise text without importing it.

`lexio_rules/__init__.py` sets both functions before any caller can reach the rules.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .errors import LexioError
    from .ruleset import Rules
    from .tiles import Tile

read_tiles: Callable[[str, Rules | None], tuple[Tile, ...]]
describe_error: Callable[[LexioError, str], str]
