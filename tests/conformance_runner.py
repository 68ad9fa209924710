"""Runs the conformance set on the public API. It also runs inside Pyodide, so it stands alone."""

from lexio_rules import LexioError, Round, Rules, classify, compare, legal_plays, settle


def _answer(key, ask):
    try:
        return {key: ask()}
    except LexioError as error:
        return {"error": error.code}


def _classify(case, rules):
    return _answer("kind", lambda: classify(case["tiles"], rules).kind)


def _compare(case, rules):
    return _answer("outcome", lambda: compare(case["previous"], case["challenge"], rules).outcome)


def _legal_plays(case, rules):
    plays = legal_plays(case["hand"], rules, case["previous"])
    return {"plays": [" ".join(map(str, sorted(play.tiles))) for play in plays]}


def _settle(case, rules):
    ending = case["left"], case["twos"], case.get("doubling")
    return _answer("net", lambda: list(settle(*ending, rules).net))


def _turn(turn, state):
    tried = (bad["move"] for bad in turn["refused"])
    refused = [{"move": m} | _answer("allowed", lambda m=m: state.move(m)) for m in tried]
    to_beat = state.previous and str(state.previous)
    return turn | {"seat": state.turn, "to_beat": to_beat, "refused": refused}


def _round(case, rules):
    state, turns = Round.from_hands(rules, case["hands"], last_winner=case["last_winner"]), []
    try:
        for turn in case["turns"]:
            turns.append(_turn(turn, state))
            state = state.move(turn["move"])
        net = list(state.settle().net)
    except LexioError as error:
        return {"error": error.code}
    return {"turns": turns, "winner": state.winner, "left": list(state.counts), "net": net}


def run(conformance):
    """How many cases were asked, and those that failed."""
    asked = [
        (ask, case, Rules(**case["rules"]) if "rules" in case else None)
        for ask, question in ((_settle, "settle"), (_round, "rounds"))
        for case in conformance.get(question, ())
    ]
    for table in conformance["tables"]:
        rules = Rules(**table["rules"])
        for ask in (_classify, _compare, _legal_plays):
            asked += [(ask, case, rules) for case in table[ask.__name__[1:]]]
    return len(asked), [case for ask, case, rules in asked if case | ask(case, rules) != case]
