// How greedy a seat's moves look, as in bots/learned/greed.py.

static int move_kind(const Game *game, const Play *play) {
  const Revealed *revealed = &game->revealed[game->turn];
  const Play *previous = game->previous, *shown = play ? play : previous;
  int count = game->counts[game->turn], size = shown->size, level = 0, mark = 0;
  Mask possible = (game->unplayed | game->forgotten) & ~revealed->denied, skipped = possible;
  if (previous) skipped &= -(2ULL << HIGHEST(previous->mask));
  if (play) {
    skipped &= (1ULL << HIGHEST(play->mask)) - 1;
    mark = revealed->laid >> (HIGHEST(play->mask) & ~3) & 15 ? 1 : play->mask & TWOS ? 2 : 0;
  }
  if (size == FIVE) level = 1 + (shown->strength >> KIND_SHIFT) - STRAIGHT;
  else if (skipped) level = 1 + MIN(8, COUNT(skipped) * count * 2 / size / (COUNT(possible) + 1));
  if (size > MIN(count, revealed->largest) || (previous && previous->strength >= revealed->passed[size]))
    level = 0;
  int action = !play ? 0 : previous ? 1 : 2;
  return (((MIN(3, size - 1) * 3 + action) * 2 + (count > 7)) * 10 + level) * 3 + mark;
}

// Makes a move as `make` does, and weighs what it tells. `odds` are rounded as they will be stored.
static int make_watched(Game *game, const Play *play, const float *odds) {
  Revealed *revealed = &game->revealed[game->turn];
  revealed->greed *= (double)MAX(1, (int)(odds[move_kind(game, play)] * GREED_SCALE + 0.5)) / GREED_SCALE;
  int over = make(game, play);
  if (revealed->choosy) revealed->greed = 0;
  return over;
}

// Shifts a kind's odds towards the truth about the seat that has just made it, at a table where
// one seat in three is greedy.
static void learn_greed(float *odds, const Revealed *revealed, int is_greedy, float rate) {
  if (revealed->greed) *odds *= 1 + rate * (is_greedy - revealed->greed / (2 + revealed->greed));
}
