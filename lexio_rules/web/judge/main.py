"""The widget with its events. It stands apart so that others can import the model alone."""

from ...rules.ruleset import Rules
from ...text.judging import judge
from ..views.context import Context
from ..views.html import Html
from . import events
from .views.form import form
from .widget import Judge as WIDGET
from .widget import example

__all__ = ["WIDGET", "events", "view_for"]


def view_for(ctx: Context, place: str) -> Html:
    """The judge as it stands on the `home` page, or as an `embed` in another site."""
    if place == "home":
        return form(ctx, judge(example(ctx), Rules()), has_settings=False)
    return WIDGET.first_view(ctx)
