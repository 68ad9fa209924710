"""The notation page and the table of error codes, from the reader's own tables and results."""

from __future__ import annotations

import re
from collections.abc import Iterable

from lexio_rules import LexioError, Rules, Suit, classify, parse_tiles
from lexio_rules.text.errors import MESSAGE_KEYS, cause
from lexio_rules.text.language import PLACEHOLDER, template
from lexio_rules.text.notation import names
from lexio_rules.text.notation.source import LONGEST_TEXT
from lexio_rules.views.context import Context
from lexio_rules.views.html import Html, h, join
from lexio_rules.views.links import judge_query
from lexio_rules.views.tiles import hand


def _words(words: Iterable[str]) -> Html:
    return join(join(h("code", word), " ") for word in words)


def _table(ctx: Context, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Html:
    head = h("tr", (h("th", ctx.say(key), scope="col") for key in headings))
    body = (h("tr", (h("td", cell) for cell in row)) for row in rows)
    return h("table", h("thead", head), h("tbody", body))


def _in_judge(ctx: Context, text: str) -> Html:
    return h("a", h("code", text), href=ctx.url("judge/", judge_query(text, "", Rules())))


def _definitions(entries: Iterable[tuple[object, object]]) -> Html:
    return h("dl", (join(h("dt", term), h("dd", meaning)) for term, meaning in entries))


def notation_read(ctx: Context, *texts: str) -> Html:
    """What each text is read as. One that cannot be read fails the build."""
    rows = ((_in_judge(ctx, text), hand(ctx, parse_tiles(text), small=True)) for text in texts)
    return _table(ctx, ("notation.typed", "notation.read"), rows)


def notation_refused(ctx: Context, codes_by_text: dict[str, str]) -> Html:
    """Why each text is refused. The build fails unless it is, and with the code given."""

    def refusal(text: str, code: str) -> Html:
        try:
            classify(text)
        except LexioError as error:
            if error.code == code:
                return ctx.phrase(cause(error))
        raise ValueError(f"The page expects {text!r} to be refused with {code}.")

    rows = ((_in_judge(ctx, text), refusal(text, code)) for text, code in codes_by_text.items())
    return _table(ctx, ("notation.typed", "notation.answer"), rows)


def notation_suit_names(ctx: Context) -> Html:
    return join(
        h(
            "div",
            h("strong", ctx.suit(suit)),
            (
                h(
                    "div",
                    h("span", ctx.say(f"notation.group.{group}"), class_="lx-label"),
                    " ",
                    _words(words[suit].split()),
                )
                for group, words in names.SUIT_NAMES.items()
            ),
            class_="lx-card",
        )
        for suit in Suit
    )


def notation_signs(ctx: Context) -> Html:
    signs = {
        "separators": _words(names.SEPARATORS),
        "range": _words(names.RANGE_SIGNS.split()),
        "versus": _words(names.VERSUS_SIGNS.split()),
        "kinds": _words(names.KINDS),
        "fillers": _words(names.FILLERS.split()),
        "numbers": join(h("div", _words(row.split())) for row in names.NUMBER_WORDS),
    }
    return _definitions((ctx.say(f"notation.sign.{name}"), words) for name, words in signs.items())


def notation_limit(ctx: Context) -> str:
    return f"{LONGEST_TEXT:,}"


def error_messages(lang: str) -> dict[str, str]:
    """Every error code with its message, the engine's first and then each widget's."""
    return {code: template(lang, key) for code, key in MESSAGE_KEYS.items()}


def error_code_table(ctx: Context) -> Html:
    def blank(placeholder: re.Match[str]) -> str:
        name, forms = placeholder.groups("")
        return f"‹{name}› {forms.partition('|')[2]}" if "|" in forms else f"‹{name}›{forms}"

    messages = error_messages(ctx.lang).items()
    return _definitions((h("code", code), PLACEHOLDER.sub(blank, text)) for code, text in messages)


MACROS = [
    notation_read,
    notation_refused,
    notation_suit_names,
    notation_signs,
    notation_limit,
    error_code_table,
]
