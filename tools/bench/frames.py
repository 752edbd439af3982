"""Frame times at 1080p and 4K, at the real pace and with the bots in their own process, against a bare frame."""

import random
import statistics
import tempfile
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pygame

from game.career.journey.stages import STAGES
from game.protocol.table import Phase
from game.protocol.values import LEVELS
from game.rules import Kind, rule_set
from game.ui import routes
from game.ui.engine.pictures import Sprite
from game.ui.screens.lan.watching.scene import SharedTable
from game.ui.table.director import Director
from game.ui.table.effects import BOMB_SECONDS
from tests.rigs.driver import Driver
from tests.rigs.positions import deal_of
from tests.rigs.screens import night_screens
from tests.rigs.screens.journey_screens import open_map
from tools.bench.figure import Figure, percentile

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
FPS = 60
ROUNDS = 3
BOMB, FLIGHT = "a bomb", "one play flying"


class Cost(NamedTuple):
    """One frame's milliseconds. `busy` leaves out the display server, and a shared machine's stalls."""

    passed: float
    busy: float


Times = Iterator[tuple[str, list[Cost]]]


def _timed(frame: Callable[[], bool], going: Callable[[int], object]) -> list[Cost]:
    """Each frame that was drawn."""
    clock, times, count = pygame.Clock(), [], 0
    while going(count):
        start, used = time.perf_counter(), time.thread_time()
        if frame():
            times.append(Cost((time.perf_counter() - start) * 1000, (time.thread_time() - used) * 1000))
        clock.tick(FPS)
        count += 1
    return times


def _bare_frame(window: pygame.Window) -> Callable[[], bool]:
    """At 4K it is the same picture as at 1080p, twice as wide."""
    width, zoom = window.size[0], window.size[0] / 1920
    background = Sprite("scenes/room-teahouse", width).render(1).convert(window.get_surface())
    chance = random.Random(0)
    cards = [
        (
            Sprite(f"cards/{card!r}", 130).render(1.2 * zoom),
            (chance.randrange(1760) * zoom, chance.randrange(860) * zoom),
        )
        for card in rule_set().cards
    ]

    def frame() -> bool:
        pygame.event.get()
        window.get_surface().blits([(background, (0, 0)), *cards])
        window.flip()
        return True

    return frame


def _played(driver: Driver, going: Callable[[int], object], but: Callable[[], bool] = bool) -> list[Cost]:
    return _timed(lambda: driver.shell.frame(pygame.event.get(), 1 / FPS) and not but(), going)


def _bomb_shows(director: Callable[[], Director]) -> Callable[[], bool]:
    """To be asked once for each frame. Bombs have a figure of their own."""
    last_plays = deque[Kind](maxlen=round(BOMB_SECONDS * FPS) + 2)

    def shows() -> bool:
        board = director().state.board
        last_plays.append(board.history[-1].kind if board and board.history else Kind.PASS)
        return Kind.BOMB in last_plays

    return shows


def _against_the_master(driver: Driver, seed: int) -> Times:
    driver.open(routes.NewMatch(level=LEVELS[-1], seed=seed))
    yield "dealing", _played(driver, lambda _count: not driver.table.director.dealing.over)
    driver.click("auto")
    bomb = _bomb_shows(lambda: driver.table.director)
    yield (
        "the Master thinking",
        _played(driver, lambda count: count < 8 * FPS and driver.host.match.phase is Phase.PLAYING, bomb),
    )


def _plays(driver: Driver, _seed: int) -> Times:
    for name, play, seconds in ((FLIGHT, "777TJ", 0.3), (BOMB, "QQQQ", 2)):
        driver.sit(deal_of("345689TJKKAAA2", "345689TJJKK", "34567779TJQQQQ", first=2))
        driver.force(play)
        yield name, _played(driver, (seconds * FPS).__gt__)
        driver.table.close()


def _journey(driver: Driver, seed: int) -> Times:
    """The mascot hops to another stage every half second, and the stage's card changes."""
    open_map(driver, len(STAGES))
    stages = random.Random(seed).sample(STAGES[:-1], 4)

    def hopping(count: int) -> bool:
        if count % (FPS // 2) == 0 and stages:
            at = driver.where(f"stage:{stages.pop().number}")
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))
        return count < 2 * FPS

    yield "the journey's map", _played(driver, hopping)


def _big_screen(driver: Driver, _seed: int) -> Times:
    """This window hosts, and a guest on 托管 plays with two bots."""
    (guest,) = night_screens.big_screen(2, "fixed", driver)
    guest.set_auto(True)
    driver.settle()
    screen = driver.scene
    assert isinstance(screen, SharedTable)
    bomb = _bomb_shows(lambda: screen.felt.director)
    yield "the big screen", _played(driver, lambda count: guest.state and count < 4 * FPS, bomb)


SCENES = (_against_the_master, _plays, _journey, _big_screen)


def _times(size: tuple[int, int]) -> dict[str, list[Cost]]:
    times: dict[str, list[Cost]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as home, closing(Driver(Path(home), size)) as driver:
        bare = _bare_frame(driver.window)
        for seed in range(ROUNDS):
            for scene in SCENES:
                times["bare"] += _timed(bare, lambda count: count < FPS // 2)
                driver.restart()
                for name, frames in scene(driver, seed):
                    times[name] += frames
    return times


def _figure(size: str, name: str, frames: list[Cost], bare: list[Cost]) -> Figure:
    share, target = (0.5, 0.5) if name == FLIGHT else (0.99, 2 if name == BOMB else 1.5)
    passed, busy = (percentile(times, share) for times in zip(*frames, strict=True))
    bare_passed, bare_busy = (statistics.median(times) for times in zip(*bare, strict=True))
    noise = percentile([frame.passed for frame in bare], 0.99) / bare_passed
    detail = (
        f"{passed:.2f} ms over {len(frames)} frames; {busy / bare_busy:.2f}× in processor time; "
        f"bare median {bare_passed:.2f} ms, its own 99th percentile {noise:.2f}×"
    )
    kind = "median" if name == FLIGHT else "99th-percentile"
    return Figure(f"{size}, {kind} frame, {name}", passed / bare_passed, "× bare", target, detail)


def measure() -> Iterator[Figure]:
    for label, size in SIZES.items():
        times = _times(size)
        bare = times.pop("bare")
        yield from (_figure(label, name, frames, bare) for name, frames in times.items())
