"""The notation page and the table of error codes, from the reader's own tables and results."""

from __future__ import annotations

import re
from collections.abc import Iterable

from lexio_rules import LexioError, Rules, Suit, classify, parse_tiles
from lexio_rules.rules.combinations import KINDS
from lexio_rules.text.by_name import NameVerdict
from lexio_rules.text.errors import MESSAGE_KEYS, cause
from lexio_rules.text.judging import judge_line
from lexio_rules.text.language import PLACEHOLDER, template
from lexio_rules.text.notation.asides import LONGEST_TEXT
from lexio_rules.text.notation.words import WORD_LISTS, entries
from lexio_rules.text.phrase import kind_name
from lexio_rules.text.verdicts import headline
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.links import judge_query
from lexio_rules.web.views.tables import prose_table
from lexio_rules.web.views.tiles import hand

from .page_macro import page_macro
from .slips import PageError


def _words(words: Iterable[str]) -> Html:
    return join(join(h("code", word), " ") for word in words)


def _known(
    ctx: Context, role: str, value: str | None = None, place: int | None = None
) -> list[str]:
    """The signs, and the words of the page's language, that have a meaning."""
    return [
        word.rstrip("*")
        for table in ("signs", ctx.lang)
        for word, (its_role, its_place, its_value) in entries(WORD_LISTS[table])
        if its_role == role and value in (None, its_value) and place in (None, its_place)
    ]


def _table(ctx: Context, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Html:
    return prose_table(map(ctx.say, headings), rows)


def _in_judge(ctx: Context, text: str) -> Html:
    return h("a", h("code", text), href=ctx.url("judge/", judge_query(text, "", Rules())))


def _definitions(entries: Iterable[tuple[object, object]]) -> Html:
    return h("dl", (join(h("dt", term), h("dd", meaning)) for term, meaning in entries))


def notation_read(ctx: Context, *texts: str) -> Html:
    """What each text is read as. One that cannot be read fails the build."""
    rows = ((_in_judge(ctx, text), hand(ctx, parse_tiles(text), small=True)) for text in texts)
    return _table(ctx, ("notation.typed", "notation.read"), rows)


def notation_questions(ctx: Context, *lines: str) -> Html:
    """The answer to each line. One that gets no verdict fails the build."""

    def card(line: str) -> Html:
        judgement = judge_line(line, Rules())
        if not judgement.verdict:
            raise PageError(f"The page expects a verdict on {line!r}.")
        verdict = judgement.verdict
        answer = verdict.headline if isinstance(verdict, NameVerdict) else headline(verdict)
        return h("div", _in_judge(ctx, line), h("div", ctx.phrase(answer)), class_="lx-card")

    return join(map(card, lines))


def notation_refused(ctx: Context, codes_by_text: dict[str, str]) -> Html:
    """Why each text is refused. The build fails unless it is, and with the code given."""

    def refusal(text: str, code: str) -> Html:
        try:
            classify(text)
        except LexioError as error:
            if error.code == code:
                return ctx.phrase(cause(error))
        raise PageError(f"The page expects {text!r} to be refused with {code}.")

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
                    _words(_known(ctx, "suit", group, suit)),
                )
                for group in ("name", "colour", "card", "emoji")
            ),
            class_="lx-card",
        )
        for suit in Suit
    )


def notation_signs(ctx: Context) -> Html:
    kinds = [(ctx.phrase(kind_name(kind)), _words(_known(ctx, "kind", kind))) for kind in KINDS]
    signs = {
        "run_from_one": _known(ctx, "run", "from_one"),
        "run_to_one": _known(ctx, "run", "to_one"),
        "range": _known(ctx, "range"),
        "versus": _known(ctx, "versus"),
    }
    named = [(ctx.say(f"notation.sign.{name}"), _words(words)) for name, words in signs.items()]
    return _definitions(kinds + named)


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


PAGE_MACROS = [
    page_macro(
        "notation",
        read=notation_read,
        questions=notation_questions,
        refused=notation_refused,
        suit_names=notation_suit_names,
        signs=notation_signs,
        limit=notation_limit,
    ),
    error_code_table,
]
