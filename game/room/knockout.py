"""Keeps a knockout's bracket up to date with the night, and the roster's seats with the bracket."""

from msgspec.structs import replace

from game.protocol.heats import NightBracket
from game.protocol.night import DealLine
from game.protocol.table import Phase
from game.room.data import RoomData
from game.room.heats import caught_up, decided, drawn, with_entrant
from game.room.member import Member
from game.room.roster import Chair
from game.table.match import Match


class Knockout:
    """The room's bracket stays once it is over, for its places, until the next match begins."""

    def __init__(self, data: RoomData) -> None:
        self._data, self._roster = data, data.roster

    @property
    def under_way(self) -> NightBracket | None:
        """It may be so in the lobby too, when the night has been taken over."""
        bracket = self._data.bracket
        return None if bracket is None or bracket.places else bracket

    def draw(self) -> None:
        """From the seats as they are, which must all be taken."""
        data = self._data
        rows = [tuple(member.id for member in row if member) for row in self._roster.seats]
        data.bracket = drawn(rows, data.terms.deals, data.night.rounds_before)

    def drop(self) -> None:
        """One that was taken over cannot go on in another shape."""
        if self.under_way:
            self._data.bracket, self._data.played_before = None, 0

    def catch_up(self) -> bool:
        """Says whether a round has been decided."""
        if (before := self.under_way) is None:
            return False
        self._data.bracket = now = caught_up(before, self._data.terms.deals, *self._facts())
        if len(now.rounds) > len(before.rounds):
            self.seat_everyone()
        return len(now.rounds) > len(before.rounds) or bool(now.places)

    def end_early(self) -> None:
        """The places are as they stand. Without a single deal there are none."""
        if bracket := self.under_way:
            played = any(heat.played for heat in bracket.current.heats)
            self._data.bracket = decided(bracket, *self._facts()) if played else None

    def sit_out(self, member: Member, on: bool) -> None:
        """Only somebody who is out has the choice."""
        if (bracket := self.under_way) and (heat := bracket.current.heat_of(member.id)) and heat.best > 1:
            others = tuple(each for each in bracket.watching if each != member.id)
            self._data.bracket = replace(bracket, watching=others + (member.id,) * on)

    def matches(self) -> dict[int, Match]:
        """For each table, the rest of its round. One that has none left is stopped."""
        assert self._data.bracket is not None
        current = self._data.bracket.current
        return {
            table: Match(self._data.terms, before=heat.played, stopped=heat.played >= current.until)
            for table, heat in enumerate(current.heats)
        }

    def has_played_its_round(self, match: Match) -> bool:
        """Whether its table has nothing to do but wait for the next round, or for the end."""
        if (bracket := self.under_way) is None or match.phase is not Phase.SETTLED:
            return False
        return match.dealt_so_far in (bracket.current.after, bracket.current.until)

    def awaits_nobody(self, match: Match) -> bool:
        """People are asked to go on only once they know where to. A stopped table has no result to go on from."""
        if not (self.has_played_its_round(match) and (bracket := self.under_way)):
            return False
        return match.stopped or match.dealt_so_far == bracket.current.until

    def is_missed(self, table: int | None = None) -> bool:
        """Whether somebody who may come back has a seat at that table, or without one, a seat in the running."""
        if (bracket := self.under_way) is None:
            return False
        heats = bracket.current.heats
        wanted = [heat for heat in heats if heat.best == 1] if table is None else heats[table : table + 1]
        here = (member.id for member in self._roster.people() if not member.display)
        return any(member in heat.members for member in here for heat in wanted)

    def seat_everyone(self) -> None:
        assert self._data.bracket is not None
        roster, heats = self._roster, self._data.bracket.current.heats
        roster.seats = [[roster.by_id(each) for each in heat.members] for heat in heats]
        for bot in (member for member in roster.members if member.level and not member.unseen):
            bot.present = roster.place_of(bot) is not None
        for table in range(len(heats)):
            self.seat(table)

    def seat(self, table: int) -> None:
        """Between that table's deals. A bot keeps the seat of whoever is away, until they are back."""
        self._let_latecomers_in(table)
        assert self._data.bracket is not None
        roster, bracket = self._roster, self._data.bracket
        for seat, own in enumerate(map(roster.by_id, bracket.current.heats[table].members)):
            there = roster.seats[table][seat]
            if own and (own.level or (own.can_be_seated and own.id not in bracket.watching)):
                roster.sit(Chair(table, seat), own)
            elif not (there and there.level):
                roster.seat_bot(Chair(table, seat))

    def show_in_lobby(self) -> None:
        """Those who have come so far, in the seats that they go on from."""
        assert self._data.bracket is not None
        here = {member.id for member in self._roster.members if member.wants_a_seat}
        heats = self._data.bracket.current.heats
        self._roster.lay_out([tuple(each if each in here else None for each in heat.members) for heat in heats])

    def _let_latecomers_in(self, table: int) -> None:
        """They take a bot's seat: any in the first round, and later only one that is out."""
        bracket = self._data.bracket
        assert bracket is not None
        heat, people = bracket.current.heats[table], {each.id for each in self._roster.members if each.token}
        if heat.played >= bracket.current.until or (heat.best == 1 and len(bracket.rounds) > 1):
            return
        late = [each for each in self._roster.bench() if each.can_be_seated and each.id not in bracket.entrants]
        bots = (seat for seat, member in enumerate(heat.members) if member not in people)
        for member, seat in zip(late, bots, strict=False):
            self._data.bracket = bracket = with_entrant(bracket, table, seat, member.id)

    def _facts(self) -> tuple[list[DealLine], set[int], set[int]]:
        people = [member for member in self._roster.members if not member.level]
        lines = [logged.line for logged in self._data.night.deals]
        return lines, {each.id for each in people}, {each.id for each in people if each.quit}
