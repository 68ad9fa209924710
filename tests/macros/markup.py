"""Reading a macro's HTML as a reader would."""

import re
from html import unescape
from itertools import product
from xml.etree.ElementTree import tostring

from lexio_rules.rules.ruleset import OPTIONS, PLAYER_COUNTS, Rules
from lexio_rules.rules.tiles import Suit, Tile
from lexio_rules.web.views.context import Context
from macros.hooks.page_text import article_of

EN = Context("en")
EVERY_TABLE = list(
    dict.fromkeys(
        Rules(players, **{option.name: c for option, c in zip(OPTIONS, choices, strict=True)})
        for players, *choices in product(PLAYER_COUNTS, *(option.choices for option in OPTIONS))
    )
)


def words(html):
    """The text, with each tile as its spoken name."""
    named = re.sub(r'<span[^>]*role="img" aria-label="([^"]*)">[^<]*', r" \1 ", html)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", named)).split())


def rows(html):
    found = re.findall(r"<tr>(.*?)</tr>", html)
    return [[words(cell) for cell in re.findall(r"<t[hd]\b.*?</t[hd]>", row)] for row in found]


def shown_at(parent, rules):
    """A copy of an element with only the variants that `table-rules.js` shows at this table."""
    copy = parent.makeelement(parent.tag, dict(parent.attrib))
    copy.text = parent.text
    for child in parent:
        key = ",".join(str(getattr(rules, name)) for name in child.get("data-by", "").split())
        if not key or key in child.get("data-for").split():
            copy.append(shown_at(child, rules))
            if key:
                copy[-1].attrib.pop("hidden", None)
        if len(copy):
            copy[-1].tail = (copy[-1].tail or "") + (child.tail or "")
        else:
            copy.text = (copy.text or "") + (child.tail or "")
    return copy


def at_each_table(html, tables=EVERY_TABLE):
    """Each table, with a macro's markup as a reader there gets it."""
    article = article_of(f"<article>{html}</article>")
    for rules in tables:
        yield rules, tostring(shown_at(article, rules), "unicode", method="html")


def at_table(html, rules):
    return next(at_each_table(html, [rules]))[1]


def hands(html):
    """The tiles of each hand that is drawn."""
    tile = re.compile(r'aria-label="(?:([a-z]+) )?(\d+)')
    return [
        [
            Tile(int(number), Suit[suit.upper()] if suit else None)
            for suit, number in tile.findall(one)
        ]
        for one in re.findall(r'class="lx-hand.*?</span></span>', html)
    ]
