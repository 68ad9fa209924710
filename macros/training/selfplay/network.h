// Two hidden layers and Adam. Every sum has a fixed order and no call to libm, so one seed gives
// the same bits wherever floats are IEEE 754.

typedef struct {
  float first[INPUTS][FIRST], second[FIRST][SECOND], bias[SECOND], out[SECOND];
} Weights;

enum { WEIGHTS = sizeof(Weights) / sizeof(float) };

// All that training carries from one stage to the next.
typedef struct {
  Weights weights, mean, square;
} Learner;

typedef struct {
  float first[FIRST], second[SECOND], value;
  uint8_t active[FIRST];
  int actives;
} Pass;

// Eight floats at any address. Spelled out, since compilers keep such sums in memory otherwise.
typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));
#define EIGHTS(floats) ((Eight *)(floats))
#define EACH_EIGHT(units) _Pragma("GCC unroll 16") for (int part = 0; part < (units) / 8; part++)

static void add_rows(const Weights *weights, const Features *features, int from,
                     const float *start, float *sums) {
  Eight total[FIRST / 8];
  EACH_EIGHT(FIRST) total[part] = EIGHTS(start)[part];
  for (int at = from; at < features->count; at++) {
    const Eight *row = EIGHTS(weights->first[features->at[at]]);
    EACH_EIGHT(FIRST) total[part] += row[part];
  }
  EACH_EIGHT(FIRST) EIGHTS(sums)[part] = total[part];
}

// Goes on from the sums in `pass->first`.
static void forward(const Weights *weights, Pass *pass) {
  Eight second[SECOND / 8], values = {0};
  int actives = 0;
  for (int unit = 0; unit < FIRST; unit++)
    pass->active[actives] = unit, actives += pass->first[unit] > 0;
  EACH_EIGHT(SECOND) second[part] = EIGHTS(weights->bias)[part];
  for (int at = 0; at < actives; at++) {
    const Eight *row = EIGHTS(weights->second[pass->active[at]]);
    float level = pass->first[pass->active[at]];
    EACH_EIGHT(SECOND) second[part] += level * row[part];
  }
  EACH_EIGHT(SECOND) {
    __auto_type is_active = second[part] > 0;
    EIGHTS(pass->second)[part] = (Eight)((__typeof__(is_active))second[part] & is_active);
    values += EIGHTS(pass->second)[part] * EIGHTS(weights->out)[part];
  }
  pass->actives = actives, pass->value = 0;
  for (int lane = 0; lane < 8; lane++) pass->value += values[lane];
}

static void backward(const Weights *weights, const Features *features, const Pass *pass,
                     float error, Weights *restrict slope) {
  float second[SECOND], first[FIRST] = {0};
  for (int unit = 0; unit < SECOND; unit++) {
    second[unit] = (pass->second[unit] > 0) * error * weights->out[unit];
    slope->out[unit] += error * pass->second[unit];
    slope->bias[unit] += second[unit];
  }
  for (int at = 0; at < pass->actives; at++) {
    int from = pass->active[at];
    Eight parts = {0};
    EACH_EIGHT(SECOND) {
      EIGHTS(slope->second[from])[part] += pass->first[from] * EIGHTS(second)[part];
      parts += EIGHTS(second)[part] * EIGHTS(weights->second[from])[part];
    }
    for (int lane = 0; lane < 8; lane++) first[from] += parts[lane];
  }
  for (int at = 0; at < features->count; at++) {
    Eight *row = EIGHTS(slope->first[features->at[at]]);
    EACH_EIGHT(FIRST) row[part] += EIGHTS(first)[part];
  }
}

static void descend(Learner *restrict learner, Weights *restrict slopes, float rate) {
  const float decay = 0.01f, tiny = 1e-12f; // `tiny` keeps idle weights clear of slow subnormals.
  float *weight = (float *)&learner->weights, *slope = (float *)slopes;
  float *mean = (float *)&learner->mean, *square = (float *)&learner->square;
  for (int at = 0; at < WEIGHTS; at++) {
    mean[at] += 0.1f * (slope[at] + tiny - mean[at]);
    square[at] += 0.002f * (slope[at] * slope[at] + 1e-4f - square[at]);
    weight[at] -= rate * (mean[at] / __builtin_sqrtf(square[at]) + decay * weight[at]);
    slope[at] = 0;
  }
}

static void scatter(float *values, int count, float spread) {
  for (int at = 0; at < count; at++) values[at] = spread * ((int)below(2001) - 1000) / 1000;
}
