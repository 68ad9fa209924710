"""What the script asks each system for, with stand-ins for the installers."""

import shutil
import subprocess

import pytest

from tests.site import ROOT


@pytest.mark.parametrize(
    ("system", "wanted", "unwanted"),
    [
        ("debian", ["firefox-esr", "chromium-headless-shell"], "conda-forge"),
        ("ubuntu", ["conda-forge firefox", "install chromium", "install-deps chromium"], "-esr"),
    ],
)
def test_each_system_is_asked_only_for_what_it_has(tmp_path, system, wanted, unwanted):
    for name in ("bash", "env", "grep"):
        (tmp_path / name).symlink_to(shutil.which(name))
    stand_ins = dict.fromkeys(("apt-get", "micromamba", "playwright"), 'echo "$@" >> asked')
    # As on GitHub's runner: a Chromium of its own, and no Korean or Japanese font.
    for name, body in (stand_ins | {"id": "echo 0", "chromium": "", "fc-list": ""}).items():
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
    assert [
        name for name in (*wanted, "webkit2gtk-driver", "fonts-noto-cjk") if name not in asked
    ] == []
    assert unwanted not in asked
