"""A phone plays two bots at a real server, over a link of 300 ms each way that is cut every minute. Five minutes."""

import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from game.ui.dialogs.rules_choice import DEAL_COUNTS
from tests.rigs.mobile_data import MobileData
from tests.rigs.online import Server
from tests.rigs.phone import Phone, chromium
from tools.bench.figure import Figure

DELAY, CUT_EVERY, CUTS, DOWN_FOR = 0.3, 60, 5, 3

_WATCH = """() => {
    Object.assign(window, {taps: [], dialogs: 0});
    const step = () => Number(document.querySelector("[data-step]")?.dataset.step);
    const held = () => document.querySelectorAll("[data-card]").length;
    addEventListener("click", event => {
        if (!event.target.matches(".controls .gold")) return;
        const [before, tap] = [held(), {step: step(), at: event.timeStamp}];
        tap.cards = [...document.querySelectorAll("[data-card][aria-pressed=true]")].map(card => card.dataset.card);
        const look = () => {
            if (held() < before) tap.shown = performance.now() - tap.at;
            else requestAnimationFrame(() => setTimeout(look));
        };
        taps.push(tap);
        requestAnimationFrame(() => setTimeout(look));
    }, true);
    new MutationObserver(() => {
        dialogs += Number(Boolean(document.querySelector(".veil[aria-hidden], .veil .sheet:not(:has(button.red))")));
        for (const tap of taps) if (tap.step !== step()) tap.confirmed ??= performance.now() - tap.at;
    }).observe(document.body, {subtree: true, childList: true, attributeFilter: ["data-step"]});
}"""


def _play(phone: Phone, network: MobileData) -> None:
    """Each cut comes as a play is tapped: the link is reset, loses the play, or loses only its answer."""
    for cut in range(CUTS + 1):
        due = time.monotonic() + (CUT_EVERY if cut < CUTS else 10)
        while time.monotonic() < due or not phone.button("Hint").count():
            phone.act()
            phone.page.wait_for_timeout(100)
        if cut == CUTS:
            return
        if cut % 3:
            network.lose(only_answers=cut % 3 == 2)
            phone.act()
        else:
            network.cut()
            phone.act()
            phone.page.wait_for_timeout(DOWN_FOR * 1000)
            network.mend()


def measure() -> Iterator[Figure]:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home)) as server,
        MobileData(server.port, DELAY) as network,
        chromium() as browser,
        closing(Phone(browser, network.through(server.link))) as phone,
    ):
        heard: list[Any] = []
        phone.page.on("websocket", lambda line: line.on("framereceived", lambda text: heard.append(json.loads(text))))
        phone.tap("Start a room")
        for _more in range(DEAL_COUNTS.index(50) - DEAL_COUNTS.index(10)):
            phone.tap(phone.page.get_by_role("button", name=f"{phone.words('Deals')} +"))
        phone.leave_by("Open the room")
        for free in (2, 1):
            phone.tap(phone.button("Seat a bot").first)
            phone.tap("Easy")
            phone.page.wait_for_function(f"() => document.querySelectorAll('.free').length < {free}")
        phone.tap("Deal")
        phone.page.evaluate(_WATCH)
        _play(phone, network)
        taps, dialogs = phone.page.evaluate("[taps, dialogs]")
    updates = [each for each in heard if each["type"] == "update"]
    deals = {
        each["public"]["number"]: (each["public"]["board"]["history"], each["private"]["seat"]) for each in updates
    }
    turns = (turn for history, seat in deals.values() for turn in history if turn["seat"] == seat)
    made = [sorted(turn["cards"]) for turn in turns if "cards" in turn]
    tapped = [sorted(tap["cards"]) for tap in taps]
    remaining = iter(made)
    lost = sum(play not in remaining for play in tapped)
    shown, confirmed = ([tap[key] for tap in taps] for key in ("shown", "confirmed"))
    waits = (
        f"the table confirms it after a median of {statistics.median(confirmed):.0f} ms, at most {max(confirmed):.0f}"
    )
    yield Figure(
        "slowest tap to its own play on screen",
        max(shown),
        " ms",
        100,
        f"median {statistics.median(shown):.0f} ms; {waits}",
    )
    resent = sum(each["type"] == "play" and bool(each["cards"]) for each in phone.sent)
    detail = f"{len(tapped)} tapped, {resent} sent and {len(made)} made, through {CUTS} cuts"
    yield Figure("plays lost or made twice", lost + len(made) - len(tapped), "", 0, detail)
    yield Figure("dialogs over the table", dialogs, "", 0, f"{CUTS} cuts")
