"""The remembered rules, and the settings that change them."""

import re

import pytest

from lexio_rules.rules.ruleset import PLAYER_COUNTS, Rules, options_for
from lexio_rules.web.frame.preferences import preferred_rules, remembering, with_setting
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.controls import option_fields


@pytest.mark.parametrize("purpose", ["ranking", "settling", "playing"])
@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_settings_show_only_the_options_that_matter(purpose, players):
    fields = option_fields(Context("en"), Rules(players), purpose)
    shown = re.findall(r'<label class="lx-field"><span>[^<]*</span><select name="(\w+)"', fields)
    assert shown == [option.name for option in options_for(purpose, players)]


def test_a_choice_outlives_a_player_count_at_which_it_makes_no_difference():
    rules, stored = Rules(), {}
    changes = [("players", "4"), ("deal", "larger"), ("doubling", "payment")]
    changes += [("players", "5"), ("rules", "nijjang"), ("players", "2"), ("players", "4")]
    for name, value in changes:
        rules, stored = with_setting(rules, name, value, stored), remembering(stored, name, value)
        assert rules == preferred_rules(stored)
    assert rules == Rules.preset("nijjang", 4, deal="larger", doubling="payment")
