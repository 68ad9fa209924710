"""A match on the device, with any other versions of it among which the reader has yet to pick."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..frame.stored import Data
from .score_sheet_data import read_marks, sheet_from_version_2
from .stored_copy import StoredCopy

_VERSIONS, _REJECTED = "other_versions", "rejected"


@dataclass(frozen=True)
class KeptMatch:
    versions: tuple[StoredCopy, ...]
    """The first is the one that is played on, shared and counted."""
    rejected: frozenset[str] = frozenset()
    """The marks of versions that the reader decided against, so as not to ask again."""

    @property
    def own(self) -> StoredCopy:
        return self.versions[0]

    @property
    def ids(self) -> set[str]:
        """Empty if it was begun before matches had ids."""
        return {version.id for version in self.versions} - {""}

    @property
    def is_disputed(self) -> bool:
        return len(self.versions) > 1

    @property
    def is_guessed(self) -> bool:
        """Whether its versions only look like one match, with no id to say so."""
        return self.is_disputed and not all(version.id for version in self.versions)

    def knows(self, copy: StoredCopy) -> bool:
        """Whether that copy has nothing new for the reader."""
        return copy.mark in self.rejected or any(
            version.continues(copy) or version.shows(copy) for version in self.versions
        )

    def taking(self, copies: Sequence[StoredCopy], insists: bool = False) -> KeptMatch:
        """A copy replaces only a version that it came from. Any other with news is kept beside.

        If the reader `insists`, so is an earlier or a rejected one.
        """
        versions = list(self.versions)
        for copy in copies:
            if not self.rejected & copy.lineage and not any(v.continues(copy) for v in versions):
                at = next((at for at, v in enumerate(versions) if copy.continues(v)), None)
                if at is not None:
                    versions[at] = copy
        # Only now is it clear which are news, so that taking them again changes nothing.
        taken = replace(self, versions=tuple(versions))
        for copy in copies:
            if not (any(v.shows(copy) for v in taken.versions) if insists else taken.knows(copy)):
                rejected = taken.rejected - copy.lineage if insists else taken.rejected
                taken = KeptMatch((*taken.versions, copy), rejected)
        return taken.without_repeats()

    def without_repeats(self) -> KeptMatch:
        """Once two versions have come to say the same, there is nothing to pick."""
        kept: list[StoredCopy] = []
        for version in self.versions:
            if not any(earlier.shows(version) for earlier in kept):
                kept.append(version)
        return self if len(kept) == len(self.versions) else self.keeping(*kept)

    def keeping(self, *chosen: StoredCopy) -> KeptMatch:
        marks = self.rejected.union(*(version.lineage for version in self.versions))
        return KeptMatch(chosen, marks.difference(*(version.lineage for version in chosen)))


def write_match(match: KeptMatch) -> Data:
    others = [version.data for version in match.versions[1:]]
    return match.own.data | {_VERSIONS: others, _REJECTED: sorted(match.rejected)}


def read_match(data: Data) -> KeptMatch:
    own = {name: value for name, value in data.items() if name not in (_VERSIONS, _REJECTED)}
    versions = map(StoredCopy.read, (own, *data[_VERSIONS]))
    return KeptMatch(tuple(versions), frozenset(read_marks(data[_REJECTED])))


def match_from_version_2(data: Data) -> Data:
    kept = {name: value for name, value in data.items() if name != "entries"}
    later = {"drafts": data["entries"], "paid": data.get("paid", {}), _VERSIONS: [], _REJECTED: []}
    return kept | later | {"sheet": sheet_from_version_2(data["sheet"])}
