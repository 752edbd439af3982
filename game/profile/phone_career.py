"""A phone's career while its person is using it: messages in, pages and a table out. It waits for the disk."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import partial
from typing import Any, cast

import msgspec
from msgspec.structs import astuple, replace

from game.career.coins import STARTING_COINS
from game.career.cosmetics import COSMETICS, WORN, Cosmetic, of_kind
from game.career.summaries import LAN, News, Played
from game.coach.claims import Code
from game.profile import pages
from game.profile.career import Career
from game.profile.contest_match import replay_beside
from game.profile.contests import contest_for
from game.profile.daily_page import DayInView, day_asked_for
from game.profile.earnings import Earnings, earned
from game.profile.friends_results import Pasting
from game.profile.group_tables import Ask
from game.profile.knockout_page import act_on, knockout_page
from game.profile.league_page import league_page
from game.profile.phone_tables import open_table
from game.profile.profile import Profile
from game.profile.scorekeeper import Scorekeeper
from game.profile.shop_page import shop_page
from game.profile.transfer import export_career, merge_career, read_career
from game.protocol import career, solo
from game.protocol.actions import Action, AskShelf, Rename
from game.protocol.career import CareerAction, Me, Page, PageRequest, TableClosed, TableOpened
from game.protocol.contest import OpenBeside
from game.protocol.daily import AskDaily, PasteResults
from game.protocol.decor import Decor
from game.protocol.knockout import AskKnockout, KnockoutAction
from game.protocol.league import AskLeague, BeginSeason
from game.protocol.limits import plain
from game.protocol.link import Link
from game.protocol.notices import FromRoom, Told
from game.protocol.shop import AskShop, ChooseLook
from game.protocol.values import LONGEST_NAME
from game.room.solo.replay import ReplayRoom
from game.room.solo.room import SoloRoom
from game.room.solo.stage import StageRoom, StagesDeal
from game.room.wording import shelf_of
from game.rules import IllegalPlay, Malformed, rule_set
from game.rules.errors import N_
from game.rules.record import record_from
from game.runtime.workers import Priority, Workers
from game.store.career_format import Owner
from game.store.database import Database
from game.store.files import remove, set_aside
from game.store.guests import GuestCard, Guests
from game.store.merging import CareerFile
from game.text.language import both, in_both, translator
from game.text.rank_words import rank_title
from game.text.words import error_text

MOST_DEALS_BROUGHT = 10_000

_log = logging.getLogger(__name__)


def me_on(person: str, card: GuestCard) -> Me:
    coins = STARTING_COINS if card.coins is None else card.coins
    return Me(person, card.face, coins, card.rank, in_both(rank_title, card.rank), card.props)


class PhoneCareer:
    """All calls come from one thread, which calls `poll` after each other one, and when any of the work has ended."""

    def __init__(self, guests: Guests, person: str, workers: Workers) -> None:
        self.profile = Profile(Career(Database(guests.database(person))), workers)
        self._guests, self._person, self._career, self._card = guests, person, self.profile.career, guests.card(person)
        self._table: tuple[Link, TableOpened] | None = None
        self._stages_deal: StagesDeal | None = None
        self._asked: PageRequest | None = None
        self._day: DayInView | None = None
        self._pasting: Pasting | None = None
        self._outbox: list[FromRoom] = []
        self._seen: object = None
        self._told: dict[type, FromRoom] = {}

    def start(self) -> None:
        self.take_in_deals()
        self.profile.catch_up()

    def ask_group_by(self, ask: Ask) -> None:
        self.profile.groups.ask = ask

    def greet(self) -> None:
        """For a phone that knows nothing yet."""
        self._asked, self._seen, self._told = None, None, {}
        self._close_day()
        self._refresh()
        if self._table:
            self._table[0].poll(0)
            self._outbox.append(self._table[1])
            self._table[0].send(solo.AskAgain())
        else:
            self._outbox.append(TableClosed())

    def take_in_deals(self) -> None:
        """Those that were played in rooms. Each file goes only once the database on the disk has its deal."""
        for path, deal in self._guests.waiting_deals(self._person):
            try:
                record = record_from(msgspec.json.decode(deal.record))
            except (Malformed, IllegalPlay):
                _log.warning("a deal that waited for a career is damaged")
                set_aside(path)
                continue
            self._career.keep_deal(Played(deal.key, record, deal.seat, LAN, deal.mascots, deal.unaided), at=deal.at)
            if self._career.database.saving:
                remove(path)

    def export(self) -> tuple[str, bytes]:
        """With its person's name."""
        name, mascot = self._card.name, self._card.mascot
        return name, export_career(self._career.database, Owner(self._person, name, mascot))

    def read(self, data: bytes) -> Future[CareerFile]:
        """A file that is to be merged. Checking it takes a worker some milliseconds for each deal."""
        return self.profile.workers.submit(Priority.REVIEW, read_career, data, MOST_DEALS_BROUGHT)

    def merge(self, file: CareerFile) -> int:
        new = merge_career(self._career.database, file)
        self._career.write(lambda _db: None, back_up=False)
        self.profile.reviews.keep_up()
        return new

    def send(self, action: Action | CareerAction) -> None:
        match action:
            case _ if isinstance(action, PageRequest):
                self._asked, self._seen = action, None
                self._close_day()
                self._told = {kind: each for kind, each in self._told.items() if kind is Me}
            case PasteResults(text):
                if self._pasting:
                    self._pasting.cancel()
                self._pasting = Pasting(self.profile, text)
            case career.AskDrills(habit):
                reason = next((each for each in Code if each.value == habit), None)
                self._outbox.append(career.Drills(tuple(self.profile.coaching.drills(reason))))
            case AskShelf():
                self._outbox.append(shelf_of({}, rule_set()))
            case career.Collect():
                self._outbox.append(earned(News([], reward=self._collect(action))))
            case ChooseLook(key, buy, off):
                if key in COSMETICS:
                    self._choose_look(COSMETICS[key], buy, off)
            case Rename(face):
                self._change_card(name=plain(face.name, LONGEST_NAME), mascot=face.mascot)
            case _ if isinstance(action, KnockoutAction):
                act_on(self.profile, action)
            case BeginSeason(number):
                self.profile.league.begin(number)
            case career.CloseTable():
                self._close_table()
                self._outbox.append(TableClosed())
            case career.TryAgain():
                self._try_again()
            case solo.PlayOn() | career.DeleteProfile():
                pass
            case _ if isinstance(action, solo.Opening | career.OpenReplay | OpenBeside):
                self._open(action)
            case _ if self._table:
                self._table[0].send(cast(Action, action))

    def poll(self, seconds: float) -> list[FromRoom]:
        if self._table:
            self._outbox += self._table[0].poll(seconds) + self._table[0].poll(0)
        if self._pasting and (answer := self._pasting.answer()):
            self._outbox.append(answer)
            self._pasting = None
        self._career.database.retry()
        for problems in (self._career.database.problems, self._career.problems):
            self._outbox += [Told(in_both(error_text, problems.pop(0))) for _problem in range(len(problems))]
        if self._told:  # It has been greeted.
            self._refresh()
        told, self._outbox = self._outbox, []
        return told

    def wakes_in(self) -> float | None:
        """A page that is left open follows midnight."""
        if self._table is None:
            now = self._career.now()
            return (datetime.combine(now.date() + timedelta(1), time.min) - now).total_seconds()
        link = self._table[0]
        room = link.link if isinstance(link, Scorekeeper) else link
        return room.room.wakes_in() if isinstance(room, SoloRoom) else None

    def close(self) -> None:
        self._close_table()
        self.profile.close()

    @property
    def _decor(self) -> Decor:
        return Decor(self._card.place, self._card.back)

    def _refresh(self) -> None:
        coaching = self.profile.coaching
        now = (
            coaching.changes,
            self._career.today(),
            self._card,
            len(self.profile.reviews.left),
            self._table is None,
            self.profile.groups.changes,
        )
        if self._seen == now and not (self._day and self._day.is_stale):
            return
        owned = self._career.owned()
        props = tuple(each.key for each in of_kind("prop") if each.price and each.key in owned)
        self._change_card(coins=self._career.wallet().coins, rank=coaching.rank(), props=props)
        self._seen = (*now[:2], self._card, *now[3:])
        shown = self._page(self._asked) if self._asked else None
        for message in filter(None, (me_on(self._person, self._card), shown)):
            if self._told.get(type(message)) != message:
                self._told[type(message)] = message
                self._outbox.append(message)
        if rank := coaching.take_promotion():
            self._outbox.append(career.Promoted(rank, in_both(rank_title, rank)))

    def _page(self, asked: PageRequest) -> Page:
        match asked:
            case AskDaily(text):
                day = day_asked_for(self._career, text)
                if not (self._day and self._day.day == day):
                    self._day = DayInView(self.profile, day)
                return self._day.page(self._card.face)
            case career.AskPast(before):
                return pages.past(self.profile, min(before, self._career.deals()))
            case career.AskBrilliants(page):
                return pages.brilliants(self.profile, page)
            case AskKnockout():
                return knockout_page(self.profile, self._card.face)
            case career.AskPage("set_up"):
                return pages.set_up(self.profile)
            case AskLeague():
                self.profile.league.catch_up()
                return league_page(self.profile)
            case career.AskPage("mine"):
                return pages.mine(self.profile)
            case AskShop():
                return shop_page(Earnings(self._career).holdings(), {*self._decor, *astuple(self._card.look)})
            case career.AskPage("journey"):
                return pages.journey(self.profile)
        return pages.home(self.profile)

    def _collect(self, asked: career.Collect) -> int:
        earnings = Earnings(self._career)
        ways: dict[str, Callable[[], int]] = {
            "gift": earnings.sign_in,
            "task": partial(self._career.claim, self._career.today(), asked.key),
            "week": lambda: earnings.claim_week(earnings.holdings().week),
            "medal": partial(earnings.claim_achievements, [asked.key]),
            "level": lambda: (earnings.take_level_up() or (0, 0))[1],
        }
        return ways[asked.what]()

    def _choose_look(self, ware: Cosmetic, buy: bool, off: bool) -> None:
        if buy and (news := Earnings(self._career).buy(ware)):
            self._outbox.append(news)
        if ware.key not in self._career.owned():
            return
        if ware.kind in WORN:
            self._change_card(look=replace(self._card.look, **{ware.kind: "" if off else ware.key}))
        elif ware.kind != "prop":
            self._change_card(**{ware.kind: getattr(Decor(), ware.kind) if off else ware.key})

    def _change_card(self, **changes: Any) -> None:
        if (card := replace(self._card, **changes)) != self._card:
            self._card = card
            with suppress(OSError):  # The database says so, and the next change tries again.
                self._guests.save_card(self._person, card)

    def _try_again(self) -> None:
        link, told = self._table or (None, None)
        if told and isinstance(link, ReplayRoom) and (moment := link.play_on()):
            self._open(moment, told.number)

    def _open(self, opening: solo.Opening | career.OpenReplay | OpenBeside, number: int = 0) -> None:
        self._close_table()
        if isinstance(opening, solo.OpenMatch):  # It takes the place of any that can be given up.
            for saved in (each for each in self._career.unfinished() if not each.owes_a_deal):
                self._career.forget(saved.id)
        try:
            if isinstance(opening, OpenBeside):  # It stands in for a stage's deal, which is not in the history either.
                contest = contest_for(self.profile, opening.kind, opening.key, translator("zh"))
                self._stages_deal = replay_beside(self._career, contest, opening.deal, opening.holder)
                opening = career.OpenReplay(career.STAGES_DEAL)
            link, told = open_table(self.profile, opening, self._card.face, self._decor, self._stages_deal)
        except (LookupError, ValueError, OverflowError):
            self._outbox += [Told(both(N_("That table cannot be opened now."))), TableClosed()]
        else:
            self._table = link, replace(told, number=number or told.number)
            self._outbox.append(self._table[1])

    def _close_day(self) -> None:
        if self._day:
            self._day.close()
        self._day = None

    def _close_table(self) -> None:
        if self._table:
            if isinstance(room := self._table[0], StageRoom):
                self._stages_deal = room.for_the_coach
            room.close()
        self._table = None
