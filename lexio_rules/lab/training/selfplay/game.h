// Hands, splits and turns, as in bots/plan.py and bots/playout.py. The plays and their ranking
// come from the engine, as tables.

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Mask;

enum { TILES = 60, NUMBERS = 15, SEATS = 5, MOST_HELD = 15, MOST_PLAYS = 3600, FIVE = 5 };
static const Mask TWOS = 0xFULL << 56, ONES = 0xFULL << 52, CLOUDS = 0x111111111111111ULL;

#define COUNT(mask) __builtin_popcountll(mask)
#define LOWEST(mask) __builtin_ctzll(mask)
#define HIGHEST(mask) (63 - __builtin_clzll(mask))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(low, value, high) MAX(low, MIN(value, high))
#define HOLDS(hand, play) (((play)->mask & (hand)) == (play)->mask)

typedef struct {
  Mask mask;
  int64_t size, strength, cost;
} Play;

typedef struct {
  int players, hand_size;
  Mask in_play;
  const Play *first[FIVE + 2]; // By size. Each size runs strongest first, up to the next.
  const Play *splits[NUMBERS][16][5];
  int split_costs[NUMBERS][16];
  const Play **fives; // Grouped by their two lowest tiles.
  int fives_from[TILES * TILES + 1];
} Deal;

typedef struct {
  int count[FIVE + 1];
  const Play *plays[FIVE + 1][MOST_PLAYS];
} Dealt;

typedef struct {
  Mask mask, loose;
  int cost, count;
  const Play *plays[MOST_HELD];
} HandPlan;

typedef struct {
  Mask denied, laid;
  double greed;
  int passed[FIVE + 1], led, largest, choosy;
} Revealed;

typedef struct {
  const Deal *deal;
  int deal_index, doubles_payment, partial, turn, owner, counts[SEATS];
  const Play *previous;
  Mask unplayed, forgotten;
  Revealed revealed[SEATS];
  HandPlan plans[SEATS];
  Dealt dealt[SEATS];
} Game;

static uint64_t chance;

static uint32_t below(uint32_t limit) { // SplitMix64
  uint64_t z = chance += 0x9E3779B97F4A7C15ULL;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ULL;
  z = (z ^ z >> 27) * 0x94D049BB133111EBULL;
  return ((z ^ z >> 31) >> 32) * limit >> 32;
}

static int two_lowest(Mask mask) { return LOWEST(mask) * TILES + LOWEST(mask & (mask - 1)); }

static int loose_cost(const Deal *deal, Mask mask) {
  int cost = 0;
  for (int number = 0; number < NUMBERS; number++)
    cost += deal->split_costs[number][mask >> 4 * number & 15];
  return cost;
}

// Tries every set of fives that adds to `chosen`, in the order of `choices_of_fives`.
static void choose_fives(const Deal *deal, const Play *const *fives, int count, HandPlan *chosen,
                         HandPlan *best) {
  int cost = chosen->cost + loose_cost(deal, chosen->loose);
  if (cost < best->cost || (cost == best->cost && chosen->loose < best->loose)) {
    *best = *chosen;
    best->cost = cost;
  }
  for (int at = 0; at < count; at++) {
    const Play *five = fives[at];
    if (!HOLDS(chosen->loose, five)) continue;
    chosen->plays[chosen->count++] = five, chosen->loose ^= five->mask, chosen->cost += five->cost;
    choose_fives(deal, fives, at, chosen, best);
    chosen->count--, chosen->loose ^= five->mask, chosen->cost -= five->cost;
  }
}

static HandPlan split(const Deal *deal, const Dealt *dealt, Mask mask) {
  HandPlan none = {.mask = mask, .loose = mask}, best = {.cost = INT32_MAX};
  choose_fives(deal, dealt->plays[FIVE], dealt->count[FIVE], &none, &best);
  for (int number = 0; number < NUMBERS; number++)
    for (const Play *const *play = deal->splits[number][best.loose >> 4 * number & 15]; *play;)
      best.plays[best.count++] = *play++;
  return best;
}

static int place_in(const HandPlan *plan, const Play *play) {
  for (int at = 0; at < plan->count; at++)
    if (plan->plays[at] == play) return at;
  return -1;
}

// The mover's plan for the tiles that a play leaves.
static HandPlan after(const Game *game, const Play *play) {
  HandPlan plan = game->plans[game->turn];
  int at = place_in(&plan, play);
  if (at < 0) return split(game->deal, &game->dealt[game->turn], plan.mask ^ play->mask);
  for (plan.count--; at < plan.count; at++) plan.plays[at] = plan.plays[at + 1];
  plan.mask ^= play->mask, plan.loose &= plan.mask, plan.cost -= play->cost;
  return plan;
}

// The mover's plays of a size that beat the table, strongest first.
static int beating(const Game *game, int size, const Play **found) {
  const Dealt *dealt = &game->dealt[game->turn];
  int count = 0, strength = game->previous ? game->previous->strength : 0;
  for (int at = 0; at < dealt->count[size] && dealt->plays[size][at]->strength > strength; at++)
    found[count++] = dealt->plays[size][at];
  return count;
}

static int by_address(const void *a, const void *b) {
  return *(const Play *const *)a < *(const Play *const *)b ? -1 : 1;
}

static void take_up(Game *game, int seat, Mask hand) {
  const Deal *deal = game->deal;
  Dealt *dealt = &game->dealt[seat];
  memset(dealt->count, 0, sizeof dealt->count);
  for (const Play *play = deal->first[1]; play < deal->first[FIVE]; play++)
    if (HOLDS(hand, play)) dealt->plays[play->size][dealt->count[play->size]++] = play;
  for (Mask low = hand; low; low &= low - 1)
    for (Mask next = low & (low - 1); next; next &= next - 1) {
      const int *from = &deal->fives_from[LOWEST(low) * TILES + LOWEST(next)];
      for (int at = from[0]; at < from[1]; at++)
        if (HOLDS(hand, deal->fives[at]))
          dealt->plays[FIVE][dealt->count[FIVE]++] = deal->fives[at];
    }
  qsort(dealt->plays[FIVE], dealt->count[FIVE], sizeof(Play *), by_address);
  game->plans[seat] = split(deal, dealt, hand);
  game->counts[seat] = COUNT(hand);
}

static void forget_signs(Game *game) {
  for (int seat = 0; seat < SEATS; seat++) {
    game->revealed[seat] = (Revealed){.largest = FIVE, .greed = 1};
    for (int size = 0; size <= FIVE; size++) game->revealed[seat].passed[size] = INT32_MAX;
  }
}

static void deal_round(Game *game) {
  const Deal *deal = game->deal;
  int tiles[TILES], left = 0, weakest = TILES;
  for (Mask rest = deal->in_play; rest; rest &= rest - 1) tiles[left++] = LOWEST(rest);
  for (int seat = 0; seat < deal->players; seat++) {
    Mask hand = 0;
    for (int taken = 0; taken < deal->hand_size; taken++) {
      int at = below(left);
      hand |= 1ULL << tiles[at];
      tiles[at] = tiles[--left];
    }
    take_up(game, seat, hand);
    if (LOWEST(hand) < weakest) weakest = LOWEST(hand), game->turn = game->owner = seat;
  }
  game->previous = NULL, game->unplayed = deal->in_play, game->forgotten = 0, game->partial = 0;
  forget_signs(game);
}

// As `Revealed.after` in bots/revealed.py.
static void note(Revealed *revealed, const Play *previous, const Play *play) {
  Mask above = !previous ? ~0ULL : previous->size == 1 ? -(previous->mask << 1) : 0;
  if (!play) {
    revealed->passed[previous->size] = MIN(revealed->passed[previous->size], previous->strength);
    revealed->denied |= above;
    return;
  }
  revealed->choosy |= (play->mask & revealed->denied) || play->size > revealed->largest ||
                   play->strength > revealed->passed[play->size];
  revealed->laid |= play->mask;
  if (play->size == 1) revealed->denied |= above & (play->mask - 1);
  if (!previous) revealed->led = play->size, revealed->largest = MIN(revealed->largest, play->size);
}

// Makes a move, NULL for a pass, and tells whether it ends the round.
static int make(Game *game, const Play *play) {
  int seat = game->turn;
  note(&game->revealed[seat], game->previous, play);
  if (play) {
    game->plans[seat] = after(game, play);
    if (!(game->counts[seat] -= play->size)) return 1;
    game->previous = play, game->owner = seat, game->unplayed ^= play->mask;
    Dealt *dealt = &game->dealt[seat];
    for (int size = 1; size <= FIVE; size++) {
      int kept = 0;
      for (int at = 0; at < dealt->count[size]; at++)
        if (!(dealt->plays[size][at]->mask & play->mask))
          dealt->plays[size][kept++] = dealt->plays[size][at];
      dealt->count[size] = kept;
    }
  }
  game->turn = (seat + 1) % game->deal->players;
  if (game->turn == game->owner) game->previous = NULL;
  return 0;
}

static int net_chips(const Game *game, int seat) {
  int net = 0, own = game->counts[seat], own_twos = COUNT(game->plans[seat].mask & TWOS);
  for (int other = 0; other < game->deal->players; other++) {
    int left = game->counts[other], twos = COUNT(game->plans[other].mask & TWOS);
    if (game->doubles_payment) net += (left - own) * (1 << (left > own ? twos : own_twos));
    else net += (left << twos) - (own << own_twos);
  }
  return net;
}
