"""The screens of a card night that this computer hosts, with few people and with many."""

import random
from collections.abc import Callable
from functools import partial
from unittest.mock import patch

from msgspec.structs import replace

from game.client.lan.new_room import RoomPlan
from game.ledger.book import FamilyLedger
from game.protocol.actions import BigScreen, GoOn, Move, Play, SeatBot, ShowHand
from game.protocol.values import FILLED_BY_BOTS, MASCOTS, Format, Terms
from game.room.identity import id_of
from game.rules import rule_set
from game.text.language import translator
from game.ui import routes
from tests.rigs.driver import Driver
from tests.rigs.night_rig import Party
from tests.rigs.quick_coach import sample_review
from tests.rigs.screens.lan_screens import Friend, friend_joins, room_scene, soon

NAMES = (
    "外婆", "二叔", "玥玥", "老爸", "小姨", "阿喆", "住在楼上的王阿姨和她家的小猫咪咪", "Aunt Wilhelmina",
    "表哥", "大伯", "舅妈", "小宝", "三姑", "姐夫", "爷爷",
)  # fmt: skip


def gather(driver: Driver, people: int, format: Format = "loser-out", deals: int = 10) -> list[Friend]:
    """The hall, with everyone ready. Returns the guests."""
    driver.shell.change(name="妈妈")
    driver.leftovers.enter_context(patch.object(driver.shell.client.profile.reviews, "for_room", sample_review))
    terms = Terms.of(rule_set("classic"), 2, deals, 30)
    driver.open(routes.OpenRoom(RoomPlan(terms, format=format)))
    soon(lambda: "start" in driver.names or "bot:1" in driver.names, driver)
    host = room_scene(driver).session
    guests = [friend_joins(driver, host, NAMES[n], MASCOTS[(n + 1) % len(MASCOTS)]) for n in range(people - 1)]
    if people == 2 and format not in FILLED_BY_BOTS:
        host.send(SeatBot(2, "normal"))
    soon(lambda: host.room and len(host.room.company) == people and host.room.can_start, driver)
    driver.wait(4, step=0.5)
    return guests


def play(driver: Driver, guests: list[Friend], until: Callable[[], object], go_on: bool = True) -> None:
    """Bots play for everyone, without their pauses."""
    host = room_scene(driver).session
    assert host.hosting is not None
    host.hosting.room.tables.hurried = True

    def keep_going() -> object:
        for each in (*guests, host):
            table_state = each.latest if each is host or not each.poll(0) else None
            if (
                table_state
                and table_state.seated
                and not table_state.finished
                and not table_state.players[table_state.seat].auto
            ):
                each.set_auto(True)
            if go_on and table_state and each.awaited and not table_state.finished:
                each.go_on()
        return until()

    soon(keep_going, driver, 200)
    host.hosting.room.tables.hurried = False


def deal(driver: Driver, guests: list[Friend], plays: int = 4) -> None:
    """Until the first table has seen that many plays."""
    host = room_scene(driver).session
    host.send(GoOn())

    def keep_going() -> bool:
        for each in guests:
            each.poll(0)
            if (
                (table_state := each.latest)
                and (choices := table_state.choices)
                and table_state.board
                and len(table_state.board.history) < plays
            ):
                each.seat.answer(Play(table_state.step, choices.hints[0] if choices.hints else ()))
        board = host.latest and host.latest.board
        return bool(
            host.latest and (host.latest.choices or host.latest.veiled or (board and len(board.history) >= plays))
        )

    soon(keep_going, driver)
    driver.wait(6, step=0.2)


def hall(people: int, format: Format, driver: Driver) -> None:
    gather(driver, people, format)


def big_screen(people: int, format: Format, driver: Driver) -> list[Friend]:
    guests = gather(driver, people, format)
    host = room_scene(driver).session
    driver.click("big-screen")
    soon(lambda: host.room and host.room.me.display, driver)
    for seat in range(3):
        host.send(SeatBot(seat, "normal"))
    deal(driver, guests)
    return guests


def standings(people: int, format: Format, driver: Driver) -> None:
    guests = gather(driver, people, format, deals=3)
    host = room_scene(driver).session
    host.send(GoOn())
    play(driver, guests, lambda: host.night and host.night.finished)
    while "replays" not in driver.names:
        driver.wait(0.5, step=0.25)
        driver.click(*{"next"} & driver.names)
    driver.wait(4, step=0.2)


def bench(driver: Driver) -> None:
    guests = gather(driver, 5)
    host = room_scene(driver).session
    host.send(Move(0))
    soon(lambda: host.room and host.room.bench[-1:] == (0,), driver)
    deal(driver, guests)
    next(each for each in guests if each.state and each.state.seated).send(ShowHand(0, True))
    soon(lambda: host.room and host.room.showing, driver)
    driver.wait(0.5)


def result_and_bench(driver: Driver) -> None:
    guests = gather(driver, 7)
    host = room_scene(driver).session
    host.send(GoOn())
    play(driver, guests, lambda: "next" in driver.names, go_on=False)
    driver.wait(3)


def same_hand(driver: Driver) -> None:
    guests = gather(driver, 6, "duplicate")
    host = room_scene(driver).session
    host.send(GoOn())
    play(driver, guests, lambda: any(name.startswith("same-hand") for name in driver.names), go_on=False)
    driver.wait(3)


def between_rounds(people: int, driver: Driver) -> list[Friend]:
    """A knockout's first round is over, and its bracket has come up by itself."""
    guests = gather(driver, people, "knockout", deals=3 if people > 9 else 2)
    host = room_scene(driver).session
    host.send(GoOn())
    play(driver, guests, lambda: host.room and host.room.bracket and len(host.room.bracket.rounds) > 1, go_on=False)
    while "sit" not in driver.names:
        driver.wait(1, step=0.25)
    driver.wait(4, step=0.5)
    return guests


def first_round(driver: Driver) -> None:
    deal(driver, gather(driver, 16, "knockout"))
    driver.click("menu", "bracket")
    driver.wait(0.5)


def big_screen_final(driver: Driver) -> None:
    guests = between_rounds(7, driver)
    host = room_scene(driver).session
    host.send(BigScreen(True))
    play(driver, guests, lambda: any(each.outcome and each.number == 2 for each in host.table_states.values()))
    driver.wait(1)


def night_deals(driver: Driver) -> None:
    standings(5, "duplicate", driver)
    driver.click("replays")
    driver.wait(0.4)


def write_nights(driver: Driver, nights: int, first_seed: int = 0) -> None:
    book = FamilyLedger(driver.career, translator("zh"))
    for seed in range(first_seed, first_seed + nights):
        party = Party(RoomPlan(Terms.of(rule_set(), deals=4), format="rotate"), random.Random(seed).randint(4, 9), seed)
        party.start()
        party.play_to_the_end()
        night = party.room.night
        named = tuple(
            replace(each, name=NAMES[each.member], person=id_of(NAMES[each.member])) for each in night.standings
        )
        book.write(replace(night, standings=named))


def ledger(driver: Driver) -> None:
    write_nights(driver, 6)
    driver.click("friends", "ledger")
    soon(lambda: "export" in driver.names, driver)
    driver.wait(1)


def ledger_nights(driver: Driver) -> None:
    ledger(driver)
    driver.click("nights")
    driver.wait(0.4)


def ledger_merge(driver: Driver) -> None:
    ledger(driver)
    driver.click("row:1", "merge")
    driver.wait(0.4)


def ledger_merged(driver: Driver) -> None:
    ledger_merge(driver)
    driver.click(min(name for name in driver.names if name.startswith("page:")), "yes")
    pages = driver.shell.client.ledger.summary().pages
    driver.click(next(f"row:{place}" for place, page in enumerate(pages) if page.merged))
    driver.wait(0.4)


def ledger_empty(driver: Driver) -> None:
    driver.click("friends", "ledger")
    driver.wait(1)


_SIZES: tuple[tuple[int, Format], ...] = ((2, "fixed"), (7, "loser-out"), (16, "rotate"), (5, "duplicate"))
NIGHT_SCREENS: dict[str, Callable[[Driver], object]] = {
    f"{stage.__name__.replace('_', '-')}-{people}": partial(stage, people, format)
    for stage in (hall, big_screen, standings)
    for people, format in _SIZES
}
NIGHT_SCREENS |= {
    stage.__name__.replace("_", "-"): stage
    for stage in (bench, result_and_bench, same_hand, night_deals, ledger, ledger_merge, ledger_merged, ledger_empty)
}
NIGHT_SCREENS |= {
    "ledger-nights": ledger_nights,
    "hall-knockout": partial(hall, 4, "knockout"),
    "night-bracket": partial(between_rounds, 4),
    "night-bracket-16": first_round,
    "big-screen-final": big_screen_final,
}
