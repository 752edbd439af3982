// game/rules again, for speed: tallies, readings and legal plays. tests/bots/test_training.py holds the two together.
#pragma once
#include <algorithm>
#include <cstdint>
#include <vector>

using Tally = uint64_t;
constexpr int RANKS = 13, ACE = 11, TWO = 12, MOST_SEATS = 4, OUTLOOK = 42;
constexpr Tally EACH = 0x1111111111111;

inline Tally one(int rank) { return Tally(1) << 4 * rank; }
inline int count(Tally t, int rank) { return t >> 4 * rank & 15; }
inline int bits(Tally t) { return __builtin_popcountll(t); }
inline int size(Tally t) { return bits(t & EACH) + 2 * bits(t & 2 * EACH) + 4 * bits(t & 4 * EACH); }
inline Tally at_least(Tally t, int copies) { return (t + (8 - copies) * EACH) >> 3 & EACH; }
inline int highest(Tally t) { return t ? (63 - __builtin_clzll(t)) >> 2 : -1; }
inline int lowest(Tally t) { return __builtin_ctzll(t) >> 2; }
inline bool in_a_row(Tally mask) { return bits(mask) > 1 && highest(mask) - lowest(mask) + 1 == bits(mask); }

template <class F> void each_rank(Tally mask, F visit) {
  for (; mask; mask &= mask - 1) visit(lowest(mask));
}

template <class F> void each_run(Tally mask, int shortest, int top, F visit) {
  mask &= one(top + 1) - 1;
  Tally starts = mask;
  for (int step = 1; step < shortest; step++) starts &= mask >> 4 * step;
  each_rank(starts, [&](int low) {
    Tally run = 0;
    for (int rank = low; mask & one(rank); rank++) {
      run += one(rank);
      if (rank - low + 1 >= shortest) visit(run, rank);
    }
  });
}

template <class F> void each_low_straight(Tally mask, int shortest, F visit) {
  for (Tally run : {one(TWO), one(TWO) + one(ACE)})
    for (int rank = 0; rank <= ACE && !(run & one(rank)) && !((run += one(rank)) & ~mask); rank++)
      if (bits(run) >= shortest) visit(run, rank);
}

template <class F> void each_triple_body(Tally hand, int top, F visit) {
  Tally mask = at_least(hand, 3);
  each_rank(mask, [&](int rank) { visit(one(rank), rank); });
  each_run(mask, 2, top, visit);
}

template <class F> void each_subset(Tally t, int cards, Tally taken, F&& visit) {
  if (!cards) return visit(taken);
  while (t) {
    Tally card = one(highest(t));
    each_subset(t - card, cards - 1, taken + card, visit);
    t &= card - 1;
  }
}

enum Carried { NOTHING, ANY_CARDS, ONLY_PAIRS };
enum BombKicker { NEVER, MAY, MUST };
enum FirstLead { LOWEST, SPADE, DIAMOND, RANDOM };
enum Guard { LIABLE, FORCED, UNGUARDED };
enum Kind : int8_t {
  SINGLE, PAIR, STRAIGHT, PAIR_CHAIN, TRIPLE_CHAIN, TRIPLE, TRIPLE_ONE, TRIPLE_TWO, PLANE,
  FOUR_ONE, FOUR_TWO, FOUR_THREE, BOMB, PASS
};

// Filled by native.py, field for field.
struct Rules {
  Tally deck, pack;  // The pack has a bit for each card.
  int64_t players, hand_size, must_play, first_lead, winner_leads, four_with, split_bombs, guard;
  int64_t last_card_free, shutout, shutout_at, near_shutout, reverse_shutout, spring, doubling, bomb_value, bomb_cap;
  int64_t shortest_straight, top_of_runs, low_straights, triple_chain, bomb_kicker, ace_bomb, triple_bomb;
  struct {
    int64_t bare, one, two, wings, is_short;
  } carry;
  int64_t allows_short[2][2];  // By whether it follows, and whether it is a plane.
  Tally plan_key;  // Equal for rule sets that plan a hand alike.
  Tally told;      // A bit for each input that tells the network these rules.
  double cost[4][RANKS + 1][RANKS];  // plan.cost_of, by copies, width and top.
  double normal[3][OUTLOOK];         // normal.WEIGHTS.
};

struct Combo {
  Tally tally = 0, body = 0;
  Kind kind = PASS;
  int8_t width = 0, top = -1;
  bool is_short = false, is_small = false;

  int power() const { return top - RANKS * is_small; }
};

inline Combo combo(int kind, int width, int top, Tally tally, Tally body, bool is_short = false) {
  return {tally, body, Kind(kind), int8_t(width), int8_t(top), is_short};
}
inline bool is_four(Kind kind) { return kind >= FOUR_ONE && kind <= FOUR_THREE; }

inline bool is_run(Tally mask, const Rules& rules) { return in_a_row(mask) && highest(mask) <= rules.top_of_runs; }

inline Combo bomb_of(Tally body, Tally kicker, const Rules& rules) {
  return {body + kicker, body, BOMB, 1, int8_t(highest(body)), false, rules.triple_bomb && size(body) == 3};
}

inline Tally bombs_in(Tally hand, const Rules& rules) {
  if (rules.triple_bomb) return hand & 15 * at_least(hand, 3);
  return (hand & 4 * EACH) + (rules.ace_bomb && count(hand, ACE) == 3 ? 3 * one(ACE) : 0);
}

inline int full_load(int width, const Rules& rules) { return width > 1 ? rules.carry.wings : rules.carry.two; }

inline bool may_carry(int width, Tally kickers, const Rules& rules) {
  int cards = size(kickers), full = full_load(width, rules);
  if (cards > 2 * width) return false;
  if (cards < 2 * width) return rules.carry.is_short || (width == 1 && (cards ? rules.carry.one : rules.carry.bare));
  Tally pairs = at_least(kickers, 2);
  return full == ANY_CARDS || (full == ONLY_PAIRS && kickers == 2 * pairs && (width == 1 || is_run(pairs, rules)));
}

inline Combo with_kickers(Tally mask, Tally kickers, const Rules& rules) {
  int width = bits(mask), carried = size(kickers);
  return combo(width > 1 ? PLANE : TRIPLE + carried, width, highest(mask), 3 * mask + kickers, 3 * mask,
               rules.carry.is_short && carried < 2 * width);
}

inline int readings(Tally t, const Rules& rules, bool last_hand, Combo* found) {
  Tally bomb = bombs_in(t, rules), mask = at_least(t, 1);
  int n = 0, width = bits(mask), top = highest(t), cards = size(t);
  if (bomb && size(bomb) <= 4 && size(t - bomb) <= (rules.bomb_kicker != NEVER)) {
    if (t != bomb || last_hand || rules.bomb_kicker != MUST) return found[0] = bomb_of(bomb, t - bomb, rules), 1;
    if (cards == 4) return 0;
  }
  if (width == 1 && cards <= 2) return found[0] = combo(cards == 1 ? SINGLE : PAIR, 1, top, t, t), 1;
  if (is_run(mask, rules)) {
    if (t == mask && width >= rules.shortest_straight) found[n++] = combo(STRAIGHT, width, top, t, t);
    else if (t == 2 * mask) found[n++] = combo(PAIR_CHAIN, width, top, t, t);
    else if (t == 3 * mask && rules.triple_chain) found[n++] = combo(TRIPLE_CHAIN, width, top, t, t);
  } else if (rules.low_straights && t == mask) {
    int best = -1;
    each_low_straight(mask, rules.shortest_straight,
                      [&](Tally run, int high) { if (run == t) best = std::max(best, high); });
    if (best >= 0) found[n++] = combo(STRAIGHT, width, best, t, t);
  }
  if (Tally four = t & 4 * EACH; four && rules.four_with >> (cards - 4) & 1)
    found[n++] = combo(FOUR_ONE + cards - 5, 1, highest(four), t, four);
  Tally widest[6] = {};
  each_triple_body(t, rules.top_of_runs, [&](Tally body, int) {
    if (may_carry(bits(body), t - 3 * body, rules)) widest[bits(body)] = body;
  });
  for (bool is_short : {false, true})
    for (int wide = 5; wide; wide--)
      if (widest[wide])
        if (Combo c = with_kickers(widest[wide], t - 3 * widest[wide], rules); c.is_short == is_short) found[n++] = c;
  return n;
}

inline bool answers(const Combo& c, const Combo& over) {
  return (c.kind == over.kind || (c.is_short && over.kind == TRIPLE_TWO)) && c.width == over.width;
}

// `over` is a pass on a lead.
struct Position {
  const Rules& rules;
  Tally hand;
  Combo over;
  bool guarding;

  bool drops_guard(const Combo& c) const {
    const Combo& single = c.kind == PASS ? over : c;
    return guarding && single.kind == SINGLE &&
           single.top < highest(rules.split_bombs ? hand : hand - bombs_in(hand, rules));
  }

  bool judge(Tally play, Combo& c) const {
    Combo found[8];
    int n = readings(play, rules, play == hand, found), at = 0;
    if (n && over.kind != PASS && (found[0].kind != BOMB || over.kind == BOMB)) {
      while (at < n && !answers(found[at], over)) at++;
      if (at < n && found[at].power() <= over.power()) return false;
    }
    if (at == n) return false;
    c = found[at];
    if (c.is_short && (play != hand || !rules.allows_short[over.kind != PASS][c.width > 1])) return false;
    Tally loose = c.kind == BOMB || is_four(c.kind) ? c.tally - c.body : c.tally;
    if (!rules.split_bombs && at_least(loose, 1) & at_least(bombs_in(hand, rules), 1)) return false;
    return !(rules.guard == FORCED && drops_guard(c));
  }

  void legal(std::vector<Combo>& plays) const {
    plays.clear();
    bool lead = over.kind == PASS;
    // Only a bomb, a run of triples, a last bare triple or a straight of every rank can be reached in two ways.
    bool repeats = bombs_in(hand, rules) || bits(at_least(hand, 3)) > 1 || size(hand) == 3 || at_least(hand, 1) == EACH;
    auto offer = [&](Tally play) {
      Combo c;
      if (!judge(play, c)) return;
      if (repeats)
        for (const Combo& known : plays)
          if (known.tally == play) return;
      plays.push_back(c);
    };
    const Kind alone[] = {SINGLE, PAIR, TRIPLE}, chain[] = {STRAIGHT, PAIR_CHAIN, TRIPLE_CHAIN};
    for (int copies = 1; copies <= 3; copies++) {
      Tally mask = at_least(hand, copies);
      if (lead || over.kind == alone[copies - 1])
        each_rank(mask, [&](int rank) { if (rank > over.top) offer(copies * one(rank)); });
      if (!lead && over.kind != chain[copies - 1]) continue;
      auto run = [&](Tally ranks, int) { if (lead || bits(ranks) == over.width) offer(copies * ranks); };
      each_run(mask, copies == 1 ? rules.shortest_straight : 2, rules.top_of_runs, run);
      if (copies == 1 && rules.low_straights) each_low_straight(mask, rules.shortest_straight, run);
    }
    if (lead || (over.kind >= TRIPLE && over.kind <= PLANE))
      each_triple_body(hand, rules.top_of_runs, [&](Tally mask, int top) {
        int width = bits(mask);
        if (!lead && (top <= over.top || width != over.width)) return;
        Tally body = 3 * mask, rest = hand - body, pairs = at_least(rest, 2);
        if (rules.carry.is_short) return each_subset(rest, std::min(2 * width, size(rest)), body, offer);
        if (full_load(width, rules) == ANY_CARDS) each_subset(rest, 2 * width, body, offer);
        else if (width == 1) each_rank(pairs, [&](int rank) { offer(body + 2 * one(rank)); });
        else each_run(pairs, 2, rules.top_of_runs, [&](Tally run, int) { if (bits(run) == width) offer(body + 2 * run); });
        if (width == 1 && rules.carry.one) each_subset(rest, 1, body, offer);
      });
    Tally bombs = bombs_in(hand, rules);
    int carried = 1 | 1 << (rules.bomb_kicker != NEVER) | (lead || is_four(over.kind) ? rules.four_with : 0);
    each_rank(at_least(bombs, 1), [&](int rank) {
      Tally bomb = bombs & 15 * one(rank);
      for (int kickers = 0; kickers <= 3; kickers++)
        if (carried >> kickers & 1) each_subset(hand - bomb, kickers, bomb, offer);
      if (rules.triple_bomb) offer(3 * one(rank));
    });
    if (!lead && !(rules.must_play && !plays.empty()) && !(rules.guard == FORCED && drops_guard({})))
      plays.push_back({});
  }
};
