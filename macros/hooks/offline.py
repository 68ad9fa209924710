"""The service worker, with the list of what it keeps, and the manifest for the home screen."""

from __future__ import annotations

import base64
import hashlib
import json
import re
from pathlib import Path

from jinja2 import Template
from mkdocs.config.defaults import MkDocsConfig

from lexio_rules.text.language import LANGUAGES, say

from .languages import language_names
from .paths import NODE_MODULES, ROOT, home_of, read_tree, write_tree
from .search import INDEX

SERVICE_WORKER = "sw.js"
_WORKERS = ROOT / "docs/assets/js/workers"
_NOT_HELD = Path(__file__).with_name("not-held.html")
_MANIFEST = "site.webmanifest"
_WORKBOX = ("core", "routing", "strategies", "precaching")
_HASHED = re.compile(r"\.[0-9a-f]{12}[./]")
# What only developers, crawlers and programs fetch.
_NOT_KEPT = re.compile(r"\.map$|^sitemap\.|/(preview|screenshot)\.png$|^(conformance|downloads)/")


def write_manifest(config: MkDocsConfig) -> None:
    """For the language being built."""
    lang = str(config.theme["language"])
    root = "../" * home_of(lang).count("/") or "./"
    icons = [
        {
            "src": f"{root}assets/images/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": config.site_name,
        "short_name": say(lang, "site.short_name"),
        "description": config.site_description,
        "lang": lang,
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "background_color": "#10141a",
        "theme_color": "#10141a",
        "icons": icons,
    }
    text = json.dumps(manifest, ensure_ascii=False)
    write_tree(Path(config.site_dir), {f"{home_of(lang)}{_MANIFEST}": text.encode()})


def write_service_worker(config: MkDocsConfig) -> None:
    """Run last. Under `mkdocs serve`, the worker removes any that this address has installed."""
    site = Path(config.site_dir)
    if not config.extra["offline"]:
        (site / SERVICE_WORKER).write_bytes((_WORKERS / "uninstall.js").read_bytes())
        return
    kept = [
        _entry(name, data)
        for name, data in read_tree(site, "*").items()
        if name != SERVICE_WORKER and not _NOT_KEPT.search(name)
    ]
    # The runtime first: fetching it is also what warms it for the reader's next page.
    kept.sort(key=lambda entry: not str(entry["url"]).startswith("runtime/"))
    builds = (NODE_MODULES / f"workbox-{name}/build/workbox-{name}.prod.js" for name in _WORKBOX)
    parts = [re.sub(r"//# sourceMappingURL=.*", "", path.read_text("utf-8")) for path in builds]
    languages = [_language(lang, name) for lang, name in language_names(config).items()]
    parts += [f"const FILES = {json.dumps(kept)}, LANGUAGES = {json.dumps(languages)};"]
    parts += [(_WORKERS / "cache.js").read_text("utf-8")]
    (site / SERVICE_WORKER).write_text("\n".join(parts), "utf-8")


def _language(lang: str, name: str) -> dict[str, str]:
    page = Template(_NOT_HELD.read_text("utf-8"), autoescape=True).render(
        lang=lang, title=say(lang, "site.not_held"), detail=say(lang, "site.not_held_detail")
    )
    return {"code": lang, "home": home_of(lang), "name": name, "notHeld": page}


def _language_of(name: str) -> str | None:
    """The one language whose readers need this file, or None if all do."""
    folder = name.removeprefix("runtime/").partition("/")[0]
    if folder in LANGUAGES:
        return folder
    return LANGUAGES[0] if name.endswith(("index.html", INDEX, _MANIFEST)) else None


def _entry(name: str, data: bytes) -> dict[str, str | None]:
    """`integrity` fails an install that meets half of another release, so the two never mix."""
    checksum = hashlib.sha256(data)
    return {
        "url": name,
        "lang": _language_of(name),
        "revision": None if _HASHED.search(name) else checksum.hexdigest()[:12],
        "integrity": f"sha256-{base64.b64encode(checksum.digest()).decode()}",
    }
