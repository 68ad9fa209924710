"""Our styles and scripts stay within the browsers of `macros/hooks/browsers.json`.

To mend a failure, put a plain declaration first, or use `@supports`. In a script, test for the
feature in the same file: `"name" in object`, `object.name?.()` or `typeof Name`.
"""

import json
import subprocess

import pytest
from mkdocs.exceptions import PluginError

from macros.hooks.styles import lowered, oldest_browsers, stylesheet
from tests.browser.driving import HOMES
from tests.site import ROOT

# A browser that lacks one of these loses only a nicety.
HARMLESS = {
    "SharedWorker",  # Each page then has a worker of its own.
    "cursor",  # iOS shows none.
    "-webkit-tap-highlight-color",  # Only browsers that have it draw a highlight.
    "forced-color-adjust",  # Safari forces no colours.
    "word-break: auto-phrase",  # Japanese labels then break between any two characters.
    "@page",  # The printed card gets the browser's own margins,
    "zoom",  # and is not shrunk.
}


def unsupported(*paths):
    command = ["node", ROOT / "tests/project/compatibility.mjs", *paths]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def test_styles_and_scripts_need_nothing_that_a_supported_browser_lacks(tmp_path):
    (tmp_path / "lexio.css").write_bytes(stylesheet())
    scripts = (ROOT / "docs/assets/js").rglob("*.[jt]s")
    found = unsupported(tmp_path / "lexio.css", *scripts)
    assert {n: at for n, at in found.items() if HARMLESS.isdisjoint((n, n.split(": ")[0]))} == {}


def test_the_check_sees_each_kind_of_feature_and_each_kind_of_fallback(tmp_path):
    samples = {
        "new.css": """a:has(b) { mask-image: none; grid-template-columns: subgrid; height: 1rlh;
            color: light-dark(red, blue); content: "x"; content: var(--x) / "" }
            @starting-style { a { top: 0 } }""",
        "safe.css": """a { -webkit-mask-size: 0; mask-size: 0; width: 1em; width: 1cap }
            @supports (top: 1rex) { a { top: 1rex } }""",
        "new.js": "URL.canParse(a); Object.groupBy(a); requestIdleCallback(a);",
        "safe.js": 'a.startViewTransition?.(); if ("showPopover" in a) a.showPopover();',
        "syntax.js": "/[a--b]/v;",
    }
    for name, text in samples.items():
        (tmp_path / name).write_text(text)
    assert set(unsupported(*tmp_path.iterdir())) == {
        ":has",
        "mask-image",
        "grid-template-columns: subgrid",
        "height: rlh",
        "color: light-dark",
        "content: alt text",
        "@starting-style",
        "canParse",
        "groupBy",
        "requestIdleCallback",
        f"syntax of {tmp_path / 'syntax.js'}",
    }


def test_alt_text_is_given_only_to_browsers_that_read_it():
    assert lowered(b'a { content: var(--sign) / "" } b { content: "/" }').decode() == (
        'a{content:var(--sign)}@supports (content:"x" / ""){a{content:var(--sign) / ""}}'
        'b{content:"/"}'
    )


def test_a_broken_stylesheet_fails_the_build():
    with pytest.raises(PluginError, match="could not be built"):
        lowered(b"a:hovr { color: red }")


@pytest.mark.parametrize("home", HOMES.values())
def test_the_about_page_states_the_versions(site, home):
    html = (site / home / "about/index.html").read_text("utf-8")
    for name, version in oldest_browsers().items():
        assert f"<td>{name}</td><td>{version}</td>" in html
