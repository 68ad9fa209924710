"""The judge's events. Its state is the two inputs, and the rules in the session."""

from __future__ import annotations

from urllib.parse import urljoin

from ...rules.comparison import SIDES, Side
from ...rules.errors import LexioError
from ...rules.ruleset import PARAMETERS, Rules
from ...rules.tiles import Tile, codes, from_codes
from ...text.judging import Judgement, judge
from ...text.language import typed
from ...text.notation.asides import LONGEST_TEXT
from ...text.notation.parse import parse_tiles
from ...text.notation.questions import split_line
from ...views.context import Context
from ...views.controls import CUSTOM_RULES
from ...views.html import Html
from ...views.links import judge_query
from ..preferences import preferred_rules, rules_from_fields
from ..protocol import Reply, Request
from .views import result as parts
from .views.form import form

Texts = dict[Side, str]


def first_view(ctx: Context) -> Html:
    rules = Rules()
    return form(ctx, rules, parts.result(ctx, judge(dict.fromkeys(SIDES, ""), rules)))


def handle(request: Request) -> Reply:
    rules, problem = _rules(request)
    texts = _split(_edited(request, rules))
    judgement = judge(texts, rules)
    reply = Reply(session=rules.to_params(), extra=_drawing(request.ctx, texts, judgement, problem))
    if request.event == "setting":
        reply.preferred = rules.to_params()
    # One character over the limit is enough for the link to be refused as the input is.
    previous, challenge = (texts[side][: LONGEST_TEXT + 1] for side in SIDES)
    query = judge_query(previous, challenge, rules)
    if request.event != "open":
        reply.location = Context(request.ctx.lang, "").url("", query)
    if request.event == "copy_link":
        reply.copy = urljoin(request.address, request.ctx.url("judge/", query))
    return reply


def _rules(request: Request) -> tuple[Rules, LexioError | None]:
    """The rules after this event, and what was wrong with them if they came from a link."""
    if request.session is not None:
        rules, problem = Rules.from_params(request.session), None
    elif request.query.keys() & {*PARAMETERS, *SIDES}:
        rules, problem = _linked_rules(request.query)
    else:
        rules, problem = preferred_rules(request), None
    if request.event == "setting":
        return rules_from_fields(request, rules), None
    if request.event == "switch":
        return Rules.from_params(request.args), None
    return rules, problem


def _linked_rules(query: dict[str, str]) -> tuple[Rules, LexioError | None]:
    """A link ignores preferences, so that two people see one verdict."""
    usable: dict[str, str] = {}
    problem = None
    for name in filter(query.get, PARAMETERS):
        try:
            Rules.from_params({name: query[name]})
            usable[name] = query[name]
        except LexioError as error:
            problem = problem or error
    return Rules.from_params(usable), problem


def _edited(request: Request, rules: Rules) -> Texts:
    texts = {side: request.fields.get(side, "") for side in SIDES}
    match request.event:
        case "fill":
            return {side: request.args.get(side, texts[side]) for side in SIDES}
        case "pick":
            side, (tile,) = request.args["side"], from_codes(request.args["tile"])
            texts[side] = _picked(texts[side], tile, rules, request.ctx.lang)
    return texts


def _picked(text: str, tile: Tile, rules: Rules, lang: str) -> str:
    """Take the tile out, or give its suit to a number that has none, or else add it."""
    try:
        tiles = list(parse_tiles(text, rules))
    except LexioError:
        return f"{text} {typed(lang, [tile])}".strip()
    if tile in tiles:
        tiles.remove(tile)
    elif Tile(tile.number) in tiles:
        tiles[tiles.index(Tile(tile.number))] = tile
    else:
        tiles.append(tile)
    return typed(lang, tiles)


def _split(texts: Texts) -> Texts:
    for text in texts.values():
        if len(text) <= LONGEST_TEXT and (hands := split_line(text)):
            return dict(zip(SIDES, hands, strict=True))
    return texts


def _drawing(
    ctx: Context, texts: Texts, judgement: Judgement, problem: LexioError | None
) -> dict[str, object]:
    """`Drawing` in `judge.js`."""
    rules = judgement.rules
    shown = {f"{side}-tiles": parts.shown_hand(ctx, judgement, side) for side in SIDES}
    shown |= {f"{side}-kind": parts.shown_kind(ctx, judgement, side) for side in SIDES}
    shown["outcome-in-brief"] = parts.outcome_in_brief(ctx, judgement)
    return {
        "texts": texts,
        "settings": rules.to_params() | {"rules": rules.name or CUSTOM_RULES},
        "parts": shown,
        "verdict": parts.bad_link(ctx, problem, rules) if problem else parts.result(ctx, judgement),
        "outcome": "error" if problem else judgement.outcome,
        "invalid": [side for side, given in judgement.hands.items() if given.error],
        "picked": {side: codes(given.tiles).split() for side, given in judgement.hands.items()},
        "inPlay": codes(rules.tiles).split(),
    }
