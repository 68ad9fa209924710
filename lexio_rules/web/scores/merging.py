"""The one way in for matches from links, files, backups and further slots."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from typing import Literal, NamedTuple

from ...text.phrase import Phrase
from ..frame.stored import Data, Merged, counted
from .kept_match import KeptMatch
from .saved import SavedScores
from .score_sheet import DELETED_KEPT, MOST_MATCHES
from .score_sheet_data import clean_name
from .views.names import Name
from .views.parts import start_time

Effect = Literal["added", "updated", "second", "same", "earlier", "no_room"]
"""`second` is kept as a second version; `earlier` is also one that the reader decided against."""

_MOST_NAMED = 10


class Arrival(NamedTuple):
    """What taking in a match did, and under which `match_id` it is now; 0 if it had no room."""

    match: KeptMatch
    effect: Effect
    match_id: int = 0


def take_in(
    here: SavedScores, there: SavedScores, insists: bool = False
) -> tuple[SavedScores, list[Arrival]]:
    """`here` stays as it is. For `insists`, see `KeptMatch.taking`."""
    saved = replace(here, matches=dict(here.matches), forms=dict(here.forms))
    by_start = defaultdict(list)
    for match_id, match in here.matches.items():
        by_start[match.own.sheet["started"]].append(match_id)
    arrivals = []
    for _, match in sorted(there.matches.items()):
        known = by_start[match.own.sheet["started"]]
        closeness = {key: _closeness(saved.matches[key], match) for key in known}
        if any(closeness.values()):
            match_id = max(closeness, key=closeness.__getitem__)
            before = saved.matches[match_id]
            after = saved.matches[match_id] = before.taking(match.versions, insists)
            arrivals.append(Arrival(match, _effect(before, after, match), match_id))
        elif saved.room > 0:
            arrivals.append(Arrival(match, "added", saved.add(match)))
        else:
            arrivals.append(Arrival(match, "no_room"))
    return saved, arrivals


def _closeness(kept: KeptMatch, match: KeptMatch) -> int:
    """How surely the two, which began in the same minute, are one match; 0 if they are not."""
    if kept.ids and match.ids:
        return 4 * bool(kept.ids & match.ids)
    if kept.knows(match.own):
        return 3
    if match.own.lineage & kept.rejected.union(*(version.lineage for version in kept.versions)):
        return 2
    return int(any(look_alike(version.sheet, match.own.sheet) for version in kept.versions))


def look_alike(first: Data, second: Data) -> bool:
    """A guess for sheets without an id, as two tables can start in one minute."""
    names, rounds = (first["names"], second["names"]), (first["rounds"], second["rounds"])
    if first["started"] != second["started"] or len(names[0]) != len(names[1]):
        return False
    shares_a_round = not set(rounds[0]).isdisjoint(rounds[1])
    if names[0] == names[1] and (shares_a_round or not all(rounds)):
        return True
    shares_a_player = any(name and name == other for name, other in zip(*names, strict=True))
    return bool(first["started"]) and (shares_a_round or shares_a_player)


def _effect(before: KeptMatch, after: KeptMatch, match: KeptMatch) -> Effect:
    if len(after.versions) > len(before.versions):
        return "second"
    pairs = zip(before.versions, after.versions, strict=False)
    if len(after.versions) < len(before.versions) or not all(old.shows(new) for old, new in pairs):
        return "updated"
    return "same" if any(version.shows(match.own) for version in after.versions) else "earlier"


def merge(here: SavedScores, there: SavedScores) -> Merged[SavedScores]:
    saved, arrivals = take_in(here, there)

    def named(effect: Effect, most: int = MOST_MATCHES) -> list[Phrase]:
        found = [arrival for arrival in arrivals if arrival.effect == effect]
        if len(found) > most:
            return [Phrase(f"scores.arrival.many_{effect}", count=len(found))]
        return [_line(arrival, here) for arrival in found]

    held = (*saved.matches.values(), *saved.deleted.values())
    deleted = [
        match
        for match in there.deleted.values()
        if not any(
            _closeness(kept, match) and all(map(kept.knows, match.versions)) for kept in held
        )
    ]
    fitting = deleted[::-1][: max(DELETED_KEPT - len(saved.deleted), 0)][::-1]
    saved.deleted = {saved.new_id(): match for match in fitting} | saved.deleted
    changes = [*named("second"), *named("updated"), *named("added", _MOST_NAMED)]
    # A round added and removed again elsewhere changes no score, but must not come back later.
    histories = sum(
        saved.matches[match_id] != here.matches[match_id]
        for _, effect, match_id in arrivals
        if effect in ("same", "earlier")
    )
    if left_out := named("no_room"):
        left_out.insert(
            0, Phrase("scores.arrival.make_room", count=len(left_out), most=MOST_MATCHES)
        )
    return Merged(
        saved,
        changes + counted("scores.arrival", histories=histories, deleted=len(fitting)),
        left_out,
        named("earlier") + counted("scores.arrival", deleted_stay=len(deleted) - len(fitting)),
    )


def _line(arrival: Arrival, before: SavedScores) -> Phrase:
    """A match that is here already goes by its names here."""
    own = before.matches.get(arrival.match_id, arrival.match).own.sheet
    names = [Name(name) for name in map(clean_name, own["names"]) if name]
    values = {
        "time": start_time(own["started"]),
        "names": names or Phrase("name.players", players=len(own["names"])),
    }
    return Phrase(
        f"scores.arrival.{arrival.effect}",
        match=Phrase("scores.arrival.match", **values),
        own=len(own["rounds"]),
        rounds=len(arrival.match.own.sheet["rounds"]),
    )


def describe(saved: SavedScores) -> Phrase:
    return Phrase("backup.holds.scores", sheets=len(saved.matches))
