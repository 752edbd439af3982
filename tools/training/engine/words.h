// The words that the rollout policy reads: `Playouts.table_words` and `Moves.words_of` of game/bots/master again.
#pragma once
#include "deal.h"

constexpr int TABLE_WORDS = 5;

inline void table_words(const Deal& deal, Tally* words) {
  constexpr Tally STARTED = Tally(1) << 40, LEADING = Tally(1) << 41;
  int seats = deal.rules.players, steps[] = {1, seats - 1, 2};
  std::fill_n(words, TABLE_WORDS, 0);
  words[0] = deal.unseen(), words[1] = deal.rules.told | (deal.yet_to_escape(deal.turn) ? 0 : STARTED);
  for (int place = 0; place < seats - 1; place++) {
    int seat = deal.after(deal.turn, steps[place]);
    const Tells& told = deal.tells[seat];
    Tally& word = words[2 + place];
    for (int shape = 0; shape < SHAPES; shape++) {
      if (told.declined[shape] == RANKS) continue;
      word |= Tally(1) << 3 * RANKS;
      if (shape <= AS_TRIPLE) word |= Tally((1 << RANKS) - (1 << told.declined[shape])) << RANKS * shape;
    }
    if (!deal.yet_to_escape(seat)) word |= STARTED;
    if (deal.over.kind != PASS && seat == deal.owner) word |= LEADING;
    word |= Tally((1 << deal.cards(seat)) - 1) << 42;
  }
}

inline Tally word_of(const Combo& c) {
  if (!c.tally) return 0;
  Tally flags = 1 << c.kind | c.is_small << TRIPLE | 1 << (PASS + 1 + c.top);
  return c.top | c.width << 4 | count(c.body, c.top) << 8 | flags << 12;
}

// A pass is described by the play that it leaves standing.
inline void play_words(const Deal& deal, const Combo& c, Tally* words) {
  words[0] = deal.hands[deal.turn] - c.tally;
  words[1] = c.tally ? word_of(c) : word_of(deal.over) | Tally(1) << (12 + PASS);
}
