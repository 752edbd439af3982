// game/bots/normal.py again, with outlook.py, points.py and sure_win.py, as an opponent to practise against.
// It has no rule for kickers and never puts off a sure win, so it plays as `normal` only where no play carries any.
#pragma once
#include <numeric>
#include <tuple>

#include "counting.h"
#include "plan.h"

class Normal {
 public:
  Normal(const Deal& deal, Planner& planner)
      : deal(deal), rules(deal.rules), planner(planner), counted(deal), hand(deal.hands[deal.turn]),
        guarding(deal.position().guarding) {
    for (int step = 1; step < rules.players; step++) shortest = std::min(shortest, deal.cards(deal.after(deal.turn, step)));
  }

  // The plays are the legal ones that do not risk 包赔.
  Combo choice(std::vector<Combo> plays) {
    if (keep(plays, [&](auto& c) { return c.tally && wins_by(c, hand); }))
      return std::ranges::min(plays, {}, [&](auto& c) { return order_of_a_sure_win(c); });
    bool can_stop = std::ranges::any_of(plays, [&](auto& c) { return c.tally && (c.kind != BOMB || !rules.doubling); });
    if (can_stop && deal.cards(deal.owner) == 1) keep(plays, [](auto& c) { return c.tally > 0; });
    keep(plays, [&](auto& c) { return !spoils_a_bomb(c); });
    if (deal.over.kind == PASS) keep_sensible_leads(plays);
    return plays.size() == 1 ? plays[0] : std::ranges::max(plays, {}, [&](auto& c) { return points_of(c); });
  }

 private:
  static constexpr int SEARCHED_IN_FULL = 8, LEADS_WEIGHED = 8, NEARLY_OUT = 2;
  const Deal& deal;
  const Rules& rules;
  Planner& planner;
  Count counted;
  Tally hand;
  bool guarding;
  int shortest = 99;
  Combo groups[16];

  // Unless that would leave none.
  template <class F> static bool keep(std::vector<Combo>& plays, F wanted) {
    size_t kept = 0;
    for (const Combo& c : plays)
      if (wanted(c)) plays[kept++] = c;
    if (kept) plays.resize(kept);
    return kept;
  }

  int plan_after(const Combo& c) { return planner.groups(hand - c.tally, rules, groups); }
  double share_above(int rank) const { return double(size(deal.unseen() >> 4 * (rank + 1))) / size(deal.unseen()); }
  int cash_for(const Combo& c) const { return c.kind != BOMB || rules.doubling ? 0 : (rules.bomb_value + c.is_small) >> c.is_small; }

  bool wins_by(const Combo& c, Tally held) {
    if (c.tally == held) return true;
    if (counted.beaten(c).anyone) return false;
    Position lead{rules, held - c.tally, {}, guarding};
    auto wins = [&](const Combo& next) { return wins_by(next, lead.hand); };
    if (size(lead.hand) <= SEARCHED_IN_FULL) {
      std::vector<Combo> leads;
      lead.legal(leads);
      return std::ranges::any_of(leads, wins);
    }
    Combo next, planned[16];
    if (lead.judge(lead.hand, next)) return true;
    for (int at = 0, n = planner.groups(lead.hand, rules, planned); at < n; at++)
      if (lead.judge(planned[at].tally, next) && !counted.beaten(next).anyone) return wins(next);
    return false;
  }

  std::tuple<int, int, int> order_of_a_sure_win(const Combo& c) {
    auto worth = [&](const Combo& group) { return rules.doubling ? group.kind == BOMB : cash_for(group); };
    int n = plan_after(c), bombs = worth(c);
    for (int at = 0; at < n; at++) bombs += worth(groups[at]);
    return {-bombs, n, -size(c.tally)};
  }

  bool spoils_a_bomb(const Combo& c) const {
    bool whole = c.kind == BOMB && count(c.body, c.top) == count(hand, c.top);
    return at_least(c.tally - whole * c.body, 1) & at_least(bombs_in(hand, rules), 1);
  }

  void keep_sensible_leads(std::vector<Combo>& plays) {
    if (guarding && !keep(plays, [&](auto& c) { return c.kind != SINGLE || !counted.beaten(c).next; })) plays = {plays.back()};
    auto is_control = [](auto& c) { return c.kind == BOMB || (c.kind <= PAIR && c.top >= ACE); };
    if (shortest > NEARLY_OUT) keep(plays, [&](auto& c) { return !is_control(c) || plan_after(c) <= NEARLY_OUT; });
    auto detour = [&](const Combo& c) {
      return Planner::cost_of(c, rules) + planner.cost(hand - c.tally, rules) - planner.cost(hand, rules);
    };
    std::ranges::stable_sort(plays, {}, detour);
    plays.resize(std::min<size_t>(plays.size(), LEADS_WEIGHED));
    keep(plays, [&](auto& c) { return detour(c) <= 1; });
  }

  // The fields of `Outlook`, in its order.
  std::array<double, OUTLOOK> outlook(const Combo& c, int n, double bombs) {
    double totals[4][3] = {}, depths[16], retake = 0, clear = 1, weakest = 1, held = 0, lowest_depths = 0;
    auto& [singles, pairs, sets, runs] = totals;
    int lone = 0;
    for (int at = 0; at < n; at++) {
      const Combo& group = groups[at];
      double safety = 1 - counted.beaten(group).anyone, kept = 0.15 + 0.85 * safety * !group.is_short;
      clear *= kept, weakest = std::min(weakest, kept);
      if (group.kind == BOMB) continue;
      double depth = share_above(group.top), *total = totals[group.kind <= PAIR ? group.kind : group.width == 1 ? 2 : 3];
      total[0] += 1, total[1] += depth, total[2] += safety;
      if (group.kind == SINGLE) depths[lone++] = depth;
      if (group.kind == c.kind && group.width == c.width && group.top > c.top) retake = std::max(retake, (safety + 1 - depth) / 2);
    }
    clear /= weakest;
    std::sort(depths, depths + lone);
    for (int at = 0; at + 1 < lone; at++) lowest_depths += depths[at];
    bool two_cards = false, passes = !c.tally;
    for (int step = 1; step < rules.players; step++) {
      int cards = deal.cards(deal.after(deal.turn, step));
      held += cards, two_cards |= cards == 2;
    }
    auto [beaten, by_next] = passes ? Count::Chances{1, 1} : counted.beaten(c);
    double cost = planner.cost(hand - c.tally, rules), nearness = 1.0 / std::max(n, 1), holds = 1 - beaten;
    return {1, size(hand - c.tally) / 10.0, cost, nearness, 1.0 * (n == 1), singles[0], singles[1], singles[2],
            pairs[0], pairs[1], pairs[2], sets[0], sets[1], sets[2], runs[0], runs[2], bombs,
            lone ? 1 - depths[0] : 0, lone > 1 ? depths[lone - 2] : 0, clear,
            holds, holds * clear, holds * nearness, holds / shortest, passes ? 0 : share_above(c.top), 1 - by_next,
            retake * beaten, 1.0 * (c.kind == SINGLE), 1.0 * (c.kind == PAIR), 1.0 * (c.kind == BOMB),
            1.0 * passes, 1.0 * (passes && deal.owner == deal.after(deal.turn)),
            passes * 2.0 / (1 + deal.cards(deal.owner)), passes * share_above(deal.over.top),
            1.0 / shortest, held / (rules.players - 1) / 10, shortest / 10.0, rules.players - 3.0, cost / shortest,
            (shortest == 1) * lowest_depths, two_cards * pairs[1], (singles[2] + pairs[2] + sets[2] + runs[2]) / shortest};
  }

  double points_of(const Combo& c) {
    int n = plan_after(c), rivals = rules.players - 1, next = deal.after(deal.turn), bombs = 0;
    double gain = 0, later = 0;
    for (int at = 0; at < n; at++) bombs += groups[at].kind == BOMB, later += rivals * cash_for(groups[at]);
    for (int step = 1; step <= rivals; step++) gain += deal.debt(deal.after(deal.turn, step)) * deal.factor(bombs + (c.kind == BOMB));
    double loss = deal.debt(size(hand - c.tally), deal.to_escape[deal.turn] > (c.tally > 0)) * deal.factor(c.kind == BOMB);
    if (!c.tally && deal.spring_for(deal.owner)) loss *= 2;
    const Combo& top = c.tally ? c : deal.over;
    double lets_out = !c.tally && deal.owner == next ? guarding : deal.cards(next) == size(top.tally) ? counted.beaten(top).next : 0;
    double now = c.kind == BOMB ? rivals * cash_for(c) * (1 - counted.beaten(c).anyone) : 0, chances[3];
    auto ahead = outlook(c, n, bombs);
    for (int model = 0; model < 3; model++)
      chances[model] = 1 / (1 + std::exp(-std::inner_product(ahead.begin(), ahead.end(), rules.normal[model], 0.0)));
    auto [win, gained, lost] = chances;
    double going_on = win * (gain * gained + later) + (1 - win) * (0.7 * later - loss * lost);
    return now + (1 - lets_out) * going_on - lets_out * loss;
  }
};
