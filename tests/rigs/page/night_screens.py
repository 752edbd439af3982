"""The phone's screens of a card night: a guest's, a big screen's and the host's."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partialmethod
from unittest import mock

from playwright.sync_api import Browser

from game.protocol import actions
from game.protocol.night import DealLine
from game.protocol.room import Removed
from game.protocol.values import MOST_PEOPLE, PROTOCOL, Face, Format, Terms
from game.room.data import new_token
from game.room.identity import id_of
from game.room.knockout import Knockout
from game.rules import rule_set
from game.text.language import Language
from tests.rigs.phone import Phone
from tests.rigs.quick_coach import sample_review
from tests.rigs.stage import OWNER, Stage

NAMES = ("外婆", "二叔", "玥玥", "小姨", "阿喆", "表哥", "大伯", "舅妈", "小宝", "三姑", "姐夫", "爷爷", "Ann")
Screens = Iterator[tuple[str, Phone]]
_Facts = tuple[list[DealLine], set[int], set[int]]


def _sheet(phone: Phone, name: str, wanted: str) -> Screens:
    """`wanted` is a selector for what the sheet shows once it has all come."""
    phone.page.locator(wanted).first.wait_for()
    phone.rest()
    yield name, phone
    phone.tap("Close")


def _gathering(stage: Stage, guest: Phone, screen: Phone, name: str, full: bool) -> Screens:
    guest.see("Been here? Tap your name")
    yield "door", guest
    guest.sit(name)
    stage.say(OWNER, actions.Say("人到齐了就开始，输的人去候场 Loser fetches the tea"))
    stage.say(OWNER, actions.Say(phrase="hello"))
    guest.page.locator(".remark").wait_for()
    guest.page.reload()
    guest.page.locator(".remark").wait_for()
    yield "hall", guest
    guest.tap("Talk")
    yield from _sheet(guest, "history", ".history")
    guest.tap("Menu")
    guest.tap("Name and mascot")
    yield from _sheet(guest, "rename", ".sheet .mascots")
    if full:
        screen.button("The room is full").wait_for()
        yield "door-full", screen
    screen.tap("Big screen")
    screen.page.locator(".scan-panel .code").wait_for()
    yield "big-hall", screen


def _hosting(stage: Stage, host: Phone, guest: Phone, name: str) -> Screens:
    stage.say(OWNER, actions.BigScreen(True))
    host.page.locator(".chip:enabled", has_text=OWNER).wait_for()
    yield "door-of-the-host", host
    host.tap(host.page.get_by_role("button", name=OWNER))
    host.see("Is it you?")
    yield "claiming", host
    stage.answer(True)
    host.button("Change").wait_for()
    host.tap("Change")
    yield from _sheet(host, "formats", ".format-tiles")
    host.tap("Room rules")
    yield from _sheet(host, "terms", ".shelved")
    host.tap(host.page.locator(".floor .plaque:not(.lit, .free)").first)
    yield from _sheet(host, "move", ".subject")
    absent = stage.member(name)
    guest.sleep(True)
    stage.until(lambda _room: not absent.online)
    with stage.room() as room:
        room.admit(actions.Hello(PROTOCOL, new_token(), secret=room.secret, claim=absent.id))
    host.button("Yes, it is").wait_for()
    yield "claim", host
    host.tap("No")
    stage.until(lambda room: not room.questions)
    guest.sleep(False)
    stage.knock(name)
    host.button("Let them in").wait_for()
    yield "knock", host
    host.tap("Not now")
    stage.until(lambda room: not room.questions)
    with stage.room() as room:
        room.data.removed = (Removed(id_of(name), Face("fox", name)),)
        room.data.pin, room.data.spent = "88668866", True
    for label in ("Menu", "Who gets in"):
        host.tap(label)
    host.button("Let back in").wait_for()
    yield "who-gets-in", host
    host.tap(host.page.get_by_role("dialog").get_by_role("button", name=host.words("Change")))
    yield from _sheet(host, "set-pin", ".sheet input")


def _playing(stage: Stage, phones: Sequence[Phone], name: str, people: int) -> Screens:
    guest, screen, host = phones
    stage.until(lambda _room: stage.member(name).online)
    stage.say(OWNER, actions.Move(stage.member(name).id))
    if people == 2:
        host.tap(host.button("Seat a bot").first)
        yield from _sheet(host, "bot", ".levels")
    for seat in range(3):
        stage.say(OWNER, actions.SeatBot(seat, "easy"))
    host.page.locator(".buttons .gold:enabled").wait_for()
    host.tap("Deal")
    stage.until(lambda room: room.tables)
    for _play in range(2):
        stage.play_hints()
    guest.page.locator(".watching").wait_for()
    guest.rest()
    yield "bench", guest
    for label in ("Menu", "Pause"):
        host.tap(label)
    host.button("Go on").wait_for()
    yield "host-paused", host
    host.tap("Go on")
    stage.until(lambda room: not room.data.paused)
    guest.page.get_by_role("dialog").wait_for(state="detached")
    guest.tap("Menu")
    yield from _sheet(guest, "bench-menu", ".choices")
    screen.page.locator(".ranks").wait_for()
    yield "big-all", screen
    if people > 5:
        screen.tap(screen.page.locator(".table-tile").first)
        screen.button("All tables").wait_for()
        yield "big-one", screen
        with stage.room() as room:
            player = room.tables.members_at(room.tables[0])[1]
            room.receive(player.token, actions.ShowHand(stage.member(name).id, True))
        guest.page.locator(".lent").wait_for()
        yield "lent", guest
    stage.play_out(lambda room: len(room.night.deals) >= len(room.tables), go_on=False)
    guest.page.reload()
    guest.page.locator(".result").wait_for()
    yield "bench-result", guest
    screen.page.locator(".verdict").first.wait_for()
    yield "big-result", screen


def _ending(stage: Stage, guest: Phone, screen: Phone) -> Screens:
    stage.play_out(lambda room: room.tables.finished)
    guest.page.reload()
    guest.tap("Final scores")
    guest.page.locator(".night").wait_for()
    yield "podium", guest
    guest.page.locator(".account-book canvas").evaluate("canvas => canvas.scrollIntoView({block: 'end'})")
    yield "debts", guest
    guest.tap("Save picture")
    yield from _sheet(guest, "picture", ".night-picture")
    guest.tap("Replays")
    guest.page.locator(".deal").first.wait_for()
    guest.rest()
    yield "deals", guest
    guest.tap(guest.page.locator(".deal").first)
    guest.button("Next play").wait_for()
    for _play in range(2):
        guest.tap("Next play")
    yield from _sheet(guest, "replay", ".holder")
    screen.page.locator(".night").wait_for()
    yield "big-podium", screen


def night_tour(browser: Browser, language: Language, people: int, long_names: Sequence[str]) -> Screens:
    """Two people play duplicate, and more take turns. The owner is a puppet until a phone takes its place."""
    format: Format = "duplicate" if people < 6 else "rotate"
    with ExitStack() as stack:
        stage = stack.enter_context(closing(Stage(Terms.of(rule_set("classic-free"), 100, 3), examine=sample_review)))
        stage.say(OWNER, actions.Arrange(format))
        for name in (long_names[0], *NAMES)[: people - 2]:
            stage.add(name, ready=True)
        stage.know(Face("rabbit", "姥姥"), Face("panda", "姥爷"))
        phones = [stack.enter_context(closing(Phone(browser, stage.link, language=language, calm=True))) for _ in "123"]
        guest, screen, host = phones
        yield from _gathering(stage, guest, screen, long_names[1], people == MOST_PEOPLE)
        yield from _hosting(stage, host, guest, long_names[1])
        yield from _playing(stage, phones, long_names[1], people)
        yield from _ending(stage, guest, screen)
        assert not (faults := [fault for phone in phones for fault in phone.faults]), faults


def knockout_tour(browser: Browser, language: Language, people: int, name: str) -> Screens:
    """The phone's person goes out in the first round, watches for a deal, and then plays for places."""
    with ExitStack() as stack:
        stage = stack.enter_context(closing(Stage(Terms.of(rule_set("classic"), 1, 3))))
        stage.say(OWNER, actions.Arrange("knockout"))
        phones = [stack.enter_context(closing(Phone(browser, stage.link, language=language, calm=True))) for _ in "12"]
        guest, screen = phones
        guest.sit(name)
        screen.tap("Big screen")
        for other in NAMES[: people - 2]:
            stage.add(other, ready=True)
        stage.until(lambda _room: stage.member(name).ready)
        yield "hall", guest
        stage.say(OWNER, actions.GoOn())
        for _play in range(4):
            stage.play_hints()
        guest.page.locator(".caption", has_text=guest.words("First round")).wait_for()
        yield "table", guest
        screen.page.locator(".held-cards").first.wait_for()
        yield "big-all", screen
        with mock.patch.object(Knockout, "_facts", partialmethod(_giving_way, Knockout._facts, stage.member(name).id)):
            stage.play_out(lambda room: room.data.bracket and len(room.data.bracket.rounds) > 1, go_on=False)
        guest.page.reload()
        for phone, prefix in ((guest, ""), (screen, "big-")):
            phone.page.locator(".night-bracket").wait_for()
            yield f"{prefix}bracket", phone
            phone.tap("Back")
            phone.page.locator(".night-bracket").wait_for(state="detached")
            yield f"{prefix}result", phone
        guest.tap("Bracket")
        guest.tap("Watch")
        stage.play_out(lambda _room: stage.member(name).table is None)
        guest.button("Play for places").wait_for()
        yield "watching", guest
        guest.tap("Play for places")
        stage.play_out(lambda room: room.tables.finished)
        assert stage.member(name).deals == 2
        guest.page.reload()
        guest.tap("Final scores")
        guest.page.locator(".night").wait_for()
        yield "podium", guest
        assert not (faults := [fault for phone in phones for fault in phone.faults]), faults


def _giving_way(knockout: Knockout, facts: Callable[[Knockout], _Facts], member: int) -> _Facts:
    """That member comes last in the round, whatever the cards."""
    lines, people, _quitters = facts(knockout)
    return lines, people, {member}
