"""Links to the judge and to the rule behind a verdict or an error."""

from __future__ import annotations

from ...rules.comparison import Verdict
from ...rules.ruleset import EVERY_DEAL, Rules
from ...rules.tiles import Tile, Tiles
from .context import Context
from .html import Html, h

RULE_PAGES = {
    "tiles": "rules/setup/#tiles",
    "numbers": "rules/setup/#numbers",
    "suits": "rules/setup/#suits",
    "deal": "rules/setup/#deal",
    "lead": "rules/round/#lead",
    "answer": "rules/round/#answer",
    "pass": "rules/round/#pass",
    "reset": "rules/round/#reset",
    "end": "rules/round/#end",
    "sizes": "rules/combinations/#sizes",
    "single": "rules/combinations/#single",
    "pair": "rules/combinations/#pair",
    "triple": "rules/combinations/#triple",
    "kinds": "rules/five-tiles/#kinds",
    "straight": "rules/five-tiles/#straight",
    "flush": "rules/five-tiles/#flush",
    "full_house": "rules/five-tiles/#full-house",
    "four_of_a_kind": "rules/five-tiles/#four-of-a-kind",
    "straight_flush": "rules/five-tiles/#straight-flush",
    "runs": "rules/straights/#order",
    "not_runs": "rules/straights/#not-runs",
    "payments": "rules/settling/#payments",
    "doubling": "rules/settling/#doubling",
    "match": "rules/settling/#match",
    "variants": "rules/variants/",
    "notation": "notation/",
    "strategy": "strategy/",
}
"""Where each topic is taught. A test checks that every address exists in every language."""

_ERROR_TOPICS = {
    "tile_not_in_play": "deal",
    "duplicate_tile": "tiles",
    "too_many_of_number": "tiles",
    "not_a_pair": "pair",
    "not_a_triple": "triple",
    "four_tiles": "sizes",
    "too_many_tiles": "sizes",
    "four_needs_fifth": "four_of_a_kind",
    "two_pairs": "full_house",
    "triple_needs_pair": "full_house",
    "no_combination": "kinds",
    "run_through_two": "not_runs",
    "run_needs_highest": "not_runs",
    "run_not_in_rules": "variants",
    "wrong_size": "answer",
    "not_stronger": "answer",
    "leader_must_play": "lead",
    "round_over": "end",
}


def verdict_topic(verdict: Verdict) -> str:
    criterion = verdict.steps[-1].criterion
    return {"size": "answer", "kind": "kinds", "run": "runs"}.get(criterion, verdict.previous.kind)


def error_topic(code: str) -> str | None:
    """The rule that an error enforces; None if it is about reading input."""
    return _ERROR_TOPICS.get(code)


def rule_link(ctx: Context, topic: str) -> Html:
    return h("a", ctx.say("verdict.read_rule"), href=ctx.url(RULE_PAGES[topic]), class_="lx-link")


def table_for(here: Rules, hand: Tiles, *others: Tile) -> Rules | None:
    """These rules if they deal such a hand and such tiles, or else the nearest that do."""
    deals = sorted(EVERY_DEAL, key=lambda deal: (deal.players != here.players, deal.undealt))
    tables = (here, *(here.with_options(players=one.players, deal=one.deal) for one in deals))
    highest = max(tile.number for tile in (*hand, *others))
    return next((r for r in tables if len(hand) <= r.hand_size and highest <= r.highest), None)


def judge_query(previous: str, challenge: str, rules: Rules) -> dict[str, str]:
    return {"previous": previous, "challenge": challenge, **rules.to_params()}


def judge_link(ctx: Context, previous: str, challenge: str, rules: Rules) -> Html:
    address = ctx.url("judge/", judge_query(previous, challenge, rules))
    return h("a", ctx.say("verdict.open_in_judge"), href=address, class_="lx-link")
