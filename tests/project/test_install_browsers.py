"""What the script asks each system for, with stand-ins for the installers."""

import shutil
import subprocess

import pytest

from tests.site import ROOT


@pytest.mark.parametrize(
    ("system", "wanted", "unwanted"),
    [
        ("debian", ["firefox-esr", "chromium-headless-shell", "webkit2gtk-driver"], "conda-forge"),
        ("ubuntu", ["conda-forge firefox", "--with-deps chromium", "webkit2gtk-driver"], "-esr"),
    ],
)
def test_each_system_is_asked_only_for_what_it_has(tmp_path, system, wanted, unwanted):
    for name in ("bash", "env", "grep"):
        (tmp_path / name).symlink_to(shutil.which(name))
    stand_ins = dict.fromkeys(("apt-get", "micromamba", "playwright"), 'echo "$@" >> asked')
    for name, body in (stand_ins | {"id": "echo 0"}).items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "os-release").write_text(f"ID={system}\nID_LIKE=debian\n")
    subprocess.run(
        [ROOT / ".ci/install-browsers", tmp_path, "chromium", "firefox", "webkit"],
        cwd=tmp_path,
        env={"PATH": str(tmp_path), "OS_RELEASE": "os-release"},
        check=True,
    )
    asked = (tmp_path / "asked").read_text()
    assert all(package in asked for package in wanted) and unwanted not in asked
