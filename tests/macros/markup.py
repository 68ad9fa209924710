"""Reading a macro's HTML as a reader would."""

import re
from html import unescape

from lexio_rules.web.views.context import Context

EN = Context("en")


def words(html):
    """The text, with each tile as its spoken name."""
    named = re.sub(r'<span[^>]*role="img" aria-label="([^"]*)">[^<]*', r" \1 ", html)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", named)).split())


def rows(html):
    found = re.findall(r"<tr>(.*?)</tr>", html)
    return [[words(cell) for cell in re.findall(r"<t[hd]\b.*?</t[hd]>", row)] for row in found]
