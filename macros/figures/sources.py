"""Where each source of the rules can be read."""

from __future__ import annotations

from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h

from .parts import has_message
from .slips import pick

# None where we know the text but not its address: the about page then says what it is.
ADDRESSES = {
    "publisher": "https://lexio.co.kr/bbs/board.php?bo_table=0106",
    "publisher_for_two": "https://www.dagoygames.com/bbs/board.php?bo_table=0304&wr_id=12",
    "japan_faq": "https://lexio-japan.com/feature/ルールについてのよくある質問/",
    "japan_rules": "https://lexio-japan.com/feature/thrill-board-game/",
    "blog": None,
    "nijjang": None,
    "mrhy": "https://mrhy.tistory.com/209",
    "jfell": "https://jfell.tistory.com/23",
    "speedit": "https://speedit.tistory.com/1326",
    "hyunwoo": "https://github.com/hyunwoo-company/lexio",
}


def source(ctx: Context, name: str) -> Html:
    """A source's name, linked. It is one of these:

    {{ source("publisher") }}
    """
    address = pick("source", name, ADDRESSES) or ctx.url("about/#sources")
    return h("a", ctx.say(f"variants.name.{name}"), href=address)


def sources_of(ctx: Context, choice: str) -> Html:
    """The sources of a choice such as `flush.top`."""
    if not has_message(ctx, f"variants.source.{choice}"):
        return ctx.say("variants.no_source")
    return ctx.say(f"variants.source.{choice}", **{name: source(ctx, name) for name in ADDRESSES})


MACROS = [source]
