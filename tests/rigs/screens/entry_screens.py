"""The screens of who gets in, and of scores that cannot be saved."""

import os
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

import pygame
from pygame import Event

from game.client.lan.room_session import RoomSession
from game.protocol.actions import GoOn, Remove, SetPin
from game.protocol.values import Face
from game.store import ledger
from game.store.files import home
from game.ui.screens.lan.table import LanTable
from tests.rigs.driver import Driver
from tests.rigs.screens.lan_screens import Friend, friend_hosts, friends_game, joins, room_scene, soon
from tests.rigs.screens.night_screens import NAMES, gather


def from_afar(driver: Driver) -> None:
    """From now on, whoever calls counts as another computer."""
    driver.leftovers.enter_context(patch("game.server.app.is_this_computer", return_value=False))


def calls(driver: Driver, owner: RoomSession, name: str, computer: str = "", **hello_has: Any) -> Friend:
    """Until they are in, knocking or turned away. Each has a computer of their own, unless one is named."""
    game = friends_game(driver)
    with patch.dict(os.environ, PAODEKUAI_HOME=str(home() / f"computer-{computer or name}")):
        friend = Friend.joining(game, owner.connection.address, Face("cat", name), **hello_has)
    driver.leftovers.callback(friend.leave)
    soon(lambda: friend.state or friend.connection.knocking or friend.trouble)
    return friend


def answer_to(driver: Driver, yes: bool) -> str:
    """The name of that button of the host's question, once it takes clicks."""

    def shown() -> str:
        return next((name for name in driver.names if name.startswith("agree:" if yes else "refuse:")), "")

    soon(shown, driver)
    return shown()


def at_the_table(driver: Driver) -> list[Friend]:
    """The host, on the first turn that needs a choice from it. Returns the guests, who are on 托管."""
    guests = gather(driver, 3, "fixed")
    host = room_scene(driver).session
    assert host.hosting is not None
    host.hosting.room.tables.hurried = True
    host.send(GoOn())
    soon(lambda: isinstance(driver.scene, LanTable), driver)
    for guest in guests:
        guest.set_auto(True)
    soon(lambda: "play" in driver.names, driver)
    return guests


def fill_the_disk(driver: Driver) -> None:
    """The database takes no write from now on, and is owed one."""
    database = driver.career.database
    driver.leftovers.enter_context(patch.object(database, "_takes_a_write", return_value=False))
    database.read(lambda db: db.execute("PRAGMA query_only = 1"))
    database.write(lambda db: ledger.save_note(db, "admitted", []))


def knock(driver: Driver) -> None:
    at_the_table(driver)
    from_afar(driver)
    for name in NAMES[2:4]:
        calls(driver, room_scene(driver).session, name)
    answer_to(driver, True)


def namesake(driver: Driver) -> None:
    lost = gather(driver, 4)[-1]
    host = room_scene(driver).session
    lost.close()
    soon(lambda: host.room and host.room.claimable, driver)
    calls(driver, host, NAMES[2])
    answer_to(driver, True)


def knocking(driver: Driver) -> None:
    joins(driver, friend_hosts(driver, pin="8866"))
    soon(lambda: "type-pin" in driver.names, driver)


def entry(driver: Driver) -> None:
    gather(driver, 2, "fixed")
    driver.click("entry")
    driver.wait(0.4)


def entry_in_a_match(driver: Driver) -> None:
    """With a PIN of the greatest length, which somebody who was removed knows."""
    at_the_table(driver)
    host = room_scene(driver).session
    host.send(SetPin("20261202"))
    soon(lambda: host.room and host.room.pin, driver)
    for name in NAMES[2:5]:
        guest = calls(driver, host, name, secret=host.room.secret if host.room else "")
        host.send(Remove(guest.room.you if guest.room else 0))
        soon(lambda: host.room and name in [each.face.name for each in host.room.removed], driver)  # noqa: B023
    driver.click("code", "entry")
    driver.wait(4, step=0.5)


def scores_at_risk(driver: Driver) -> None:
    at_the_table(driver)
    fill_the_disk(driver)
    soon(lambda: "unsaved" in driver.names, driver)
    driver.shell.toast.hide()
    driver.wait(0.2)


def quit_unsaved(driver: Driver) -> None:
    fill_the_disk(driver)
    driver.send(Event(pygame.WINDOWCLOSE))
    driver.shell.toast.hide()
    driver.wait(0.3)


ENTRY_SCREENS: dict[str, Callable[[Driver], object]] = {
    stage.__name__.replace("_", "-"): stage
    for stage in (knock, namesake, knocking, entry, entry_in_a_match, scores_at_risk, quit_unsaved)
}
