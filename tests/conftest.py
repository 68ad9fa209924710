import fcntl
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import lexio_rules.web  # noqa: F401  It adds the site's messages to the engine's.
from tests.quick_set import mark_the_rest_slow
from tests.site import build_site

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--share", default="1/1", help="run one share of the tests, such as 2/3")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Deals out the tests that `-m` and `-k` have left, so that the shares take about as long."""
    mark_the_rest_slow(items)
    yield
    share, shares = map(int, config.getoption("share").split("/"))
    items[:] = items[share - 1 :: shares]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site's folder. Test workers share one build, or the one in `LEXIO_SITE`."""
    if built := os.environ.get("LEXIO_SITE"):
        return Path(built)
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site.done").exists():
            build = build_site(shared / "site")
            assert build.returncode == 0, build.stdout + build.stderr
            (shared / "site.done").touch()
    return shared / "site"
