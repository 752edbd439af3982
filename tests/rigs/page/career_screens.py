"""A phone's own career, from a first visit on, against a real server with its bots and coach."""

import json
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, WebSocket

from game.career.journey.goals import ME
from game.career.journey.setups import setups_of
from game.career.journey.stages import STAGES
from game.profile.career import Career
from game.profile.transfer import export_career
from game.store.career_format import Owner
from game.store.database import Database
from game.text.language import Language, translator
from tests.rigs.canned_reviews import fill
from tests.rigs.journey.playing import proofs, replayed
from tests.rigs.online import HURRIED, Server
from tests.rigs.page.daily_screens import pasting_a_result, playing_the_day
from tests.rigs.page.knockout_screens import giving_up_a_knockout
from tests.rigs.page.league_screens import ending_seasons, looking_at_the_league, playing_a_fixture
from tests.rigs.phone import Phone

Look = tuple[Language, bool]
"""A language, and whether the print is large."""

LOOKS: tuple[Look, ...] = (("zh", False), ("zh", True), ("en", False), ("en", True))
_A_BAD_DEAL = {"preset": "classic", "options": {}, "level": "normal", "deals": 1, "seed": 3}
_REMEMBER = """async changes => {
    (await import("./client/memory.js")).remember(changes);
    (await import("./ui/dom.js")).redraw();
}"""
_HURRY = """async () => {
    const table = (await import("./table/director.js")).Director.prototype, after = table.after;
    table.after = function (delay, act) { after.call(this, delay / 10, act); };
    Object.defineProperty(table, "nextAt", {get: () => 0, set() {}});
}"""
_LOCK = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_STEP_TO_THE_QUESTION = """async () => {
    for (let step; (step = document.querySelector(".quiz-foot .repeats")); await 0) step.click();
}"""
_LONGEST_DEAL = 240


def _ranks(cards: Iterable[str]) -> Counter[str]:
    return Counter(card[0] for card in cards)


class Learner(Phone):
    """`heard` has the newest message of each type, from which a test knows a bad play when the page shows none."""

    def __init__(self, browser: Browser, link: str, density: float = 1) -> None:
        super().__init__(browser, link, density=density, calm=True)
        self.heard: dict[str, Any] = {}
        self.page.on("websocket", self._listen)

    def _listen(self, socket: WebSocket) -> None:
        socket.on("framereceived", lambda text: self.heard.update({(message := json.loads(text))["type"]: message}))

    @property
    def coins(self) -> int:
        return int(self.page.locator(".purse").inner_text().replace(",", ""))

    def remember(self, **changes: object) -> None:
        self.page.evaluate(_REMEMBER, changes)

    def take_look(self, language: Language, large: bool) -> None:
        self.remember(language=language, largePrint=large, largeCards=large)
        self.words = translator(language)

    def at(self, selector: str) -> None:
        self.page.locator(selector).first.wait_for()

    def go_back(self, to: str) -> None:
        """By the phone's own button."""
        self.page.go_back()
        self.at(to)

    def has_turn(self) -> bool:
        """Waits for a choice, or for the deal's ending."""
        self.page.locator(".controls .gold, .result").first.wait_for(timeout=_LONGEST_DEAL * 1000)
        return not self.page.locator(".result").count()

    def play(self, cards: Sequence[str]) -> None:
        """A tap may raise a whole run, so it goes on until just those ranks are up."""
        wanted = _ranks(cards)
        while (ranks := _ranks(raised := self.hand(selected=True))) != wanted:
            wrong = [card for card in raised if card[0] in ranks - wanted]
            self.tap(self.card(min(wrong or (card for card in self.hand() - raised if card[0] in wanted - ranks))))
        self.tap("Play" if cards else "Pass")
        self.tap_if_there("Play anyway")

    def play_out(self, choose: Callable[[list[list[str]]], list[str]]) -> None:
        while self.has_turn():
            self.play(choose(self.hints()))

    def follow_arrows(self) -> None:
        while (pointed := self.page.locator(".card.pointed")).count():
            self.tap(self.card(pointed.first.get_attribute("data-card") or ""))
        self.tap(self.page.locator(".point-play .controls .gold, .point-pass .controls .green"))
        self.tap_if_there("Play anyway")

    def take_hints(self) -> None:
        while self.has_turn():
            self.tap("Hint")
            self.at(".card[aria-pressed=true]")
            self.tap("Play")
            self.tap_if_there("Play anyway")

    def hints(self) -> list[list[str]]:
        """The sensible plays of the turn that is shown, the best first."""
        return list(
            self._for_this_turn("update", lambda update: update["public"])["private"]["choices"].get("hints", ())
        )

    def advice(self) -> list[str]:
        return list(self._for_this_turn("advice", lambda advice: advice)["cards"])

    def _for_this_turn(self, kind: str, with_step: Callable[[Any], Any]) -> Any:
        """The page may have had it before the test has."""
        step, deadline = self.page.locator(".table").get_attribute("data-step"), time.monotonic() + _LONGEST_DEAL
        while kind not in self.heard or str(with_step(self.heard[kind])["step"]) != step:
            assert time.monotonic() < deadline, f"no {kind} came for step {step}"
            self.page.wait_for_timeout(20)
        return self.heard[kind]


def arriving(phone: Learner, name: str) -> Iterator[str]:
    phone.see("Bring family and friends")
    phone.leave_by("On your own")
    phone.fill("Name", name)
    phone.page.evaluate(_HURRY)  # The table's pauses would take half of the tour.
    yield "first-visit"
    phone.tap("Start")
    phone.at(".opponents img")
    yield "practice"


def learning(phone: Learner) -> Iterator[str]:
    phone.tap("Tutorial")
    for number in range(lessons := phone.heard["home_page"]["lessons"]):
        phone.at(".controls .gold")
        if not number:
            yield "lesson"
            phone.play(["K"])
            phone.see("That is allowed, but this lesson needs the raised cards.")
            yield "lesson-corrected"
        while phone.has_turn():
            phone.follow_arrows()
        if not number:
            yield "lesson-done"
        if number + 1 < lessons:
            phone.tap("Go on")
            phone.at(".for-lesson")
    phone.see("You can play!")
    yield "tutorial-done"
    phone.tap("Back")
    phone.at(".practice")


def playing_badly(phone: Learner) -> Iterator[str]:
    phone.remember(match=_A_BAD_DEAL)
    phone.tap("Start")
    phone.at(".for-match")
    phone.play_out(lambda hints: hints[-1])
    phone.page.locator(".ways-on .red").wait_for(timeout=_LONGEST_DEAL * 1000)  # The coach gives way to other work.
    yield "solo-result"
    phone.tap(phone.page.locator(".ways-on .red"))
    phone.at(".judged .wrong")
    yield "replay-mistake"


def trying_again(phone: Learner) -> Iterator[str]:
    phone.tap("Next play")
    phone.at(".coach-words")
    yield "replay"
    phone.tap("Previous play")
    phone.at(".judged .wrong")
    phone.tap("Try again")
    phone.at(".for-retry .controls .gold")
    yield "retry"
    phone.play_out(lambda hints: hints[0])
    phone.at(".both-tries")
    yield "retry-ended"
    phone.tap("Once more")
    phone.at(".for-retry .controls .gold")
    phone.go_back(".judged .wrong")
    phone.go_back(".practice")
    phone.tap("Mistake book")
    phone.at(".habit")
    yield "book"
    phone.tap("Practise what is due")
    phone.at(".for-drill .controls .gold")
    yield "drill"
    phone.play(phone.heard["drill_status"]["original"])
    phone.see("Not the best yet")
    yield "drill-verdict"
    phone.go_back(".book")
    phone.go_back(".practice")


def failing_a_puzzle(phone: Learner) -> Iterator[str]:
    """The hardest has one first play that wins."""
    phone.tap("Daily")
    phone.at(".days-puzzle .fan")
    yield "daily"
    phone.heard.pop("advice", None)  # Each table counts its own steps.
    phone.tap(phone.page.locator(".days-puzzle .candy").last)
    phone.at(".for-puzzle .controls .gold")
    yield "puzzle"
    best = _ranks(phone.advice())
    phone.play(next(play for play in phone.hints() if _ranks(play) != best))
    phone.play_out(lambda hints: hints[0])
    phone.see("Not this time")
    yield "puzzle-failed"
    phone.tap("Ask the coach")
    phone.at(".lost-side.good")
    yield "puzzle-coached"


def solving_it(phone: Learner) -> Iterator[str]:
    phone.tap(phone.button("Back to play {number}", number=1))
    phone.at(".for-puzzle")
    phone.take_hints()
    phone.see("Solved!")
    yield "puzzle-solved"
    phone.go_back(".daily")
    phone.go_back(".practice")


def counting(phone: Learner) -> Iterator[str]:
    phone.tap("Counting drill")
    phone.at(".rung")
    yield "counting-ladder"
    phone.tap(phone.page.locator(".rung .chip").last)
    phone.tap("Watch the plays")
    phone.tap("Next play")
    phone.page.evaluate(_LOCK, True)
    phone.button("Go on").wait_for()
    phone.page.evaluate(_LOCK, False)
    yield "counting-paused"
    phone.page.evaluate(_STEP_TO_THE_QUESTION)
    phone.at("button.quiz-choice:enabled")
    yield "counting-question"
    phone.tap(phone.page.locator(".quiz-choice").first)
    phone.at(".quiz-counter .lit")
    yield "counting-solution"
    phone.go_back(".rung .meter")
    phone.go_back(".practice")


def collecting(phone: Learner) -> Iterator[str]:
    phone.tap("Tasks")
    yield "tasks"
    phone.tap("Open today's gift")
    phone.at(".gifts .opened")
    phone.go_back(".practice")


def travelling(phone: Learner) -> Iterator[str]:
    phone.tap("Journey")
    phone.at(".stage-card")
    yield "journey"
    phone.tap("Start")
    phone.at(".table")
    phone.tap_if_there("Skip")
    phone.at(".for-stage .controls .gold")
    yield "stage"
    phone.tap("Goal")
    yield "stage-goals"
    phone.tap("OK")
    phone.tap("Hint")
    yield "stage-hint"
    phone.tap("Show me")
    phone.at(".card[aria-pressed=true]")
    phone.go_back(".sheet")
    phone.tap("Cancel")
    phone.tap("Play")
    phone.take_hints()
    phone.see("You took a hint, so this try earns one star.")
    yield "stage-cleared"
    phone.tap("Try again")
    phone.at(".for-stage .controls .gold")
    (lost,) = replayed(STAGES[0], setups_of(STAGES[0])[0], proofs()[1][0].by_stars[0])
    for turn in lost.board.history:
        if turn.seat == ME and turn.cards and phone.has_turn():
            phone.play(list(map(repr, turn.cards)))
    phone.see("Not this time")
    yield "stage-failed"
    phone.heard.pop("replay_status", None)
    phone.tap("Ask the coach")
    phone.page.locator(".for-replay").wait_for(timeout=_LONGEST_DEAL * 1000)
    deadline = time.monotonic() + _LONGEST_DEAL
    while not phone.heard.get("replay_status", {}).get("reviewed"):
        assert time.monotonic() < deadline, "no review came"
        phone.page.wait_for_timeout(20)
    assert phone.heard["replay_status"]["verdict"]["mistake"]
    phone.go_back(".journey")
    phone.at(".marker.passed")
    phone.go_back(".practice")


def sparring(phone: Learner) -> Iterator[str]:
    phone.remember(match=_A_BAD_DEAL | {"deals": 4})
    phone.tap("Set up")
    phone.tap("Granny Mao")
    phone.at(".regular[aria-pressed=true] .stars")
    for switch in ("Practice, for no coins", "Coaching"):
        phone.tap(phone.page.get_by_role("switch", name=phone.words(switch)))
    yield "match-set-up"
    phone.tap("Start")
    phone.at(".for-match .controls .gold")
    yield "practice-match"
    phone.play(phone.hints()[-1])
    phone.at(".judged .wrong")
    yield "second-chance"
    phone.tap("Take it back")
    phone.at(".controls .gold")
    phone.tap("Menu")
    yield "solo-menu"
    phone.tap("Leave the table")
    yield "solo-leaving"
    phone.tap("Keep it for later")
    phone.button("Give it up").wait_for()
    yield "unfinished"


def shopping(phone: Learner) -> Iterator[str]:
    phone.tap(phone.page.locator(".fitting .candy"))
    yield "shop-offer"
    phone.tap("Buy")
    phone.button("Take off").wait_for()
    phone.tap("Victories")
    phone.tap("Dragon Dance")
    phone.page.locator(".flights img").first.wait_for(state="attached")
    yield "shop-victories"


def looking_at_mine(phone: Learner) -> Iterator[str]:
    phone.tap("My profile")
    phone.at(".past-deal")
    yield "mine"
    for label, name, shown in (
        ("Medals", "medals", ".medal-row"),
        ("Your deals", "past", ".past .past-deal"),
        ("Shop", "shop", ".ware"),
        ("Settings", "settings", ".own-name"),
    ):
        phone.tap(label)
        phone.at(shown)
        yield name
        if name == "shop":
            yield from shopping(phone)
        if name == "settings":
            phone.tap("Delete my profile")
            yield "deleting"
            phone.tap("Cancel")
        phone.go_back(".rank-board")
    yield from admiring(phone)
    phone.tap("New phone")
    yield "link-hidden"
    phone.tap("Show my link")
    phone.at(".selectable")
    yield "link-shown"


def admiring(phone: Learner) -> Iterator[str]:
    """From 我的, where it also ends. It brings in a career that is past its placement and has a few 妙手."""
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "career.db"))) as database:
        fill(Career(database), 24, brilliants=True)
        (file := Path(folder, "brought")).write_bytes(export_career(database, Owner("p1", "", "tiger")))
        phone.tap("Brilliant plays")
        phone.at(".brilliants .merits")
        yield "brilliants-none"
        phone.go_back(".rank-board")
        phone.tap("Settings")
        phone.page.locator("input[type=file]").set_input_files(file)
        phone.tap("OK")
    phone.go_back(".rank-board .chart")
    yield "mine-rated"
    phone.tap("Brilliant plays")
    phone.at(".exhibit")
    yield "brilliants"
    phone.tap(phone.page.locator(".exhibit").last)
    phone.at(".judged .stamp")
    phone.go_back(".exhibit")
    phone.go_back(".rank-board")


def forgetting(phone: Learner) -> Iterator[str]:
    """It ends as a browser that has never been there."""
    phone.page.goto(phone.link.partition("#")[0])
    phone.at(".purse")
    yield "front-with-career"
    language = phone.page.evaluate("JSON.parse(localStorage.paodekuai).language")
    phone.page.evaluate("localStorage.clear()")
    phone.context.clear_cookies()
    phone.page.goto(f"{phone.page.url}me/")
    phone.remember(language=language)
    phone.see("You need a link")
    yield "needs-link"
    phone.tap("I have a personal link")
    yield "paste-link"
    phone.tap("Close")


def career_tour(browser: Browser, name: str, density: float = 1) -> Iterator[tuple[str, Learner]]:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home), command=HURRIED) as server,
        closing(Learner(browser, server.link, density)) as phone,
    ):
        middle = (
            learning,
            playing_badly,
            trying_again,
            failing_a_puzzle,
            solving_it,
            pasting_a_result,
            playing_the_day,
            looking_at_the_league,
            playing_a_fixture,
            ending_seasons,
            giving_up_a_knockout,
            counting,
            collecting,
            travelling,
            sparring,
        )
        for part in (arriving(phone, name), *(part(phone) for part in (*middle, looking_at_mine, forgetting))):
            yield from ((screen, phone) for screen in part)
        assert not phone.faults, phone.faults


def in_each_look(
    name: str, phone: Learner, looks: Sequence[Look], sizes: Sequence[tuple[int, int]]
) -> Iterator[tuple[str, Phone]]:
    """The screen is redrawn in each, which spares playing up to it again. The last look stays."""
    for language, large in looks:
        phone.take_look(language, large)
        for width, height in sizes:
            phone.resize((width, height))
            yield f"{language}{'-large' * large}-{name}-{width}x{height}", phone
