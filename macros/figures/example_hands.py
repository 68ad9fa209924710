"""The hands that the pages compare, kept once for every language."""

from __future__ import annotations

from typing import NamedTuple

Options = dict[str, object]

_THREE: Options = {"players": 3}
_FOUR: Options = {"players": 4}
_NIJJANG: Options = {"rules": "nijjang"}


class Example(NamedTuple):
    """`lesson` is the outcome and the deciding step, such as `wins kind`, or an error's code."""

    previous: str
    challenge: str
    lesson: str
    options: Options = {}  # noqa: RUF012


_ENDS_IN_ONE = "5c 6d 7c 8s 9h", "6h 7s 8d 9c 1c"

EXAMPLES = {
    # One to three tiles.
    "one-over-highest": Example("15s", "1c", "wins number"),
    "two-over-one": Example("1s", "2c", "wins number"),
    "star-and-moon": Example("9h", "9d", "wins suit"),
    "pair-best-suit": Example("3h 3d", "3c 3s", "wins suit"),
    "triple-number": Example("10h 10d 10s", "11c 11h 11d", "wins number"),
    "triple-on-pair": Example("3c 3h", "2c 2h 2s", "wrong_size size"),
    "five-on-single": Example("2s", "5d 6d 7d 8d 9d", "wrong_size size"),
    "two-pairs": Example("3c 4h 5d 6c 7h", "8c 8d 9h 9s 10c", "two_pairs"),
    "missing-tile": Example("13s", "14c", "tile_not_in_play", _FOUR),
    # Five tiles.
    "flush-on-straight": Example("9c 10h 11d 12s 13c", "3d 4d 6d 7d 9d", "wins kind"),
    "straight-on-flush": Example("3d 4d 6d 7d 9d", "1c 2s 3h 4c 5s", "loses kind"),
    "straight-suit": Example("5s 6s 7d 8s 9h", "5c 6h 7c 8c 9d", "wins suit"),
    "flush-same-top": Example("4h 6h 8h 12h 13h", "3s 5s 7s 9s 13s", "loses nth_number2"),
    "full-house-triple": Example("4c 4h 4d 10c 10h", "6c 6h 6d 3c 3h", "wins group"),
    "full-house-of-threes": Example("4c 4h 4d 5c 5h", "2d 2s 3h 3d 3s", "loses group"),
    "four-number": Example("4c 4h 4d 4s 10c", "6c 6h 6d 6s 3c", "wins group"),
    "four-alone": Example("5c 5h 5d 7c 7h", "9c 9h 9d 9s", "four_needs_fifth"),
    "straight-flush-on-four": Example("2c 2h 2d 2s 1s", "3c 4c 5c 6c 7c", "wins kind"),
    # Runs with a 1 or a 2.
    "top-run-suit": Example("1s 2c 3s 4d 5s", "1c 2h 3c 4h 5c", "wins suit"),
    "top-two-runs": Example("2s 3h 4c 5h 6d", "1c 2c 3d 4s 5d", "wins run"),
    "ends-in-one": Example(*_ENDS_IN_ONE, "wins run", _THREE),
    "ends-in-one-too-early": Example(*_ENDS_IN_ONE, "run_needs_highest", _FOUR),
    "through-two": Example("3c 4h 5d 6c 7h", "7c 8h 9d 1s 2c", "run_through_two", _THREE),
    "through-two-suited": Example("3c 4h 5d 6c 7h", "11s 12s 13s 1s 2s", "wins kind", _FOUR),
    # The Nijjang guide's ten, in its order.
    "nijjang-1": Example("12h 14h 15h 1h 2h", "3c 3h 3s 4c 4d", "wins kind", _NIJJANG),
    "nijjang-2": Example("3c 4h 5d 6c 7h", "4c 5h 6d 7c 8h", "wins run", _NIJJANG),
    "nijjang-3": Example("3c 4h 5d 6c 7h", "3h 4d 5s 6d 7s", "wins suit", _NIJJANG),
    "nijjang-4": Example("4h 5h 8h 11h 13h", "3s 6s 8s 11s 13s", "wins nth_number4", _NIJJANG),
    "nijjang-5": Example("3h 6h 8h 11h 13h", "3s 6s 8s 11s 13s", "wins suit", _NIJJANG),
    "nijjang-6": Example("6c 6h 6s 14c 14d", "10c 10h 10s 3c 3d", "wins group", _NIJJANG),
    "nijjang-7": Example("7c 7h 7d 7s 15c", "8c 8h 8d 8s 3c", "wins group", _NIJJANG),
    "nijjang-8": Example("8c 8h 8d 8s 3c", "8c 8h 8d 8s 15c", "ties group", _NIJJANG),
    "nijjang-9": Example("3h 4h 5h 6h 7h", "4c 5c 6c 7c 8c", "wins run", _NIJJANG),
    "nijjang-10": Example("3h 4h 5h 6h 7h", "3s 4s 5s 6s 7s", "wins suit", _NIJJANG),
}
