"""The command as a process: other encodings, a closed pipe and Ctrl-C."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from tests.site import ROOT

LEXIO = [sys.executable, "-m", "lexio_rules"]


def printed(encoding, *arguments):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run([*LEXIO, *arguments], cwd=ROOT, env=environment, capture_output=True)
    return done.stdout.decode(encoding)


def test_the_version():
    assert printed("utf-8", "--version") == "lexio 1.0.0\n"


@pytest.mark.parametrize(
    ("encoding", "lang", "working", "loss"),
    [
        ("utf-8", "en", "(5×2 − 8)", "−12"),
        ("cp949", "ko", "(5×2 - 8)", "-12"),
        ("cp1252", "en", "(5×2 - 8)", "-12"),
        ("ascii", "en", "(5x2 - 8)", "-12"),
    ],
)
def test_a_sign_that_the_console_lacks_is_written_plainly(encoding, lang, working, loss):
    text = printed(encoding, "settle", "0,8,5", "--twos", "0,0,1", "--lang", lang)
    assert working in text and text.endswith(f" {loss}\n") and "\\" not in text


def test_json_is_the_same_on_every_console():
    question = ("classify", "é🎲×", "--lang", "ko", "--json")
    assert json.loads(printed("ascii", *question)) == json.loads(printed("utf-8", *question))


@pytest.mark.parametrize("arguments", [["settle", "0,8,5"], ["--help"]])
def test_a_closed_pipe_ends_it_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*LEXIO, *arguments], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""
    assert done.returncode in (0, 141)


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_stops_an_arena_and_its_bots(tmp_path, workers):
    bot = tmp_path / "sleepy.py"
    bot.write_text(
        "import os, time\n"
        "def choose(view):\n"
        f"    open(f'{tmp_path}/{{os.getpid()}}.pid', 'w').close()\n"
        "    time.sleep(600)\n"
    )
    arena = subprocess.Popen(
        [*LEXIO, "arena", bot, "--deals", "999999999", "--timeout", "600", f"--workers={workers}"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        while len(list(tmp_path.glob("*.pid"))) < workers and arena.poll() is None:
            time.sleep(0.05)
        os.killpg(arena.pid, signal.SIGINT)
        assert (arena.communicate(timeout=60)[0], arena.returncode) == (b"", 130)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(arena.pid, signal.SIGKILL)
    thinking = [int(path.stem) for path in tmp_path.glob("*.pid")]
    assert len(thinking) == workers
    for process in thinking:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)
