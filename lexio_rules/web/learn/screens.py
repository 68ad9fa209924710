"""From a link's query to the screen that it names."""

from __future__ import annotations

from collections.abc import Collection

from ...rules.errors import LexioError
from ...rules.ruleset import PARAMETERS, Rules
from ..frame.protocol import Screen
from .course import EXERCISES, STAGES
from .drill import MIXED, Drill, mix_for, write_mix
from .progress import Progress
from .views.lesson import exercise_screen
from .views.parts import DRILLS, MAP

_NAMED: dict[str, Collection[str]] = {
    "exercise": EXERCISES,
    "stage": STAGES,
    "view": (MAP["view"], DRILLS["view"]),
}


def names_screen(query: Screen) -> bool:
    return bool(query.keys() & {*_NAMED, "drill"})


def resolve(query: Screen, progress: Progress, rules: Rules, seed: int) -> Screen:
    """The screen with nothing left to chance; with no query, where the reader left off.

    Parameters that are not ours, such as a chat app's, are ignored.
    """
    for name, known in _NAMED.items():
        if name in query:
            if query[name] not in known:
                raise LexioError("learn_bad_link", name=name, part=query[name])
            return {name: query[name]}
    if "drill" in query:
        return _drill(query, progress, rules, seed).to_params()
    exercise = progress.resume()
    return exercise_screen(exercise) if exercise else MAP


def _drill(query: Screen, progress: Progress, rules: Rules, seed: int) -> Drill:
    """A link with a seed is a shared one, so nothing of the reader's own fills its gaps."""
    own = "seed" not in query
    params = {"seed": str(seed), **query}
    if own and not any(name in query for name in PARAMETERS):
        params |= rules.to_params()
    if query["drill"] == MIXED:
        params["drill"] = write_mix(mix_for(progress if own else Progress()))
    return Drill.from_params(params)
