"""The screens of rooms on a server, on loopback."""

from contextlib import closing

from msgspec.structs import replace

from game.client.lan.new_room import RoomPlan
from game.client.lan.room_session import RoomSession
from game.client.lan.server_rooms import RoomRequest
from game.protocol.actions import SeatBot
from game.protocol.addresses import DEFAULT_PORT, LOOPBACK, ServerLink
from game.protocol.values import Face, Terms
from game.room.data import new_id, new_token
from game.store.rooms import Ticket, ticket_file
from game.ui import routes
from tests.commands import free_port
from tests.rigs.driver import Driver
from tests.rigs.screens.lan_screens import TERMS, Friend, friend_hosts, friend_joins, friends_game, room_scene, soon
from tests.rigs.threaded_server import ThreadedServer


def a_server(driver: Driver, public: str = "") -> ThreadedServer:
    return driver.leftovers.enter_context(closing(ThreadedServer(public)))


def opens_online(driver: Driver, server: ThreadedServer, terms: Terms = TERMS, pin: str = "") -> RoomSession:
    driver.shell.change(name="妈妈", server=str(server.link))
    driver.open(routes.OpenRoom(RoomPlan(terms, pin), server=server.link))
    soon(lambda: "copy-invitation" in driver.names, driver)
    return room_scene(driver).session


def friend_opens(driver: Driver, server: ServerLink, terms: Terms = TERMS) -> RoomSession:
    request = RoomRequest(friends_game(driver), server, RoomPlan(terms), Face("panda", "外婆"))
    driver.leftovers.callback((friend := request.enter()).leave)
    soon(lambda: (friend.poll(0), friend.room)[1])
    return friend


def friend_comes(driver: Driver, owner: RoomSession, name: str = "玥玥") -> Friend:
    assert owner.room is not None
    address, secret = owner.connection.address, owner.room.secret
    friend = Friend.joining(friends_game(driver), address, Face("rabbit", name), secret=secret)
    driver.leftovers.callback(friend.leave)
    soon(lambda: friend.state)
    friend.prepare()
    return friend


def play_a_deal(driver: Driver, server: ThreadedServer, session: RoomSession) -> None:
    """From the hall of a match of one deal, with bots in the empty seats, to its standings."""
    assert session.room is not None
    for seat, sitter in enumerate(session.room.tables[0].seats):
        if sitter is None:
            session.send(SeatBot(seat, "easy"))
    soon(lambda: session.room and session.room.can_start and "start" in driver.names, driver)
    server.room(session.room.code).tables.hurried = True
    driver.click("start")
    soon(lambda: "auto" in driver.names, driver)
    driver.click("auto")
    soon(lambda: "next" in driver.names, driver)
    driver.click("next")
    soon(lambda: "ledger" in driver.names, driver)


def friends_known(driver: Driver) -> None:
    """A room nearby that has admitted this computer, two on a server, and a code half typed."""
    owner, base = friend_hosts(driver), a_server(driver).link.address.base
    friend_joins(driver, owner)
    driver.shell.change(name="妈妈")
    driver.open(routes.JoinRoom(owner.connection.address, secret=owner.room.secret if owner.room else ""))
    soon(lambda: "ready" in driver.names and driver.shell.settings.known_hosts, driver)
    driver.click("close")
    for code, opener in (("407719", Face("fox", "表姐")), ("582634", Face("lion", "二叔"))):
        ticket = Ticket(new_id(), new_token(), "", DEFAULT_PORT, "妈妈", True, base, code, opener=opener)
        (file := ticket_file()).save(ticket)
        file.release()
    driver.click("friends", "key:5", "key:8", "key:2", "key:6")
    soon(lambda: any(room.preview for room in vars(driver.scene)["_rooms"]), driver)
    driver.shell.toast.hide()
    driver.wait(0.3)


def server_asked_for(driver: Driver) -> None:
    driver.click("friends", *(f"key:{digit}" for digit in "582634"), "key:enter")
    driver.wait(0.3)


def server_kept(driver: Driver) -> None:
    link = a_server(driver).link
    driver.click("friends", "server")
    driver.type(str(link))
    driver.click("connect")
    soon(lambda: "forget" in driver.names, driver)
    driver.wait(0.3)


def server_down(driver: Driver) -> None:
    driver.click("friends", "server")
    driver.type(f"http://{LOOPBACK}:{free_port()}/#5f0c")
    driver.click("connect")
    soon(lambda: vars(driver.scene)["_answer"], driver)
    driver.wait(0.3)


def room_not_opened(driver: Driver) -> None:
    driver.open(routes.OpenRoom(RoomPlan(TERMS), server=a_server(driver).link._replace(secret="old")))
    soon(lambda: "server" in driver.names, driver)
    driver.wait(0.3)


def online_hall(driver: Driver) -> None:
    opens_online(driver, a_server(driver))
    driver.wait(0.3)


def online_ledger(driver: Driver) -> None:
    server = a_server(driver)
    play_a_deal(driver, server, opens_online(driver, server, replace(TERMS, deals=1)))
    driver.click("ledger")
    soon(lambda: "export" in driver.names, driver)
    driver.shell.toast.hide()
    driver.wait(0.3)


ONLINE_SCREENS = {
    stage.__name__.replace("_", "-"): stage
    for stage in (
        friends_known,
        server_asked_for,
        server_kept,
        server_down,
        room_not_opened,
        online_hall,
        online_ledger,
    )
}
