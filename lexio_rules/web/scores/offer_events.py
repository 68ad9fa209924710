"""Taps on matches from elsewhere: opening a file, taking it in, and picking among versions."""

from __future__ import annotations

from zlib import crc32

from .merging import Arrival, merge, take_in
from .offer import read_offer
from .saved import SCORES, Place, SavedScores
from .views.parts import STAGE
from .widget import OFFER, Scorekeeper


@Scorekeeper.event
def open_file(keeper: Scorekeeper, name: str, value: str, text: str) -> None:
    read_offer(text)
    keeper.session.offer, keeper.session.page = text, 0
    keeper.go({**keeper.screen, OFFER: "file"}, STAGE)


@Scorekeeper.event
def accept(keeper: Scorekeeper) -> None:
    _, arrivals = take_in(keeper.saved, keeper.offer.scores)
    _taken(keeper, merge(keeper.saved, keeper.offer.scores).value, arrivals)


@Scorekeeper.event
def keep_both(keeper: Scorekeeper) -> None:
    _taken(keeper, *take_in(keeper.saved, keeper.offer.scores, insists=True))


@Scorekeeper.event
def replace_own(keeper: Scorekeeper) -> None:
    saved, arrivals = take_in(keeper.saved, keeper.offer.scores, insists=True)
    ((match, _, match_id),) = arrivals
    saved.pick(match_id, match.own)
    _taken(keeper, saved, arrivals)


def _taken(keeper: Scorekeeper, saved: SavedScores, arrivals: list[Arrival]) -> None:
    before, keeper.saved = keeper.saved, saved
    if (saved.matches, saved.deleted) != (before.matches, before.deleted):
        is_whole = all(arrival.effect != "no_room" for arrival in arrivals)
        done = "scores.taken" if is_whole else "scores.taken_in_part"
        keeper.offer_undo(done, take_back, before=SCORES.dumps(before), after=_checksum(saved))
    match_id = max(arrivals, key=lambda arrival: arrival.match_id).match_id
    keeper.show(Place("sheet" if match_id and len(arrivals) == 1 else "matches", match_id))
    keeper.session.offer = ""


@Scorekeeper.unguarded_event
def take_back(keeper: Scorekeeper, before: str, after: int) -> None:
    """Unless another tab has changed a match since."""
    if _checksum(keeper.saved) != after:
        keeper.reply.toast = keeper.ctx.text("page.changed_elsewhere")
        return
    next_id, keeper.saved = keeper.saved.next_id, SCORES.loads(before)
    keeper.saved.next_id = next_id
    keeper.show(keeper.saved.place)


def _checksum(saved: SavedScores) -> int:
    return crc32(SCORES.dumps(SavedScores(saved.matches)).encode())


@Scorekeeper.event
def decline(keeper: Scorekeeper) -> None:
    if keeper.screen[OFFER] == "file":
        # It may be large, and would travel with every later tap.
        keeper.session.offer = ""
    keeper.go({name: value for name, value in keeper.screen.items() if name != OFFER}, STAGE)
    keeper.session.page = 0


@Scorekeeper.event
def pick_version(keeper: Scorekeeper, at: int) -> None:
    match_id = keeper.place.match_id
    keeper.saved.pick(match_id, keeper.saved.matches[match_id].versions[at])
    keeper.show(Place("sheet", match_id))


@Scorekeeper.event
def separate(keeper: Scorekeeper) -> None:
    keeper.saved.separate(keeper.place.match_id)
    keeper.show(Place("matches", keeper.place.match_id))
