"""Somebody who plays badly, clicks on anything and walks away halfway. The coach and the bots are the real ones."""

import random
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pygame
from pygame import Event

from game.career.journey.stages import PLACES, STAGES, Stage
from game.career.lessons import LESSONS
from game.client.client import Client
from game.client.lan.new_room import RoomPlan
from game.protocol.actions import Auto, BigScreen, Decide, GoOn, Play, Remove, SeatBot
from game.protocol.solo import OpenMatch
from game.protocol.values import FORMATS, LEVELS, Format, Terms
from game.rules import PRESETS, RuleSet, read_cards, rule_set
from game.rules.cards import Cards
from game.rules.tally import take, tally_of
from game.store.audit import is_whole
from game.store.settings import Mix
from game.ui import routes
from game.ui.dialogs.dialog import Prompt
from game.ui.screens.daily.scene import Daily
from game.ui.screens.home.scene import Home
from game.ui.screens.lan.friends.scene import Friends
from game.ui.screens.lan.watching.scene import SharedTable
from game.ui.screens.replay.scene import ReplayPage
from game.ui.screens.tutorial.table import Tutorial
from game.ui.table.scene import TableScene
from tests.rigs.driver import Driver
from tests.rigs.screens.entry_screens import answer_to, calls, from_afar
from tests.rigs.screens.journey_screens import open_map
from tests.rigs.screens.lan_screens import Friend, as_guest, friend_hosts, friend_joins, joins, room_scene, soon
from tests.rigs.screens.night_screens import NAMES, write_nights
from tests.rigs.screens.online_screens import a_server, friend_comes, opens_online
from tests.rigs.solo import deal_at, enter

_KEY_NAMES = "RETURN SPACE TAB LEFT RIGHT UP DOWN ESCAPE BACKSPACE HOME END F1 h p b s a c m n d"
_KEYS = [getattr(pygame, f"K_{name}") for name in _KEY_NAMES.split()]
_ONWARD = "go bet:1 next retry undo again review let-stand take-back onward line steps step-on your-turn play play-day"
_BACK = ("close", "no", "leave")
_HOUSE_RULES = (
    {},
    {},
    {"side_bets": [1, 2, 3]},
    {"heart_ten": True},
    {"must_play": False},
    {"guard": "liable"},
    {"shutout_bid": True},
    {"open_with_lowest": True, "spring": True},
)
_TEXTS = ("好", "{x}", " ", "W" * 70, "👨‍👩‍👧")
_STEPS = (30, 80, 200)


class Monkey:
    """`check` is called after every step. `trail` has the last steps, and `seen` counts them by the scene on top."""

    def __init__(self, home: Path, check: Callable[["Monkey"], None]) -> None:
        self.trail, self.seen = deque[str](maxlen=25), Counter[str]()
        self.plays = self.bids = self.answers = 0
        self.game, self._home, self._check = Driver(home), home, check
        self._chance = random.Random()
        self.game.shell.client.start_background_work()

    def visit(self, mode: str, seed: str, brief: bool = False) -> None:
        """From the home screen into that mode, until the game is closed in the middle of whatever is going on."""
        chance = self._chance = random.Random(seed)
        self.trail.append(f"{mode}, seeded {seed}")
        self.game.shell.change(
            language=chance.choice(["zh", "en"]),
            large_print=chance.random() < 0.25,
            speed=chance.choice(["fast", "turbo", "turbo"]),
            auto_last_hand=chance.random() < 0.5,
            deals=chance.choice([1, 2, 10]),
            table=Mix.of(self._rules()),
            full_screen=False,
        )
        MODES[mode](self)
        restlessness = 1 if mode in ("menus", "ledger") else chance.choice([0.02, 0.05, 0.15, 0.4])
        for _step in range(_STEPS[0] if brief else chance.choice(_STEPS)):
            if not self.game.scenes or (isinstance(self.game.scene, Home) and restlessness < 1):
                break
            self.seen[type(self.game.scene).__name__] += 1
            self._fidget() if chance.random() < restlessness else self._play_on()
            self._check(self)
        self._close_and_come_back(for_good=chance.random() < 0.15)

    def close(self) -> None:
        shell = self.game.shell
        self.game.close()
        with closing(Client(shell.client.translate)) as next_start:
            assert next_start.settings == shell.settings
        assert is_whole(shell.client.career.database.path)

    def _close_and_come_back(self, for_good: bool) -> None:
        """Only now and then `for_good`, since a new window has to make every picture again."""
        self.trail.append("closes the game")
        self.game.send(Event(pygame.WINDOWCLOSE))
        self.game.send(Event(pygame.QUIT))
        self.game.leftovers.close()
        if for_good:
            self.close()
            self.game = Driver(self._home)
            self.game.shell.client.start_background_work()
        else:
            self.game.start()

    # One step.

    def _play_on(self) -> None:
        game, chance = self.game, self._chance
        scene, onward = game.scene, [name for name in _ONWARD.split() if name in game.names]
        answers = sorted(name for name in game.names if name.startswith(("agree:", "refuse:")))
        if answers and chance.random() < 0.3:
            self._click(chance.choice(answers))
        elif isinstance(scene, TableScene) and scene.controls.my_move and chance.random() < 0.9:
            self._move(scene)
        elif isinstance(scene, TableScene) and scene.controls.may_bid and chance.random() < 0.9:
            self._bid()
        elif onward and chance.random() < 0.5:
            self._click(chance.choice(onward))
        elif scene.overlay and chance.random() < 0.5:
            self._click(chance.choice([name for name in (*_BACK, "yes") if name in game.names] or sorted(game.names)))
        elif isinstance(scene, ReplayPage) and scene.replay.awaits_review:
            game.shell.client.workers.wait()
            game.shell.frame([], 0.1)
        elif isinstance(scene, TableScene):
            self._wait_for_a_turn(scene)
        elif chance.random() < 0.5:
            self._wait()
        else:
            self._fidget()

    def _wait_for_a_turn(self, table: TableScene) -> None:
        if table.session.auto and self._chance.random() < 0.5:
            self._press(pygame.K_a)
        for _wait in range(self._chance.choice([1, 8, 8])):
            if self.game.scene is table and not table.controls.in_turn:
                self._wait()

    def _move(self, table: TableScene) -> None:
        """Any legal play, which is seldom a good one. Now and then it follows a hint."""
        choices, chance = table.controls.my_move, self._chance
        assert choices is not None
        self.plays += 1
        if chance.random() < 0.15:
            self._press(pygame.K_h)
            self._wait()
        elif not choices.offers or (choices.may_pass and chance.random() < 0.3):
            self._press(pygame.K_p)
            return
        else:
            offer = chance.choice(choices.offers)
            self.trail.append(f"raises {(ranks := offer.body + chance.choice(offer.kickers or ['']))}")
            table.hand.select(frozenset(take(table.hand.cards, tally_of(read_cards(ranks)))))
        self._press(pygame.K_RETURN)

    def _bid(self) -> None:
        """Without a look at its cards."""
        self.bids += 1
        for key in self._chance.choice(["p", "p", "bb", "bb", "b", "bp"]):
            self._press(ord(key))

    def _fidget(self) -> None:
        game, chance, luck = self.game, self._chance, self._chance.random()
        names = sorted(game.names - {"power", "full_screen"})
        # A typed address could lead off this machine.
        at_address = isinstance(game.scene, Prompt) and isinstance(game.scenes[-2], Friends)
        if luck < 0.1 or at_address or not names:
            self._press(pygame.K_ESCAPE)
        elif luck < 0.6:
            self._click(*(chance.choice(names) for _end in range(chance.choice([1, 1, 1, 2]))))
        elif luck < 0.8:
            self._press(chance.choice(_KEYS))
        elif luck < 0.84:
            self.trail.append(f"types {(text := chance.choice(_TEXTS))}")
            game.type(text)
        elif luck < 0.88:
            self.trail.append(f"scrolls {(name := chance.choice(names))}")
            game.scroll(name, chance.choice([-5, -1, 3]))
        else:
            game.shell.frame([], chance.choice([0.05, 0.25, 3]))

    def _click(self, *names: str) -> None:
        """Two names make a drag."""
        self.trail.append(f"clicks {' to '.join(names)}")
        self.answers += names[0].startswith(("agree:", "refuse:"))
        self.game.drag([self.game.where(name) for name in names])

    def _press(self, key: int) -> None:
        self.trail.append(f"presses {pygame.key.name(key)}")
        self.game.key(key)

    def _wait(self) -> None:
        """Mostly until the bots have thought, but not always."""
        if self._chance.random() < 0.8:
            self.game.let_think()
        time.sleep(0.01)  # A room and the coach go by the real clock.
        for _frame in range(2):
            self.game.shell.frame([], 0.25)

    # The ways in.

    def _rules(self) -> RuleSet:
        return rule_set(self._chance.choice(sorted(PRESETS)), **self._chance.choice(_HOUSE_RULES))

    def _solo(self, practice: bool = False) -> None:
        self.game.shell.change(practice=practice, sparring=practice)
        self.game.open(routes.NewMatch(level=self._chance.choice([*LEVELS[:2], *LEVELS])))

    def _solo_under(self, preset: str, **options: bool) -> None:
        self.game.shell.change(table=Mix.of(rule_set(preset, **options)))
        self._solo(practice=self._chance.random() < 0.3)

    def _bid_table(self) -> None:
        self._solo_under(self._chance.choice(sorted(PRESETS)), shutout_bid=True)
        table = self.game.table
        self.game.until(lambda: table.controls.in_turn or table.director.state.outcome, step=0.25)
        if table.controls.may_bid:
            self._bid()

    def _unfinished(self) -> None:
        game = self.game
        game.start(offer_to_resume=True)
        game.wait(0.6)
        self._click(self._chance.choice(["yes", "yes", "no"]) if "yes" in game.names else min(game.names))

    def _puzzle(self) -> None:
        game, button = self.game, f"puzzle:{self._chance.randrange(3)}"
        game.open(Daily(game.shell, date(2026, 1, 1) + timedelta(self._chance.randrange(730))))
        game.until(lambda: button in game.names)
        game.wait(0.3)
        self._click(button)

    def _compete(self, route: routes.Route) -> None:
        """A table that was left on an earlier visit is still there."""
        self.game.open(route)
        self.game.wait(0.4)
        for _press in range(2):  # A knockout is entered first.
            if ways := sorted({"play", "play-day", "go"} & self.game.names):
                self._click(ways[0])
                self.game.wait(0.4)

    def _stage(self, endgame: bool = False) -> None:
        stage: Stage = self._chance.choice([stage for stage in STAGES if (stage.kind == "endgame") == endgame])
        open_map(self.game, stage.number)
        self.game.shell.navigator.open(routes.Stage(stage.number))
        self.game.wait(0.3)
        self._click("go")

    def _lesson(self) -> None:
        open_map(self.game, len(STAGES))
        self._click(f"place:{self._chance.choice(PLACES).key}")

    def _tutorial(self) -> None:
        self.game.open(Tutorial(self.game.shell, self._chance.randrange(len(LESSONS))))

    def _mistake_book(self) -> None:
        while not self.game.shell.client.profile.coaching.drills():
            self._lose_a_deal()
        self.game.shell.navigator.open(routes.Rank())
        while "book" not in self.game.names:  # A promotion may come first.
            self.game.wait(0.5)
            if self.game.scene.overlay:
                self._press(pygame.K_ESCAPE)
        self._click("book")

    def _replay(self) -> None:
        career = self.game.career
        if not career.deals():
            self._lose_a_deal()
        played = career.deal(self._chance.randint(1, career.deals()))
        self.game.open(routes.Replay(played.record, played.seat, played.mascots))

    def _lose_a_deal(self) -> None:
        """Without the window, for the modes that need a reviewed deal in the career."""
        client = self.game.shell.client
        match = enter(client, OpenMatch("classic", {}, "easy", 1, seed=self._chance.getrandbits(32)))
        while not (match.latest and match.latest.outcome):
            self.game.let_think()
            match.poll(1)
            if match.latest and match.seat.choices(match.latest) and (deal := deal_at(match)):
                cards: Cards = self._chance.choice(deal.view().legal_plays())
                match.seat.answer(Play(match.latest.step, cards))
        match.close()
        client.career.wallet()  # Waits for the writes.
        client.workers.wait()

    def _host(self, format: Format = "fixed", face_down: bool = False) -> None:
        game, clock = self.game, self._chance.choice([0, 30])
        terms = Terms.of(self._rules(), 1, game.shell.settings.deals, clock, master_hints=True, face_down=face_down)
        game.open(routes.OpenRoom(RoomPlan(terms, "", format)))
        for seat in range(1, terms.rules.players):
            soon(lambda seat=seat: f"bot:{seat}" in game.names, game)
            self._click(f"bot:{seat}")
        session = room_scene(game).session
        soon(lambda: session.room and session.room.can_start and "start" in game.names, game)
        session.hosting.room.tables.hurried = True
        self._click("start")
        soon(lambda: isinstance(game.scene, TableScene), game)

    def _doorkeeper(self) -> None:
        """Mid-match, with somebody removed, a namesake and two who knock. They all have new computers."""
        game, chance = self.game, self._chance
        self._host(chance.choice(["fixed", "loser-out"]))
        host = room_scene(game).session
        from_afar(game)

        def call(name: str, secret: str = "") -> Friend:
            return calls(game, host, name, str(chance.random()), secret=secret)

        lost = call("小明", host.room.secret)
        host.send(Remove(call("二叔", host.room.secret).room.you))
        lost.close()
        soon(lambda: host.room.removed and lost.room.you in host.room.claimable, game)
        call("小明", host.room.secret).set_auto(True)
        for name in ("玥玥", "W" * 16):
            call(name)
        answer_to(game, True)
        game.click("code", "entry")

    def _big_screen(self) -> None:
        game = self.game
        game.open(routes.OpenRoom(RoomPlan(Terms.of(rule_set(), 1, 2, 30), "", self._chance.choice(FORMATS))))
        soon(lambda: "big-screen" in game.names, game)
        host = room_scene(game).session
        guests = [friend_joins(game, host, name) for name in NAMES[:6]]
        host.send(BigScreen(True))
        soon(lambda: host.room.me.display and host.room.can_start, game)
        host.hosting.room.tables.hurried = True
        host.send(GoOn())
        soon(lambda: isinstance(game.scene, SharedTable), game)
        for guest in guests:
            guest.send(Auto(True))

    def _knocker(self) -> None:
        owner = friend_hosts(self.game, pin="8866")
        joins(self.game, owner)
        soon(lambda: "type-pin" in self.game.names and owner.state.questions, self.game)
        owner.send(Decide(owner.room.questions[0].id, self._chance.random() < 0.5))

    def _online(self) -> None:
        """As the opener of a room on a server, in its hall or at its table."""
        game = self.game
        session = opens_online(game, server := a_server(game), Terms.of(rule_set(), 1, game.shell.settings.deals, 30))
        friend_comes(game, session).set_auto(True)
        if self._chance.random() < 0.6:
            session.send(SeatBot(2, "easy"))
            soon(lambda: session.room.can_start and "start" in game.names, game)
            server.room(session.room.code).tables.hurried = True
            self._click("start")
            soon(lambda: isinstance(game.scene, TableScene), game)

    def _ledger(self) -> None:
        write_nights(self.game, 2, self._chance.getrandbits(32))
        self.game.click("friends", "ledger", "row:0")

    def _guest(self) -> None:
        owner, other = as_guest(self.game, Terms.of(rule_set("classic-free"), 1, self.game.shell.settings.deals, 30))
        owner.hosting.room.tables.hurried = True
        for friend in (owner, other):
            friend.send(Auto(True))


MODES: dict[str, Callable[[Monkey], None]] = {
    "tutorial": Monkey._tutorial,
    "solo": Monkey._solo,
    "bid table": Monkey._bid_table,
    "unfinished": Monkey._unfinished,
    **{preset: partial(Monkey._solo_under, preset=preset) for preset in ("guanpai", "chaoshan", "sichuan")},
    "practice": lambda monkey: monkey._solo(practice=True),
    "puzzle": Monkey._puzzle,
    "same deals": lambda monkey: monkey._compete(routes.Daily()),
    "league": lambda monkey: monkey._compete(routes.League()),
    "knockout": lambda monkey: monkey._compete(routes.Knockout()),
    "shop": lambda monkey: monkey.game.open(routes.Shop()),
    "stage": Monkey._stage,
    "endgame": lambda monkey: monkey._stage(endgame=True),
    "lesson": Monkey._lesson,
    "mistake book": Monkey._mistake_book,
    "replay": Monkey._replay,
    "host": Monkey._host,
    "face-down room": lambda monkey: monkey._host(face_down=True),
    "guest": Monkey._guest,
    "online": Monkey._online,
    "doorkeeper": Monkey._doorkeeper,
    "knocker": Monkey._knocker,
    "big screen": Monkey._big_screen,
    "ledger": Monkey._ledger,
    "menus": lambda _monkey: None,
}
