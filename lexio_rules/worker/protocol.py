"""The protocol under the name that programs were first given."""

from ..widgets.protocol import Reply, Request

__all__ = ["Reply", "Request"]
