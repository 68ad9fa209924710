"""Which tests `make test` runs. The rest are marked `slow` here, and `make test-all` adds them."""

from collections import defaultdict
from zlib import crc32

import pytest


def mark_the_rest_slow(items):
    cases = defaultdict(list)
    for item in items:
        cases[item.nodeid.partition("[")[0]].append(item)
    for sweep in cases.values():
        for item in set(sweep) - set(_quick_ones(sweep)):
            item.add_marker(pytest.mark.slow)


def _quick_ones(sweep):
    """`quick(3)` keeps the same three cases every time, and `quick(named=…)` those so named."""
    quick = sweep[0].get_closest_marker("quick")
    if not quick:
        return [] if "playwright" in sweep[0].fixturenames else sweep
    named = [item for item in sweep if quick.kwargs.get("named", "") in item.name]
    (count,) = quick.args or (None,)
    return sorted(named, key=lambda item: crc32(item.nodeid.encode()))[:count]
