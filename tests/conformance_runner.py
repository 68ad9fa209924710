"""Runs the conformance set on the public API. It also runs inside Pyodide, so it stands alone."""

from lexio_rules import LexioError, Rules, classify, compare, legal_plays, settle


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
    return _answer("net", lambda: list(settle(case["left"], case["twos"], case["doubling"]).net))


def run(conformance):
    """How many cases were asked, and those that failed."""
    asked = [(_settle, case, None) for case in conformance["settle"]]
    for table in conformance["tables"]:
        rules = Rules(**table["rules"])
        for ask in (_classify, _compare, _legal_plays):
            asked += [(ask, case, rules) for case in table[ask.__name__[1:]]]
    return len(asked), [case for ask, case, rules in asked if case | ask(case, rules) != case]
