"""Devices that play, correct, share, back up and restore in any order lose and repeat nothing.

The test keeps its own account of which state came from which, without the marks.
"""

from collections import Counter, defaultdict

import pytest

from lexio_rules.rules.chance import Chance
from tests.widgets import test_backup
from tests.widgets.driver import text_of
from tests.widgets.score_tabs import Tab

ROUNDS = ([0, 1, 2], [3, 0, 4], [5, 6, 0])


def state(sheet):
    """Every match here has its own first name, which is never changed."""
    return sheet.names[0], sheet, sheet.history


class World:
    def __init__(self, seed):
        self.chance = Chance(seed)
        self.devices = [Tab(seed=1000 * number) for number in range(2 + seed % 2)]
        self.came_from, self.seen = defaultdict(set), defaultdict(set)
        self.parcels = []
        """Links, files and backups, each with the states that it holds."""
        self.begun, self.outcomes = 0, Counter()

    def held(self, tab):
        versions = (v for match in tab.saved.matches.values() for v in match.versions)
        return {state(version.opened.sheet) for version in versions}

    def to_list(self, tab):
        return tab.tap("matches") if tab.find("matches") is not None else tab

    def to_match(self, tab):
        number = self.chance.pick(list(tab.saved.matches)[-3:])
        self.to_list(tab).tap(f"show-{number}")
        return number

    def begin(self, tab):
        self.begun += 1
        if tab.saved.matches:
            self.to_list(tab).tap("new")
        tab.start(f"M{self.begun}", "B", "C", ending="agreement")

    def edit(self, tab):
        number, pick = self.to_match(tab), self.chance.pick
        old = tab.saved.working(number).sheet
        played = len(old.match.rounds)
        edits = [lambda: tab.tap("settings").fill(name1=pick("BXY")).tap("confirm")]
        if old.match.is_over:
            edits.append(lambda: tab.tap("go-on"))
        else:
            edits += [lambda: tab.play(pick(ROUNDS))] * 3
        if played:
            last = f"round-{played}"
            edits += [
                lambda: tab.tap(last, "correct").enter(pick(ROUNDS)).tap("save"),
                lambda: tab.tap(last, "correct", "remove"),
                lambda: tab.tap(last, "pay-by"),
            ]
        edits += [lambda id=id: tab.tap(id) for id in ("undo", "end") if tab.find(id) is not None]
        pick(edits)()
        new = tab.saved.working(number).sheet
        if new != old:
            self.came_from[state(new)] |= {state(old), *self.came_from[state(old)]}

    def send(self, tab):
        sheet = tab.saved.working(self.to_match(tab)).sheet
        way = self.chance.below(4)
        if way == 0:
            self.parcels.append((f"#{tab.link}", {state(sheet)}))
        elif way == 1:
            self.parcels.append((tab.tap("save_file").reply["download"][1], {state(sheet)}))
        elif way == 2:
            self.parcels.append((tab.tap("matches", "all").reply["download"][1], self.held(tab)))
        else:
            self.parcels.append((test_backup.Tab(scores=tab.stored[0]).file, self.held(tab)))

    def take(self, tab, text, on_backup_page):
        """The first answer offered, which never stands for a choice between versions."""
        if on_backup_page:
            page = test_backup.Tab(**dict(zip(["scores"], tab.stored, strict=False))).open_file(
                text
            )
            if page.find("restore") is not None:
                before = dict(page.device)
                assert page.tap("restore", "undo").device == before
                tab.stored[:] = [page.open_file(text).tap("restore").device["scores"]]
            tab.reload()
        else:
            self.to_list(tab).open_file(text)
            answer = tab.having("actions")[0][0]
            self.outcomes[answer.get("id")] += 1
            tab.tap(answer)

    def receive(self, tab):
        text, arriving = self.chance.pick(self.parcels[-6:])
        before = self.held(tab)
        counted = {sheet.names[0]: state(sheet) for sheet in tab.sheets}
        self.take(tab, text, self.chance.below(2))
        after = self.held(tab)
        assert after <= before | arriving
        said = {sheet for _, sheet, _ in after}
        repeats = {other for other in before | arriving if other[1] in said}
        assert all(self.lives_on(old, after | repeats) for old in before)
        self.seen[tab] |= repeats
        assert all(self.lives_on(new, self.seen[tab]) for new in arriving)
        for sheet in tab.sheets:
            assert self.lives_on(counted.get(sheet.names[0], state(sheet)), {state(sheet)})
        once = tab.saved
        self.take(tab, text, self.chance.below(2))
        assert (tab.saved.matches, tab.saved.deleted) == (once.matches, once.deleted)

    def lives_on(self, old, states):
        return any(old == new or old in self.came_from[new] for new in states)

    def choose(self, tab):
        cards = self.to_list(tab).tap("versions").having("version")
        assert len({text_of(card.find("dl")) for card in cards}) == len(cards)
        tab.tap(self.chance.pick(cards).find("button"))
        self.outcomes["picked"] += 1

    def step(self):
        tab = self.chance.pick(self.devices)
        acts = [self.receive] * 5 * bool(self.parcels)
        acts += [self.edit] * 6 + [self.send] * 3 if tab.saved.matches else []
        acts += [self.begin] * (self.begun < 3 or not acts) + [self.choose] * bool(
            tab.saved.disputed
        )
        self.chance.pick(acts)(tab)
        self.seen[tab] |= self.held(tab)
        names = [sheet.names[0] for sheet in tab.sheets]
        assert len(names) == len(set(names))

    def check_standings(self):
        for tab in self.devices:
            played = [sheet.names[0] for sheet in tab.sheets if sheet.match.rounds]
            rows = self.to_list(tab).tap("league").view.iterfind(".//tbody/tr")
            matches = {text_of(row[1]): int(text_of(row[2])) for row in rows}
            assert [matches[name] for name in played] == [1] * len(played)
            assert matches.get("C", 0) == len(played)


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 10))]
)
def test_no_state_is_lost_no_match_counts_twice_and_a_second_restore_changes_nothing(seed):
    world = World(seed)
    for _ in range(150):
        world.step()
    world.check_standings()
    assert world.outcomes["picked"]
