"""Lists the tables and verdicts that differ from those of another commit, as Markdown."""

from __future__ import annotations

import os
import subprocess
import sys
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from lexio_rules.text.language import LANGUAGES
from macros.hooks.paths import CACHE, NODE_MODULES, ROOT
from macros.hooks.slip_reports import KEEP_GOING

from .site_differences import differences


def _run(failure: str, *command: str | Path, cwd: Path, given: bytes | None = None) -> bytes:
    # A lesson that the new rule breaks is one of the changes, so it must not stop the build.
    environment = os.environ | {KEEP_GOING: "1"}
    done = subprocess.run(command, cwd=cwd, env=environment, input=given, capture_output=True)
    if done.returncode:
        last_lines = done.stderr.decode().strip().splitlines()[-3:]
        sys.exit("\n".join([failure, *last_lines]))
    return done.stdout


def _check_out(commit: str, folder: Path) -> Path:
    """It shares this checkout's installed packages and its cache."""
    archive = _run(f"There is no commit {commit}.", "git", "archive", commit, cwd=ROOT)
    folder.mkdir()
    _run(f"{commit} cannot be unpacked.", "tar", "-x", cwd=folder, given=archive)
    CACHE.mkdir(exist_ok=True)
    for shared in (NODE_MODULES, CACHE):
        (folder / shared.name).symlink_to(shared)
    return folder


def _build(name: str, project: Path, site: Path) -> Path:
    command = sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", site
    _run(f"{name} does not build.", *command, cwd=project)
    return site


def main() -> None:
    parser = ArgumentParser(prog="make changes", description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--lang", choices=LANGUAGES, default=LANGUAGES[0])
    chosen = parser.parse_args()
    with TemporaryDirectory() as temporary, ThreadPoolExecutor() as pool:
        folder = Path(temporary)
        earlier = _check_out(chosen.commit, folder / "project")
        before = pool.submit(_build, chosen.commit, earlier, folder / "before")
        after = _build("This checkout", ROOT, folder / "after")
        found = differences(before.result(), after, chosen.lang)
    print(found or f"No table or verdict differs from {chosen.commit}.")


if __name__ == "__main__":
    main()
