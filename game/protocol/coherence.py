"""Catches a well-formed message whose seats or members do not add up, which a screen could not draw."""

from collections.abc import Iterable, Sized

from game.protocol.heats import NightBracket
from game.protocol.night import NightState
from game.protocol.notices import Finished, Notice, RoomState, Update
from game.protocol.table import Board
from game.rules.cards import RANKS


def is_coherent(notice: Notice, room: RoomState | None) -> bool:
    """`room` is the last state that came before the notice."""
    if isinstance(notice, RoomState):
        return _room_fits(notice)
    if isinstance(notice, Update):
        return room is not None and _update_fits(notice, room)
    if isinstance(notice, Finished):
        seats = notice.terms.rules.players
        return _fit(seats, [notice.players, notice.hands, notice.members], []) and _board_fits(notice.board, seats)
    return _night_fits(notice) if isinstance(notice, NightState) else True


def _fit(seats: int, per_seat: Iterable[Sized], named: Iterable[int | None]) -> bool:
    return all(len(each) == seats for each in per_seat) and all(seat in (None, *range(seats)) for seat in named)


def _room_fits(room: RoomState) -> bool:
    scores = [score for table in room.tables for score in table.scores]
    members = [*(table.seats for table in room.tables), *(score.members for score in scores)]
    lists = [*(table.seats for table in room.tables), *(table.awaited for table in room.tables), *room.showing]
    groups = room.claimable, room.bench, room.up_next, room.ballot.yes if room.ballot else ()
    named = {room.you, room.owner}.union(*groups, *lists) - {None}
    per_seat = [*members, *(score.points for score in scores)]
    if bracket := room.bracket:
        if not bracket_fits(bracket):
            return False
        named |= bracket.entrants
    known = bool(room.tables) and named <= {person.member for person in room.people}
    return known and _fit(room.terms.rules.players, per_seat, [score.winner for score in scores])


def bracket_fits(bracket: NightBracket) -> bool:
    if not (0 < len(bracket.rounds) <= len(bracket.fields) and (first := bracket.rounds[0].heats)):
        return False
    for round in bracket.rounds:
        members = sorted(member for heat in round.heats for member in heat.members)
        per_seat = [each for heat in round.heats for each in (heat.members, heat.points)]
        whole = len(round.heats) == len(first) and len(set(members)) == len(members) == bracket.fields[0]
        in_order = sorted(round.order) == members or (round is bracket.current and not round.order)
        if not (whole and in_order and members and _fit(len(first[0].members), per_seat, [])):
            return False
    return True


def _night_fits(night: NightState) -> bool:
    named = {award.member for award in night.awards}
    named.update(*((each.payer, each.payee) for each in night.transfers), *(line.members for line in night.deals))
    lines_fit = all(
        _fit(len(line.members), [line.points, line.edges or line.points, line.skills or line.points], [line.winner])
        and line.round > 0
        for line in night.deals
    )
    return lines_fit and named <= {standing.member for standing in night.standings}


def _board_fits(board: Board, seats: int) -> bool:
    named = [board.turn, board.bidder, *board.declined, *(turn.seat for turn in board.history)]
    cards_fit = all(bool(turn.cards) != (turn.kind == "pass") for turn in board.history)
    beat_fits = board.beat in (None, *range(len(board.history)))
    return cards_fit and beat_fits and _fit(seats, [board.counts, board.side_bets], named)


def _update_fits(update: Update, room: RoomState) -> bool:
    public, private, seats = update.public, update.private, room.terms.rules.players
    per_seat: list[Sized] = [public.players, public.totals]
    named: list[int | None] = [*public.awaited]
    if private:
        named.append(private.seat)
    if outcome := public.outcome:
        per_seat += [outcome.points, outcome.hands, outcome.items, outcome.sums]
        named += [outcome.winner, outcome.liable, *outcome.shut_out, *(each.seat for each in outcome.specials)]
    return (
        update.table in range(len(room.tables))
        and _fit(seats, per_seat, named)
        and (_board_fits(public.board, seats) if public.board else outcome is None)
        and (private is None or len(private.unseen) in (0, len(RANKS)))
    )
