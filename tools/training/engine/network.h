// game/bots/master/network.py again, with its gradient.
// Most inputs and most rectified units are zero, so every layer only adds up the rows of those that are not.
#pragma once
#include <cstring>

#include "features.h"

constexpr int FIRST = 256, SECOND = 128, THIRD = 64;
enum Head { GAIN, LOSS, CASH, WIN, HEADS };
using Lanes = float __attribute__((vector_size(32), aligned(4), may_alias));

template <int WIDTH> void add_rows(const float* from, const float* rows, const uint16_t* index, const float* value,
                                   int n, float* to) {
  for (int part = 0; part < WIDTH; part += 64) {
    Lanes sum[8];
    for (int k = 0; k < 8; k++) sum[k] = ((const Lanes*)(from + part))[k];
    for (int i = 0; i < n; i++) {
      const Lanes* row = (const Lanes*)(rows + index[i] * WIDTH + part);
      for (int k = 0; k < 8; k++) sum[k] += value[i] * row[k];
    }
    for (int k = 0; k < 8; k++) ((Lanes*)(to + part))[k] = sum[k];
  }
}

template <int WIDTH> void add_to_rows(float* rows, const uint16_t* index, const float* value, int n, const float* from) {
  for (int part = 0; part < WIDTH; part += 64) {
    Lanes kept[8];
    for (int k = 0; k < 8; k++) kept[k] = ((const Lanes*)(from + part))[k];
    for (int i = 0; i < n; i++) {
      Lanes* row = (Lanes*)(rows + index[i] * WIDTH + part);
      float scale = value[i];
      for (int k = 0; k < 8; k++) row[k] += scale * kept[k];
    }
  }
}

template <int WIDTH> void add_scaled(float* to, float scale, const float* from) {
  for (int k = 0; k < WIDTH / 8; k++) ((Lanes*)to)[k] += scale * ((const Lanes*)from)[k];
}

template <int WIDTH> float dot(const float* a, const float* b) {
  Lanes sums[4] = {};
  for (int k = 0; k < WIDTH / 8; k++) sums[k % 4] += ((const Lanes*)a)[k] * ((const Lanes*)b)[k];
  Lanes s = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  return ((s[0] + s[4]) + (s[1] + s[5])) + ((s[2] + s[6]) + (s[3] + s[7]));
}

template <int WIDTH> struct Active {
  int n;
  uint16_t index[WIDTH];
  float value[WIDTH];

  void rectify(const float* sums) {
    int found = 0;
    for (int word = 0; word < WIDTH; word += 64) {
      uint64_t positive = 0;
      for (int k = 0; k < 64; k++) positive |= uint64_t(sums[word + k] > 0) << k;
      for (; positive; positive &= positive - 1) {
        int at = word + __builtin_ctzll(positive);
        index[found] = at, value[found++] = sums[at];
      }
    }
    n = found;
  }
};

struct Trace {
  Active<FIRST> first;
  Active<SECOND> second;
  float third[THIRD], out[HEADS];
};

// One flat array, in the order of network.py's `SHAPES`. The rows of the inputs follow the last field.
struct Network {
  float bias1[FIRST], weights2[FIRST * SECOND], bias2[SECOND], weights3[SECOND * THIRD], bias3[THIRD];
  float weights4[HEADS * THIRD];

  float* weights1() { return (float*)(this + 1); }
  const float* weights1() const { return (const float*)(this + 1); }

  void start(const uint16_t* index, const float* value, int n, float* sums) const {
    add_rows<FIRST>(bias1, weights1(), index, value, n, sums);
  }

  void finish(const float* started, const uint16_t* index, const float* value, int n, Trace& t) const {
    float first[FIRST], second[SECOND];
    add_rows<FIRST>(started, weights1(), index, value, n, first);
    t.first.rectify(first);
    add_rows<SECOND>(bias2, weights2, t.first.index, t.first.value, t.first.n, second);
    t.second.rectify(second);
    add_rows<THIRD>(bias3, weights3, t.second.index, t.second.value, t.second.n, t.third);
    for (float& unit : t.third) unit = std::max(unit, 0.f);
    for (int head = 0; head < HEADS; head++) t.out[head] = dot<THIRD>(t.third, weights4 + head * THIRD);
  }

  void add_gradient(const Inputs& f, const Trace& t, const float* slope, Network& sum) const {
    float third[THIRD] = {}, second[SECOND] = {}, first[FIRST] = {};
    for (int head = 0; head < HEADS; head++) {
      add_scaled<THIRD>(sum.weights4 + head * THIRD, slope[head], t.third);
      add_scaled<THIRD>(third, slope[head], weights4 + head * THIRD);
    }
    for (int k = 0; k < THIRD; k++) third[k] = t.third[k] > 0 ? third[k] : 0;
    back<THIRD>(t.second, third, weights3, sum.weights3, sum.bias3, second);
    back<SECOND>(t.first, second, weights2, sum.weights2, sum.bias2, first);
    add_scaled<FIRST>(sum.bias1, 1, first);
    add_to_rows<FIRST>(sum.weights1(), f.index, f.value, f.n, first);
  }

 private:
  template <int WIDTH, class Below> static void back(const Below& below, const float* slope, const float* rows,
                                                     float* row_sums, float* bias_sum, float* slope_below) {
    add_scaled<WIDTH>(bias_sum, 1, slope);
    for (int i = 0; i < below.n; i++) {
      slope_below[below.index[i]] = dot<WIDTH>(rows + below.index[i] * WIDTH, slope);
      add_scaled<WIDTH>(row_sums + below.index[i] * WIDTH, below.value[i], slope);
    }
  }
};
