// The words that the rollout policy reads: `Playout.words` and `Options.words` of game/bots/master again.
#pragma once
#include "deal.h"

constexpr int TABLE_WORDS = 5;

inline void table_words(const Deal& deal, Tally* words) {
  constexpr Tally STARTED = Tally(1) << 40, LEADING = Tally(1) << 41;
  int seats = deal.rules.players, steps[] = {1, seats - 1, 2};
  std::fill_n(words, TABLE_WORDS, 0);
  words[0] = deal.unseen(), words[1] = deal.rules.told | (deal.shut_out(deal.turn) ? 0 : STARTED);
  for (int place = 0; place < seats - 1; place++) {
    int seat = deal.after(deal.turn, steps[place]);
    const Tells& told = deal.tells[seat];
    Tally& word = words[2 + place];
    for (int shape = 0; shape < SHAPES; shape++) {
      if (told.declined[shape] == RANKS) continue;
      word |= Tally(1) << 3 * RANKS;
      if (shape <= AS_TRIPLE) word |= Tally((1 << RANKS) - (1 << told.declined[shape])) << RANKS * shape;
    }
    if (!deal.shut_out(seat)) word |= STARTED;
    if (deal.over.kind != PASS && seat == deal.owner) word |= LEADING;
    word |= Tally((1 << deal.cards(seat)) - 1) << 42;
  }
}

inline void play_words(const Deal& deal, const Combo& c, Tally* words) {
  Tally flags = 1 << c.kind | 1 << (PASS + 1 + c.top);
  words[0] = deal.hands[deal.turn] - c.tally;
  words[1] = c.tally ? c.top | c.width << 4 | count(c.body, c.top) << 8 | flags << 12 : 0;
}
