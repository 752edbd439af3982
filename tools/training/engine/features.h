// game/bots/master/features.py again, block for block.
#pragma once
#include "counting.h"
#include "plan.h"

constexpr int RULE_INPUTS = 32, COMMON_RULES = 24, REGIONAL_RULES = 12, COMMON_INPUTS = 1467, TO_SHED = 4;
constexpr int ODDS = 11, DEPTHS = 12, SIZES = 17, RIVALS = MOST_SEATS - 1;

struct Inputs {
  int n = 0, end = 0;
  uint16_t index[256];
  float value[256];

  int block(int length) { return (end += length) - length; }
  void add(int at, double amount = 1) { if (amount) index[n] = at, value[n++] = amount; }
  void amount(double amount) { add(block(1), amount); }
  void one_of(int length, int which) { if (int start = block(length); which >= 0 && which < length) add(start + which); }
  void cards(Tally t) {
    int start = block(4 * RANKS);
    each_rank(at_least(t, 1), [&](int rank) { add(start + 4 * rank + count(t, rank) - 1); });
  }
  void ranks(Tally mask) {
    int start = block(RANKS);
    each_rank(mask, [&](int rank) { add(start + rank, 0.5); });
  }
};

inline int odds(double chance) { return chance < 1e-9 ? 0 : 1 + int(9.87 * std::sqrt(chance)); }

class Features {
 public:
  Features(const Deal& deal, Planner& planner) : deal(deal), rules(deal.rules), planner(planner), counted(deal) {
    constexpr int LEAST[] = {1, 2, 3, 4, 5, 7, 9, 12, 15, 19, 24};
    for (int rank = 0; rank < RANKS; rank++) {
      int above = size(deal.unseen() >> 4 * (rank + 1));
      depth[rank] = std::upper_bound(LEAST, LEAST + DEPTHS - 1, above) - LEAST;
      share[rank] = double(above) / size(deal.unseen());
    }
  }

  void of_table(Inputs& f) {
    int start = f.block(RULE_INPUTS);
    for (Tally told = rules.told; told; told &= told - 1) {
      int fact = __builtin_ctzll(told);
      f.add(fact < COMMON_RULES ? start + fact : COMMON_INPUTS + fact - COMMON_RULES);
    }
    f.cards(deal.unseen());
    int shortest = SIZES;
    for (int place = 0; place < RIVALS; place++) {
      int kept = f.n, step = std::min<int>(steps_to(place), rules.players - 1), seat = deal.after(deal.turn, step);
      const Tells& told = deal.tells[seat];
      shortest = std::min(shortest, deal.cards(seat));
      f.one_of(SIZES, deal.cards(seat));
      f.amount(deal.cards(seat) / 8.0);
      f.amount(deal.debt(seat) / 16.0);
      f.amount(deal.shut_out(seat));
      f.amount(4 * (1 - counted.no_bomb[step - 1]));
      f.cards(told.played);
      for (int shape = 0; shape <= AS_CHAIN; shape++)
        f.one_of(2 * RANKS, told.declined[shape] < RANKS ? 2 * told.declined[shape] + rules.must_play : -1);
      f.one_of(DEPTHS, told.declined[AS_SINGLE] < RANKS ? depth[told.declined[AS_SINGLE]] : -1);
      for (int shape = 0; shape <= AS_PAIR; shape++) f.one_of(RANKS, told.led[shape]), f.ranks(told.skipped[shape]);
      f.one_of(RANKS, told.kicker);
      f.one_of(SHAPES, told.last_lead);
      if (place >= rules.players - 1) f.n = kept;
    }
    f.one_of(SIZES, shortest);
  }

  void of_play(const Combo& c, Inputs& f) {
    Tally rest = deal.hands[deal.turn] - c.tally;
    const Combo& top = c.tally ? c : deal.over;
    Combo groups[16];
    int n = planner.groups(rest, rules, groups), left = size(rest);
    f.cards(rest);
    f.one_of(SIZES, left);
    f.amount(left / 8.0);
    f.one_of(RANKS, n - 1);
    f.amount(planner.cost(rest, rules) / 2);
    int by_odds = f.block(SHAPES * ODDS), by_depth = f.block(3 * DEPTHS), singles = 0, single_ranks[RANKS];
    double clear = 1, weakest = 1, retake = 0, risks = 0;
    for (int at = 0; at < n; at++) {
      const Combo& group = groups[at];
      int shape = shape_of(group);
      double risk = group.is_short ? 1 : counted.beaten(group).anyone, kept = 1 - 0.85 * risk;
      f.add(by_odds + shape * ODDS + odds(risk));
      if (shape <= AS_TRIPLE) f.add(by_depth + shape * DEPTHS + depth[group.top]);
      if (shape == AS_SINGLE) single_ranks[singles++] = group.top;
      if (group.kind == top.kind && group.width == top.width && group.power() > top.power())
        retake = std::max(retake, 1 - (risk + share[group.top]) / 2);
      clear *= kept, weakest = std::min(weakest, kept), risks += risk;
    }
    clear /= weakest;
    std::sort(single_ranks, single_ranks + singles);
    f.one_of(DEPTHS, singles > 1 ? depth[single_ranks[1]] : -1);
    int best = highest(rest), pair = highest(at_least(rest, 2));
    f.one_of(DEPTHS, depth[best]);
    f.one_of(DEPTHS, left > 1 ? depth[highest(rest - one(best))] : -1);
    f.one_of(ODDS, pair < 0 ? -1 : odds(counted.beaten(combo(PAIR, 1, pair, 2 * one(pair), 2 * one(pair))).anyone));
    auto [beaten, by_next] = counted.beaten(top);
    int shape = shape_of(top), cards = size(top.tally);
    double holds = c.tally ? 1 - beaten : 0;
    f.one_of(SHAPES * RANKS, shape * RANKS + top.top);
    f.one_of(SHAPES * ODDS, shape * ODDS + odds(beaten));
    f.one_of(ODDS, odds(by_next));
    f.one_of(DEPTHS, shape == AS_SINGLE ? depth[top.top] : -1);
    f.one_of(SIZES, cards);
    int start = f.block(RIVALS);
    for (int place = 0; place < rules.players - 1; place++)
      if (!c.tally && deal.after(deal.turn, steps_to(place)) == deal.owner) f.add(start + place);
    start = f.block(RIVALS);
    for (int place = 0; place < rules.players - 1; place++)
      if (deal.cards(deal.after(deal.turn, steps_to(place))) == cards) f.add(start + place, place ? beaten : by_next);
    for (double amount : {clear, holds, 2 * holds * clear, retake, risks / 2}) f.amount(amount);
    f.amount((!c.tally && deal.yet_to_escape(deal.turn)) || deal.too_many(left));
    int doublings = std::clamp<int>(rules.bomb_cap - deal.bombs - (c.kind == BOMB), 0, 2);
    f.one_of(3, rules.doubling ? doublings : -1);

    f.block(REGIONAL_RULES);
    f.one_of(RANKS, top.is_small ? top.top : -1);
    int small_bombs = f.block(RANKS), short_straights = f.block(DEPTHS);
    for (int at = 0; at < n; at++) {
      if (groups[at].is_small) f.add(small_bombs + groups[at].top);
      if (groups[at].kind == STRAIGHT && groups[at].width < 5) f.add(short_straights + depth[groups[at].top]);
    }
    f.one_of(TO_SHED, deal.too_many(left) ? std::min<int>(left - rules.shutout_at, TO_SHED - 1) : -1);
    f.one_of(2, deal.spring_for(deal.turn) ? 0 : !c.tally && deal.spring_for(deal.owner) ? 1 : -1);
  }

 private:
  const Deal& deal;
  const Rules& rules;
  Planner& planner;
  Count counted;
  int depth[RANKS];
  double share[RANKS];

  // The next seat, the previous one, then the one across.
  int steps_to(int place) const { return place == 0 ? 1 : place == 1 ? rules.players - 1 : 2; }
};
