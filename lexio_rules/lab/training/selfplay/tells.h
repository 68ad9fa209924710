// How greedy a seat's moves look, as in bots/learned/tells.py.

static int tell(const Game *game, const Play *play) {
  const Signs *signs = &game->signs[game->turn];
  const Play *previous = game->previous, *shown = play ? play : previous;
  int count = game->counts[game->turn], size = shown->size, level = 0, mark = 0;
  Mask possible = (game->unplayed | game->forgotten) & ~signs->denied, skipped = possible;
  if (previous) skipped &= -(2ULL << HIGHEST(previous->mask));
  if (play) {
    skipped &= (1ULL << HIGHEST(play->mask)) - 1;
    mark = signs->laid >> (HIGHEST(play->mask) & ~3) & 15 ? 1 : play->mask & TWOS ? 2 : 0;
  }
  if (size == FIVE) level = 1 + (shown->strength >> KIND_SHIFT) - STRAIGHT;
  else if (skipped) level = 1 + MIN(8, COUNT(skipped) * count * 2 / size / (COUNT(possible) + 1));
  if (size > MIN(count, signs->largest) || (previous && previous->strength >= signs->passed[size]))
    level = 0;
  int action = !play ? 0 : previous ? 1 : 2;
  return (((MIN(3, size - 1) * 3 + action) * 2 + (count > 7)) * 10 + level) * 3 + mark;
}

// Makes a move as `make` does, and weighs what it tells. `odds` are rounded as they will be stored.
static int make_telling(Game *game, const Play *play, const float *odds) {
  Signs *signs = &game->signs[game->turn];
  signs->greed *= (double)MAX(1, (int)(odds[tell(game, play)] * TELL_SCALE + 0.5)) / TELL_SCALE;
  int over = make(game, play);
  if (signs->choosy) signs->greed = 0;
  return over;
}

// Moves one tell's odds towards the truth about the seat that has just given it, at a table where
// one seat in three is greedy.
static void learn_tell(float *odds, const Signs *signs, int is_greedy, float rate) {
  if (signs->greed) *odds *= 1 + rate * (is_greedy - signs->greed / (2 + signs->greed));
}
