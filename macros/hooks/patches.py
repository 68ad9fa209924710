"""Every patch on another package's internals. One that no longer applies fails the build."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from mkdocs.exceptions import PluginError

from .paths import PYODIDE, ROOT, read_tree

FOLDERS = {"mkdocs-material": Path(str(files("material")), "templates"), "pyodide": PYODIDE}
THEME_SCRIPT = "assets/javascripts/bundle.*.min.js"
THEME_SEARCH = ("assets/javascripts/lunr/", "assets/javascripts/workers/")
ALTERNATE_LINKS = '"link[rel=alternate]"'
ROOT_CLASS = 'class="no-js"'
_PACKAGE_LOADER = tuple(
    f"API.package_loader.{name}("
    for name in ("init_loaded_packages", "SITE_PACKAGES.__str__", "DSO_DIR.__str__")
)
_OVERRIDES = ROOT / "macros/theme"

Check = Callable[[Path], Iterable[str]]
"""Given the package's folder, names whatever the patch needs and no longer finds there."""


@dataclass(frozen=True)
class Patch:
    name: str
    package: str
    """A key of `FOLDERS`."""
    why: Mapping[str, str]
    """By language, for the table in `developers/upgrading.md`."""
    check: Check


def _text(folder: Path, *patterns: str) -> str:
    contents = (data for pattern in patterns for data in read_tree(folder, pattern).values())
    return b"\n".join(contents).decode()


def contains(pattern: str, *needed: str) -> Check:
    """The package's files that match `pattern` hold each text."""

    def check(folder: Path) -> Iterable[str]:
        text = "".join(path.read_text("utf-8") for path in folder.glob(pattern))
        return [f"{part} in {pattern}" for part in needed if part not in text]

    return check


def in_library(name: str, needed: str) -> Check:
    """A module of Pyodide's standard library holds this text."""

    def check(folder: Path) -> Iterable[str]:
        module = zipfile.Path(folder / "python_stdlib.zip", name)
        is_there = module.exists() and needed in module.read_text("utf-8")
        return [] if is_there else [f"{needed.strip()} in {name}"]

    return check


def _templates(theme: Path) -> str:
    return (theme / "base.html").read_text("utf-8") + _text(theme / "partials", "*.html")


def _missing_partials(theme: Path) -> Iterable[str]:
    included = _templates(theme)
    ours = (f"partials/{name}" for name in read_tree(_OVERRIDES / "partials", "*.html"))
    return [name for name in ours if f'include "{name}"' not in included]


def _missing_blocks(theme: Path) -> Iterable[str]:
    # A nested block is our own, so only those that start a line are the theme's.
    ours = re.findall(r"^\{% block \w+ %\}", _text(_OVERRIDES, "*.html"), re.MULTILINE)
    return sorted(set(ours) - {"{% block article %}"} - _found(r"\{% block \w+ %\}", theme))


def _found(pattern: str, theme: Path) -> set[str]:
    built = _text(theme / "assets", "stylesheets/*.css", "javascripts/bundle.*.js")
    return set(re.findall(pattern, _templates(theme) + built))


def _missing_selectors(theme: Path) -> Iterable[str]:
    name = r"(?:--|data-|\b)md-[\w-]+|\b__(?:drawer|palette)\b"
    ours = _text(ROOT / "docs/assets", "*.css", "*.js") + _text(_OVERRIDES, "*.html")
    return sorted(set(re.findall(name, ours)) - _found(name, theme))


PATCHES = (
    Patch(
        "macros/theme/*.html",
        "mkdocs-material",
        {
            "ko": "블록을 바꿔 링크 미리보기, 스크립트, 스타일, 대화 상자를 넣습니다.",
            "en": "Replaces blocks, to add link previews and our scripts, styles and dialogs.",
        },
        _missing_blocks,
    ),
    Patch(
        "macros/theme/partials/",
        "mkdocs-material",
        {
            "ko": "메뉴, 머리글의 언어 링크와 검색 버튼, 바닥글을 바꿉니다.",
            "en": "Replaces the menu, the header's language links and search, and the footer.",
        },
        _missing_partials,
    ),
    Patch(
        "__md_get, __md_set",
        "mkdocs-material",
        {
            "ko": "테마의 저장 함수는 저장이 막힌 브라우저에서 예외를 냅니다.",
            "en": "The theme's storage helpers throw in a browser that blocks storage.",
        },
        contains(
            "partials/javascripts/base.html",
            "<script>__md_scope=new URL(",
            "__md_hash=e=>[...e].reduce(",
            '__md_get=(e,_=localStorage,t=__md_scope)=>JSON.parse(_.getItem(t.pathname+"."+e)),',
            "__md_set=(e,_,t=localStorage,a=__md_scope)=>",
        ),
    ),
    Patch(
        "no-js",
        "mkdocs-material",
        {
            "ko": "스타일이 페이지를 구별하도록 이 클래스 옆에 페이지 이름을 붙입니다.",
            "en": "The page's name is put beside this class, for styles that apply to one page.",
        },
        contains("base.html", ROOT_CLASS),
    ),
    Patch(
        "link[rel=alternate]",
        "mkdocs-material",
        {
            "ko": "테마의 스크립트가 hreflang 링크마다 없는 사이트맵을 요청하지 않게 합니다.",
            "en": "Stops the theme's script asking each hreflang link for a missing sitemap.",
        },
        contains(THEME_SCRIPT, ALTERNATE_LINKS),
    ),
    Patch(
        "lunr/, workers/",
        "mkdocs-material",
        {
            "ko": "쓰지 않는 테마의 검색 스크립트를 사이트에서 뺍니다.",
            "en": "The theme's search scripts, which we do not use, are left out of the site.",
        },
        lambda theme: [folder for folder in THEME_SEARCH if not (theme / folder).is_dir()],
    ),
    Patch(
        "label[for=__drawer]",
        "mkdocs-material",
        {
            "ko": "메뉴를 여는 레이블을 키보드로도 누를 수 있는 버튼으로 바꿉니다.",
            "en": "The label that opens the menu becomes a button, which a keyboard can reach.",
        },
        contains("partials/header.html", '<label class="md-header__button md-icon" for="__drawer"'),
    ),
    Patch(
        ".md-*, --md-*",
        "mkdocs-material",
        {
            "ko": "스타일, 스크립트, 템플릿이 테마의 클래스와 변수를 이름으로 씁니다.",
            "en": "Our styles, scripts and templates name the theme's classes and variables.",
        },
        _missing_selectors,
    ),
    Patch(
        "fetch, instantiateStreaming",
        "pyodide",
        {
            "ko": "내려받기와 컴파일을 한꺼번에 시작하고, 진행률과 실패를 알립니다.",
            "en": "Downloads and compiles side by side, with progress and a message on failure.",
        },
        contains(
            "pyodide.mjs",
            "WebAssembly.instantiateStreaming(",
            "fetch(",
            "stdLibURL",
            "createPyodideModule",
        ),
    ),
    Patch(
        "trampoline_call",
        "pyodide",
        {
            "ko": "일부 iOS 18에서 죽으므로 애플 터치 기기에서는 대체 경로를 씁니다.",
            "en": "It crashes some releases of iOS 18, so Apple's touch devices get the fallback.",
        },
        contains(
            "pyodide.asm.mjs",
            "try{trampolineModule=getWasmTrampolineModule()}catch(e){return 0}",
            "function getWasmTrampolineModule(){return new WebAssembly.Module(",
            "exports.trampoline_call",
        ),
    ),
    Patch(
        "JsvError_Check",
        "pyodide",
        {
            "ko": "wasm-GC를 쓰는 나머지 모듈입니다. 같은 기기에서 역시 대체 경로를 씁니다.",
            "en": "The other module that uses wasm-GC. The same devices get its fallback too.",
        },
        contains(
            "pyodide.mjs",
            "await WebAssembly.compile(",
            "instanceof WebAssembly.CompileError)return",
            'Symbol("error marker")',
        ),
    ),
    Patch(
        "asyncio, webloop, _package_loader",
        "pyodide",
        {
            "ko": "엔진이 쓰지 않는 이벤트 루프와 패키지 설치기를 시작할 때 불러오지 않습니다.",
            "en": "Start-up skips the event loop and the package installer, which we never use.",
        },
        lambda folder: [
            *in_library("pyodide/__init__.py", "from .webloop import _initialize_event_loop")(
                folder
            ),
            *contains("pyodide.asm.mjs", *_PACKAGE_LOADER)(folder),
        ],
    ),
)


def check_patches() -> None:
    problems = [
        f"The patch {patch.name} no longer applies to {patch.package}: it needs {missing}."
        for patch in PATCHES
        # A package that is not installed gets a plainer message from the step that needs it.
        if FOLDERS[patch.package].is_dir()
        for missing in patch.check(FOLDERS[patch.package])
    ]
    if problems:
        raise PluginError("\n".join([*problems, "See macros/hooks/patches.py."]))
