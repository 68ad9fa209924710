"""Holds MkDocs to the engine's list of languages, and fills in for untranslated developer pages."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files

from lexio_rules.text.language import LANGUAGES

from .paths import home_of

DEVELOPER_PAGES = "developers/"
_DEVELOPERS_LANGUAGE = "en"


def language_names(config: MkDocsConfig) -> dict[str, str]:
    """By code, each in its own words."""
    return {language.locale: language.name for language in config.plugins["i18n"].config.languages}


def check_languages(config: MkDocsConfig) -> None:
    if (listed := tuple(language_names(config))) != LANGUAGES:
        raise PluginError(
            f"mkdocs.yml has the languages {listed}, but LANGUAGES in "
            f"lexio_rules/text/language.py has {LANGUAGES}. They must agree, in order."
        )


def borrow_developer_pages(files: Files, config: MkDocsConfig) -> None:
    """Where a language lacks one, the language plugin has taken the first language's."""
    pages: list[Any] = list(files.documentation_pages())
    for page in pages:
        if page.src_uri.startswith(DEVELOPER_PAGES) and page.locale != config.theme["language"]:
            source = Path(config.docs_dir, home_of(_DEVELOPERS_LANGUAGE), page.src_uri)
            page.abs_src_path, page.locale = str(source), _DEVELOPERS_LANGUAGE
