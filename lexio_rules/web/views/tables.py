"""Every table on the site, with its headings marked for screen readers."""

from __future__ import annotations

from collections.abc import Iterable

from .html import Html, h

Row = Iterable[object]


def table(
    head: Row,
    rows: Iterable[Row],
    class_: object = "lx-table",
    *,
    named_by: int | None = 0,
    foot: Row | None = None,
) -> Html:
    """`named_by` is the column that holds each row's heading, if there is one."""

    def row(cells: Row) -> Html:
        return h(
            "tr",
            (
                h("th", cell, scope="row") if column == named_by else h("td", cell)
                for column, cell in enumerate(cells)
            ),
        )

    last = None if foot is None else h("tfoot", row(foot))
    return h("table", table_head(head), h("tbody", map(row, rows)), last, class_=class_)


def prose_table(head: Row, rows: Iterable[Row]) -> Html:
    """Without a class, so that the theme draws it like a table written in Markdown."""
    return table(head, rows, None, named_by=None)


def table_head(titles: Row) -> Html:
    return h("thead", h("tr", (h("th", title, scope="col") for title in titles)))
