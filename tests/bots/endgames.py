"""Seeded endgames, and a brute force over sets of deals that shares nothing with the solver."""

from functools import cache
from itertools import combinations

from lexio_rules import Round, Rules, legal_plays
from lexio_rules.bots import make_bot
from lexio_rules.rules.chance import Chance

TABLES = [Rules(2), Rules(2, deal="larger"), Rules(3), Rules(4), Rules(4, deal="larger"), Rules(5)]


def positions(rules, seed, bot="steady"):
    """Every position of a round between bots."""
    state, player = Round.deal(rules, seed), make_bot(bot)
    while not state.is_over:
        yield state
        state = state.move(player.choose(state.view(state.turn)))


def endgame(rules, seed, own, unseen, face_down=0):
    """Seat 0 to move, with every other tile gone. Few numbers make for many combinations."""
    chance = Chance(seed)
    tiles = chance.shuffled(rules.tiles[-max(24, own + unseen + 6) :] if seed % 2 else rules.tiles)
    hands = [[tiles.pop() for _ in range(own)], *([tiles.pop()] for _ in range(rules.players - 1))]
    for _ in range(unseen - face_down - rules.players + 1):
        chance.pick([hand for hand in hands[1:] if len(hand) < rules.hand_size]).append(tiles.pop())
    hidden = [tiles.pop() for _ in range(face_down)]
    leader = chance.below(rules.players)
    laid = chance.pick([p for p in legal_plays(tiles[:6], rules) if len(p) < 3]) if leader else ()
    hands[leader] += laid
    state = Round.from_hands(rules, hands, leader)
    while state.turn:
        state = state.move(None if state.moves else laid)
    kept = {*hidden, *(tile for hand in hands for tile in hand)}
    gone = tuple(tile for tile in rules.tiles if tile not in kept)
    return Round(rules, 0, state.counts, state.moves, state.hands, gone=gone)


def _deals(tiles, counts):
    if not counts:
        yield ()
        return
    for hand in combinations(tiles, counts[0]):
        rest = [tile for tile in tiles if tile not in hand]
        yield from ((frozenset(hand), *others) for others in _deals(rest, counts[1:]))


def brute_force_wins(view):
    """Seat 0's winning moves. A move of theirs keeps just the deals in which it could be made."""
    rules = view.rules

    @cache
    def plays(hand, previous):
        return [frozenset(play) for play in legal_plays(hand, rules, previous)]

    def after(deals, turn, previous, passes, move):
        following = (turn + 1) % rules.players
        if move is None:
            if passes + 2 == rules.players:
                return wins(deals, following, None, 0)
            return wins(deals, following, previous, passes + 1)
        left = {(*d[:turn], d[turn] - move, *d[turn + 1 :]) for d in deals if move <= d[turn]}
        if not next(iter(left))[turn]:
            return turn == 0
        return wins(frozenset(left), following, move, 0)

    @cache
    def wins(deals, turn, previous, passes):
        moves = {move for hand in {deal[turn] for deal in deals} for move in plays(hand, previous)}
        moves = sorted(moves, key=lambda move: (len(move), sorted(move)), reverse=True)
        results = (after(deals, turn, previous, passes, m) for m in moves + [None] * bool(previous))
        return all(results) if turn else any(results)

    hand, previous = frozenset(view.hand), view.previous and frozenset(view.previous)
    deals = frozenset((hand, *others) for others in _deals(view.unseen, view.counts[1:]))
    moves = plays(hand, previous) + [None] * view.can_pass
    return {move for move in moves if after(deals, 0, previous, len(view.passed), move)}
