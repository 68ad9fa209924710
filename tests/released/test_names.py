"""A program or link written against a release keeps working. Each release has a folder here."""

import hashlib
import inspect
import json
import pkgutil
from pathlib import Path

import pytest

from lexio_rules import LexioError, Round, Rules, from_record, to_record
from lexio_rules.bots import make_bot
from lexio_rules.cli import main
from macros.figures.notation import error_messages

RELEASED = json.loads((Path(__file__).parent / "v1/names.json").read_text("utf-8"))


def test_python_names_keep_their_arguments_and_new_ones_go_last():
    for name, released in RELEASED["python"].items():
        found = pkgutil.resolve_name(name)
        if released:
            parameters = inspect.signature(found).parameters
            assert [p for p in parameters if p != "self"][: len(released)] == released, name


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_error_codes_keep_their_messages(lang):
    assert set(RELEASED["error_codes"].split()) <= error_messages(lang).keys()
    assert issubclass(LexioError, ValueError)


def holds(found, released):
    """Keys may be added, and wording, which the samples leave empty, may change."""
    if isinstance(released, dict):
        return all(key in found and holds(found[key], value) for key, value in released.items())
    if released in ("", []):
        return isinstance(found, type(released))
    if isinstance(released, list):
        return len(found) == len(released) and all(map(holds, found, released))
    return found == released


@pytest.mark.parametrize("command", RELEASED["commands"], ids=lambda c: " ".join(c["arguments"]))
def test_flags_and_json(command, capsys):
    main([*command["arguments"], "--json"])
    assert holds(json.loads(capsys.readouterr().out), command["prints"])


@pytest.mark.parametrize("game", RELEASED["rounds"], ids=lambda g: f"{g['bot']}-{g['players']}")
def test_seeded_deals_bots_and_records(game):
    released = from_record(game["record"])
    state = Round.deal(Rules(game["players"]), game["seed"])
    bot = make_bot(game["bot"], game["bot_seed"])
    for _ in released.moves:
        state = state.move(bot.choose(state.view(state.turn)))
    assert (state, to_record(state)) == (released, game["record"])


@pytest.mark.parametrize("home", ["", "en/"])
def test_page_addresses_and_anchors(site, home):
    for address, anchors in RELEASED["pages"].items():
        html = (site / home / address / "index.html").read_text("utf-8")
        assert [anchor for anchor in anchors.split() if f'id="{anchor}"' not in html] == [], address


def test_the_first_conformance_set_is_unchanged(site):
    published = (site / "conformance/v1.json").read_bytes()
    assert hashlib.sha256(published).hexdigest() == RELEASED["conformance_sha256"]
