"""The suits' colours and emblems as CSS, from the source that the engine's pictures use."""

from __future__ import annotations

from urllib.parse import quote

from lexio_rules.text.pictures.emblems import LOOKS, SIDE
from lexio_rules.web.views.context import suit_class


def suit_styles() -> str:
    rules = []
    for suit, look in LOOKS.items():
        tile = f".{suit_class(suit)}"
        ink = f"--lx-ink: var(--lx-ink-{suit.key});" if suit else ""
        rules.append(f"{tile} {{ --lx-colour: {look.colour}; {ink} }}")
        rules.append(_masked(tile, look.emblem))
        rules.append(_masked(f'[data-symbols="cards"] {tile}', look.card_symbol))
    return "\n".join(rules)


def _masked(selector: str, path: str) -> str:
    size = f"viewBox='0 0 {SIDE} {SIDE}'"
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' {size}><path d='{path}'/></svg>"
    address = "data:image/svg+xml," + quote(svg, safe=" '/:=")
    return f'{selector}::before, {selector}::after {{ mask-image: url("{address}"); }}'
