"""One scripted round, played by the engine, to step through."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise

from lexio_rules import Round, Rules, compare, legal_plays
from lexio_rules.rules.ruleset import FIRST_LEAD
from lexio_rules.rules.tiles import from_codes
from lexio_rules.text.phrase import Phrase, kind_name, table_name
from lexio_rules.text.verdicts import reason
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.settlement import settlement_table
from lexio_rules.web.views.tiles import hand

from .parts import SEATS, check_lesson, separated
from .settlements import hands_left

RULES = Rules(players=3)
DEAL = (
    "3c 3h 3d 4c 4h 5c 5s 6c 6d 6s 9c 9h",
    "3s 4s 5h 6h 7c 8c 9d 1c 1h 1d 2h 2s",
    "4d 5d 7h 7d 7s 8h 8d 8s 9s 1s 2c 2d",
)
PASS = ""
MOVES = (
    "4c 4h", PASS, "7h 7s", "9c 9h", "2h 2s", PASS, PASS,
    "3s 4s 5h 6h 7c", "4d 5d 7d 8d 2d", "6c 6d 6s 5c 5s", PASS, PASS,
    "3c 3h 3d",
)  # fmt: skip
MUST_SHOW = {"lead_without", "pass_by_choice", "return", "reset", "end", "too_late"}


def _move(state: Round, codes: str) -> Round:
    return state.move(from_codes(codes) or None)


@cache
def _states() -> tuple[Round, ...]:
    """The deal, then the round after each move."""
    dealt = Round.from_hands(RULES, [from_codes(codes) for codes in DEAL])
    return tuple(accumulate(MOVES, _move, initial=dealt))


def move_remarks(before: Round, after: Round) -> Iterator[tuple[str, dict[str, object]]]:
    """What one move shows, as message names with their values."""
    seat, play = after.moves[-1]
    who: dict[str, object] = {"who": SEATS[seat]}
    if play is None:
        yield "pass_by_choice" if before.legal_plays() else "pass", who
        if after.previous is None:
            yield "reset", {"who": SEATS[after.turn]}
        return
    played = who | {"kind": kind_name(play.kind)}
    if before.previous is None:
        yield "lead", played
        if not before.moves and FIRST_LEAD not in play.tiles:
            yield "lead_without", {"tile": FIRST_LEAD}
    else:
        returns = _passed_in_trick(before, seat)
        why = reason(compare(before.previous, play, RULES))
        yield "return" if returns else "answer", played | {"reason": why}
    if after.is_over:
        yield "end", who
        able = [SEATS[at] for at, held in enumerate(after.hands) if legal_plays(held, RULES, play)]
        if able:
            yield "too_late", {"who": able[0]}


def _passed_in_trick(state: Round, seat: int) -> bool:
    """Whether the seat has passed since the table was last cleared."""
    passed, replayed = False, state.start
    for move in state.moves:
        replayed = replayed.move(move.play)
        passed = replayed.previous is not None and (passed or move == (seat, None))
    return passed


def _phrases(before: Round, after: Round) -> list[Phrase]:
    return [Phrase(f"walkthrough.{name}", **values) for name, values in move_remarks(before, after)]


def _seat(ctx: Context, state: Round, seat: int) -> Html:
    acted = state.moves[-1].seat if state.moves else state.turn
    just_passed = bool(state.moves) and state.moves[-1] == (seat, None)
    passed = just_passed or seat in state.passed
    label = h(
        "div",
        h("strong", SEATS[seat], class_="lx-pages-seat"),
        ctx.say("guide.count", count=state.counts[seat]),
        passed and h("em", ctx.say("walkthrough.passed")),
        class_="lx-label",
    )
    tiles = hand(ctx, state.hands[seat], () if state.moves else [FIRST_LEAD])
    return h("div", label, tiles, class_=["lx-pages-rack", seat == acted and "lx-pages-acting"])


def _table(ctx: Context, state: Round) -> Html:
    if state.previous and state.previous_seat is not None:
        kind = kind_name(state.previous.kind)
        owner = ctx.say("walkthrough.on_table", who=SEATS[state.previous_seat], kind=kind)
        middle = join(h("div", owner, class_="lx-label"), hand(ctx, state.previous))
    else:
        middle = h("div", ctx.say("walkthrough.empty", who=SEATS[state.turn]), class_="lx-label")
    racks = (_seat(ctx, state, seat) for seat in range(RULES.players))
    return h("div", racks, h("div", middle, class_="lx-pages-middle"), class_="lx-felt")


def _frames(ctx: Context) -> list[tuple[Html, list[Phrase]]]:
    """Each step's picture and caption: the deal, every move, and the settlement."""
    states = _states()
    shown = {name for pair in pairwise(states) for name, _ in move_remarks(*pair)}
    check_lesson("the scripted round", MUST_SHOW, MUST_SHOW & shown)
    first, last = states[0], states[-1]
    deal = Phrase("walkthrough.deal", count=RULES.hand_size, who=SEATS[first.turn], tile=FIRST_LEAD)
    left = h("div", hands_left(ctx, last.hands), class_="lx-felt")
    settled = settlement_table(ctx, last.settle(), SEATS[: RULES.players])
    return [
        (_table(ctx, first), [deal]),
        *((_table(ctx, after), _phrases(before, after)) for before, after in pairwise(states)),
        (join(left, settled), [Phrase("walkthrough.settle")]),
    ]


def _step_id(step: int) -> str:
    return f"round-step-{step}"


def _controls(ctx: Context, step: int, last: int) -> Html:
    def target(key: str, to: int, primary: bool) -> Html:
        style = ["lx-button", primary and "lx-primary"]
        return h("label", ctx.say(f"walkthrough.{key}"), for_=_step_id(to), class_=style)

    return h(
        "div",
        target("back", step - 1, False) if step > 1 else h("span"),
        h("span", f"{step} / {last}", h("small", ctx.say("walkthrough.keys")), class_="lx-label"),
        target("next", step + 1, True) if step < last else target("again", 1, False),
        class_="lx-pages-controls",
    )


def round_stepper(ctx: Context) -> Html:
    """Radio buttons choose the step, so that taps and arrow keys work with no script."""
    frames = _frames(ctx)
    steps = []
    for step, (picture, caption) in enumerate(frames, 1):
        radio = h(
            "input",
            type="radio",
            name="round-step",
            id=_step_id(step),
            checked=step == 1,
            aria_label=ctx.space.join(phrase.text(ctx.lang) for phrase in caption),
            class_="lx-unseen",
        )
        words = h("p", separated(map(ctx.phrase, caption), ctx.space), class_="lx-pages-caption")
        frame = h("div", picture, words, _controls(ctx, step, len(frames)), class_="lx-pages-step")
        steps.append((radio, frame))
    title = h("legend", ctx.say("walkthrough.title", table=table_name(RULES)), class_="lx-label")
    stage = h("div", steps, class_="lx-pages-stage")
    return h("fieldset", title, stage, class_="lx-pages-stepper", data_search_exclude=True)


PAGE_MACROS = [round_stepper]
