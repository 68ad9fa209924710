"""`requirements.txt` fixes the version of everything that is installed."""

import re
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.site import ROOT


def requirements(name):
    lines = (line.partition("#")[0].strip() for line in (ROOT / name).read_text().splitlines())
    return [Requirement(line) for line in lines if line]


def applies(requirement):
    return not requirement.marker or requirement.marker.evaluate({"extra": ""})


def test_every_line_is_one_version_and_names_no_registry():
    assert "://" not in (ROOT / "requirements.txt").read_text()
    for locked in requirements("requirements.txt"):
        assert re.fullmatch(r"==[\w.]+", str(locked.specifier)), locked


@pytest.mark.smoke
def test_the_lock_has_all_that_is_wanted_and_all_that_those_need():
    locked = {
        canonicalize_name(one.name): str(one.specifier).removeprefix("==")
        for one in filter(applies, requirements("requirements.txt"))
    }
    needed = requirements("requirements.in")
    for name in locked:
        needed += map(Requirement, requires(name) or ())
    for one in filter(applies, needed):
        version = locked.get(canonicalize_name(one.name))
        assert version and version in one.specifier, f"{one}: run `make lock`"
