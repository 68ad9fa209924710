"""Versions of one match side by side, with only the facts in which they differ."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import zip_longest

from ....rules.ruleset import options_for
from ....text.phrase import choice_name
from ....text.settling import seat_names
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ..kept_match import KeptMatch
from ..round_draft import RoundDraft
from ..score_sheet import ScoreSheet
from ..stored_copy import StoredCopy
from .names import Name, player_names
from .parts import actions, differing_seats, ending, stage_heading, tiles_left, totals

_MOST_ROUNDS_SHOWN = 5


def dispute_notice(ctx: Context, match_ids: Sequence[int], said: str) -> Html | None:
    """Leads to the last of these matches."""
    if not match_ids:
        return None
    compare = on("show", screen="versions", match_id=match_ids[-1])
    row = (
        h("span", ctx.say(said, count=len(match_ids))),
        button(ctx.say("scores.versions.compare"), id="scores-versions", **compare),
    )
    return notice(h("div", row, class_="lx-scores-dispute"), tone="warning")


def choice_of_version(ctx: Context, match_id: int, match: KeptMatch) -> Html:
    situation = " ".join([str(match_id), *(version.mark for version in match.versions)])

    def pick(at: int) -> Html:
        return button(
            ctx.say("scores.versions.pick"),
            id=f"scores-version-{at}",
            aria_describedby=f"scores-version-title-{at}",
            **on("pick_version", at=at, when=situation),
        )

    later = button(ctx.say("scores.decline"), id="scores-decline", **on("show", screen="sheet"))
    apart = match.is_guessed and button(
        ctx.say("scores.versions.separate"), id="scores-separate", **on("separate", when=situation)
    )
    return h(
        "section",
        stage_heading(ctx.say("scores.versions")),
        h("p", ctx.say("scores.versions.remark"), class_="lx-remark"),
        version_cards(ctx, match.versions, action=pick),
        actions(later, apart),
    )


def version_cards(
    ctx: Context,
    versions: Sequence[StoredCopy],
    last: str = "scores.versions.other",
    action: Callable[[int], Html | None] = lambda at: None,
) -> Html:
    """The first is the device's own, and `last` is the title of the last."""
    titles = ["scores.versions.own", *["scores.versions.other"] * (len(versions) - 2), last]
    sheets = [version.opened.sheet for version in versions]
    rounds = _differing_rounds(sheets)
    facts = [_facts(ctx, version) for version in versions]
    labels = dict.fromkeys(label for known in facts for label in known)
    differing = [label for label in labels if len({known.get(label) for known in facts}) > 1]

    def card(at: int, sheet: ScoreSheet) -> Html:
        missing = ctx.text("scores.versions.missing")
        names, played = player_names(ctx, sheet), sheet.match.rounds
        rows = {
            ctx.text("scores.round", number=index + 1): (
                tiles_left(ctx, played[index], names, seats) if index < len(played) else missing
            )
            for index, seats in [*rounds.items()][:_MOST_ROUNDS_SHOWN]
        } | {label: facts[at].get(label, missing) for label in differing}
        unseen = len(rounds) - _MOST_ROUNDS_SHOWN
        title = (ctx.say(titles[at]), " · ", ctx.say("scores.played", count=len(played)))
        return h(
            "div",
            h("p", title, id=f"scores-version-title-{at}", class_="lx-label"),
            totals(ctx, sheet),
            h("dl", ((h("dt", label), h("dd", said)) for label, said in rows.items())),
            unseen > 0
            and h("p", ctx.say("scores.versions.more", count=unseen), class_="lx-remark"),
            action(at),
            class_="lx-card lx-scores-version",
        )

    return join(card(*numbered) for numbered in enumerate(sheets))


def _differing_rounds(sheets: Sequence[ScoreSheet]) -> dict[int, list[int]]:
    """By each such round's index, the seats in which they differ."""
    found = {}
    for index, rounds in enumerate(zip_longest(*(sheet.match.rounds for sheet in sheets))):
        if seats := differing_seats(rounds, min(len(sheet.names) for sheet in sheets)):
            found[index] = seats
    return found


def _facts(ctx: Context, version: StoredCopy) -> dict[str, str]:
    """By their labels, all that a copy says apart from its rounds."""
    working = version.opened
    sheet, match, names = working.sheet, working.sheet.match, player_names(ctx, working.sheet)
    state = "overtime" if match.overtime else "unfinished"
    said = {
        "scores.setting.ending": ending(ctx, match),
        "scores.versions.state": ctx.text(f"scores.{'finished' if match.is_over else state}"),
        "scores.setting.start": str(match.start),
        "scores.setting.chips": "/".join(map(str, sheet.chips.values.values())),
        "scores.setting.paying": ctx.text(f"scores.paying.{sheet.paying}"),
        **{
            f"name.option.{o.name}": choice_name(o.name, getattr(match.rules, o.name)).text(
                ctx.lang
            )
            for o in options_for("scoring")
        },
    }
    return {
        **dict(zip(seat_names(ctx.lang, len(names)), names, strict=True)),
        **{ctx.text(label): fact for label, fact in said.items()},
        **{
            ctx.text("scores.versions.begun", number=number): _begun(ctx, draft, names)
            for number, draft in working.begun.items()
        },
    }


def _begun(ctx: Context, held: RoundDraft, names: Sequence[Name]) -> Html:
    seats = (seat for seat, left in enumerate(held.left) if left is not None or held.twos[seat])
    return tiles_left(ctx, held, names, seats)
