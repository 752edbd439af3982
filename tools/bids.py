"""What the Master gains by its bids: `python -m tools.bids RULES DEALS`.

Each seat of each deal is asked, while the other seats never bid. Where it bids, Masters play the deal both ways.
"""

import random
import sys
from statistics import fmean

from game.bots import bids, choose
from game.rules import Deal, rule_set, settle
from game.runtime.arena import Interval


def played(deal: Deal) -> tuple[int, ...]:
    while deal.winner is None:
        deal = deal.play(choose("master", deal.view()))
    return settle(deal).points


def main() -> None:
    rules, chance = rule_set(sys.argv[1], shutout_bid=True), random.Random(1)
    gains, results = [], []
    for number in range(int(sys.argv[2])):
        deal = Deal.shuffled(rules, chance)
        bidders = [seat for seat in range(rules.players) if bids("master", deal.view(seat), number)]
        bid, ordinary = [played(deal.bid_by(seat))[seat] for seat in bidders], played(deal) if bidders else ()
        gains.append((sum(bid) - sum(ordinary[seat] for seat in bidders)) / rules.players)
        results += bid
    gain, hands = Interval.of(gains), len(gains) * rules.players
    print(f"{rules.preset}: {gain.mean:+.2f} ± {gain.margin:.2f} points a deal over {len(gains)} deals")
    print(f"it bids {len(results)} of {hands} hands ({len(results) / hands:.1%})", end="")
    print(f" and makes {fmean(points > 0 for points in results):.0%} of those" if results else "")


if __name__ == "__main__":
    main()
