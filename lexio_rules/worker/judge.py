"""The judge under the name that programs were first given."""

from ..widgets.judge import WIDGET

handle = WIDGET.handle
