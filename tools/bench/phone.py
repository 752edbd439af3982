"""The phone's page in Chromium, on loopback: its weight, its delays and its dealing."""

import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from unittest import mock

from playwright.sync_api import Browser

from game.protocol.addresses import LOOPBACK
from game.protocol.decor import Decor
from game.protocol.values import Terms
from game.rules import Deal, rule_set
from tests.rigs.phone import PLAIN_ADDRESS, Phone, chromium
from tests.rigs.positions import deal_of
from tests.rigs.stage import Stage
from tools.bench.figure import Figure, percentile

TAPS, DEALS, WAKINGS, SLOWDOWN = 200, 5, 5, 4
_LANDING = 0.25
_HEAVIEST = Decor("hunan", "waves")
_RULES = rule_set(players=4, deck=52)

# Times are the machine's, in milliseconds. A play has been shown once the frame that holds it is made.
_WATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    const step = () => Number(document.querySelector("[data-step]")?.dataset.step);
    Object.assign(window, {tapped: {}, shown: {}});
    let last;
    addEventListener("pointerup", event => {
        if (event.target.matches(".controls .gold, .controls .green"))
            tapped[step() + 1] = performance.timeOrigin + event.timeStamp;
    }, true);
    new MutationObserver(() => {
        const seen = step();
        if (seen !== last) requestAnimationFrame(() => setTimeout(() => { shown[seen] ??= now(); }));
        last = seen;
    }).observe(document.body, {subtree: true, childList: true, attributeFilter: ["data-step"]});
}"""
_RECORD_DEALING = """() => {
    window.gaps = [];
    let last;
    const frame = now => {
        const dealing = document.getElementById("effects").querySelector("img");
        if (dealing && last) gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""


def _weight(browser: Browser, stage: Stage) -> tuple[Phone, Figure]:
    phone = Phone(browser, "about:blank", density=2)
    network, sizes, files = phone.context.new_cdp_session(phone.page), dict[str, int](), set[str]()

    def note(event: dict[str, Any]) -> None:
        if not any(part in event["response"]["url"] for part in ("/sounds/", "/api/")):
            files.add(event["requestId"])

    network.send("Network.enable")
    network.on("Network.responseReceived", note)
    network.on("Network.loadingFinished", lambda event: sizes.update({event["requestId"]: event["encodedDataLength"]}))
    with stage.room() as room:
        room.data.decor = _HEAVIEST
    phone.page.goto(stage.link.replace(LOOPBACK, PLAIN_ADDRESS))
    phone.see("Pick a mascot")
    phone.page.wait_for_timeout(1000)
    door = sum(sizes.get(each, 0) for each in files)
    phone.sit("奶奶")
    for name in ("二叔", "小姨"):
        stage.add(name)
    phone.reach(stage.lay(None))
    phone.page.wait_for_timeout(3000)
    network.detach()
    detail = f"{len(files)} files with their headers, up to a table of four; {door / 1000:.0f} KB up to the door"
    return phone, Figure("first load before sound", sum(sizes[each] for each in files) / 1000, " KB", 250, detail)


def _dealing(phone: Phone, stage: Stage) -> Figure:
    processor = phone.context.new_cdp_session(phone.page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    phone.page.evaluate(_RECORD_DEALING)
    for _deal in range(DEALS):
        stage.lay(None)
        phone.page.wait_for_timeout(2500)
    frames = phone.page.evaluate("gaps")
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    detail = f"{1000 / statistics.mean(frames):.0f} frames a second over {DEALS} deals, slowest {max(frames):.0f} ms"
    return Figure(f"95th-percentile frame of dealing, slowed {SLOWDOWN}×", percentile(frames, 0.95), " ms", 34, detail)


def _waking(phone: Phone, stage: Stage) -> Figure:
    times = []
    for _waking in range(WAKINGS):
        phone.sleep(True)
        stage.until(lambda _room: not stage.member("奶奶").online)
        step, start = stage.lay(Deal.shuffled(_RULES)), time.perf_counter()
        phone.sleep(False)
        phone.reach(step)
        times.append(time.perf_counter() - start)
        start = time.perf_counter()
        phone.page.reload()
        phone.reach(step)
        times.append(time.perf_counter() - start)
    return Figure("back at the table after waking or a reload", max(times), " s", 2, f"slowest of {len(times)}")


def _delay(browser: Browser) -> Figure:
    """One phone leads singles and the other passes, each once the last play has landed.

    Looking for a button runs Playwright's script in the page, so a page is left alone while a play travels to it.
    """
    deal = deal_of("AAA", "3334445556667778", "999TTTJJJQQQKKK2", first=1, must_play=False)
    with closing(Stage(Terms.of(deal.rules))) as stage:
        leader, follower = phones = [Phone(browser, stage.link) for _seat in range(2)]
        for phone, name in zip(phones, "甲乙", strict=True):
            phone.sit(name)
            phone.page.evaluate(_WATCH)
        for _deal in range(TAPS // 20):
            stage.lay(deal)
            for card in deal.hands[1][:10]:
                leader.button("Play").wait_for()
                leader.tap(leader.card(repr(card)))
                time.sleep(_LANDING)
                leader.press(leader.spot(leader.button("Play")))
                time.sleep(_LANDING)
                follower.press(follower.spot(follower.button("Pass")))
                stage.until(lambda room: (now := room.tables[0].match.deal) and now.turn == 0)
                stage.play("")
                time.sleep(_LANDING)
            leader.button("Play").wait_for()
        seen = [phone.page.evaluate("({tapped, shown})") for phone in phones]
    pairs = (seen, seen[::-1])
    delays = [other["shown"][step] - at for own, other in pairs for step, at in own["tapped"].items()]
    detail = f"{len(delays)} taps, median {statistics.median(delays):.0f} ms"
    return Figure("99th-percentile tap to the other phone's screen", percentile(delays, 0.99), " ms", 100, detail)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, PAODEKUAI_HOME=home), chromium() as browser:
        with closing(Stage(Terms.of(_RULES))) as stage:
            phone, weight = _weight(browser, stage)
            with closing(phone):
                yield weight
                yield _dealing(phone, stage)
                yield _waking(phone, stage)
        yield _delay(browser)
