"""A room and its guests on real loopback sockets, pumped from one thread on a made-up clock."""

from collections.abc import Callable

from game.bots import choose
from game.net.addresses import LOOPBACK, Address
from game.net.connection import Connection
from game.runtime.hosting import Hosting, new_room, new_token
from game.store.rooms import claim_room
from game.table.host import TableHost
from game.table.match import Phase, Player, Terms
from game.table.messages import Notice, Play, Ready, TableState, Update
from game.table.room_messages import PROTOCOL, GoOn, Hello, Prepared, RoomState, Trouble


class Client(Connection):
    """A guest that keeps the latest state, and with `remember` everything that it has heard."""

    def __init__(self, address: Address, hello: Hello, remember: bool = True) -> None:
        super().__init__(address, hello, LOOPBACK)
        self.state: TableState | None = None
        self.heard: list[Notice | RoomState] = []
        self.frozen = False
        self._remember = remember

    def pump(self, seconds: float) -> None:
        if self.frozen:
            return
        super().pump(seconds)
        while self.notices:
            notice = self.notices.popleft()
            self.heard += [notice] * self._remember
            if isinstance(notice, Update):
                self.state = notice.state

    def act(self, level: str = "easy") -> None:
        """Do what the table is waiting for, if anything."""
        if (state := self.state) is None or self.frozen:
            return
        if state.view and state.view.my_turn:
            self.send(Play(state.step, choose(level, state.view)))
        elif state.phase is Phase.SETTLED and state.seat in state.awaited:
            self.send(Ready(state.step))


class Rig:
    """With an owner, the first client is the host's own seat."""

    def __init__(self, terms: Terms, owner: bool = True, pin: str = "", seed: int = 1, remember: bool = True) -> None:
        self._seed, self._remember = seed, remember
        self.hosting = Hosting(new_room(terms, pin, Player("tiger") if owner else None), LOOPBACK, seed=seed)
        self.running = True
        self.clients: list[Client] = []
        if self.hosting.owner:
            self.join(token=self.hosting.owner.token)

    @property
    def table(self) -> TableHost:
        assert self.hosting.room.table is not None
        return self.hosting.room.table

    def join(self, name: str = "", pin: str = "", token: str = "", protocol: int = PROTOCOL) -> Client:
        client = Client(self.hosting.address, Hello(protocol, token or new_token(), name, pin=pin), self._remember)
        self.clients.append(client)
        self.until(lambda: client.online or client.trouble)
        return client

    def start(self) -> list[Client]:
        """Fill the seats and deal."""
        terms = self.hosting.room.terms
        while None in self.hosting.room.roster.seats:
            self.join()
        for client in self.clients:
            client.send(Prepared(terms, True))
        self.pump()
        self.clients[0].send(GoOn())
        self.until(lambda: all(client.state for client in self.clients))
        return self.clients

    def pump(self, seconds: float = 0.01) -> None:
        if self.running:
            self.hosting.server.pump(seconds)
        for client in self.clients:
            client.pump(seconds)

    def wait(self, seconds: float, step: float = 0.25) -> None:
        for _step in range(round(seconds / step)):
            self.pump(step)

    def until(self, done: Callable[[], object], limit: float = 30, step: float = 0.05) -> float:
        """Returns the time that it took."""
        for steps in range(round(limit / step)):
            if done():
                return steps * step
            self.pump(step)
        raise TimeoutError(f"nothing after {limit} s")

    def turn(self) -> None:
        """Let the clients make one move between them."""
        step = self.table.step
        for client in self.clients:
            client.act()
        self.until(lambda: self.table.step != step)

    def finish_deal(self) -> None:
        while self.table.match.phase is Phase.PLAYING:
            self.turn()

    def crash(self) -> None:
        self.hosting.close(None)
        self.running = False

    def reopen(self, bind: str = LOOPBACK, port: int | None = None) -> None:
        """From what is on disk alone."""
        saved = claim_room(lambda room: room.data.room == self.hosting.room.id)
        assert saved is not None
        self.hosting, self.running = Hosting(saved, bind, port, seed=self._seed), True

    def close(self) -> None:
        for client in self.clients:
            client.close()
        if self.running:
            self.hosting.close(Trouble.HOST_LEFT)
