"""The players at this computer: who they are, adding and deleting them, and their careers' files."""

import itertools
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from game.career.coins import STARTING_COINS
from game.career.summaries import Wallet
from game.client.career_files import load_career
from game.client.client import Client
from game.profile.transfer import export_career, merge_career
from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME, Face
from game.room.identity import folded
from game.rules import Malformed
from game.rules.errors import N_
from game.runtime.workers import Priority
from game.store import players
from game.store.career_format import Owner
from game.store.merging import CareerFile
from game.store.players import Player
from game.store.settings import Settings
from game.text.language import Language
from game.text.words import player_name


class Housemate(NamedTuple):
    """`days_to_undo` is 0 for somebody who has not been deleted."""

    folder: str
    face: Face
    deals: int
    wallet: Wallet
    rank: int
    days_to_undo: int


class Incoming(NamedTuple):
    """The folders of whoever has that career here, and of somebody else with its name."""

    file: CareerFile
    owner: str | None
    namesake: str | None


class Imported(NamedTuple):
    folder: str
    new_deals: int
    added: bool


@contextmanager
def _saving() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Malformed(N_("It could not be saved: {cause}"), cause=error.strerror) from None


class Household:
    """A change that cannot be made raises `Malformed`, with the cause."""

    def __init__(self, client: Client) -> None:
        self._client, self._translate = client, client.translate

    def everybody(self) -> list[Housemate]:
        """With the deleted who can still be brought back, and whoever is playing, even if another copy deleted them."""
        client, now, found = self._client, time.time(), []
        for player in players.every_player():
            is_deleted = player.card.deleted is not None and player.folder != client.folder
            days = player.days_to_undo(now) if is_deleted else 0
            if days > 0 or not is_deleted:
                career, rank = (profile := client.profile_in(player.folder)).career, profile.coaching.rank()
                found.append(
                    Housemate(player.folder, self.face(player.folder), career.deals(), career.wallet(), rank, days)
                )
        return found

    def face(self, folder: str) -> Face:
        return self._client.settings_in(folder).current.face

    def name(self, folder: str) -> str:
        return player_name(self._translate, self.face(folder))

    def id_of(self, folder: str) -> str:
        """The first player gets one now, if they have none. Where it cannot be kept, it lasts only this once."""
        with suppress(OSError):
            return players.player_in(folder).card.id or players.amend(folder).card.id
        return players.new_id()

    def named(self, name: str) -> list[str]:
        """The folders of those who go by that name, however it is typed."""
        wanted = folded(plain(name))
        return [each.folder for each in players.present_players() if folded(self.name(each.folder)) == wanted]

    def folder_of(self, name_or_id: str) -> str:
        present = players.present_players()
        found = self.named(name_or_id) or [each.folder for each in present if each.card.id == name_or_id.strip() != ""]
        if len(found) > 1:
            problem = N_("Several players are called '{name}'. Give one of these ids instead: {ids}")
            raise Malformed(problem, name=name_or_id, ids=", ".join(map(self.id_of, found)))
        if not found:
            names = ", ".join(self.name(each.folder) for each in present)
            raise Malformed(
                N_("There is no player called '{name}'. This computer has: {names}"), name=name_or_id, names=names
            )
        return found[0]

    def add(self, face: Face, language: Language | None, large_print: bool) -> str:
        if self.named(face.name):
            raise Malformed(N_("Somebody here is already called {name}"), name=face.name)
        settings = Settings(language=language, name=face.name, mascot=face.mascot, large_print=large_print)
        with _saving():
            return players.add_player(players.new_id(), settings, time.time()).folder

    def successor(self, folder: str) -> str | None:
        """Who would be playing if that player were deleted. None if nobody would be left."""
        others = [each for each in players.present_players() if each.folder != folder]
        playing = self._client.folder
        return max(others, key=lambda each: (each.folder == playing, each.card.used)).folder if others else None

    def delete(self, folder: str) -> None:
        """Only a mark is set. If they are playing, their `successor` is to take over."""
        if self.successor(folder) is None:
            raise Malformed(N_("The only player cannot be deleted. Add another first."))
        with _saving():
            players.amend(folder, deleted=time.time())

    def bring_back(self, folder: str) -> None:
        """Under a numbered name, if somebody has taken theirs."""
        name = self._unused(self.name(folder)) if self.named(self.name(folder)) else self.face(folder).name
        with _saving():
            players.amend(folder, deleted=None)
        self._client.settings_in(folder).change(name=name)

    def export(self, folder: str) -> bytes:
        database, face = self._client.profile_in(folder).career.database, self.face(folder)
        data = export_career(database, Owner(self.id_of(folder), face.name, face.mascot))
        if not (database.saving or self._client.profile_in(folder).career.deals()):
            raise Malformed(N_("This career cannot be read just now, so it was not exported"))
        return data

    def read(self, path: Path) -> Future[CareerFile]:
        """In another process, since every deal is played through."""
        return self._client.workers.submit(Priority.VERDICT, load_career, path)

    def incoming(self, file: CareerFile) -> Incoming:
        owner, namesakes = self._owner_of(file), self.named(file.owner.name)
        return Incoming(file, owner.folder if owner else None, next(iter(namesakes), None))

    def _owner_of(self, file: CareerFile) -> Player | None:
        """Whoever has that career here, even if they are deleted."""
        wanted, everybody = file.owner.id, players.every_player()
        its_own = (each for each in everybody if each.card.id == wanted)
        return next(itertools.chain(its_own, (each for each in everybody if wanted in each.card.also)), None)

    def take_in(self, file: CareerFile, into: str | None = None) -> Imported:
        """Into that folder, or else its owner's, or else as a new player. A later file of it goes the same way."""
        owner, client = self._owner_of(file), self._client
        added = into is None and owner is None
        with _saving():
            if into is None and owner:
                into = owner.folder
                if owner.card.deleted is not None:
                    self.bring_back(into)
            elif into is None:
                into = self._make_room_for(file.owner)
            elif owner is None:
                players.amend(into, also=(*players.player_in(into).card.also, file.owner.id))
        career = client.profile_in(into).career
        new_deals = merge_career(career.database, file)
        if not (career.database.saving or career.database.owes):  # A newer version's file is never written.
            raise Malformed(N_("The career was not imported, because nothing can be saved"))
        career.write(lambda _db: None, back_up=False)  # So that screens notice.
        career.on_deal()
        return Imported(into, new_deals, added)

    def _make_room_for(self, owner: Owner) -> str:
        """On a computer where nobody has played yet, the newcomer is its one player."""
        client = self._client
        unplayed = not (client.settings.name or client.career.deals()) and client.career.wallet() == (STARTING_COINS, 0)
        if unplayed and client.career.database.saving and len(players.present_players()) == 1:
            players.amend(client.folder, id=owner.id)
            client.change(name=owner.name, mascot=owner.mascot, welcome_due=False)
            return client.folder
        shown = player_name(self._translate, Face(owner.mascot, owner.name))
        name = self._unused(shown) if self.named(shown) else owner.name
        settings = Settings(language=client.settings.language, name=name, mascot=owner.mascot)
        return players.add_player(owner.id, settings, time.time()).folder

    def _unused(self, name: str) -> str:
        numbered = (f"{plain(name, LONGEST_NAME - len(f' {number}'))} {number}" for number in itertools.count(2))
        return next(each for each in numbered if not self.named(each))
