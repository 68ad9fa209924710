// Two hidden layers and Adam. Every sum has a fixed order and no call to libm, so one seed gives
// the same bits wherever floats are IEEE 754.

typedef struct {
  float first[INPUTS][FIRST], second[FIRST][SECOND], bias[SECOND], out[SECOND];
  float greed_odds[MOVE_KINDS]; // These are odds, and no part of the network.
} Weights;

enum { WEIGHTS = sizeof(Weights) / sizeof(float) - MOVE_KINDS };

// All that training carries from one stage to the next.
typedef struct {
  Weights weights, mean, square;
} Learner;

typedef struct {
  float first[FIRST], second[SECOND], value;
  uint8_t active[FIRST];
  int actives;
} Pass;

enum { LANES = 16 };

// So many floats at any address. Spelled out, since compilers keep such sums in memory otherwise.
typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
#define PARTS(floats) ((Lanes *)(floats))
#define EACH_PART(units) _Pragma("GCC unroll 16") for (int part = 0; part < (units) / LANES; part++)

// By halves, which a processor can add side by side.
static float sum_of(const Lanes *lanes) {
  typedef float Four __attribute__((vector_size(16), aligned(4), may_alias));
  const Four *four = (const Four *)lanes;
  Four sums = (four[0] + four[2]) + (four[1] + four[3]);
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

static void add_rows(const Weights *weights, const Features *features, int from,
                     const float *start, float *sums) {
  Lanes total[FIRST / LANES];
  EACH_PART(FIRST) total[part] = PARTS(start)[part];
  for (int at = from; at < features->count; at++) {
    const Lanes *row = PARTS(weights->first[features->at[at]]);
    EACH_PART(FIRST) total[part] += row[part];
  }
  EACH_PART(FIRST) PARTS(sums)[part] = total[part];
}

// Goes on from the sums in `pass->first`.
static void forward(const Weights *weights, Pass *pass) {
  Lanes second[SECOND / LANES], values = {0};
  int actives = 0;
  for (int unit = 0; unit < FIRST; unit++)
    pass->active[actives] = unit, actives += pass->first[unit] > 0;
  EACH_PART(SECOND) second[part] = PARTS(weights->bias)[part];
  for (int at = 0; at < actives; at++) {
    const Lanes *row = PARTS(weights->second[pass->active[at]]);
    float level = pass->first[pass->active[at]];
    EACH_PART(SECOND) second[part] += level * row[part];
  }
  EACH_PART(SECOND) {
    __auto_type is_active = second[part] > 0;
    PARTS(pass->second)[part] = (Lanes)((__typeof__(is_active))second[part] & is_active);
    values += PARTS(pass->second)[part] * PARTS(weights->out)[part];
  }
  pass->actives = actives, pass->value = sum_of(&values);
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
    Lanes parts = {0};
    EACH_PART(SECOND) {
      PARTS(slope->second[from])[part] += pass->first[from] * PARTS(second)[part];
      parts += PARTS(second)[part] * PARTS(weights->second[from])[part];
    }
    first[from] = sum_of(&parts);
  }
  for (int at = 0; at < features->count; at++) {
    Lanes *row = PARTS(slope->first[features->at[at]]);
    EACH_PART(FIRST) row[part] += PARTS(first)[part];
  }
}

static void descend(Learner *restrict learner, Weights *restrict slopes, float rate) {
  const float decay = 0.02f, tiny = 1e-12f; // `tiny` keeps idle weights clear of slow subnormals.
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
