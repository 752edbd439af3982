"""What a play leaves behind, as the few numbers that `normal` weighs."""

from typing import NamedTuple

from game.bots.counting import Count
from game.bots.plan import plan
from game.rules.combos import Combo, Kind
from game.rules.tally import Tally, size
from game.rules.view import View


class Outlook(NamedTuple):
    """A group's *risk* is its chance of being beaten; its *depth* is the share of unseen cards above it.

    *Pressure* is one over the size of the shortest other hand.
    """

    base: float
    # The hand that is left.
    cards: float
    plan_cost: float
    nearness: float
    one_group: float
    singles: float
    single_depth: float
    single_control: float
    pairs: float
    pair_depth: float
    pair_control: float
    sets: float
    set_depth: float
    set_control: float
    runs: float
    run_control: float
    bombs: float
    best_single: float
    second_lowest_single: float
    clear_run: float
    # The play itself.
    holds: float
    holds_then_clear: float
    holds_near_the_end: float
    holds_under_pressure: float
    play_depth: float
    next_cannot_answer: float
    can_retake: float
    plays_single: float
    plays_pair: float
    plays_bomb: float
    passes: float
    passes_last: float
    passes_to_a_short_hand: float
    passes_on_low: float
    # The other hands.
    pressure: float
    rival_cards: float
    shortest_rival: float
    extra_seats: float
    cost_under_pressure: float
    singles_against_one_card: float
    pairs_against_two_cards: float
    control_under_pressure: float


def outlook(view: View, combo: Combo, hand: Tally, count: Count) -> Outlook:
    rest = hand - combo.tally
    planned = plan(rest, view.rules)
    cost, groups = planned.cost, planned.groups
    held = [rival.cards for rival in count.rivals]
    shortest = min(held)
    # How many, their depth and their control, for singles, pairs, triples and runs.
    singles, pairs, sets, runs = totals = [[0.0, 0.0, 0.0] for _ in range(4)]
    bombs, retake, safeties, single_depths = 0, 0.0, [], []
    for group in groups:
        kind, safety = group.kind, 1 - count.beaten(group)
        safeties.append(0.0 if group.short else safety)
        if kind is Kind.BOMB:
            bombs += 1
            continue
        depth = count.share_above(group.top)
        total = singles if kind is Kind.SINGLE else pairs if kind is Kind.PAIR else sets if group.width == 1 else runs
        total[0] += 1
        total[1] += depth
        total[2] += safety
        if kind is Kind.SINGLE:
            single_depths.append(depth)
        if kind is combo.kind and group.width == combo.width and group.top > combo.top:
            retake = max(retake, (safety + 1 - depth) / 2)
    single_depths.sort()
    clear = 1.0
    for safety in sorted(safeties)[1:]:  # The weakest group goes last, when being beaten no longer matters.
        clear *= 0.15 + 0.85 * safety
    nearness, over = 1 / max(len(groups), 1), view.board.to_beat
    holds = play_depth = unanswered = passes = passes_last = to_short = on_low = 0.0
    if combo.tally:
        holds, play_depth = 1 - count.beaten(combo), count.share_above(combo.top)
        unanswered = 1 - count.beaten_by(combo, count.rivals[:1])
    elif over is not None:
        passes, passes_last = 1.0, over.seat == view.board.next_seat(view.seat)
        to_short, on_low = 2 / (1 + view.board.counts[over.seat]), count.share_above(over.combo.top)
    return Outlook(
        1.0,
        size(rest) / 10,
        cost,
        nearness,
        len(groups) == 1,
        singles[0],
        singles[1],
        singles[2],
        pairs[0],
        pairs[1],
        pairs[2],
        sets[0],
        sets[1],
        sets[2],
        runs[0],
        runs[2],
        bombs,
        1 - single_depths[0] if single_depths else 0.0,
        single_depths[-2] if len(single_depths) > 1 else 0.0,
        clear,
        holds,
        holds * clear,
        holds * nearness,
        holds / shortest,
        play_depth,
        unanswered,
        retake * (1 - holds),
        combo.kind is Kind.SINGLE,
        combo.kind is Kind.PAIR,
        combo.kind is Kind.BOMB,
        passes,
        passes_last,
        to_short,
        on_low,
        1 / shortest,
        sum(held) / len(held) / 10,
        shortest / 10,
        len(held) - 2,
        cost / shortest,
        sum(single_depths[:-1]) if shortest == 1 else 0.0,
        pairs[1] if 2 in held else 0.0,
        sum([total[2] for total in totals]) / shortest,
    )
