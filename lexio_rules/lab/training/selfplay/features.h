// What the network is told, as in bots/learned/features.py, which also supplies the offsets.

enum { MOST_FEATURES = 112 };

typedef struct {
  int count;
  int16_t at[MOST_FEATURES];
} Features;

typedef struct {
  Mask unseen, tops[4]; // By size: the best tile of each number that has so many unseen.
  Mask possible[SEATS]; // By the distance from the mover.
  int total, most, eager;
} Scene;

#define ADD(feature) (found->at[found->count++] = (feature))

static const int SIZE_PLACE[] = {0, 0, 1, 2, 0, 3};

static int height(const Scene *scene, int tile) {
  int above = COUNT(scene->unseen >> tile);
  return above < 6 ? above : 6 + 8 * above / (scene->total + 1);
}

static int grade(const Scene *scene, const Play *play) {
  int top = HIGHEST(play->mask), strength = play->strength;
  if (play->size == 1) return height(scene, top);
  if (play->size == 2) return PAIR_GRADES + MIN(11, COUNT(scene->tops[2] >> top));
  if (play->size == 3) return TRIPLE_GRADES + MIN(7, COUNT(scene->tops[3] >> top));
  return FIVE_GRADES + 4 * ((strength >> KIND_SHIFT) - STRAIGHT) +
         (strength >> NUMBER_SHIFT & 15) / 4;
}

static int slot(int away, int players) { return away > 1 && away == players - 1 ? 3 : away - 1; }

// 0 for odds of nil, then a step for each doubling up to `most`. Odds of 1 are step `even`.
static int odds_step(double odds, int even, int most) {
  int step = odds > 0;
  for (double next = 4.0 / (1 << even); step < most && odds >= next; next *= 2) step++;
  return step;
}

static Mask tops(Mask tiles, int size) {
  Mask found = 0;
  for (Mask left = tiles; left;) {
    Mask same = tiles & 15ULL << (LOWEST(left) & ~3);
    found |= (Mask)(COUNT(same) >= size) << HIGHEST(same), left ^= same;
  }
  return found;
}

static Scene survey(const Game *game, Features *found) {
  int players = game->deal->players, held = 0;
  Mask unseen = (game->unplayed | game->forgotten) & ~game->plans[game->turn].mask;
  Scene scene = {.unseen = unseen, .total = COUNT(unseen), .eager = 1};
  scene.tops[2] = tops(unseen, 2), scene.tops[3] = tops(unseen, 3);
  Mask disowned = unseen;
  double greed = 1;
  found->count = 0;
  for (int away = 1; away < players; away++) {
    const Revealed *revealed = &game->revealed[(game->turn + away) % players];
    int count = rival_count(game, away), place = slot(away, players);
    Mask possible = unseen & ~revealed->denied;
    int denied_top = COUNT(possible ? unseen >> HIGHEST(possible) >> 1 : unseen);
    int pair = revealed->passed[2] == INT32_MAX ? 5 : (revealed->passed[2] >> NUMBER_SHIFT & 15) / 3;
    int five = revealed->passed[FIVE] == INT32_MAX ? 2 : revealed->passed[FIVE] >> KIND_SHIFT > STRAIGHT;
    ADD(RIVAL_COUNT + place * 15 + count - 1);
    int top_bits = denied_top ? HIGHEST(denied_top) + 1 : 0;
    ADD(RIVAL_TOP + place * 14 + revealed->choosy * 7 + MIN(6, top_bits));
    ADD(RIVAL_DENIED + place * 6 + 6 * COUNT(possible) / (scene.total + 1));
    ADD(RIVAL_PAIR + place * 6 + pair);
    ADD(RIVAL_FIVE + place * 3 + five);
    ADD(RIVAL_LED + place * 6 + revealed->led);
    int lowest = possible ? 8 * COUNT(unseen >> LOWEST(possible) >> 1) / (scene.total + 1) : 0;
    ADD(RIVAL_LOWEST + place * 16 + (count < 3) * 8 + lowest);
    ADD(RIVAL_ROOM + place * 8 + CLAMP(0, 2 * COUNT(possible) / count - 1, 7));
    ADD(RIVAL_GREED + place * 8 + odds_step(revealed->greed, 4, 7));
    scene.possible[away] = possible, disowned &= ~possible, greed *= revealed->greed;
    scene.most = MAX(scene.most, count), scene.eager &= !revealed->choosy, held += count;
  }
  int denials = CLAMP(0, COUNT(disowned) - (scene.total - held), 3);
  scene.eager &= !denials;
  ADD(DISOWNED + denials);
  ADD(GREED + odds_step(denials ? 0 : greed, 5, 11));
  ADD(DEAL + game->deal_index);
  ADD(SETTING + game->doubles_payment * 2 + game->partial);
  ADD(FEWEST + fewest_held(game) - 1);
  ADD(STAGE + scene.eager * 15 + held / (players - 1) - 1);
  ADD(TWOS_OUT + COUNT(unseen & TWOS));
  ADD(ONES_OUT + COUNT(unseen & ONES));
  return scene;
}

// Adds the features of the hand `rest` and of the table, after a move that does not go out.
static void describe(const Game *game, const Scene *scene, const HandPlan *rest, const Play *move,
                     Features *found) {
  const Play *table = move ? move : game->previous;
  int players = game->deal->players, size = table->size, place = SIZE_PLACE[size];
  int grades[FIVE + 1][MOST_HELD], counts[FIVE + 1] = {0}, beatable = 0, answers = 0, backup = 0;
  for (int at = 0; at < rest->count; at++) {
    const Play *play = rest->plays[at];
    int own = grades[play->size][counts[play->size]++] = grade(scene, play);
    ADD(HELD + own);
    beatable += play->size <= scene->most && own && own != PAIR_GRADES && own != TRIPLE_GRADES;
    if (play->size == size && play->strength > table->strength) answers++, backup = own + 1;
  }
  if (counts[1]) ADD(WEAKEST + grades[1][0]);
  if (counts[1] > 1) ADD(NEXT_WEAKEST + grades[1][1]);
  if (counts[2]) ADD(BEST_PAIR + grades[2][counts[2] - 1] - PAIR_GRADES);
  Mask tiles = rest->mask;
  for (int rank = 0; rank < 3 && tiles; rank++, tiles ^= 1ULL << HIGHEST(tiles))
    ADD(BEST_TILES + rank * 14 + height(scene, HIGHEST(tiles)));
  ADD(SHAPE + MIN(7, counts[1]) * 4 + MIN(3, counts[2]));
  ADD(PLAYS + MIN(10, rest->count) - 1);
  ADD(BEATABLE + (move ? 8 : 0) + MIN(7, beatable));
  ADD(STAKE + MIN(3, COUNT(rest->mask & TWOS)) * 15 + COUNT(rest->mask) - 1);
  ADD(COST + MIN(19, MAX(0, rest->cost + 200) / 60));
  ADD(BACKUP + backup);
  ADD(ANSWERS + place * 4 + MIN(3, answers));
  Mask paired = tops(rest->mask, 2);
  int high = HIGHEST(game->deal->in_play & ~(TWOS | ONES)) - 7;
  ADD(PAIRED + MIN(6, COUNT(paired)));
  ADD(HIGH_TILES + MIN(7, COUNT(rest->mask >> high)));
  if (paired) ADD(TOP_PAIR + MIN(11, COUNT(scene->tops[2] >> HIGHEST(paired))));
  for (int away = 1; away < players; away++) {
    int start = (slot(away, players) * 2 + scene->eager) * 4;
    Mask possible = scene->possible[away];
    ADD(OVER_BEST + start + MIN(3, COUNT(possible >> HIGHEST(rest->mask))));
    if (size == 1)
      ADD(OVER_SINGLE + start + MIN(3, (COUNT(possible >> HIGHEST(table->mask)) + 1) / 2));
  }
  int threats = 0, goes_out = 0;
  for (int away = 1; away < players; away++) {
    int seat = (game->turn + away) % players;
    if (!move && seat == game->owner) {
      ADD(OWNER + place * 4 + away - 1);
      ADD(OWNER_COUNT + MIN(8, game->counts[seat]) - 1);
      break;
    }
    int may = game->counts[seat] >= size && game->revealed[seat].passed[size] > table->strength;
    threats += may, goes_out |= game->counts[seat] == size;
  }
  ADD((move ? LAID : PASSED_ON) + grade(scene, table));
  ADD(THREATS + (place * 2 + scene->eager) * 5 + threats);
  ADD(GOES_OUT + (place * 2 + !move) * 2 + goes_out);
}
