"""A phone in Chromium, worked by real touches, against any host that prints a link."""

import json
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser, ConsoleMessage, Error, Locator, Page, sync_playwright

from game.protocol.addresses import LOOPBACK
from game.runtime.assets import SPRITES
from game.text.language import Language, translator

# Browsers trust loopback as they trust HTTPS, and would offer the page what no phone gets. Chromium is told that this
# address is loopback's, and sends nothing to it.
PLAIN_ADDRESS = "192.168.77.1"
SERVER_NAME = "cards.internal"
"""Chromium is told that this name is loopback's too. A certificate for it comes from the test's own authority."""
PATIENCE = 30.0
_RETRY = 0.03
# For every phone, Chromium would start a spare renderer and draw its address bar's menus in another, which costs
# almost as much as the page. The switch replaces Playwright's own, so the rest are those of its list that matter here.
_FEATURES_OFF = (
    "SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,"
    "ThirdPartyStoragePartitioning"
)

_BOX = """element => {
    element.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = element.getBoundingClientRect();
    return element.dataset.card ? [x + 18, y + 22] : [x + width / 2, y + height / 2];
}"""
# The page may change between the aim and the tap. A tap that then lands on something else is kept from the page, and
# `landed` says whether the target got it. The hand takes a card's tap at the finger's lifting, and the click with it.
_AIM = f"""element => {{
    const spot = ({_BOX})(element);
    if (element.disabled || !element.contains(document.elementFromPoint(...spot))) return null;
    const [over, later] = [new AbortController(), window.realTimeout ?? setTimeout];
    const [card, listening] = [element.dataset.card, {{capture: true, signal: over.signal}}];
    window.landed = new Promise(resolve => {{
        let missed = false;
        const watch = event => {{
            if (event.type === "pointerdown" || !card) missed ||= !element.contains(event.target);
            if (missed) event.stopPropagation();
            if (event.type !== "click") return;
            if (missed) event.preventDefault();
            later(resolve, 0, Boolean(card) && !missed);
        }};
        for (const name of ["pointerdown", "pointerup", "click"]) addEventListener(name, watch, listening);
        element.addEventListener("click", () => resolve(true), listening);
        later(resolve, 5000, false);
    }}).finally(() => over.abort());
    return spot;
}}"""
_AT_REST = "() => document.getAnimations().every(each => each.effect.getTiming().iterations === Infinity)"
_SETTLE = """async () => {
    await new Promise(done => new ResizeObserver((_sizes, self) => done(self.disconnect())).observe(document.body));
    for (const each of document.getAnimations()) each.cancel();
    await Promise.all([...document.images].map(image => image.decode().catch(() => {})));
}"""
_HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_ON_OFFER = """() => [...document.querySelectorAll(
    document.querySelector(".veil") ? ".veil .buttons button" : ".controls button, .bets button, .buttons .gold"
)].map(button => button.textContent)"""


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium(on_loopback: bool = True, light: bool = False) -> Iterator[Browser]:
    """On Linux it has the game's own fonts and no others, so that text measures the same on every machine.

    A `light` one lays pages out alike for a third less processor time, but is no guide to their speed.
    """
    rules = (
        f"MAP {PLAIN_ADDRESS} {LOOPBACK}, MAP {SERVER_NAME} {LOOPBACK}, MAP * ~NOTFOUND"
        if on_loopback
        else f"MAP * ~NOTFOUND, EXCLUDE {PLAIN_ADDRESS}"
    )
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        fonts = Path(folder) / "fonts.conf"
        fonts.write_text(
            f"<fontconfig><dir>{SPRITES / 'fonts'}</dir><cachedir>{folder}</cachedir></fontconfig>", "utf-8"
        )
        browser = playwright.chromium.launch(
            executable_path=(light and shutil.which("chromium-headless-shell")) or find_chromium(),
            args=[f"--host-resolver-rules={rules}", "--no-proxy-server", f"--disable-features={_FEATURES_OFF}"]
            + ["--disable-gpu"] * light,
            env={**os.environ, **({"FONTCONFIG_FILE": str(fonts)} if sys.platform == "linux" else {})},
        )
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    """Buttons are named by their English text. `faults` collects the page's errors and breaches of its policy.

    `sent` collects its messages on WebSockets.
    """

    def __init__(
        self,
        browser: Browser,
        link: str,
        size: tuple[int, int] = (390, 664),
        language: Language = "zh",
        density: float = 1,
        calm: bool = False,
        touch: bool = True,
    ) -> None:
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale="zh-CN" if language == "zh" else "en-GB",
            device_scale_factor=density,
            is_mobile=touch,
            has_touch=touch,
            reduced_motion="reduce" if calm else "no-preference",
            ignore_https_errors=link.startswith(f"https://{SERVER_NAME}:"),
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.link, self.words = link.replace(LOOPBACK, PLAIN_ADDRESS), translator(language)
        self.faults: list[str] = []
        self.sent: list[dict[str, object]] = []
        self._touch = touch
        self.page = self.new_tab()

    def new_tab(self) -> Page:
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("console", self._hear)
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: self.sent.append(json.loads(text))))
        page.goto(self.link)
        return page

    def _hear(self, line: ConsoleMessage) -> None:
        """The console names each missing file, and listening to every response instead is slow."""
        if "Content Security" in line.text:
            self.faults.append(line.text)
        elif "status of 404" in line.text:
            self.faults.append(line.location["url"])

    def close(self) -> None:
        self.context.close()

    def button(self, label: str, **details: object) -> Locator:
        return self.page.get_by_role("button", name=self.words(label, **details), exact=True)

    def card(self, card: str) -> Locator:
        return self.page.locator(f"[data-card='{card}']")

    def see(self, text: str, **details: object) -> None:
        self.page.get_by_text(self.words(text, **details)).first.wait_for()

    def reach(self, step: int) -> None:
        """Until the table shows that step."""
        self.page.locator(f"[data-step='{step}']").wait_for()

    def rest(self) -> None:
        """Until nothing flies any more."""
        self.page.wait_for_function(_AT_REST)

    def stop_timers(self) -> None:
        """Until the next reload, whatever shows only for a while stays."""
        self.page.evaluate("() => { window.realTimeout ??= setTimeout; window.setTimeout = () => 0; }")

    def resize(self, size: tuple[int, int]) -> None:
        """Until the page is laid out anew, at rest and with its pictures."""
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(_SETTLE)

    def spot(self, target: Locator) -> tuple[float, float]:
        """Where a finger would go: a card's corner, or anything else's middle."""
        x, y = target.evaluate(_BOX)
        return x, y

    def tap(self, target: str | Locator) -> None:
        """Until the target has had it: it may be moving, covered or disabled, or the tap may count as a double."""
        found, deadline = self.button(target) if isinstance(target, str) else target, time.monotonic() + PATIENCE
        while not self._lands(found.evaluate(_AIM)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"no tap reaches {found}")
            time.sleep(_RETRY)

    def press(self, spot: tuple[float, float]) -> None:
        """Whatever is there."""
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*spot)

    def sweep(self, first: str, last: str) -> None:
        (x0, y0), (x1, y1) = self.spot(self.card(first)), self.spot(self.card(last))
        screen = self.context.new_cdp_session(self.page)
        for step in range(5):
            point = {"x": x0 + (x1 - x0) * step / 4, "y": y0 + (y1 - y0) * step / 4}
            screen.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()

    def sleep(self, asleep: bool) -> None:
        """A locked screen: the page is hidden, and its network is gone."""
        self.context.set_offline(asleep)
        self.page.evaluate(_HIDE, asleep)

    def hand(self, selected: bool = False) -> set[str]:
        cards = self.page.locator("[data-card][aria-pressed=true]" if selected else "[data-card]")
        return set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))

    def wait_for_hand(self, hand: set[str]) -> None:
        """A page that missed a file while it was offline loads itself again when it is back."""
        cards = "[...document.querySelectorAll('[data-card]')].map(card => card.dataset.card)"
        self.page.wait_for_function(f"hand => {cards}.sort().join() === hand", arg=",".join(sorted(hand)))

    def fill(self, label: str, text: str) -> None:
        self.page.get_by_role("textbox", name=self.words(label), exact=True).fill(text)

    def sit(self, name: str, ready: bool = True) -> None:
        self.page.locator(".mascots ~ .returners").wait_for(state="attached")  # A locked door has a name field too.
        self.fill("Name", name)
        self.tap("Sit down")
        self.page.locator(".lobby, .watching").wait_for()
        if ready:
            self.tap("I am ready")

    def open_room(self, name: str = "") -> str:
        """From a server's front page, with what was last chosen. Returns the room's link."""
        self.tap("Start a room")
        if name:
            self.fill("Name", name)
        self.leave_by("Open the room")
        self.page.locator(".lobby").wait_for()
        return self.page.url

    def leave_by(self, target: str | Locator) -> None:
        """A tap that leads to another document, which may come before `tap` has heard that it landed."""
        with self.page.expect_navigation(url=lambda url, old=self.page.url: url != old), suppress(Error):
            self.tap(target)

    def act(self, go_on: bool = True) -> bool:
        """Do what the table waits for, if anything: play the first hint, neither bet nor bid, or go on."""
        offered = self.page.evaluate(_ON_OFFER)
        if self.words("Hint") in offered:
            hinted = self.tap_if_there("Hint")
            return hinted and self.tap_if_there("Play" if self.hand(selected=True) else "Pass")
        simple = ("Play anyway", "Pass anyway", "No bet", "No bid", *["Next deal"] * go_on, "Take over", "Pass")
        label = next((label for label in simple if self.words(label) in offered), None)
        return label is not None and self.tap_if_there(label)

    @property
    def finished(self) -> bool:
        return self.page.locator(".standings.final, .night.final").count() > 0

    def totals(self) -> dict[str, int]:
        """The standings on the result screen, the night's page or the big screen, by name."""
        rows = self.page.locator(".standings li, .ranking li")
        cells = "row => ['span.name', '.points'].map(part => row.querySelector(part)?.textContent)"
        read = rows.evaluate_all(f"rows => rows.map({cells})")
        return {name: int(points.replace("−", "-").replace(",", "")) for name, points in read if name}

    def tap_if_there(self, label: str) -> bool:
        """The table passes for a seat that cannot beat, so a button may go before it is reached."""
        return self._lands(self.button(label).evaluate_all(f"([button]) => button && ({_AIM})(button)"))

    def _lands(self, spot: tuple[float, float] | None) -> bool:
        if spot:
            self.press(spot)
        return bool(spot and self.page.evaluate("landed"))


def play_until(
    phones: list[Phone], done: Callable[[], object] | None = None, limit: float = 180, go_on: bool = True
) -> None:
    """Each phone does what it is asked, by default until all show the final scores."""
    deadline = time.monotonic() + limit
    while time.monotonic() < deadline:
        try:
            if done() if done else all(phone.finished for phone in phones):
                return
            if not [phone for phone in phones if phone.act(go_on)]:
                phones[0].page.wait_for_timeout(120)
        except Error as error:  # A page reloads itself between deals if a cut has kept a part of it from loading.
            if "context was destroyed" not in error.message:
                raise
    raise TimeoutError("\n".join(phone.page.inner_text("body") for phone in phones))
