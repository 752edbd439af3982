"""The screens of 好友房, on loopback."""

import time
from collections.abc import Callable

from game.client.room_session import RoomSession
from game.net.addresses import LOOPBACK
from game.rules import rule_set
from game.runtime.hosting import Hosting, new_room
from game.table.match import Mascot, Player, Terms
from game.table.messages import Auto, Say, Throw
from game.table.room_messages import GoOn, Pause, Prepared, Vote
from game.ui.scenes.lan.join import join_room
from game.ui.scenes.lan.room_scene import RoomScene
from tools.driver import Driver

TERMS = Terms(rule_set("classic-free", heart_ten=True), 10, 8, 30, master_hints=False)


def soon(done: Callable[[], object], driver: Driver | None = None) -> None:
    """Wait in real time, since the room runs on its own thread."""
    deadline = time.monotonic() + 30
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"on screen: {sorted(driver.names) if driver else ''}")
        time.sleep(0.01)
        if driver:
            driver.shell.frame([], 0.03)


def stay(driver: Driver) -> RoomScene:
    return next(scene for scene in driver.shell.scenes if isinstance(scene, RoomScene))


def friend_hosts(driver: Driver, terms: Terms = TERMS, pin: str = "") -> RoomSession:
    visit = RoomSession.owning(Hosting(new_room(terms, pin, Player("panda", "外婆")), LOOPBACK, seed=2), LOOPBACK)
    driver.leftovers.callback(visit.close, True)
    soon(lambda: visit.room)
    return visit


def friend_joins(
    driver: Driver, owner: RoomSession, name: str = "玥玥", mascot: Mascot = "rabbit", pin: str = ""
) -> RoomSession:
    visit = RoomSession.joining(owner.guest.address, Player(mascot, name), pin, LOOPBACK)
    driver.leftovers.callback(visit.close, True)
    soon(lambda: visit.room)
    assert visit.room is not None
    visit.send(Prepared(visit.room.terms, True))
    soon(lambda: visit.room and visit.room.prepared)
    return visit


def as_guest(driver: Driver) -> tuple[RoomSession, RoomSession]:
    """Seat 1 at a friend's table, on the first turn that needs a choice from it."""
    owner = friend_hosts(driver)
    driver.open(join_room(driver.shell, owner.guest.address))
    soon(lambda: "ready" in driver.names, driver)
    other = friend_joins(driver, owner)
    driver.click("ready")
    soon(lambda: owner.room and owner.room.can_start, driver)
    owner.send(GoOn())
    soon(lambda: "chat" in driver.names, driver)
    driver.wait(2)
    return owner, other


def friends_empty(driver: Driver) -> None:
    driver.click("friends")
    driver.wait(10.5, step=0.5)


def friends(driver: Driver) -> None:
    friend_hosts(driver, pin="1234")
    driver.click("friends")
    soon(lambda: any(name.startswith("room:") for name in driver.names), driver)
    driver.wait(0.3)


def profile(driver: Driver) -> None:
    driver.click("friends", "profile", "mascot:cat")
    driver.type("阿喆")
    driver.wait(0.3)


def room_setup(driver: Driver) -> None:
    driver.click("friends", "create")
    driver.wait(0.3)


def lobby_alone(driver: Driver) -> None:
    driver.click("friends", "create", "preset:chaoshan", "pin")
    driver.type("8866")
    driver.click("yes", "start")
    soon(lambda: "bot:1" in driver.names, driver)
    driver.click("bot:1")
    soon(lambda: "remove:1" in driver.names, driver)
    driver.wait(10.5, step=0.5)


def lobby_guest(driver: Driver) -> None:
    owner = friend_hosts(driver)
    friend_joins(driver, owner)
    driver.open(join_room(driver.shell, owner.guest.address))
    soon(lambda: "ready" in driver.names, driver)


def lan_table(driver: Driver) -> None:
    owner, other = as_guest(driver)
    for friend in (owner, other):
        friend.send(Auto(True))
    soon(lambda: "play" in driver.names, driver)
    owner.send(Say(phrase="tea"))
    other.send(Say("今晚谁输了谁洗碗，不许赖账哦！"))
    other.send(Throw("tomato", 1))
    soon(lambda: len(driver.table.talk.bubbles) == 2, driver)
    driver.wait(0.9)


def lan_offline(driver: Driver) -> None:
    _owner, other = as_guest(driver)
    other.close(for_good=False)
    soon(lambda: not driver.table.director.latest.players[2].online, driver)


def chat(driver: Driver) -> None:
    as_guest(driver)
    driver.click("chat", "mute:2")
    driver.wait(0.3)


def lan_paused(driver: Driver) -> None:
    as_guest(driver)[0].send(Pause(True))
    soon(lambda: "shade" in driver.names, driver)


def lan_vote(driver: Driver) -> None:
    as_guest(driver)[1].send(Vote(True))
    soon(lambda: "yes" in driver.names, driver)


def lan_menu(driver: Driver) -> None:
    as_guest(driver)
    driver.click("menu")
    driver.wait(0.3)


def lan_reconnecting(driver: Driver) -> None:
    owner = as_guest(driver)[0]
    owner.close(for_good=False)
    soon(lambda: "give-up" in driver.names, driver)
    driver.wait(10.5, step=0.5)


def lan_host_left(driver: Driver) -> None:
    as_guest(driver)[0].close(for_good=True)
    soon(lambda: "yes" in driver.names, driver)
    driver.wait(0.3)


LAN_SCREENS = {
    stage.__name__.replace("_", "-"): stage
    for stage in (
        friends_empty, friends, profile, room_setup, lobby_alone, lobby_guest, lan_table, lan_offline, chat,
        lan_paused, lan_vote, lan_menu, lan_reconnecting, lan_host_left,
    )
}  # fmt: skip
