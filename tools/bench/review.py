"""A review's processor time beside the last release's, on the same deals."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from tools.bench.figure import Figure
from tools.bench.release import RELEASE, ROOT, run_in, unpacked

# Under presets that mean the same in both versions.
_REVIEWS = """
import itertools, json, random, time
from game.bots import choose
from game.coach.review import review
from game.rules import PRESETS, Deal, Record
deals = []
for level, preset, seed in itertools.product(("easy", "normal"), ("classic", "classic-free", "hunan16"), range(8)):
    deal = Deal.shuffled(PRESETS[preset], random.Random(f"{level} {preset} {seed}"))
    while deal.winner is None:
        deal = deal.play(choose("normal" if deal.turn else level, deal.view()))
    deals.append(deal)
review(Record(deals[0]), 1)
start = time.process_time()
choices = [len(review(Record(deal), 0).decisions) for deal in deals]
print(json.dumps([(time.process_time() - start) / len(deals), choices]))
"""


def measure() -> Iterator[Figure]:
    with unpacked() as release, ThreadPoolExecutor() as threads:
        (was, theirs), (now, ours) = threads.map(run_in, (release, ROOT), [_REVIEWS] * 2)
    if theirs != ours:
        raise RuntimeError("the two versions played different deals")
    yield Figure("a review", now / was, f"× {RELEASE}", 1.25, f"{now:.2f} against {was:.2f} s, over {len(ours)} deals")
