import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from lexio_rules import Round, Rules, SeatView, from_record
from lexio_rules.arena import Contest, program, standings
from lexio_rules.arena.protocol import request, view_of
from lexio_rules.cli import main
from lexio_rules.text.language import LANGUAGES
from lexio_rules.web import WIDGETS
from macros.hooks.imports import imported_by, widget_files
from tests.bots.tables import position, random_round
from tests.site import ROOT

PAGES = sorted((ROOT / "docs").rglob("developers/arena.md"))
FIRST_LEGAL = "def choose(view):\n    return [*view.legal_plays(), None][0]\n"


@pytest.fixture
def arena(capfd):
    def run(*arguments):
        return main(["arena", "--lang", "en", *arguments]), *capfd.readouterr()

    return run


@pytest.fixture
def saved(tmp_path):
    def save(source, name="my bot.py"):
        (tmp_path / name).write_text(source, "utf-8")
        return str(tmp_path / name)

    return save


def python(source):
    return shlex.join([sys.executable, "-c", source])


def example(page, label):
    block = rf"^```[^\n]*{label}[^\n]*\n(.*?)^```"
    return re.search(block, page.read_text("utf-8"), re.S | re.M)[1]


@pytest.mark.parametrize(
    ("bots", "rounds"), [("sg", 4), ("sgsg", 2), ("ssgg", 4), ("sge", 4), ("g", 1)]
)
def test_every_bot_has_every_seat_equally_often(bots, rounds):
    names = {"s": "steady", "g": "greedy", "e": "expert"}
    contest = Contest([names[letter] for letter in bots], Rules(4))
    assert len(contest.seatings) == rounds
    assert len({tuple(sorted(seat)) for seat in zip(*contest.seatings, strict=True)}) == 1


def test_the_figures_are_those_of_the_records():
    contest = Contest(["greedy", "steady"], Rules(3, doubling="payment"))
    deals = list(contest.play(range(5, 11), workers=1))
    rounds = [(seat, from_record(r)) for deal in deals for seat, r in enumerate(deal.records)]
    assert [state.start for _, state in rounds[:3]] == [Round.deal(contest.rules, 5)] * 3
    found = {standing.bot: standing for standing in standings(contest, deals)}
    assert found["greedy"].chips == pytest.approx(sum(s.settle().net[at] for at, s in rounds) / 18)
    assert found["greedy"].wins == pytest.approx(sum(s.winner == at for at, s in rounds) / 18)
    assert found["steady"].chips == pytest.approx(-found["greedy"].chips / 2)
    assert found["steady"].chips_margin == pytest.approx(found["greedy"].chips_margin / 2)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.parts[-3])
def test_the_saved_records_give_a_bot_s_worst_rounds(arena, page, tmp_path):
    file = tmp_path / "rounds.jsonl"
    run = ("steady", "greedy", "--deals", "3", "--seed", "7", "--workers", "1", "--json")
    figures = json.loads(arena(*run, "--records", str(file))[1])
    saved = file.read_text("utf-8")
    assert [json.loads(line)["seed"] for line in saved.splitlines()] == [7] * 4 + [8] * 4 + [9] * 4
    own = [r["chips"][r["table"].index("steady")] for r in map(json.loads, saved.splitlines())]
    (steady,) = (bot for bot in figures["bots"] if bot["bot"] == "steady")
    assert sum(own) / 12 == pytest.approx(steady["chips"], abs=1e-4)

    script = [sys.executable, "-c", example(page, "worst.py")]
    worst = map(str.split, subprocess.check_output(script, cwd=tmp_path, text=True).splitlines())
    assert [from_record(r).settle().net[int(seat)] for _, seat, r in worst] == sorted(own)[:5]

    status, out, _ = arena(*run, "--records", str(file))
    assert (status, json.loads(out)["error"]["code"]) == (2, "arena_cannot_save")
    assert file.read_text("utf-8") == saved


def test_workers_change_nothing_even_for_a_bot_that_gambles_and_remembers(arena, saved):
    bot = saved(
        "import random\nturns = []\ndef choose(view):\n    turns.append(view)\n"
        "    moves = view.legal_plays() or [None]\n"
        "    return moves[(random.randrange(9) + len(turns)) % len(moves)]\n"
    )
    flags = bot, "greedy", "--players", "2", "--deals", "22", "--json"
    alone = arena(*flags, "--workers", "1")
    assert alone == arena(*flags, "--workers", "2")
    assert (alone[0], json.loads(alone[1])["rounds"]) == (0, 44)


def test_one_deal_has_no_interval(arena):
    assert "chips a round" in (out := arena("steady", "greedy", "--deals", "1")[1])
    assert "inf" not in out
    found = json.loads(arena("steady", "greedy", "greedy", "--deals", "1", "--json")[1])
    assert (found["bots"][0]["chips_margin"], found["rules"]["players"]) == (None, 3)


def test_a_request_carries_the_whole_view():
    for state in random_round(Rules(4, flush="top", deal="larger"), 1):
        view = state.view(state.turn)
        asked = json.loads(json.dumps(request(view, 0)))
        assert view_of(asked) == view
        assert (None in asked["legal"]) == view.can_pass


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.parents[1].name)
def test_the_documented_bots_play_and_the_page_is_true(page, saved):
    source = example(page, "thrifty.py")
    assert len(source.splitlines()) == 10
    script = shlex.join(["node", saved(example(page, "bot.js"), "bot.js")])
    (deal,) = Contest([saved(source), script, "greedy"], Rules(3)).play([0])
    assert all(from_record(record).is_over for record in deal.records)
    shown = json.loads(example(page, "json"))
    view = position("3c 3h 5d", "4c 9h 9s 2d", "6c 7c", moves=["3c 3h"]).view(1)
    assert shown == json.loads(json.dumps(request(view, shown["seed"])))
    names = {name for name in (*dir(SeatView), *vars(view)) if not name.startswith("_")}
    assert names <= set(re.findall(r"`(\w+)", page.read_text("utf-8")))


def test_a_file_may_print_import_its_neighbour_and_answer_in_text(arena, saved):
    saved(FIRST_LEGAL, "neighbour.py")
    bot = saved(
        "import neighbour\ndef choose(view):\n    print('thinking')\n"
        "    move = neighbour.choose(view)\n    return move and ' '.join(map(str, move))\n"
    )
    status, out, err = arena(bot, "greedy", "--deals", "1", "--json")
    assert (status, json.loads(out)["rounds"], "thinking" in err) == (0, 4, True)


@pytest.mark.parametrize(
    ("source", "code", "words"),
    [
        ("def choose(view): return view.unseen[:1]", "illegal_move", "“3h”"),
        ("def choose(view): return 'banana'", "illegal_move", "banana"),
        ("def choose(view): return 7", "bad_reply", "7"),
        ("def choose(view): return 1 / 0", "crash", "line 1, in choose"),
        ("def choose(view)", "crash", "SyntaxError"),
        ("def play(view): pass", "crash", "choose"),
        ("def choose(view): raise SystemExit(3)", "crash", "exit 3"),
    ],
)
def test_a_files_fault_is_reported_with_the_record(arena, saved, source, code, words):
    bot = saved(source)
    status, out, err = arena(bot, "greedy", "--seed", "7", "--workers", "1", "--json")
    error = json.loads(out)["error"]
    state = from_record(error["record"])
    assert (status, error["code"], error["bot"]) == (2, f"arena_{code}", bot)
    assert (state.start, state.turn) == (Round.deal(Rules(4), 7), 0)
    assert words in err and error["record"] in err


@pytest.mark.parametrize("line", ["hello", "", "[]", '{"tiles": []}', '{"tiles": [3]}', "{}"])
def test_a_line_that_is_no_reply(arena, line):
    out = arena(python(f"print({line!r})"), "greedy", "--deals", "1", "--json")[1]
    assert json.loads(out)["error"]["code"] == "arena_bad_reply"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_earliest_fault_comes_back_from_the_workers(arena, lang):
    bot = python("while input(): print('{\"tiles\": null}', flush=True)")
    flags = bot, "--deals", "21", "--lang", lang
    status, _, err = arena(*flags, "--workers", "2")
    assert status == 2 and re.search("[“「]null[”」]", err)
    assert err.splitlines()[-1] == arena(*flags, "--workers", "1")[2].splitlines()[-1]


def test_a_hang_is_reported_and_the_bot_is_ended(arena, tmp_path, monkeypatch):
    monkeypatch.setattr(program, "START_UP_SECONDS", 0)
    note = tmp_path / "pid"
    bot = shlex.join(["sh", "-c", f"echo $$ > {shlex.quote(str(note))}; exec sleep 600"])
    error = json.loads(arena(bot, "--timeout", "1", "--deals", "1", "--json")[1])["error"]
    assert (error["code"], from_record(error["record"]).moves) == ("arena_hang", ())
    with pytest.raises(ProcessLookupError):
        os.kill(int(note.read_text()), 0)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        *(([bot], "arena_unknown_bot") for bot in ("stedy", "none.py", "", "'", "x" * 999 + ".py")),
        (["greedy"] * 6, "arena_bot_count"),
        (["greedy"] * 3 + ["--players", "2"], "arena_bot_count"),
        *((["greedy", "--timeout", t], "arena_bad_timeout") for t in ("0", "nan", "inf", "soon")),
        (["greedy", "--deals", "0"], "not_positive"),
        (["greedy", "--workers", "all"], "not_positive"),
        (["greedy", "--seed", "1.5"], "not_a_whole_number"),
    ],
)
def test_bad_input_is_named(arena, arguments, code):
    status, out, _ = arena(*arguments, "--json")
    assert (status, json.loads(out)["error"]["code"]) == (2, code)


@pytest.mark.parametrize("widget", WIDGETS)
def test_the_arena_stays_out_of_the_browser(widget):
    files = widget_files(widget)
    imported = {name.partition(".")[0] for path in files for name in imported_by(path, False)}
    assert not [path for path in files if "arena" in path]
    assert not imported & {"subprocess", "multiprocessing", "concurrent", "threading"}
