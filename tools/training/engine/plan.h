// game/bots/plan.py again. It tries the same splits in the same order, so that ties fall the same way.
#pragma once
#include "rules.h"

class Planner {
 public:
  double cost(Tally hand, const Rules& rules) { return solve(hand, WITH_BOMBS, rules).cost; }

  int groups(Tally hand, const Rules& rules, Combo* found) {
    int n = 0;
    for (int stage = WITH_BOMBS; hand; n++) {
      found[n] = solve(hand, stage, rules).first;
      Kind kind = found[n].kind;
      stage = kind == BOMB ? WITH_BOMBS : kind == STRAIGHT || kind == PAIR_CHAIN ? WITH_RUNS : WITH_TRIPLES;
      hand -= found[n].tally;
    }
    return n;
  }

  static double cost_of(const Combo& group, const Rules& rules) {
    if (group.kind == BOMB) return -1.0;
    int copies = std::min(count(group.body, group.top), 3);
    volatile double kicker = copies == 3 && group.width == 1 ? 0.001 * highest(group.tally - group.body) : 0.0;
    return rules.cost[copies][group.width][group.top] + kicker;  // Volatile, or a fused multiply would round otherwise.
  }

 private:
  enum { WITH_BOMBS, WITH_RUNS, WITH_TRIPLES };
  struct Entry {
    Tally key = 0, rules = 0;
    double cost = 0;
    Combo first;
  };
  static constexpr int SLOT_BITS = 13;
  std::vector<Entry> memory{1 << SLOT_BITS};

  Entry solve(Tally hand, int stage, const Rules& rules) {
    if (!hand) return {};
    if (stage == WITH_BOMBS && !bombs_in(hand, rules)) stage = WITH_RUNS;
    Tally key = hand | Tally(stage) << 52;
    Entry& slot = memory[(key ^ rules.plan_key << 30) * 0x9E3779B97F4A7C15 >> (64 - SLOT_BITS)];
    if (slot.key == key && slot.rules == rules.plan_key) return slot;
    Entry best{key, rules.plan_key, 1e9, {}};
    auto consider = [&](const Combo& group) {
      double total = solve(hand - group.tally, stage, rules).cost + cost_of(group, rules);
      if (total < best.cost) best = {key, rules.plan_key, total, group};
    };
    if (stage == WITH_BOMBS) {
      int rank = highest(bombs_in(hand, rules));
      Tally bomb = hand & 15 * one(rank), rest = hand - bomb, loose = rest - bombs_in(rest, rules), kicker = 0;
      if (rules.bomb_kicker == MUST) kicker = loose ? one(highest(loose)) : lowest_cards(rest, 1);
      if (rules.bomb_kicker != NEVER)
        each_subset(loose, 1, 0, [&](Tally card) {
          if (cost(rest - card, rules) < cost(rest - kicker, rules)) kicker = card;
        });
      consider(bomb_of(bomb, kicker, rules));
    } else if (stage == WITH_RUNS) {
      best = solve(hand, WITH_TRIPLES, rules);
      best.key = key;
      auto straight = [&](Tally run, int top) { consider(combo(STRAIGHT, bits(run), top, run, run)); };
      each_run(at_least(hand, 1), rules.shortest_straight, rules.top_of_runs, straight);
      if (rules.low_straights) each_low_straight(at_least(hand, 1), rules.shortest_straight, straight);
      each_run(at_least(hand, 2), 2, rules.top_of_runs,
               [&](Tally run, int top) { consider(combo(PAIR_CHAIN, bits(run), top, 2 * run, 2 * run)); });
    } else if (at_least(hand, 3)) {
      each_triple_body(hand, rules.top_of_runs, [&](Tally mask, int top) {
        if (bits(mask) > 1 && rules.triple_chain) consider(combo(TRIPLE_CHAIN, bits(mask), top, 3 * mask, 3 * mask));
        each_kickers(hand - 3 * mask, bits(mask), rules, [&](Tally kickers) {
          Combo group = with_kickers(mask, kickers, rules);
          if (!group.is_short || rules.allows_short[0][group.width > 1]) consider(group);
        });
      });
      if (int rank = highest(hand), copies = std::min(count(hand, rank), 2); !best.first.tally)
        consider(combo(copies == 1 ? SINGLE : PAIR, 1, rank, copies * one(rank), copies * one(rank)));
    } else {
      // Loose singles and pairs, summed from the lowest as the recursion in Python does.
      best.cost = 0;
      each_rank(at_least(hand, 1), [&](int rank) { best.cost += rules.cost[count(hand, rank)][1][rank]; });
      int rank = highest(hand);
      Tally cards = hand & 15 * one(rank);
      best.first = combo(cards == one(rank) ? SINGLE : PAIR, 1, rank, cards, cards);
    }
    return slot = best;
  }

  static Tally lowest_cards(Tally t, int cards) {
    Tally taken = 0;
    for (; cards && t - taken; cards--) taken += one(lowest(t - taken));
    return taken;
  }

  template <class F> static void each_kickers(Tally rest, int width, const Rules& rules, F visit) {
    Tally paired = at_least(rest, 2), singles = at_least(rest, 1) - paired, pairs = paired - at_least(rest, 3);
    int full = full_load(width, rules);
    if (width == 1 && rules.carry.bare) visit(0);
    if (full == ANY_CARDS) {
      Tally found[8] = {lowest_cards(rest, 2 * width)};
      int n = rules.carry.is_short || size(rest) >= 2 * width;
      for (int taken = 0; taken <= width; taken++) {
        Tally mix = 2 * lowest_cards(pairs, taken) + lowest_cards(singles, 2 * (width - taken));
        if (size(mix) == 2 * width) found[n++] = mix;
      }
      std::sort(found, found + n);
      std::for_each(found, std::unique(found, found + n), visit);
    } else if (full == ONLY_PAIRS && width > 1) {
      each_run(paired, 2, rules.top_of_runs, [&](Tally run, int) { if (bits(run) == width) visit(2 * run); });
    } else if (full == ONLY_PAIRS && pairs) {
      visit(2 * one(lowest(pairs)));
    }
    if (width == 1 && singles && rules.carry.one) visit(one(lowest(singles)));
  }
};
