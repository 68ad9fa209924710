"""The one exception for everything a user can get wrong."""

from __future__ import annotations

from typing import Any

from .error_codes import ErrorCode


class LexioError(ValueError):
    """A user's mistake: `code` is stable across releases and `details` holds the facts."""

    def __init__(self, code: ErrorCode, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def message(self, lang: str = "en") -> str:
        """The cause in the given language, followed by the nearest fixes."""
        # The rules' one import from a layer above: they raise this, yet it must print as words.
        from ..text.errors import describe_error

        return describe_error(self, lang)

    def __str__(self) -> str:
        try:
            return self.message()
        except KeyError:  # Made by a caller, without the details that the message names.
            return self.code

    def __repr__(self) -> str:
        return f"LexioError({self.code!r})"


def check_type(value: object, expected: type) -> None:
    if not isinstance(value, expected):
        raise LexioError("wrong_type", part=repr(value), expected=expected.__name__)


def is_whole(value: object) -> bool:
    """True for an int that is not a bool."""
    return isinstance(value, int) and not isinstance(value, bool)
