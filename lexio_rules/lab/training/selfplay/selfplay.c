// Self-play for the master's network. helper.py compiles this and calls the functions that are
// not static.

#include "game.h"
#include "rivals.h"
#include "greed.h"
#include "features.h"
#include "network.h"

enum { GREEDY, STEADY, LEARNED, STYLES };
enum { MOST_DEALS = 8, MOST_TURNS = 80, MOST_FIVES = 24, ROUNDS_PER_STEP = 128 };
static const float LAMBDA = 0.7f, GREED_RATE = 2;

// One of a learning seat's moves, and the value of the best that it had.
typedef struct {
  Features features;
  Pass pass;
  float best;
} Turn;

static Deal deals[MOST_DEALS];
static Game game;

// `plays` is by size, then strongest first, and must outlive the helper. `splits` holds, for each
// subset of each number, up to four places in `plays`, padded with -1.
void add_deal(int index, int players, int hand_size, const Play *plays, int count,
              const int *splits) {
  Deal *deal = &deals[index];
  free(deal->fives);
  *deal = (Deal){.players = players, .hand_size = hand_size};
  for (int size = 1, at = 0; size <= FIVE + 1; size++) {
    while (at < count && plays[at].size < size) deal->in_play |= plays[at++].mask;
    deal->first[size] = plays + at;
  }
  for (int at = 0; at < NUMBERS * 16 * 4; at++)
    if (splits[at] >= 0) {
      deal->splits[at / 64][at / 4 % 16][at % 4] = plays + splits[at];
      deal->split_costs[at / 64][at / 4 % 16] += plays[splits[at]].cost;
    }
  deal->fives = malloc(count * sizeof(Play *));
  for (const Play *five = deal->first[FIVE]; five < plays + count; five++)
    deal->fives_from[two_lowest(five->mask)]++;
  for (int key = 1; key <= TILES * TILES; key++) deal->fives_from[key] += deal->fives_from[key - 1];
  for (const Play *five = deal->first[FIVE]; five < plays + count; five++)
    deal->fives[--deal->fives_from[two_lowest(five->mask)]] = five;
}

void initialise(Learner *learner, uint64_t seed) {
  chance = seed;
  scatter(&learner->weights.first[0][0], INPUTS * FIRST, 0.1f);
  scatter(&learner->weights.second[0][0], FIRST * SECOND, 0.2f);
  scatter(learner->weights.out, SECOND, 0.3f);
  for (int at = 0; at < MOVE_KINDS; at++) learner->weights.greed_odds[at] = 1;
  for (int at = 0; at < WEIGHTS; at++) ((float *)&learner->square)[at] = 10;
}

// The move of the highest value, after adding up to `noise` to each. A move that goes out is
// taken at once, and leaves `turn` without features.
static const Play *learned(const Weights *weights, float noise, Turn *turn) {
  const Play *moves[MOST_PLAYS], *chosen = NULL;
  const HandPlan *plan = &game.plans[game.turn];
  int count = 0;
  for (int size = 1; size <= FIVE; size++)
    if (!game.previous || game.previous->size == size) count += beating(&game, size, moves + count);
  turn->features.count = 0;
  for (int at = 0; at < count; at++)
    if (moves[at]->mask == plan->mask) return moves[at];
  if (game.previous) moves[count++] = NULL;

  Features features;
  Scene scene = survey(&game, &features);
  int shared = features.count, fives = game.dealt[game.turn].count[FIVE];
  float sums[FIRST] = {0}, most = -1e9f;
  add_rows(weights, &features, 0, sums, sums);
  turn->best = most;
  for (int at = 0; at < count; at++) {
    const Play *move = moves[at];
    int is_spare = move && move->size == FIVE && place_in(plan, move) < 0;
    if (is_spare && fives > MOST_FIVES && at % (fives / MOST_FIVES + 1)) continue;
    HandPlan rest = move ? after(&game, move) : *plan;
    Pass pass;
    features.count = shared;
    describe(&game, &scene, &rest, move, &features);
    add_rows(weights, &features, shared, sums, pass.first);
    forward(weights, &pass);
    float appeal = pass.value + (noise ? noise * below(1000) / 1000 : 0);
    turn->best = MAX(turn->best, pass.value);
    if (appeal > most) most = appeal, chosen = move, turn->features = features, turn->pass = pass;
  }
  return chosen;
}

static const Play *choose(const Weights *weights, int style, float noise, Turn *turn) {
  turn->features.count = 0;
  if (style == LEARNED) return learned(weights, noise, turn);
  return style == GREEDY ? greedy(&game) : steady(&game);
}

static void start_round(int deal, int doubles_payment) {
  game.deal = &deals[deal], game.deal_index = deal, game.doubles_payment = doubles_payment;
  deal_round(&game);
}

static int draw(const int *percents) {
  int at = 0;
  for (int left = below(100); (left -= percents[at]) >= 0;) at++;
  return at;
}

// Plays a round with a learner in seat 0, and adds the slopes of TD(lambda) for every learner.
static void learn_from_round(Weights *weights, float rate, const int *deal_percents,
                             const int *style_percents, Weights *slope) {
  static Turn turns[SEATS][MOST_TURNS];
  int taken[SEATS] = {0}, styles[SEATS] = {LEARNED}, table = draw(style_percents);
  int deal = draw(deal_percents);
  start_round(deal, deals[deal].players > 2 && !below(12));
  for (int seat = 1; seat < SEATS; seat++)
    styles[seat] = table < STYLES ? table : (int)below(STYLES);
  // A position that a reader describes comes without its moves, and often without its tiles.
  int forget_at = below(10) ? -1 : 1 + (int)below(40);
  for (int made = 0, over = 0; !over; made++) {
    if (made == forget_at) {
      forget_signs(&game), game.partial = 1;
      if (below(2)) game.forgotten = game.deal->in_play ^ game.unplayed;
      memset(taken, 0, sizeof taken);
    }
    int seat = game.turn;
    Turn *turn = &turns[seat][taken[seat]];
    const Play *move = choose(weights, styles[seat], below(10) ? 0 : 0.5f, turn);
    taken[seat] += turn->features.count > 0;
    float *odds = &weights->greed_odds[move_kind(&game, move)];
    over = make_watched(&game, move, weights->greed_odds);
    if (seat && table == STYLES)
      learn_greed(odds, &game.revealed[seat], styles[seat] == GREEDY, GREED_RATE * rate);
  }
  for (int seat = 0; seat < game.deal->players; seat++) {
    float target = (float)net_chips(&game, seat) / (CHIPS_PER_UNIT * (game.deal->players - 1));
    for (int at = taken[seat] - 1; at >= 0; at--) {
      const Turn *turn = &turns[seat][at];
      backward(weights, &turn->features, &turn->pass, turn->pass.value - target, slope);
      target = turn->best + LAMBDA * (target - turn->pass.value);
    }
  }
}

void train(Learner *saved, uint64_t seed, int steps, float rate, const int *deal_percents,
           const int *style_percents) {
  // Rows that start on a cache line are far quicker to add.
  static _Alignas(64) Learner learner;
  static _Alignas(64) Weights slope;
  learner = *saved, chance = seed;
  for (int step = 0; step < steps; step++) {
    for (int round = 0; round < ROUNDS_PER_STEP; round++)
      learn_from_round(&learner.weights, rate, deal_percents, style_percents, &slope);
    descend(&learner, &slope, rate);
  }
  *saved = learner;
}

// The network's chips a round against a table of one style.
double measure(const Weights *weights, uint64_t seed, int deal, int style, int rounds) {
  int64_t total = 0;
  Turn turn;
  for (int round = 0; round < rounds; round++) {
    int own = round % deals[deal].players;
    chance = seed + round / deals[deal].players;
    start_round(deal, 0);
    for (int over = 0; !over;) {
      const Play *move = choose(weights, game.turn == own ? LEARNED : style, 0, &turn);
      over = make_watched(&game, move, weights->greed_odds);
    }
    total += net_chips(&game, own);
  }
  return (double)total / rounds;
}

// One round for the tests: the hands, then for each move its mask, its value in millionths, the
// number of its features and those, and last each seat's chips.
void trace(const Weights *weights, uint64_t seed, int deal, int doubles_payment, const int *styles,
           int64_t *out) {
  chance = seed;
  start_round(deal, doubles_payment);
  for (int seat = 0; seat < game.deal->players; seat++) *out++ = game.plans[seat].mask;
  for (int over = 0; !over;) {
    Turn turn = {0};
    const Play *move = choose(weights, styles[game.turn], 0, &turn);
    *out++ = move ? move->mask : 0, *out++ = turn.pass.value * 1e6, *out++ = turn.features.count;
    for (int at = 0; at < turn.features.count; at++) *out++ = turn.features.at[at];
    over = make_watched(&game, move, weights->greed_odds);
  }
  for (int seat = 0; seat < game.deal->players; seat++) *out++ = net_chips(&game, seat);
}
