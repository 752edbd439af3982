"""Frame times at 1920×1080, at the real pace and with the bots in their own process, against a bare frame."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import pygame

from game.protocol.table import Phase
from game.protocol.values import LEVELS
from game.rules import rule_set
from game.ui.pictures import Sprite
from game.ui.scenes.solo import solo_table
from tools.bench.figure import Figure, percentile
from tools.driver import Driver
from tools.positions import deal_of

SIZE = (1920, 1080)
FPS = 60
ROUNDS = 6


def _timed(frame: Callable[[], bool], going: Callable[[int], object]) -> list[float]:
    """Milliseconds for each frame that was drawn."""
    clock, times, count = pygame.Clock(), [], 0
    while going(count):
        start = time.perf_counter()
        if frame():
            times.append((time.perf_counter() - start) * 1000)
        clock.tick(FPS)
        count += 1
    return times


def _bare_frame(window: pygame.Window) -> Callable[[], bool]:
    background = Sprite("scenes/room-teahouse", SIZE[0]).render(1).convert(window.get_surface())
    chance = random.Random(0)
    cards = [
        (Sprite(f"cards/{card!r}", 130).render(1.2), (chance.randrange(1760), chance.randrange(860)))
        for card in rule_set().cards
    ]

    def frame() -> bool:
        pygame.event.get()
        window.get_surface().blits([(background, (0, 0)), *cards])
        window.flip()
        return True

    return frame


def measure() -> Iterator[Figure]:
    times: dict[str, list[float]] = {"bare": [], "the deal": [], "a bomb": [], "bots thinking": []}
    with tempfile.TemporaryDirectory() as home, closing(Driver(Path(home), SIZE)) as driver:
        bare, shell = _bare_frame(driver.window), driver.shell

        def frame() -> bool:
            return shell.frame(pygame.event.get(), 1 / FPS)

        for seed in range(ROUNDS):
            times["bare"] += _timed(bare, lambda count: count < FPS)
            driver.open(solo_table(shell, level=LEVELS[-1], seed=seed))
            times["the deal"] += _timed(frame, lambda _count: not driver.table.director.dealing.over)
            driver.click("auto")
            times["bots thinking"] += _timed(frame, lambda n: n < 8 * FPS and driver.host.match.phase is Phase.PLAYING)
            driver.table.close()
            driver.sit(deal_of("3456789TJKKAAA2", "3456789TJJKK", "34567789TJQQQQ", first=2))
            driver.force("QQQQ")
            times["a bomb"] += _timed(frame, lambda count: count < 2 * FPS)
            driver.table.close()
    baseline = statistics.median(times.pop("bare"))
    for name, frames in times.items():
        slow = percentile(frames, 0.99)
        detail = f"{slow:.2f} ms over {len(frames)} frames, bare median {baseline:.2f} ms"
        yield Figure(f"99th-percentile frame, {name}", slow / baseline, "× bare", 4, detail)
