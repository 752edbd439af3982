"""Under 复式赛 and in a competition, what the others who held the player's hand made of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client.session.session import Session
from game.client.session.table_state import TableState
from game.protocol.night import DealLine, NightState
from game.text.statement import signed
from game.text.words import level_name, player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.routes import Click, Route
from game.ui.widgets.buttons import round_button, wood_button
from game.ui.widgets.panels import portrait

HEIGHT = 60
_LABEL, _BUTTON, _ROOMY, _WIDEST = 200, 160, 400, 560


class Holding(NamedTuple):
    """It has no `points` while it is being played."""

    table: int
    guise: str
    name: str
    points: int | None
    replay: Click | None


def other_tables(night: NightState | None, state: TableState) -> list[DealLine]:
    """Their plays of the deal that the player has just finished. None is in the night until all have ended."""
    deals = night.deals if night and state.seated and state.outcome else ()
    mine = next((line for line in reversed(deals) if state.players[state.seat].member in line.members), None)
    if not (mine and mine.edges and state.outcome and (mine.deal, mine.points) == (state.number, state.outcome.points)):
        return []
    return [line for line in deals if line.round == mine.round and line is not mine]


def holdings_in(
    session: Session, lines: Sequence[DealLine], seat: int, replay: Callable[[int], Route]
) -> list[Holding]:
    """`replay` takes the number of one of the night's deals."""

    def holding(line: DealLine) -> Holding:
        assert session.night
        holder = session.night.standing(line.members[seat])
        name = level_name(_, holder.level) if holder.unseen and holder.level else player_name(_, holder)
        click = partial(replay, line.number) if line.number in session.deals else None
        return Holding(line.table, holder.guise, name, line.points[seat], click)

    return [holding(line) for line in lines]


def draw_holders(canvas: Canvas, box: FRect, holdings: Sequence[Holding]) -> None:
    canvas.plate(box, theme.LACQUER)
    canvas.text(_("Same hand"), Style(26, theme.GOLD, True), (box.left + 24, box.centery), LEFT, _LABEL - 36)
    width = min(_WIDEST, (box.width - _LABEL) / len(holdings))
    for place, (table, guise, name, points, replay) in enumerate(holdings):
        cell, roomy = FRect(box.left + _LABEL + place * width, box.top, width - 12, box.height), width >= _ROOMY
        portrait(canvas, guise, (cell.left + 24, cell.centery), 46)
        right = cell.right - (_BUTTON if roomy else 44) - 10
        style = Style(30, theme.MINT if (points or 0) < 0 else theme.GOLD, True)
        figure = "…" if points is None else signed(points)
        right -= canvas.text(figure, style, (right, cell.centery), RIGHT, right - cell.left - 48) + 10
        if (room := right - cell.left - 54) > 60:
            canvas.text(name, theme.LIGHT.but(size=26), (cell.left + 54, cell.centery), LEFT, room)
        if replay and roomy:
            at = box_at(cell.right - _BUTTON / 2, cell.centery, _BUTTON, 48)
            wood_button(canvas, f"same-hand:{table}", _("Replay"), at, replay, "replay")
        elif replay:
            round_button(canvas, f"same-hand:{table}", "replay", (cell.right - 24, cell.centery), replay)
