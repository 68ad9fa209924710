"""A copy of the project with a few lines of its engine changed."""

import shutil

from tests.site import ROOT


def copy_with_edits(folder, edits_by_file):
    for package in ("lexio_rules", "macros"):
        shutil.copytree(ROOT / package, folder / package)
    for name, edits in edits_by_file.items():
        path = folder / "lexio_rules" / name
        source = path.read_text("utf-8")
        for old, new in edits:
            assert old in source
            source = source.replace(old, new, 1)
        path.write_text(source, "utf-8")
