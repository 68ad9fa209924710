"""An upgrade that removes something we patch must not build."""

import shutil
import zipfile

import pytest
from mkdocs.exceptions import PluginError

from lexio_rules.text.language import LANGUAGES
from macros.hooks.patches import FOLDERS, PATCHES, THEME_SCRIPT, check_patches
from macros.hooks.paths import ROOT, home_of
from tests.site import build_site, edit

CHANGES = {
    "macros/theme/*.html": ("base.html", "block site_meta", "block head_meta"),
    "macros/theme/partials/": ("partials/header.html", "alternate.html", "languages.html"),
    "__md_get, __md_set": ("partials/javascripts/base.html", "__md_get=", "__md_read="),
    "no-js": ("base.html", '"no-js"', '"without-js"'),
    "link[rel=alternate]": (THEME_SCRIPT, "link[rel=alternate]", "link[hreflang]"),
    "lunr/, workers/": ("assets/javascripts/lunr", "lunr", "stemmers"),
    "label[for=__drawer]": ("partials/header.html", "<label", "<button"),
    ".md-*, --md-*": ("assets/stylesheets/*.css", "--md-typeset-a-color", "--md-link-color"),
}


@pytest.fixture
def theme(tmp_path):
    """The templates in a copy of the theme's package."""
    left_out = shutil.ignore_patterns(".icons", "lunr.*", "*.map")
    shutil.copytree(FOLDERS["mkdocs-material"].parent, tmp_path / "material", ignore=left_out)
    return tmp_path / "material/templates"


@pytest.mark.parametrize("name", [p.name for p in PATCHES if p.package == "mkdocs-material"])
def test_each_patch_notices_a_changed_theme(name, theme, monkeypatch):
    monkeypatch.setitem(FOLDERS, "mkdocs-material", theme)
    check_patches()
    pattern, old, new = CHANGES[name]
    for path in theme.glob(pattern):
        if path.is_dir():
            path.rename(path.with_name(new))
        else:
            edit(path, old, new)
    with pytest.raises(PluginError) as refusal:
        check_patches()
    assert f"The patch {name} no longer applies" in str(refusal.value)


@pytest.mark.parametrize(
    "patch", [p for p in PATCHES if p.package == "pyodide"], ids=lambda p: p.name
)
def test_each_patch_notices_another_pyodide(patch, tmp_path):
    assert not list(patch.check(FOLDERS["pyodide"]))
    zipfile.ZipFile(tmp_path / "python_stdlib.zip", "w").close()
    assert list(patch.check(tmp_path))


def test_a_changed_theme_fails_the_build(theme, tmp_path, monkeypatch):
    edit(theme / "base.html", "block extrahead", "block extra_head")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    build = build_site(tmp_path / "site")
    assert build.returncode and "it needs {% block extrahead %}" in build.stdout + build.stderr


def test_each_patch_is_explained_wherever_its_page_is_translated():
    page = "developers/upgrading.md"
    wanted = {lang for lang in LANGUAGES if (ROOT / "docs" / home_of(lang) / page).exists()}
    assert all(set(patch.why) == wanted for patch in PATCHES)
