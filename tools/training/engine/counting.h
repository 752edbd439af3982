// game/bots/counting.py again: the chance that a play is beaten, for the seat in turn.
#pragma once
#include <array>
#include <cmath>

#include "deal.h"

using Holds = std::array<double, 5>;

inline double choose(int n, int k) {
  double ways = k <= n;
  for (int i = 1; i <= k && ways; i++) ways = ways * (n - k + i) / i;
  return ways;
}

inline const Holds& chance_of_at_least(int copies, int cards, int pool) {
  static Holds known[5][17][1100];
  pool = std::max({pool, copies, cards});
  Holds& holds = known[copies][cards][pool];
  if (!holds[0])
    for (int got = 0; got <= std::min(copies, cards); got++)
      for (int least = 0; least <= got; least++)
        holds[least] += choose(copies, got) * choose(pool - copies, cards - got) / choose(pool, cards);
  return holds;
}

class Count {
 public:
  struct Chances {
    double anyone, next;
  };

  explicit Count(const Deal& deal) : deal(deal), rivals(deal.rules.players - 1) {
    Tally unseen = deal.unseen();
    int order[] = {0, 1, 2};
    double unclaimed[RANKS];
    std::fill_n(unclaimed, RANKS, 1.0);
    std::fill_n(&slot_of[0][0][0], sizeof slot_of, 0);
    auto ceiling = [&](int rival) { return tells(rival).passed[SINGLE][1]; };
    std::sort(order, order + rivals, [&](int a, int b) { return ceiling(a) * 4 + a < ceiling(b) * 4 + b; });
    for (int at = 0; at < rivals; at++) {
      int rival = order[at], held = cards[rival] = deal.cards(deal.after(deal.turn, rival + 1));
      double pool = 0;
      for (int rank = 0; rank <= ceiling(rival); rank++) {
        volatile double share = count(unseen, rank) * unclaimed[rank];  // Volatile keeps Python's rounding.
        pool += share;
      }
      pool = std::max<double>(pool, held);
      for (int rank = 0; rank <= ceiling(rival); rank++) {
        if (int copies = count(unseen, rank))
          holds[rival][rank] = chance_of_at_least(copies, held, std::nearbyint(pool / std::max(unclaimed[rank], 0.05)));
        unclaimed[rank] *= 1 - held / pool;
      }
      no_bomb[rival] = no_bomb_above(rival, -RANKS - 1);
    }
  }

  Chances beaten(const Combo& c) {
    uint8_t& slot = slot_of[c.kind][c.is_small ? 0 : c.width][c.top];
    if (!slot) known[slot = ++used] = work_out(c);
    return known[slot];
  }

  double no_bomb[MOST_SEATS - 1];

 private:
  const Deal& deal;
  int rivals, cards[MOST_SEATS - 1], used = 0;
  Holds holds[MOST_SEATS - 1][RANKS] = {};
  uint8_t slot_of[PASS][RANKS + 1][RANKS];
  Chances known[256];

  const Tells& tells(int rival) const { return deal.tells[deal.after(deal.turn, rival + 1)]; }

  double no_bomb_above(int rival, int power) const {
    double safe = 1;
    for (int rank = std::max(power + 1, 0); rank <= tells(rival).bomb_limit; rank++)
      safe *= 1 - holds[rival][rank][deal.rules.ace_bomb && rank == ACE ? 3 : 4];
    for (int small = power + 1; deal.rules.triple_bomb && small < 0 && small <= tells(rival).bomb_limit; small++)
      safe *= 1 - (holds[rival][small + RANKS][3] - holds[rival][small + RANKS][4]);
    return safe;
  }

  Chances work_out(const Combo& c) const {
    double by_top[RANKS] = {}, unbombed = 1;
    Chances found{};
    for (int rival = 0; rival < rivals; rival++) {
      unbombed *= c.kind == BOMB ? no_bomb_above(rival, c.power()) : no_bomb[rival];
      if (c.kind != BOMB && !is_four(c.kind) && cards[rival] >= size(deal.rules.allows_short[1][c.width > 1] ? c.body : c.tally)) {
        int copies = count(c.body, c.top), limit = std::min<int>(tells(rival).passed[c.kind][c.width], c.width > 1 ? deal.rules.top_of_runs : TWO);
        for (int top = c.top + 1; top <= limit; top++) {
          double chance = 1;
          for (int rank = top - c.width + 1; rank <= top; rank++) chance *= holds[rival][(rank + RANKS) % RANKS][copies];
          by_top[top] += chance;
        }
      }
      double safe = unbombed;
      for (int top = c.top + 1; top < RANKS; top++) safe *= std::max(0.0, 1 - by_top[top]);
      found.anyone = 1 - safe;
      if (!rival) found.next = 1 - safe;
    }
    return found;
  }
};
