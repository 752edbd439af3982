"""The screens of 好友房, on loopback."""

import time
from collections.abc import Callable
from contextlib import closing

from msgspec.structs import replace

from game.client.client import Client
from game.client.lan.new_room import RoomPlan
from game.client.lan.room_session import RoomSession
from game.profile.career import Career
from game.profile.profile import Profile
from game.protocol.actions import Auto, GoOn, Pause, ReturnToLobby, Say, Throw, Vote
from game.protocol.addresses import LOOPBACK
from game.protocol.notices import RoomState
from game.protocol.values import Face, Format, Mascot, Terms
from game.room.data import new_id
from game.rules import rule_set
from game.server.hosting import Hosting
from game.store.database import Database
from game.store.files import home
from game.text.language import translator
from game.text.night_words import PHONE_ADVICE_AFTER
from game.ui import routes
from game.ui.screens.lan.room_scene import RoomScene
from tests.rigs.driver import Driver

TERMS = Terms.of(rule_set("classic-free", heart_ten=True), 10, 8, 30)


def soon(done: Callable[[], object], driver: Driver | None = None, limit: float = 30) -> None:
    """Wait in real time, since the room runs on its own thread."""
    deadline = time.monotonic() + limit
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"on screen: {sorted(driver.names) if driver else ''}")
        time.sleep(0.01)
        if driver:
            driver.shell.frame([], 0.03)


def room_scene(driver: Driver) -> RoomScene:
    return next(scene for scene in driver.scenes if isinstance(scene, RoomScene))


class Friend(RoomSession):
    """Somebody on another computer. Nobody watches their screen, so asking for `state` reads what has arrived."""

    @property
    def state(self) -> RoomState | None:
        self.poll(0)
        return self.room


def friends_game(driver: Driver) -> Client:
    client = Client(translator("zh"), LOOPBACK)
    client.profile = Profile(Career(Database(home() / f"friend-{new_id()}" / "career.db")), client.workers)
    return driver.leftovers.enter_context(closing(client))


def friend_hosts(driver: Driver, terms: Terms = TERMS, pin: str = "", format: Format = "fixed") -> Friend:
    hosting = Hosting(RoomPlan(terms, pin, format).room(Face("panda", "外婆")), LOOPBACK, seed=2)
    friend = Friend.owning(friends_game(driver), hosting)
    driver.leftovers.callback(friend.leave)
    soon(lambda: friend.state)
    return friend


def friend_joins(
    driver: Driver, owner: RoomSession, name: str = "玥玥", mascot: Mascot = "rabbit", pin: str = ""
) -> Friend:
    friend = Friend.joining(friends_game(driver), owner.connection.address, Face(mascot, name), pin)
    driver.leftovers.callback(friend.leave)
    soon(lambda: friend.state)
    friend.prepare()
    soon(lambda: friend.state and friend.state.me.ready)
    return friend


def joins(driver: Driver, owner: RoomSession) -> None:
    driver.shell.change(asked_for_name=True)
    driver.open(routes.JoinRoom(owner.connection.address))


def as_guest(driver: Driver, terms: Terms = TERMS) -> tuple[Friend, Friend]:
    """Seat 1 at a friend's table, on the first turn that needs a choice from it."""
    owner = friend_hosts(driver, terms)
    joins(driver, owner)
    soon(lambda: "ready" in driver.names, driver)
    other = friend_joins(driver, owner)
    driver.click("ready")
    soon(lambda: owner.state and owner.state.can_start, driver)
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
    soon(lambda: "bot:1" not in driver.names, driver)
    driver.wait(10.5, step=0.5)


def lobby_advice(driver: Driver) -> None:
    driver.click("friends", "create", "start")
    soon(lambda: "bot:1" in driver.names, driver)
    driver.wait(PHONE_ADVICE_AFTER + 2, step=0.5)


def lan_hidden_counts(driver: Driver) -> None:
    """With the news that somebody has arrived."""
    owner, _other = as_guest(driver, replace(TERMS, counts=False))
    friend_joins(driver, owner, "住在楼上的王阿姨和她家的小猫咪咪", "lion")
    soon(lambda: driver.shell.toast.text, driver)
    driver.wait(0.4)


def lobby_guest(driver: Driver) -> None:
    owner = friend_hosts(driver)
    friend_joins(driver, owner)
    joins(driver, owner)
    soon(lambda: "ready" in driver.names, driver)


def who_are_you(driver: Driver) -> None:
    driver.open(routes.JoinRoom(friend_hosts(driver).connection.address))
    soon(lambda: "mascot:cat" in driver.names, driver)
    driver.wait(0.3)


def lobby_after_a_match(driver: Driver) -> None:
    owner = _with_a_replaced_guest(driver)
    owner.send(ReturnToLobby())
    soon(lambda: "resume" in driver.names or "back" in driver.names, driver)
    driver.click("back")
    soon(lambda: "ready" in driver.names, driver)


def _with_a_replaced_guest(driver: Driver) -> Friend:
    """The last result of a match whose second deal a newcomer played, in the place of a leaver."""
    owner, leaver = as_guest(driver, replace(TERMS, deals=2))
    assert owner.hosting is not None
    owner.hosting.room.tables.hurried = True
    leaver.leave()
    soon(lambda: owner.state and len(owner.state.company) == 2, driver)
    newcomer = friend_joins(driver, owner, "二叔", "lion")
    for deals in (1, 2):
        for session in (owner, newcomer, driver.table.session):
            session.set_auto(True)
        soon(lambda: len(driver.table.director.latest.scores) == deals and owner.state, driver)  # noqa: B023
        if deals == 1:
            soon(lambda: owner.state and owner.awaited, driver)
            owner.go_on()
            driver.table.session.go_on()
            soon(lambda: newcomer.state and newcomer.state.seated, driver)
    return owner


def scoreboard_by_person(driver: Driver) -> None:
    _with_a_replaced_guest(driver)
    soon(lambda: "next" in driver.names and driver.table.director.state.finished, driver)
    driver.click("next")
    driver.wait(0.3)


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
    other.close()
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
    owner.close()
    soon(lambda: "give-up" in driver.names, driver)
    driver.wait(10.5, step=0.5)


def lan_host_left(driver: Driver) -> None:
    as_guest(driver)[0].leave()
    soon(lambda: "yes" in driver.names, driver)
    driver.wait(0.3)


LAN_SCREENS = {
    stage.__name__.replace("_", "-"): stage
    for stage in (
        friends_empty, friends, profile, room_setup, lobby_alone, lobby_guest, lan_table, lan_offline, chat,
        lan_paused, lan_vote, lan_menu, lan_reconnecting, lan_host_left, lobby_after_a_match, scoreboard_by_person,
        who_are_you, lobby_advice, lan_hidden_counts,
    )
}  # fmt: skip
