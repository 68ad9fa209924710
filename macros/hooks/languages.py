"""Holds MkDocs to the engine's list of languages, and fills in for untranslated pages."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

from lexio_rules.text.language import LANGUAGES

from .paths import home_of

_MOST_WIDELY_READ = "en"


def language_names(config: MkDocsConfig) -> dict[str, str]:
    """By code, each in its own words."""
    return {language.locale: language.name for language in config.plugins["i18n"].config.languages}


def check_languages(config: MkDocsConfig) -> None:
    if (listed := tuple(language_names(config))) != LANGUAGES:
        raise PluginError(
            f"mkdocs.yml has the languages {listed}, but LANGUAGES in "
            f"lexio_rules/text/language.py has {LANGUAGES}. They must agree, in order."
        )


def pages_of(lang: str, docs: Path) -> dict[str, Path]:
    """The pages written in a language, by the name that they have in every language."""
    folder = docs / home_of(lang)
    pages = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.md"))}
    return {name: path for name, path in pages.items() if name.split("/")[0] not in LANGUAGES}


def add_pages_of_other_languages(files: Files, config: MkDocsConfig) -> None:
    """The language plugin fills a gap only from the first language, so list every page there."""
    for lang in LANGUAGES[1:]:
        for name in pages_of(lang, Path(config.docs_dir)):
            if name not in files.src_uris:
                files.append(
                    File(name, config.docs_dir, config.site_dir, config.use_directory_urls)
                )


def borrow_missing_pages(files: Files, config: MkDocsConfig) -> None:
    """Each page is read in the site's language, or else in English, or else as it was written."""
    preferred = (str(config.theme["language"]), _MOST_WIDELY_READ, *LANGUAGES)
    written = {lang: pages_of(lang, Path(config.docs_dir)) for lang in LANGUAGES}
    pages: list[Any] = list(files.documentation_pages())
    for page in pages:
        name = page.norm_src_uri
        if lang := next((lang for lang in preferred if name in written[lang]), None):
            page.abs_src_path, page.locale = str(written[lang][name]), lang
