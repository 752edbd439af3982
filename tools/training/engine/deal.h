// One deal, with what each seat has shown so far (game/bots/master/observed_play.py) kept up to date play by play.
#pragma once
#include "rules.h"

enum Shape { AS_SINGLE, AS_PAIR, AS_TRIPLE, AS_STRAIGHT, AS_CHAIN, AS_PLANE, AS_BOMB, AS_OTHER, SHAPES };

inline int shape_of(const Combo& c) {
  constexpr Shape BY_KIND[] = {AS_SINGLE, AS_PAIR,  AS_STRAIGHT, AS_CHAIN, AS_PLANE, AS_TRIPLE, AS_TRIPLE,
                               AS_TRIPLE, AS_PLANE, AS_OTHER,    AS_OTHER, AS_OTHER, AS_BOMB};
  return c.is_short ? AS_OTHER : BY_KIND[c.kind];
}

struct Tells {
  Tally played = 0, skipped[2] = {};
  int8_t declined[SHAPES], led[SHAPES], kicker = -1, last_lead = -1;
  int8_t passed[PASS][RANKS + 1];  // counting._passes, by kind and width.
  int8_t bomb_limit = TWO;  // A power.

  Tells() {
    std::fill_n(declined, SHAPES, RANKS);
    std::fill_n(led, SHAPES, -1);
    std::fill_n(&passed[0][0], sizeof passed, TWO);
  }
};

struct Deal {
  const Rules& rules;
  Tally hands[MOST_SEATS] = {}, gone = 0;
  Tells tells[MOST_SEATS];
  Combo over;
  int turn = 0, owner = 0, winner = -1, bombs = 0, cash[MOST_SEATS] = {}, to_escape[MOST_SEATS] = {1, 1, 1, 1};

  int after(int seat, int steps = 1) const { return (seat + steps) % rules.players; }
  int cards(int seat) const { return size(hands[seat]); }
  Tally unseen() const { return rules.deck - gone - hands[turn]; }
  Position position() const { return {rules, hands[turn], over, cards(after(turn)) == 1}; }
  int factor(int more_bombs) const { return rules.doubling ? 1 << std::min<int>(bombs + more_bombs, rules.bomb_cap) : 1; }

  bool yet_to_escape(int seat) const { return to_escape[seat] > 0; }
  bool too_many(int cards) const { return rules.shutout_at && cards >= rules.shutout_at; }
  bool shut_out(int seat) const { return yet_to_escape(seat) || too_many(cards(seat)); }
  // Whether 春天 is still open to the seat.
  bool spring_for(int seat) const { return rules.spring && tells[seat].played == gone; }

  // Before bombs and 春天 double it.
  int debt(int left, bool unescaped) const {
    int near = rules.near_shutout && left >= 13 ? 2 : 1;
    return (left == 1 && rules.last_card_free ? 0 : left) * (unescaped || too_many(left) ? rules.shutout : near);
  }
  int debt(int seat) const { return debt(cards(seat), yet_to_escape(seat)); }

  int owed(int seat) const { return debt(seat) * factor(0) << spring_for(winner); }

  bool risks_liability(const Combo& c) const {
    if (rules.guard != LIABLE || !position().drops_guard(c)) return false;
    return c.tally ? highest(unseen()) > c.top : owner != after(turn) && highest(unseen()) > over.top;
  }

  void play(const Combo& c) {
    note(c, tells[turn]);
    if (c.tally && (gone || !rules.reverse_shutout)) to_escape[turn]--;
    if (c.tally) hands[turn] -= c.tally, gone += c.tally, over = c, owner = turn, bombs += c.kind == BOMB;
    if (!hands[turn]) winner = turn;
    turn = after(turn);
    if (owner != turn && winner < 0) return;
    int value = over.is_small ? (rules.bomb_value + 1) / 2 : rules.bomb_value;
    if (over.kind == BOMB && !rules.doubling)
      for (int seat = 0; seat < rules.players; seat++) cash[seat] += value * (seat == owner ? rules.players - 1 : -1);
    over = {};
  }

 private:
  void note(const Combo& c, Tells& told) const {
    if (!c.tally) {
      told.declined[shape_of(over)] = std::min(told.declined[shape_of(over)], over.top);
      if (!rules.must_play) return;
      told.passed[over.kind][over.width] = std::min(told.passed[over.kind][over.width], over.top);
      told.bomb_limit = std::min<int>(told.bomb_limit, over.kind == BOMB ? over.power() : -RANKS - 1);
      return;
    }
    told.played += c.tally;
    told.kicker = std::max<int>(told.kicker, highest(c.tally - c.body));
    if (over.kind == PASS) told.led[told.last_lead = shape_of(c)] = c.top;
    else if (c.kind <= PAIR) told.skipped[c.kind] |= EACH & (one(c.top) - one(over.top + 1));
  }
};
