// The greedy and steady bots, move for move as in bots/greedy.py and bots/steady.py.

static const Play *greedy(const Game *game) {
  const Play *plays[MOST_PLAYS];
  int count = 0;
  if (game->previous) count = beating(game, game->previous->size, plays);
  else
    for (int size = FIVE; !count; size--) count = beating(game, size, plays);
  return count ? plays[count - 1] : NULL;
}

static int rival_count(const Game *game, int distance) {
  return game->counts[(game->turn + distance) % game->deal->players];
}

static int fewest_held(const Game *game) {
  int fewest = MOST_HELD;
  for (int away = 1; away < game->deal->players; away++)
    fewest = MIN(fewest, rival_count(game, away));
  return fewest;
}

static int is_sure(const Game *game, const Play *play) {
  const Deal *deal = game->deal;
  Mask feared = (game->unplayed | (deal->in_play & ~(TWOS | ONES))) & ~game->plans[game->turn].mask;
  if (play->size == 1) return play->mask > feared;
  int most = 0;
  for (int away = 1; away < deal->players; away++) most = MAX(most, rival_count(game, away));
  if (play->size > most) return 1;
  if (play->size == FIVE) return 0;
  for (const Play *rival = deal->first[play->size]; rival->strength > play->strength; rival++)
    if (HOLDS(feared, rival)) return 0;
  return 1;
}

static int can_run_out(const Game *game, const HandPlan *rest) {
  int beatable = 0;
  for (int at = 0; at < rest->count && beatable < 2; at++)
    beatable += !is_sure(game, rest->plays[at]);
  return beatable < 2;
}

static const Play *steady_lead(const Game *game) {
  static const int by_size[] = {0, 0, 65, 130, 0, 400}, with_two[] = {0, 240, 90, 50, 50, 0};
  const HandPlan *plan = &game->plans[game->turn];
  const Play *best = NULL, *strongest[FIVE + 1];
  int runs_out = can_run_out(game, plan), nearest = MIN(5, fewest_held(game)), most = INT32_MIN;
  for (int at = 0; at < plan->count; at++) strongest[plan->plays[at]->size] = plan->plays[at];
  for (int at = 0; at < plan->count; at++) {
    const Play *play = plan->plays[at], *backup = strongest[play->size];
    int value = by_size[play->size] + (plan->count > 2 ? play->cost : 0);
    if (backup != play) value += backup->cost < 26 ? 130 : 60;
    if (play->mask & TWOS) value += with_two[nearest];
    if (play->size == 1 && nearest == 1) value = -200 - play->cost;
    if (runs_out) value = 8 * is_sure(game, play) + play->size;
    if (value > most) best = play, most = value;
  }
  return best;
}

static int cost_after(const Game *game, const Play *play) {
  const HandPlan *plan = &game->plans[game->turn];
  Mask loose = plan->loose;
  int cost = 0;
  for (int at = 0; at < plan->count && plan->plays[at]->size == FIVE; at++)
    if (plan->plays[at]->mask & play->mask) loose |= plan->plays[at]->mask;
    else cost += plan->plays[at]->cost;
  return cost + loose_cost(game->deal, loose ^ play->mask);
}

static const Play *steady(const Game *game) {
  static const int urge[] = {0, 380, 330, 240, 220, 210}, with_two[] = {0, 450, 420, 50, 0, 0};
  if (!game->previous) return steady_lead(game);
  const HandPlan *plan = &game->plans[game->turn];
  const Play *answers[MOST_PLAYS], *best = NULL;
  int count = beating(game, game->previous->size, answers);
  if (!count) return NULL;
  if (answers[0]->mask == plan->mask) return answers[0];
  for (int at = 0; at < count && is_sure(game, answers[at]); at++) {
    HandPlan rest = after(game, answers[at]);
    if (can_run_out(game, &rest)) return answers[at];
  }
  if (answers[0]->size == 1 && rival_count(game, 1) == 1) return answers[0];
  int nearest = MIN(5, fewest_held(game)), most = 17 * plan->count - urge[nearest];
  if ((game->turn + 1) % game->deal->players == game->owner) most -= 40;
  while (count--) {
    const Play *play = answers[count];
    int value = place_in(plan, play) >= 0 ? play->cost + 100 : plan->cost - cost_after(game, play);
    if (play->mask & TWOS) value += with_two[nearest];
    if (value > most) best = play, most = value;
  }
  return best;
}
