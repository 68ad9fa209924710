"""The judge under the name that programs were first given."""

from ..widgets.judge import handle

__all__ = ["handle"]
