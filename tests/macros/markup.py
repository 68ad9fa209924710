"""Reading a macro's HTML as a reader would."""

import re
from html import unescape
from itertools import product
from xml.etree.ElementTree import tostring

from lexio_rules.rules.ruleset import OPTIONS, PLAYER_COUNTS, Rules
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


def at_table(html, rules):
    """A macro's markup as a reader at this table gets it."""
    return tostring(
        shown_at(article_of(f"<article>{html}</article>"), rules), "unicode", method="html"
    )
