"""A bracket as a viewer is sent it."""

from collections.abc import Sequence

from game.career.knockout.bracket import Rounds, Table
from game.protocol.bracket import Bracket, BracketSeat, BracketTable
from game.protocol.values import Face
from game.text.bracket_words import tie_text
from game.text.language import in_both


def chart(rounds: Rounds, faces: Sequence[Face], viewer: int | None, current: int | None) -> Bracket:
    """`faces` and the `viewer` go by their places in the draw."""

    def seat_at(table: Table, seat: int) -> BracketSeat | None:
        if (entrant := table.entrants[seat]) is None:
            return None
        points = tuple(result.points[seat] for result in table.results)
        return BracketSeat(faces[entrant], points, table.wins(seat), entrant == viewer, entrant in table.withdrawn)

    def shown(table: Table) -> BracketTable:
        seats = tuple(seat_at(table, seat) for seat in range(len(table.entrants)))
        if table.winner is None:
            return BracketTable(seats)
        tie = None if table.decided_by == "points" else in_both(tie_text, table.decided_by, faces[table.winner])
        return BracketTable(seats, table.ranking[0], tie)

    return Bracket(tuple(tuple(map(shown, tables)) for tables in rounds), current)
