"""The rules stated a second time, as plainly as possible, sharing no code with the engine.

A tile is a (number, letter) pair.
"""

from itertools import combinations, combinations_with_replacement, product

SUITS = "chds"
ORDER = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 1, 2]
FIVE_TILE_KINDS = ["straight", "flush", "full_house", "four_of_a_kind", "straight_flush"]


def highest(rules):
    usual, larger = {2: (6, 9), 3: (9, 9), 4: (13, 15), 5: (15, 15)}[rules.players]
    return larger if rules.deal == "larger" else usual


def runs_weakest_first(rules):
    """Each run's numbers, and the number whose suit breaks a tie."""
    top = highest(rules)
    runs = [({n, n + 1, n + 2, n + 3, n + 4}, n + 4) for n in range(3, top - 3)]
    runs.append(({top - 3, top - 2, top - 1, top, 1}, 1))
    if rules.run_23456 == "second":
        runs.append(({2, 3, 4, 5, 6}, 2))
    if rules.run_23456 == "weakest":
        runs.insert(0, ({2, 3, 4, 5, 6}, 6))
    return [*runs, ({1, 2, 3, 4, 5}, 2)]


def rank(hand, rules):
    """The kind and a key that orders plays of one size, or None if it is no play."""
    numbers = sorted((number for number, _ in hand), key=ORDER.index, reverse=True)
    suits = [SUITS.index(suit) for _, suit in hand]
    if len(set(hand)) < len(hand) or max(numbers) > highest(rules):
        return None
    if len(hand) <= 3 and len(set(numbers)) == 1:
        return ["single", "pair", "triple"][len(hand) - 1], (ORDER.index(numbers[0]), max(suits))
    if len(hand) != 5:
        return None

    def five(kind, *key):
        return kind, (FIVE_TILE_KINDS.index(kind), *key)

    commonest = max(numbers, key=numbers.count)
    if len(set(numbers)) == 2:
        kind = "four_of_a_kind" if numbers.count(commonest) == 4 else "full_house"
        return five(kind, ORDER.index(commonest))
    for place, (run, decider) in enumerate(runs_weakest_first(rules)):
        if set(numbers) == run:
            kind = "straight_flush" if len(set(suits)) == 1 else "straight"
            return five(kind, place, SUITS.index(dict(hand)[decider]))
    if len(set(suits)) == 1:
        counted = numbers if rules.flush == "all" else numbers[:1]
        return five("flush", *map(ORDER.index, counted), suits[0])
    return None


def outcome(previous, challenge, rules):
    if len(previous) != len(challenge):
        return "wrong_size"
    old, new = rank(previous, rules)[1], rank(challenge, rules)[1]
    return "wins" if new > old else "loses" if new < old else "ties"


def may_play(move, held, previous, rules):
    """No tiles are a pass, and no previous tiles a lead."""
    if not move:
        return bool(previous)
    if not set(move) <= set(held) or not rank(move, rules):
        return False
    return not previous or outcome(previous, move, rules) == "wins"


def suit_assignments(numbers):
    """Every set of real tiles with these numbers."""
    groups = [
        [[(number, suit) for suit in suits] for suits in combinations(SUITS, numbers.count(number))]
        for number in sorted(set(numbers))
    ]
    return (tuple(tile for group in choice for tile in group) for choice in product(*groups))


def candidate_hands(rules):
    """Every playable hand, and for all other numbers one hand that stands for the rest."""
    runs = [run for run, _ in runs_weakest_first(rules)]
    for size in range(1, 6):
        for numbers in combinations_with_replacement(range(1, highest(rules) + 1), size):
            different = len(set(numbers))
            if different == 1 or (size == 5 and (different == 2 or set(numbers) in runs)):
                yield from suit_assignments(numbers)
            elif different == 5:
                yield from (tuple((number, suit) for number in numbers) for suit in SUITS)
                yield tuple(zip(numbers, "cchcc", strict=True))
            else:
                yield next(suit_assignments(numbers))


def net_chips(left, twos, rules, doubling=None):
    net = [0] * len(left)
    for payer, payee in product(range(len(left)), repeat=2):
        if (doubling or rules.doubling) == "count":
            owed = left[payer] * 2 ** twos[payer] - left[payee] * 2 ** twos[payee]
        else:
            owed = (left[payer] - left[payee]) * 2 ** twos[payer]
        net[payer] -= max(owed, 0)
        net[payee] += max(owed, 0)
    return net
