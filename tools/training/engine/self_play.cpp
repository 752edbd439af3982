// Plays deals, turns them into examples with λ-returns, and learns from them. native.py is the caller.
#include <numeric>
#include <random>
#include <utility>

#include "normal.h"
#include "valuer.h"
#include "words.h"

namespace {

constexpr int KICKERS_WEIGHED = 4, REMEMBERED = 1 << 15;
// Weighing every choice of kickers now and then corrects those that the network overrates.
constexpr double SHARE_UNPRUNED = 0.08;
constexpr double SHARE_OF_FORCED_TURNS = 0.25, SHARE_OF_SHORT_DEALS = 0.03;
constexpr double SHARE_PLAIN = 0.12, SHARE_CARELESS = 0.13;

// Without a network, it is `normal` or else a plain player.
struct Player {
  const Network* network;
  bool normal = false;
};
using Seating = std::array<Player, MOST_SEATS>;

// Filled by native.py, field for field.
struct Settings {
  double temperature, blunders, trace, normals;
};

struct Example {
  Inputs inputs;
  Outcome target;
};

struct Step {
  Inputs inputs;
  Outcome chosen, best;
  int seat, cash, factor;
};

struct Trainer {
  std::mt19937_64 rng;
  Planner planner;
  std::vector<Example> examples{REMEMBERED};
  int64_t made = 0;
  std::vector<Step> steps;
  std::vector<Combo> plays;
  std::vector<Outcome> outcomes;
  std::vector<std::pair<double, Combo>> priced;

  double chance() { return (rng() >> 11) * 0x1p-53; }

  Deal shuffled(const Rules& rules) {
    int pack[52], n = 0;
    for (int card = 0; card < 52; card++)
      if (rules.pack >> card & 1) pack[n++] = card;
    for (int i = n - 1; i; i--) std::swap(pack[i], pack[rng() % (i + 1)]);
    Deal deal{rules};
    int dealt = rules.players * rules.hand_size;
    for (int i = 0; i < dealt; i++) deal.hands[i / rules.hand_size] += one(pack[i] / 4);
    bool any_seat = rules.first_lead == RANDOM || (rules.winner_leads && rng() % 2);
    auto order = [&](int card) {
      return std::pair(rules.first_lead != LOWEST && card % 4 != (rules.first_lead == SPADE ? 0 : 3), card);
    };
    deal.turn = any_seat ? rng() % rules.players
                         : (std::ranges::min_element(pack, pack + dealt, {}, order) - pack) / rules.hand_size;
    return deal;
  }

  // Puzzles and tests start from short hands with nothing played, which a full deal never leads to.
  Deal dealt(const Rules& rules) {
    Deal deal = shuffled(rules);
    if (chance() >= SHARE_OF_SHORT_DEALS) return deal;
    for (int seat = 0; seat < deal.rules.players; seat++)
      for (int kept = 1 + rng() % 12; deal.cards(seat) > kept;)
        if (int rank = rng() % RANKS; int(rng() % 4) < count(deal.hands[seat], rank)) deal.hands[seat] -= one(rank);
    return deal;
  }

  void list_plays(const Deal& deal) {
    deal.position().legal(plays);
    if (deal.cards(deal.after(deal.turn)) == 1)
      std::erase_if(plays, [&](const Combo& c) { return deal.risks_liability(c); });
  }

  void prune_kickers(const Deal& deal) {
    size_t kept = 0;
    for (size_t from = 0, to; from < plays.size(); from = to) {
      for (to = from; to < plays.size() && plays[to].body == plays[from].body && plays[to].kind == plays[from].kind;) to++;
      size_t most = is_four(plays[from].kind) ? 2 : KICKERS_WEIGHED;
      if (to - from > most) {
        priced.clear();
        for (size_t at = from; at < to; at++)
          priced.push_back({planner.cost(deal.hands[deal.turn] - plays[at].tally, deal.rules), plays[at]});
        std::partial_sort(priced.begin(), priced.begin() + most, priced.end(), [](auto& a, auto& b) {
          return std::pair(a.first, a.second.tally) < std::pair(b.first, b.second.tally);
        });
        for (size_t at = 0; at < most; at++) plays[kept++] = priced[at].second;
      } else {
        for (size_t at = from; at < to; at++) plays[kept++] = plays[at];
      }
    }
    plays.resize(kept);
  }

  // The learning curve's yardstick, which follows its plan from the bottom up and counts nothing.
  Combo plain_play(const Deal& deal) {
    Tally hand = deal.hands[deal.turn];
    bool lead = deal.over.kind == PASS, guarding = deal.position().guarding;
    Combo best;
    double least = 1e9;
    for (const Combo& c : plays) {
      if (c.tally == hand) return c;
      double price = planner.cost(hand - c.tally, deal.rules) + 0.02 * c.top + (c.tally ? 0 : 0.5);
      if (lead) price += Planner::cost_of(c, deal.rules) + 0.04 * c.top - 0.03 * size(c.tally);
      if (lead) price += 2 * (c.kind == BOMB || (guarding && c.kind == SINGLE));
      if (price < least) least = price, best = c;
    }
    return best;
  }

  Combo network_play(const Deal& deal, const Network& network, const Settings& settings) {
    if (plays.size() == 1 && chance() > SHARE_OF_FORCED_TURNS) return plays[0];
    bool blunder = chance() < settings.blunders;
    if (settings.temperature && chance() > SHARE_UNPRUNED) prune_kickers(deal);  // A measurement weighs them all.
    Step& step = steps.emplace_back();
    Valuer valuer(deal, planner, network, step.inputs);
    float most = -1e9, most_noisy = -1e9;
    int best = 0, chosen = 0;
    outcomes.resize(plays.size());
    for (size_t at = 0; at < plays.size(); at++) {
      outcomes[at] = valuer.of(plays[at]);
      float worth = points(outcomes[at]);
      if (worth > most) most = worth, best = at;
      if (settings.temperature) worth -= settings.temperature * std::log(-std::log(float(chance()) * 0.999999f + 1e-9f));
      if (worth > most_noisy) most_noisy = worth, chosen = at;
    }
    if (blunder) chosen = rng() % plays.size();
    const Combo& c = plays[chosen];
    if (c.tally == deal.hands[deal.turn]) step.inputs.n = 0;  // Going out is counted exactly, so there is nothing to learn.
    else valuer.describe(c);
    step.chosen = outcomes[chosen], step.best = outcomes[best];
    step.seat = deal.turn, step.cash = deal.cash[deal.turn], step.factor = deal.factor(c.kind == BOMB);
    return c;
  }

  Combo normal_play(const Deal& deal) { return plays.size() == 1 ? plays[0] : Normal(deal, planner).choice(plays); }

  // One seat is always the network's.
  Seating seated(const Deal& deal, const Network* network, double normals) {
    Seating seating{{{network}, {network}, {network}, {network}}};
    if (!normals) return seating;
    for (int first = rng() % deal.rules.players, step = 1; step < deal.rules.players; step++)
      if (chance() < normals) seating[deal.after(first, step)] = {nullptr, true};
    return seating;
  }

  Deal play_out(Deal deal, const Seating& seating, const Settings& settings) {
    steps.clear();
    while (deal.winner < 0) {
      list_plays(deal);
      auto [network, normal] = seating[deal.turn];
      deal.play(network ? network_play(deal, *network, settings) : normal ? normal_play(deal) : plain_play(deal));
    }
    return deal;
  }

  // A turn's target is the best value of the seat's next turn, plus a share of the surprise that came after it.
  // Exploring therefore costs the earlier turns nothing.
  void remember(const Deal& ended, float trace) {
    Outcome later[MOST_SEATS];
    for (int seat = 0; seat < ended.rules.players; seat++) later[seat] = outcome_of(ended, seat, 0);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
      Outcome target = later[step->seat];
      target[CASH] -= step->cash;
      for (int head = 0; head < HEADS; head++)
        later[step->seat][head] = step->best[head] + trace * (target[head] - step->chosen[head]);
      later[step->seat][CASH] += step->cash;
      if (!step->inputs.n) continue;
      for (int head = 0; head < HEADS; head++) target[head] /= unit(head, step->factor, ended.rules);
      examples[made++ % REMEMBERED] = {step->inputs, target};
    }
  }
};

}  // namespace

extern "C" {

Trainer* new_trainer(uint64_t seed) { return new Trainer{std::mt19937_64(seed)}; }
void free_trainer(Trainer* trainer) { delete trainer; }

// Plays deals, under rules drawn from the list, until there are `wanted` new examples. Returns how many it took.
int64_t play(Trainer* t, const Network* network, const Rules* rules, int64_t choices, const Settings* settings,
             int64_t wanted) {
  int64_t deals = 0;
  for (int64_t goal = t->made + wanted; t->made < goal; deals++) {
    Deal deal = t->dealt(rules[t->rng() % choices]);
    t->remember(t->play_out(deal, t->seated(deal, network, settings->normals), *settings), settings->trace);
  }
  return deals;
}

// Writes the gradient over a random batch of recent examples, and returns their mean squared error in points.
double gradient(Trainer* t, const Network* network, Network* sum, int64_t batch) {
  double squares = 0;
  auto draw = [&] { return &t->examples[t->rng() % std::min<int64_t>(t->made, REMEMBERED)]; };
  const Example* next = draw();
  for (int64_t done = 0; done < batch; done++) {
    const Example& example = *std::exchange(next, draw());
    for (size_t byte = 0; byte < sizeof(Example); byte += 64) __builtin_prefetch((const char*)next + byte);
    Trace trace;
    network->finish(network->bias1, example.inputs.index, example.inputs.value, example.inputs.n, trace);
    Outcome error, slope;
    for (int head = 0; head < HEADS; head++) error[head] = trace.out[head] - example.target[head];
    // The total decides the play, so it counts for more than its parts.
    float total = points(error), sign[] = {1, -1, 1, 0};
    for (int head = 0; head < HEADS; head++) slope[head] = (sign[head] * total + (head == WIN ? 1 : 0.3) * error[head]) / batch;
    network->add_gradient(example.inputs, trace, slope.data(), *sum);
    squares += total * total;
  }
  return POINTS * POINTS * squares / batch;
}

// One step of Adam with weight decay, which also clears the gradient and moves the running average of the weights.
void descend(float* __restrict weights, float* __restrict slope, float* __restrict mean, float* __restrict square,
             float* __restrict average, int64_t n, float rate) {
  for (int64_t i = 0; i < n; i++) {
    mean[i] = 0.9f * mean[i] + 0.1f * slope[i] + 1e-20f;  // The tiny terms keep slow denormal numbers away.
    square[i] = 0.998f * square[i] + 0.002f * slope[i] * slope[i] + 1e-14f;
    weights[i] -= rate * (mean[i] / std::sqrt(square[i]) + 0.02f * weights[i]);
    average[i] += 0.002f * (weights[i] - average[i]);
    slope[i] = 0;
  }
}

// For each deal, the network's points and wins over all the seats, at a table of its rival, or else of `normal` or
// plain players.
void measure(const Network* network, const Network* rival, int64_t normal, const Rules* rules, int64_t deals,
             double (*results)[2]) {
  static Trainer t;
  for (int64_t n = 0; n < deals; n++) {
    t.rng.seed(n);
    Deal deal = t.shuffled(*rules);
    for (int seat = 0; seat < rules->players; seat++) {
      Seating seating;
      seating.fill({rival, normal > 0});
      seating[seat] = {network};
      Outcome o = outcome_of(t.play_out(deal, seating, {}), seat, 0);
      results[n][0] += points(o) / rules->players, results[n][1] += o[WIN] / POINTS / rules->players;
    }
  }
}

// Plays until it has written `wanted` choices for the rollout policy to imitate, each with `options` plays at most: the best
// few, and others at random. With a `lift`, `normal`'s choice is put that many points above the best. Returns how many
// deals it took.
int64_t teach(Trainer* t, const Network* network, const Rules* rules, int64_t choices, const Settings* settings,
              float lift, int64_t wanted, int64_t options, Tally* tables, int64_t* sizes, Tally* plays, float* worth) {
  int64_t deals = 0;
  for (std::vector<int> order; wanted; deals++) {
    Deal deal = t->dealt(rules[t->rng() % choices]);
    for (t->steps.clear(); wanted && deal.winner < 0;) {
      t->list_plays(deal);
      Combo chosen = t->plays.size() > 1 ? t->network_play(deal, *network, *settings) : t->plays[0];
      if (t->plays.size() > 1) {
        if (bool follows = settings->normals && t->chance() < settings->normals; follows || lift) {
          Combo normal = t->normal_play(deal);
          Outcome& outcome = t->outcomes[std::ranges::find(t->plays, normal.tally, &Combo::tally) - t->plays.begin()];
          if (lift) outcome = {points(std::ranges::max(t->outcomes, {}, points)) + lift};
          if (follows) chosen = normal;
        }
        order.resize(t->plays.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int at) { return -points(t->outcomes[at]); });
        int kept = *sizes++ = std::min<int>(options, order.size());
        for (int at = 0; at < kept; at++, plays += 2) {
          if (at >= options / 2) std::swap(order[at], order[at + t->rng() % (order.size() - at)]);
          play_words(deal, t->plays[order[at]], plays);
          *worth++ = points(t->outcomes[order[at]]);
        }
        table_words(deal, tables);
        tables += TABLE_WORDS, wanted--;
      }
      deal.play(chosen);
    }
  }
  return deals;
}

// Plays deals for the belief network to read. Each turn gets a row: the fields of evidence.py's `Turns`, whether there
// was a choice, and every hand from the mover's on. A share of the seats are `normal`, and some of the rest careless or
// plain, so that it learns to read others than the Master.
void watch(Trainer* t, const Network* network, const Rules* rules, int64_t choices, float normals, int64_t deals,
           int64_t room, int64_t* drawn, Tally (*rows)[8 + MOST_SEATS]) {
  constexpr Settings CAREFUL{0.2, 0.003}, CARELESS{1.0, 0.03};
  for (int64_t n = 0; n < deals; n++, rows += room) {
    Deal deal = t->dealt(rules[drawn[n] = t->rng() % choices]);
    double style[MOST_SEATS];
    for (double& each : style) each = (t->chance() - normals) / (1 - normals);
    t->steps.clear();
    for (int64_t turn = 0; turn < room && deal.winner < 0; turn++) {
      t->list_plays(deal);
      int me = deal.turn, seats = deal.rules.players;
      bool choice = t->plays.size() > 1, follows = deal.over.tally;
      Combo c = !choice                  ? t->plays[0]
                : style[me] < 0           ? t->normal_play(deal)
                : style[me] < SHARE_PLAIN ? t->plain_play(deal)
                                          : t->network_play(deal, *network, style[me] < 1 - SHARE_CARELESS ? CAREFUL : CARELESS);
      Tally row[] = {c.tally, c.body, word_of(c), word_of(deal.over), Tally(follows * ((deal.owner + seats - me) % seats)),
                     Tally(follows * deal.cards(deal.owner)), Tally(deal.cards(deal.after(me))), choice};
      std::ranges::copy(row, rows[turn]);
      for (int step = 0; step < seats; step++) rows[turn][8 + step] = deal.hands[deal.after(me, step)];
      deal.play(c);
    }
  }
}

// A second opinion on the search. After the history, the seat in turn makes each play over each layout of the hands that
// are left, and the network plays on for everyone. Writes the seat's points from then on. A play is its cards, its body,
// its kind, its width and its top.
void play_on(const Network* network, const Rules* rules, int64_t first, const int64_t (*turns)[5], int64_t made,
             int64_t plays, const Tally* layouts, int64_t laid, double* results) {
  static Trainer t;
  auto read = [&](int64_t at) {
    auto [tally, body, kind, width, top] = turns[at];
    return kind == BOMB ? bomb_of(body, tally - body, *rules) : combo(kind, width, top, tally, body);
  };
  int seats = rules->players;
  for (int64_t n = 0; n < laid; n++) {
    Deal deal{*rules};
    std::copy_n(layouts + n * seats, seats, deal.hands);
    deal.turn = first;
    for (int64_t at = 0; at < made; at++) deal.hands[(first + at) % seats] += turns[at][0];
    for (int64_t at = 0; at < made; at++) deal.play(read(at));
    for (int64_t play = 0; play < plays; play++) {
      Deal on = deal;
      for (Combo c = read(made + play); on.play(c), on.winner < 0; t.steps.clear()) {
        t.list_plays(on);
        t.prune_kickers(on);
        c = t.plays.size() > 1 ? t.network_play(on, *network, {}) : t.plays[0];
      }
      double& result = results[play * laid + n] = points(outcome_of(on, deal.turn, deal.cash[deal.turn]));
      int next = deal.after(deal.turn);
      bool at_once = on.winner == next && on.gone == deal.gone + turns[made + play][0] + deal.hands[next] &&
                     deal.risks_liability(read(made + play)) && highest(deal.hands[next]) > std::max<int>(deal.over.top, turns[made + play][4]);
      for (int other = 0; at_once && other < seats; other++) result -= (other != deal.turn) * on.owed(other);
    }
  }
}

// For the test that pins this engine's rules to the game's. Writes a row for each legal play at each turn: the turn, the
// cards, the kind, the width, the power and whether it risks 包赔. Returns how many, or -1, and writes each seat's points.
int64_t replay(const Rules* rules, const Tally* hands, int64_t first, const Tally* history, int64_t turns,
               int64_t (*rows)[6], int64_t room, double* result) {
  Deal deal{*rules};
  std::copy_n(hands, rules->players, deal.hands);
  deal.turn = first;
  std::vector<Combo> plays;
  int64_t written = 0;
  for (int64_t turn = 0; turn < turns; turn++) {
    deal.position().legal(plays);
    auto made = std::ranges::find(plays, history[turn], &Combo::tally);
    if (made == plays.end() || written + int64_t(plays.size()) > room) return -1;
    for (const Combo& c : plays) {
      int64_t row[] = {turn, int64_t(c.tally), c.kind, c.width, c.power(), deal.risks_liability(c)};
      std::ranges::copy(row, rows[written++]);
    }
    deal.play(*made);
  }
  for (int seat = 0; seat < rules->players; seat++) result[seat] = points(outcome_of(deal, seat, 0));
  return written;
}

// For the test that pins this engine's `normal` to the game's. Writes its choice at each turn of the history.
void choose_normally(const Rules* rules, const Tally* hands, int64_t first, const Tally* history, int64_t turns,
                     Tally* choices) {
  static Trainer t;
  Deal deal{*rules};
  std::copy_n(hands, rules->players, deal.hands);
  deal.turn = first;
  for (int64_t turn = 0; turn < turns; turn++) {
    t.list_plays(deal);
    choices[turn] = t.normal_play(deal).tally;
    Combo c;
    if (history[turn]) deal.position().judge(history[turn], c);
    deal.play(c);
  }
}

// For the test that pins this engine's inputs to the game's. After the given plays, writes a row for each legal play:
// its cards, whether it risks 包赔, the network's heads, then every input; and the rollout policy's words, the table's first.
int64_t inspect(const Network* network, const Rules* rules, const Tally* hands, int64_t first, const Tally* history,
                int64_t turns, double* rows, int64_t room, int64_t width, Tally* words) {
  static Planner planner;
  Deal deal{*rules};
  std::copy_n(hands, rules->players, deal.hands);
  deal.turn = first;
  for (int64_t turn = 0; turn < turns; turn++) {
    Combo c;
    if (history[turn] && !deal.position().judge(history[turn], c)) return -1;
    deal.play(c);
  }
  std::vector<Combo> plays;
  deal.position().legal(plays);
  if (int64_t(plays.size()) > room) return -1;
  Features features(deal, planner);
  table_words(deal, words);
  words += TABLE_WORDS;
  for (const Combo& c : plays) {
    play_words(deal, c, words);
    words += 2;
    rows[0] = c.tally, rows[1] = deal.risks_liability(c);
    if (c.tally != deal.hands[deal.turn]) {
      Inputs f;
      Trace trace;
      features.of_table(f);
      features.of_play(c, f);
      network->finish(network->bias1, f.index, f.value, f.n, trace);
      std::copy_n(trace.out, HEADS, rows + 2);
      for (int i = 0; i < f.n; i++) rows[2 + HEADS + f.index[i]] += f.value[i];
    }
    rows += width;
  }
  return plays.size();
}
}
