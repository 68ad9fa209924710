import marshal
import zlib
from collections import Counter

from lexio_rules.text.language import LANGUAGES
from lexio_rules.web import BUNDLED
from macros.hooks.assets import assets
from macros.hooks.imports import catalogue_files, widget_files

WEIGHTS = "lexio_rules/bots/learned/weights"


def sources_in(addresses):
    bundles = (marshal.loads(zlib.decompress(assets().files[address])) for address in addresses)
    return [path.replace(".pyc", ".py") for bundle in bundles for path in bundle]


def test_each_module_ships_once():
    addresses = {assets().runtime["core"]}.union(*assets().bundles.values())
    assert set(Counter(sources_in(addresses)).values()) == {1}


def test_a_page_gets_its_widget_s_modules_and_their_data_and_no_others():
    for widget in BUNDLED:
        for lang in LANGUAGES:
            fetched = sources_in([assets().runtime["core"], *assets().bundles[widget, lang]])
            needed = {*widget_files(widget), *catalogue_files(widget, lang)}
            needed |= {f"{WEIGHTS}.bin"} if f"{WEIGHTS}.py" in needed else set()
            assert {path for path in fetched if path.startswith("lexio_rules/")} == needed
