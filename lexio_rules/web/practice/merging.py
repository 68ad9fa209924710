"""Two devices' practice games as one device's."""

from __future__ import annotations

from dataclasses import replace

from ...text.phrase import Phrase
from ..frame.stored import Merged, counted
from .game import Game
from .saved import Saved


def _includes(later: Game, earlier: Game) -> bool:
    """Whether one game is the other, as it was or played further."""
    if len(later.rounds) < len(earlier.rounds):
        return False
    return replace(later, rounds=earlier.rounds) == earlier and all(
        new.start == old.start and new.moves[: len(old.moves)] == old.moves
        for new, old in zip(later.rounds, earlier.rounds, strict=False)
    )


def _matches(saved: Saved) -> list[Game]:
    return [game for game in (saved.match, *saved.replaced) if game]


def _joined(own: list[Game], others: list[Game]) -> list[Game]:
    """The device's games in their places, each as far as it was played, and then the new ones."""
    games = list(own)
    for game in others:
        if not any(_includes(held, game) for held in games):
            at = next((at for at, held in enumerate(games) if _includes(game, held)), len(games))
            games[at : at + 1] = [game]
    return games


def merge(here: Saved, there: Saved) -> Merged[Saved]:
    def has_place(deal: Game) -> bool:
        """A link opens one game, so not if its deal was played another way here."""
        own = here.resumed(deal)
        return _includes(own, deal) or _includes(deal, own)

    fitting = list(filter(has_place, there.deals))
    matches, deals = _joined(_matches(here), _matches(there)), _joined([*here.deals], fitting)
    defaults = vars(Saved().settings)
    chosen = {name: value for name, value in vars(here.settings).items() if value != defaults[name]}
    merged = replace(
        here,
        settings=replace(there.settings, **chosen),
        match=matches[0] if matches else None,
        replaced=tuple(matches[1:]),
        deals=tuple(deals),
        groups={**there.groups, **here.groups},
    )
    pairs = (*zip(_matches(here), matches, strict=False), *zip(here.deals, deals, strict=False))
    changes = counted(
        "backup.change",
        further=sum(old is not new for old, new in pairs),
        match=bool(merged.match and not here.match),
        replaced=len(merged.replaced) - len(here.replaced),
        deals=len(deals) - len(here.deals),
    )
    return Merged(merged, changes, counted("practice", other_way=len(there.deals) - len(fitting)))


def describe(saved: Saved) -> Phrase:
    return Phrase("backup.holds.practice", games=len(_matches(saved)) + len(saved.deals))
