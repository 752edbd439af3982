"""Drives the real scenes with mouse events and a made-up clock, for tests, screenshots and benchmarks."""

import os
import secrets
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import msgspec
import pygame
from pygame import Event

from game.client.client import Client
from game.ledger.book import FamilyLedger
from game.profile.career import Career
from game.profile.profile import Profile
from game.protocol.actions import Bid, Play
from game.protocol.addresses import LOOPBACK
from game.protocol.table import Phase
from game.protocol.values import Terms
from game.rules import Card, Deal, read_cards
from game.rules.cards import Cards
from game.rules.tally import take, tally_of
from game.store.database import Database
from game.store.files import home
from game.store.players import FIRST
from game.store.saved_matches import SavedMatch
from game.store.settings import Settings
from game.table.match import Match
from game.table.table import Table
from game.text.language import Language
from game.ui.destinations import scene_for
from game.ui.engine.canvas import STAGE, Hit
from game.ui.engine.display import open_window
from game.ui.engine.language import _
from game.ui.engine.pointer import DOUBLE_CLICK
from game.ui.launch import go_home
from game.ui.navigation import Screen
from game.ui.routes import NewMatch, Route
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.table.scene import TableScene
from game.ui.widgets.clipboard import copy
from tests.rigs.solo import prepared, table_at

STEP = 1 / 10


class Driver:
    def __init__(self, folder: Path, size: tuple[int, int] = (1024, 576), language: Language | None = "zh") -> None:
        self.window, self.leftovers = open_window(size), ExitStack()
        with patch.dict(os.environ, PAODEKUAI_HOME=str(folder)):
            self.shell = Shell(self.window, Client(_, LOOPBACK), scene_for, language)
        self.start()

    def start(self, offer_to_resume: bool = False) -> None:
        """From the home screen, as if the game had been closed and started again."""
        self.shell.navigator.quit()
        go_home(self.shell, offer_to_resume)
        self.settle()

    def restart(self, language: Language = "zh") -> None:
        """Back to a first run's home screen, keeping the pictures that are already rasterised."""
        self.shell.navigator.quit()
        self.leftovers.close()
        client = self.shell.client
        client.practice.stop()
        client.end_pending_leaves()
        for profile in client._profiles:
            profile.career.on_deal = lambda: None
        client.workers.cancel()
        client.workers.wait()
        self._close_profiles()
        client.profile = Profile(Career(Database(home() / "career.db")), client.workers)
        client.ledger = FamilyLedger(client.career, _)
        self.shell.toast.hide()
        copy("")  # A link that an earlier visit copied must not be followed.
        self.shell.pointer.at = (-1, -1)
        self.shell.change(**msgspec.structs.asdict(Settings(language=language)))
        self.start()

    def _close_profiles(self) -> None:
        """The first player is left, with the settings' file that the window began with."""
        client = self.shell.client
        for profile in client._profiles:
            profile.close()
        client.folder, client._others, client._files = FIRST, {}, {FIRST: client.settings_in(FIRST)}

    def close(self) -> None:
        self.shell.close()
        self.leftovers.close()
        self.window.destroy()

    @property
    def scene(self) -> Screen:
        return self.shell.navigator.top

    @property
    def scenes(self) -> list[Screen]:
        return list(self.shell.navigator.scenes)

    @property
    def table(self) -> TableScene:
        return next(scene for scene in self.scenes if isinstance(scene, TableScene))

    @property
    def names(self) -> set[str]:
        """Everything that can be clicked."""
        return {hit.name for hit in self.shell.pointer.hits}

    def open(self, what: Route | Scene) -> Screen:
        if isinstance(what, Route):
            self.shell.navigator.open(what)
        else:
            what.show()
        opened = self.scene
        self.settle()
        return opened

    def sit(
        self,
        deal: Deal,
        stake: int = 1,
        deals: int = 10,
        for_coins: bool = False,
        declined: int | None = None,
        face_down: bool = False,
    ) -> TableScene:
        """Sit down as seat 0 of a prepared deal. With `declined`, bids are being asked for."""
        terms = Terms.of(deal.rules, stake, deals, master_hints=True, face_down=face_down)
        match = Match(terms, deal=deal, declined=declined)
        saved = SavedMatch(secrets.token_hex(8), "normal", for_coins, match)
        return self.sit_at(saved)

    def sit_at(self, saved: SavedMatch) -> TableScene:
        with prepared(saved):
            self.open(NewMatch(seed=0))
        return self.table

    @property
    def career(self) -> Career:
        return self.shell.client.career

    @property
    def host(self) -> Table:
        return table_at(self.table.session)

    def force(self, play: str) -> None:
        """Make the seat in turn play these cards, whoever sits there."""
        deal = self.host.match.deal
        assert deal is not None
        self.host.receive(deal.turn, Play(self.host.step, deal.after(play).board.history[-1].cards))

    def force_bid(self, yes: bool) -> None:
        """Make the seat that is asked say 抢 or 不抢, whoever sits there."""
        assert self.host.match.turn is not None
        self.host.receive(self.host.match.turn, Bid(self.host.step, yes))

    def skip_to_result(self) -> None:
        """Let a table on 托管 play out its deal, without drawing every move."""
        while self.host.match.phase is not Phase.SETTLED:
            self.let_think()
            self.host.tick(10)
        self.until(lambda: self.table.director.state.outcome and self.table.director.caught_up)
        self.key(pygame.K_RETURN)
        self.wait(0.4)

    def held(self, ranks: str) -> Cards:
        return take(self.table.hand.cards, tally_of(read_cards(ranks)))

    def settle(self) -> None:
        """Let every picture reach its full sharpness, while no game time passes."""
        pictures = self.shell.pictures
        self.redraw()
        while pictures.busy:
            if not pictures.use_spare_time():
                time.sleep(0.005)
            pictures.collect()
            if not pictures.busy:
                self.redraw()  # It may ask for more.

    def redraw(self) -> None:
        self.send(Event(pygame.WINDOWEXPOSED))

    def let_think(self) -> None:
        """Wait for the bots, which think in real time."""
        self.shell.client.workers.wait(only_tables=True)

    def send(self, *events: Event) -> None:
        self.shell.frame(list(events), 0)

    def wait(self, seconds: float, step: float = STEP) -> None:
        for _frame in range(round(seconds / step)):
            self.let_think()
            self.shell.frame([], step)

    def until(self, done: Callable[[], object], limit: float = 120, step: float = STEP) -> float:
        """Returns the game time that it took."""
        self.settle()
        for frames in range(round(limit / step)):
            if done():
                return frames * step
            self.let_think()
            self.shell.frame([], step)
        raise TimeoutError(f"nothing after {limit} s of game time; on screen: {sorted(self.names)}")

    def where(self, name: str) -> tuple[int, int]:
        """A pixel at which that control is on top."""
        hits: list[Hit] = self.shell.pointer.hits
        if name not in self.names:
            raise LookupError(f"no {name} among {sorted(self.names)}")
        box = next(hit.box for hit in reversed(hits) if hit.name == name)
        x = box.left + 25 if name.startswith("card:") else box.centerx
        y = box.top + 150 if name == "felt" else box.centery
        scale = min(self.window.size[0] / STAGE[0], self.window.size[1] / STAGE[1])
        return round(x * scale), round(y * scale)

    def drag(self, path: Sequence[tuple[int, int]], button: int = pygame.BUTTON_LEFT) -> None:
        """A gesture of its own, however little game time has passed since the last."""
        self.shell.pointer.wait(DOUBLE_CLICK)
        self._press_and_release(path, button)

    def double_click(self, at: tuple[int, int], gap: float = 0.2) -> None:
        self.drag([at])
        self.wait(gap)
        self._press_and_release([at], pygame.BUTTON_LEFT)

    def _press_and_release(self, path: Sequence[tuple[int, int]], button: int) -> None:
        self.send(
            Event(pygame.MOUSEBUTTONDOWN, pos=path[0], button=button),
            *(Event(pygame.MOUSEMOTION, pos=pos) for pos in path),
            Event(pygame.MOUSEBUTTONUP, pos=path[-1], button=button),
        )

    def click(self, *names: str) -> None:
        for name in names:
            self.let_think()
            self.drag([self.where(name)])

    def right_click(self) -> None:
        self.drag([self.where("felt")], pygame.BUTTON_RIGHT)

    def select(self, cards: Iterable[Card]) -> None:
        """Click cards until just these are raised."""
        wanted = set(cards)
        for _click in range(4 * len(self.table.hand.cards)):
            if not (wrong := self.table.hand.selected - wanted or wanted - self.table.hand.selected):
                return
            self.click(f"card:{min(wrong)!r}")
        raise LookupError(f"clicks do not raise {sorted(wanted)}")

    def scroll(self, name: str, notches: int) -> None:
        wheel = Event(pygame.MOUSEWHEEL, y=notches, precise_x=0, precise_y=notches)
        self.send(Event(pygame.MOUSEMOTION, pos=self.where(name)), wheel)
        self.wait(0.3)

    def key(self, key: int, mod: int = 0) -> None:
        self.send(Event(pygame.KEYDOWN, key=key, mod=mod))

    def type(self, text: str) -> None:
        self.send(Event(pygame.TEXTINPUT, text=text))

    def resize(self, size: tuple[int, int]) -> None:
        self.window.size = size
        self.send(*pygame.event.get(), Event(pygame.WINDOWSIZECHANGED))

    def photograph(self, path: Path) -> None:
        self.settle()
        pygame.image.save(self.window.get_surface(), path)
