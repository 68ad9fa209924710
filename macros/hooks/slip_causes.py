"""Finds the tag at which a page failed, and says why in a sentence for its author."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from traceback import extract_tb

from jinja2 import Environment, TemplateSyntaxError

from lexio_rules import LexioError
from macros.figures.catalogue import every_macro
from macros.figures.slips import PageError, unknown

_OPENINGS = ("variable_begin", "block_begin", "comment_begin")
_PARAGRAPH = re.compile(r".+(\n.+)*")
_CURLY_QUOTES = "“”‘’「」"


def macro_cause(error: Exception, macro: str) -> str:
    if isinstance(error, PageError | LexioError):
        return f"{macro}(): {error}"
    last = extract_tb(error.__traceback__)[-1]
    place = f"{os.path.relpath(last.filename)}:{last.lineno}"
    return f"{macro}() failed with {error!r} at {place}."


def locate(error: Exception, jinja: Environment, source: str) -> tuple[int, int, str]:
    """Where the tag that raised `error` starts and ends in `source`, and what is wrong with it."""
    is_syntax = isinstance(error, TemplateSyntaxError)
    frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename == "<template>"]
    line = error.lineno if isinstance(error, TemplateSyntaxError) else frames[0].lineno or 1
    # Jinja names the line at which it gave up, which may be far below an unclosed quote.
    tags = [tag for tag in _tags(jinja, source) if source.count("\n", 0, tag.start()) < line]
    calls = [tag for tag in tags if tag[0].startswith("{{")]
    blocks = [tag for tag in tags if tag not in calls]
    failing = (tag for tag in reversed(calls) if _fails_alike(jinja, tag[0], error))
    tag = next(failing, None) or (blocks or tags)[-1]
    cause = _syntax_cause(tag[0], error) if is_syntax else _running_cause(tag[0], error)
    return *tag.span(), cause


def _tags(jinja: Environment, source: str) -> Iterator[re.Match[str]]:
    """As far as Jinja can follow. Each runs to the next tag or the end of its paragraph."""
    starts, at = [], 0
    with suppress(TemplateSyntaxError):
        for _, token, text in jinja.lex(source):
            at = source.index(text, at)
            if token in _OPENINGS:
                starts.append(at)
            at += len(text)
    for start, end in zip(starts, [*starts[1:], len(source)], strict=True):
        if tag := _PARAGRAPH.match(source, start, end):
            yield tag


def _fails_alike(jinja: Environment, tag: str, error: Exception) -> bool:
    try:
        jinja.from_string(tag).render()
    except TemplateSyntaxError:
        return isinstance(error, TemplateSyntaxError)
    except Exception as own:
        return str(own) == str(error)
    return False


def _running_cause(tag: str, error: Exception) -> str:
    if isinstance(error, PageError):
        return str(error)
    if not (undefined := re.fullmatch("'(.+)' is undefined", str(error))):
        return f"A macro cannot be run ({error}). Put text in quotes."
    if re.match(rf"\W*(call )?{re.escape(undefined[1])}\b", tag):
        return str(unknown("macro", undefined[1], every_macro()))
    return f'Put text in quotes: "{undefined[1]}".'


def _syntax_cause(tag: str, error: Exception) -> str:
    if tag.startswith("{#"):
        return "Write a heading's id with spaces, as in { #name }."
    if tag.startswith("{%"):
        return f"A block cannot be read. {error}"
    call, closed, _ = tag.partition("}}")
    if any(quote in call for quote in _CURLY_QUOTES):
        return 'A macro needs straight quotes, as in "9h 9d".'
    if call.count('"') % 2:
        return 'A quote is not closed. Add the missing ".'
    if not closed:
        return "A macro is not closed. End it with }}."
    if call.count("(") != call.count(")"):
        return "A macro's round brackets do not match."
    return f"A macro cannot be read ({error}). Put text in quotes, with commas between."
