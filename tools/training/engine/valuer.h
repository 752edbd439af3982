// From the network's answers to what a play is worth, for the seat in turn.
#pragma once
#include "network.h"

constexpr float POINTS = 10;  // The network's unit.

using Outcome = std::array<float, HEADS>;
inline float points(const Outcome& o) { return o[GAIN] - o[LOSS] + o[CASH]; }

inline float unit(int head, int factor, const Rules& rules) {
  return head == CASH ? rules.bomb_value : POINTS * (head == WIN ? 1 : factor);
}

inline Outcome outcome_of(const Deal& ended, int seat, int cash_before) {
  Outcome o{0, 0, float(ended.cash[seat] - cash_before), POINTS * (ended.winner == seat)};
  for (int other = 0; other < ended.rules.players; other++)
    if (ended.winner == seat || other == seat) o[other == seat ? LOSS : GAIN] += ended.owed(other);
  return o;
}

class Valuer {
 public:
  Valuer(const Deal& deal, Planner& planner, const Network& network, Inputs& f)
      : deal(deal), features(deal, planner), network(network), f(f) {
    features.of_table(f);
    network.start(f.index, f.value, f.n, started);
    shared = f.n, end = f.end;
  }

  // Leaves the inputs as those of the table and this play.
  void describe(const Combo& c) {
    f.n = shared, f.end = end;
    features.of_play(c, f);
  }

  Outcome of(const Combo& c) {
    if (c.tally == deal.hands[deal.turn]) {
      Deal ended = deal;
      ended.play(c);
      return outcome_of(ended, deal.turn, deal.cash[deal.turn]);
    }
    Trace trace;
    describe(c);
    network.finish(started, f.index + shared, f.value + shared, f.n - shared, trace);
    Outcome o;
    for (int head = 0; head < HEADS; head++) o[head] = trace.out[head] * unit(head, deal.factor(c.kind == BOMB), deal.rules);
    return o;
  }

 private:
  const Deal& deal;
  Features features;
  const Network& network;
  Inputs& f;
  float started[FIRST];
  int shared, end;
};
