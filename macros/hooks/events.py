"""MkDocs's entry points.

MkDocs loads this file once, so it holds no logic: under `mkdocs serve` every other module is
dropped before each rebuild and imported again, which keeps the tables in step with the engine.
"""

from __future__ import annotations

import sys
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

_ROOT = str(Path(__file__).resolve().parents[2])
_serving = False


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    _serving = command == "serve"


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    if _ROOT not in sys.path:
        sys.path.insert(0, _ROOT)
    config.extra["offline"], config.extra["preview"] = not _serving, _serving
    if _serving and not config.plugins["i18n"].building:  # type: ignore[attr-defined]
        for name in [n for n in sys.modules if n.partition(".")[0] in ("lexio_rules", "macros")]:
            del sys.modules[name]
        invalidate_caches()
    import_module("macros.hooks.slip_reports").quieten_plugins()
    import_module("macros.hooks.slip_reports").check_messages()
    import_module("macros.hooks.patches").check_patches()
    import_module("macros.hooks.languages").check_languages(config)


def _before_languages(files: Files, config: MkDocsConfig) -> None:
    import_module("macros.hooks.pages").leave_out_unused(files)
    import_module("macros.hooks.languages").add_pages_of_other_languages(files, config)


@event_priority(-200)
def _after_languages(files: Files, config: MkDocsConfig) -> None:
    import_module("macros.hooks.languages").borrow_missing_pages(files, config)
    import_module("macros.hooks.slip_reports").watch_links(files, config)


on_files = CombinedEvent(_before_languages, _after_languages)


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> Any:
    return import_module("macros.hooks.pages").add_examples_host(html, config)


def on_env(env: Any, config: MkDocsConfig, files: Files) -> None:
    import_module("macros.hooks.slip_reports").report_slips(config)
    import_module("macros.hooks.pages").add_template_functions(env, config)
    import_module("macros.hooks.offline").write_manifest(config)


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> Any:
    return import_module("macros.hooks.pages").name_page(output, page.file.src_uri, config)


def on_post_template(output: str, template_name: str, config: MkDocsConfig) -> Any:
    return import_module("macros.hooks.pages").finish_template(output, template_name, config)


# After the language plugin, whose own post-build step builds the other languages.
@event_priority(-200)
def on_post_build(config: MkDocsConfig) -> None:
    if not config.plugins["i18n"].building:  # type: ignore[attr-defined]
        import_module("macros.hooks.pages").finish_site(config)
