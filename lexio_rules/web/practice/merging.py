"""Two devices' practice games as one table's, which has room for two matches and a few deals."""

from __future__ import annotations

from dataclasses import replace

from ...text.phrase import Phrase
from ..frame.backup_part import Part
from .game import Game
from .saved import MOST_DEALS, Saved
from .widget import Practice


def _includes(later: Game, earlier: Game) -> bool:
    """Whether one game is the other, as it was or played further."""
    if len(later.rounds) < len(earlier.rounds):
        return False
    return replace(later, rounds=earlier.rounds) == earlier and all(
        new.start == old.start and new.moves[: len(old.moves)] == old.moves
        for new, old in zip(later.rounds, earlier.rounds, strict=False)
    )


def _catch_up(games: list[Game], game: Game) -> bool:
    """If it is among them, keeps the copy that was played further."""
    if any(_includes(own, game) for own in games):
        return True
    for at, own in enumerate(games):
        if _includes(game, own):
            games[at] = game
            return True
    return False


def _matches(saved: Saved) -> list[Game]:
    """A replaced match that is over can no longer be brought back."""
    replaced = saved.replaced if saved.replaced and not saved.replaced.match.is_over else None
    return [game for game in (saved.match, replaced) if game]


def _merge(here: Saved, there: Saved) -> tuple[Saved, int]:
    matches, deals, left_out = _matches(here), list(here.deals), 0
    for match in _matches(there):
        if _catch_up(matches, match):
            continue
        if not matches or (len(matches) == 1 and not match.match.is_over):
            matches.append(match)
        else:
            left_out += 1
    for deal in there.deals:
        if _catch_up(deals, deal):
            continue
        # A link opens one game, so a deal that was played another way here has no place.
        if len(deals) < MOST_DEALS and here.resumed(deal) is deal:
            deals.append(deal)
        else:
            left_out += 1
    defaults = vars(Saved().settings)
    chosen = {name: value for name, value in vars(here.settings).items() if value != defaults[name]}
    merged = replace(
        here,
        settings=replace(there.settings, **chosen),
        match=matches[0] if matches else None,
        replaced=matches[1] if len(matches) > 1 else here.replaced,
        deals=tuple(deals),
        groups={**there.groups, **here.groups},
    )
    return merged, left_out


def _describe(saved: Saved) -> Phrase:
    return Phrase("backup.holds.practice", games=len(_matches(saved)) + len(saved.deals))


assert Practice.STORED
PART = Part(Practice.STORED, _merge, _describe)
