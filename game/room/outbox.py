"""Finished deals that somebody's history does not hold yet."""

from dataclasses import dataclass, field

from game.protocol.notices import Finished
from game.protocol.values import MOST_DEALS, Face, Terms
from game.rules import Deal
from game.table.public import board_of


@dataclass
class Parcel:
    """`seats` gives the seat of each member who has yet to keep the deal."""

    number: int
    deal: Deal
    stake: int
    players: tuple[Face, ...]
    seats: dict[int, int]

    def addressed_to(self, member: int) -> Finished:
        terms, board = Terms.of(self.deal.rules, self.stake), board_of(self.deal.board)
        return Finished(self.number, self.seats[member], terms, self.players, board, self.deal.hands)


@dataclass
class Outbox:
    """`finished` counts the room's deals. Parcels are kept for as many deals as the longest match has."""

    finished: int = 0
    parcels: list[Parcel] = field(default_factory=list)

    def add(self, deal: Deal, stake: int, players: tuple[Face, ...], seats: dict[int, int]) -> Parcel:
        self.finished += 1
        parcel = Parcel(self.finished, deal, stake, players, seats)
        self.parcels = [each for each in (*self.parcels, parcel) if each.seats][-MOST_DEALS:]
        return parcel

    def waiting_for(self, member: int) -> list[Finished]:
        return [parcel.addressed_to(member) for parcel in self.parcels if member in parcel.seats]

    def kept(self, member: int, number: int) -> None:
        for parcel in self.parcels:
            if parcel.number == number:
                parcel.seats.pop(member, None)
        self.parcels = [parcel for parcel in self.parcels if parcel.seats]
