"""Says where each slip in a page is, once. A build then stops; a preview shows it in place."""

from __future__ import annotations

import logging
import os
import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from posixpath import dirname, join, normpath, relpath
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from lexio_rules.web.views.controls import notice
from lexio_rules.web.views.html import Html, h

from .paths import ROOT

KEEP_GOING = "LEXIO_KEEP_GOING"
"""Set in the environment, it makes a build show its slips in place, as a preview does."""

_log = logging.getLogger("mkdocs.plugins.lexio")
_slips: list[str] = []
_quoted: list[str] = []
_reported: set[str] = set()
_LINK_WARNING = re.compile(r"Doc file '(?P<page>.+?)' contains .*?link '(?P<link>.*?)', ")


def _place(file: File, line: int | None) -> str:
    path = os.path.relpath(file.abs_src_path or file.src_uri)
    return f"{path}:{line}" if line else path


def add_slip(page: Page, line: int, cause: str, quoted: bool = False) -> Html:
    """Returns what stands in for the macro. `line` counts from below the front matter."""
    whole = page.file.content_string
    front_matter = whole.count("\n") - get_data(whole)[0].count("\n")
    message = f"{_place(page.file, front_matter + line)}: {cause}"
    (_quoted if quoted else _slips).append(message)
    # On one line and with no braces, since it is put into the page's source.
    shown = notice(h("p", " ".join(message.split())), tone="bad", lang="en", data_slip=True)
    return Html(shown.replace("{", "&#123;"))


def check_front_matter(page: Page) -> None:
    """MkDocs takes front matter that it cannot read for the page's first paragraph."""
    if page.file.content_string.startswith("---") and not page.meta:
        add_slip(page, 1, "The lines between the --- cannot be read. Quote a text with a colon.")


def quieten_plugins() -> None:
    """They list their settings for each language, which buries a slip. `--verbose` keeps that."""
    if not _log.isEnabledFor(logging.DEBUG):
        for plugin in ("mkdocs_macros", "mkdocs_static_i18n"):
            logging.getLogger(f"mkdocs.plugins.{plugin}").setLevel(logging.WARNING)


def check_messages(package: Path = ROOT / "lexio_rules") -> None:
    """The tools' words are Python, in which one lost quote would fail every macro."""
    for path in package.glob("*/messages/*/*.py"):
        try:
            compile(path.read_bytes(), path, "exec")
        except SyntaxError as error:
            raise PluginError(f"{os.path.relpath(path)}:{error.lineno}: {error.msg}") from None


def report_slips(config: MkDocsConfig) -> None:
    """Once a language's pages are read."""
    for message in _slips or _quoted:
        if message not in _reported:  # A page that another language borrows is read again.
            _reported.add(message)
            _log.error(message)
    if _reported and not config.extra["preview"] and not os.environ.get(KEEP_GOING):
        raise Abort("The site was not built.")


@dataclass
class _LinkWarnings:
    """Gives MkDocs's warnings about links a line and the nearest right address."""

    files: Files
    lang: str

    def __call__(self, record: logging.LogRecord) -> bool:
        found = _LINK_WARNING.match(record.getMessage())
        if not found or record.levelno < logging.WARNING:
            return True
        file, link = self.files.src_uris[found["page"]], found["link"]
        # A borrowed page is checked in its own language: here a section may await translation.
        if file.locale != self.lang:  # type: ignore[attr-defined]
            return False
        above = file.content_string.partition(f"]({link}")
        place = _place(file, above[0].count("\n") + 1 if above[1] else None)
        nearest = get_close_matches(unquote(link), self._addresses(file, link), n=1, cutoff=0.5)
        hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
        record.msg, record.args = f"{place}: The link {link!r} leads nowhere.{hint}", ()
        return True

    def _addresses(self, file: File, link: str) -> list[str]:
        """The sections of the page that the link names or, if there is none, every page."""
        path = link.partition("#")[0]
        folder = dirname(file.src_uri)
        target = self.files.get_file_from_path(normpath(join(folder, path))) if path else file
        if target and target.page:
            return [f"{path}#{anchor}" for anchor in target.page.present_anchor_ids or ()]
        here, *pages = (
            Path(page.norm_src_uri)  # type: ignore[attr-defined]
            for page in (file, *self.files.documentation_pages())
        )
        return [relpath(page, here.parent) for page in pages]


def watch_links(files: Files, config: MkDocsConfig) -> None:
    log = logging.getLogger("mkdocs.structure.pages")
    log.filters = [_LinkWarnings(files, str(config.theme["language"]))]
