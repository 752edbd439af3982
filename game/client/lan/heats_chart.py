"""A card night's knockout as the mountain draws it: the tables that are in the running."""

from game.protocol.bracket import Bracket, BracketSeat, BracketTable
from game.protocol.heats import Heat, HeatRound, NightBracket
from game.protocol.notices import RoomState
from game.protocol.table import Phase


def chart_of(room: RoomState, bracket: NightBracket) -> Bracket:
    seats, going = len(bracket.current.heats[0].members), (*bracket.fields[1:], 1)
    rounds = [
        tuple(_table(room, round, heat, left) for heat in round.heats if heat.best == 1)
        for round, left in zip(bracket.rounds, going, strict=False)
    ]
    rounds += [(BracketTable((None,) * seats),) * (field // seats) for field in bracket.fields[len(rounds) :]]
    if len(rounds[-1]) > 1:  # A match of one deal has no final, so the best of all stand in its place.
        best = [BracketSeat(room.person(each), mine=each == room.you) for each in bracket.places[:seats]]
        rounds.append((BracketTable(tuple(best) or (None,) * seats, 0 if best else None),))
    return Bracket(tuple(rounds), None if bracket.places else len(bracket.rounds) - 1, named=True)


def best_first(round: HeatRound, heat: Heat) -> list[int]:
    """Its seats."""
    place = {member: place for place, member in enumerate(round.order)}
    return sorted(range(len(heat.members)), key=lambda seat: (place.get(heat.members[seat], 0), -heat.points[seat]))


def may_play_on(room: RoomState) -> bool:
    """Whether the viewer is out and watching, and their seat has a deal left that has not begun."""
    bracket = room.bracket
    if bracket is None or room.you not in bracket.watching or (table := bracket.current.table_of(room.you)) is None:
        return False
    in_hand = room.tables[table].phase is not Phase.SETTLED
    return not bracket.places and bracket.current.heats[table].played + in_hand < room.terms.deals


def _table(room: RoomState, round: HeatRound, heat: Heat, going: int) -> BracketTable:
    seats = tuple(
        BracketSeat(room.person(member), (points,) * (heat.played > heat.since), mine=member == room.you)
        for member, points in zip(heat.members, heat.points, strict=True)
    )
    if not round.order:
        return BracketTable(seats)
    winner, *others = best_first(round, heat)
    return BracketTable(seats, winner, through=tuple(s for s in others if heat.members[s] in round.order[:going]))
