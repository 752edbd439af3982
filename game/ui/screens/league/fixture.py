"""The orange tile: the next fixture and its rivals, or how the season has ended."""

from pygame import FRect

from game.protocol.league import Contestant, LeagueFixture, LeaguePage, SeasonEnding
from game.protocol.values import Face
from game.text.statement import signed
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Finish, Glow
from game.ui.routes import Click
from game.ui.screens.league.parts import mood_after, name_of
from game.ui.widgets.buttons import button
from game.ui.widgets.figures import with_figures
from game.ui.widgets.framed import heading_on, words_on
from game.ui.widgets.speech import draw_bubble

_TILE = theme.ORANGE_TILE
_RAIL, _PLATE = Finish(("#C8803A", "#7A3A1A"), 8, "#4A2010"), Finish(("#52281F", "#2A1216"), 14, theme.BRASS)
_RAIL_AT, _APART = 346, 214


def draw_next(canvas: Canvas, box: FRect, page: LeaguePage, fixture: LeagueFixture, me: Face, play: Click) -> None:
    _draw_tile(canvas, box, read(fixture.headline), read(page.terms))
    mine, first, second = fixture.contestants
    rail = box.top + _RAIL_AT
    seated = [(box.centerx + side * _APART, each) for side, each in ((-1, first), (1, second), (0, mine))]
    for x, each in seated:
        figure = (
            Sprite(f"mascots/{each.face.guise}-idle", 184) if each.face else Sprite(f"mascots/{me.guise}-happy", 204)
        )
        canvas.draw(figure, (x, rail + 4), (0.5, 1))
    canvas.plate(box_at(box.centerx, rail, box.width - 30, 18), _RAIL)
    for x, each in seated:
        _draw_plate(canvas, FRect(x - 104, rail + 2, 208, 72), each, fixture)
        if each.says:
            middle = box.centerx + (166 if x > box.centerx else -166)
            draw_bubble(canvas, read(each.says), (middle, rail - canvas.sized(194, 178)), 324, x)
    _draw_foot(canvas, box, read(fixture.line))
    button(canvas, "play", _("Resume the fixture") if fixture.deals else _("Play the fixture"), _button_in(box), play)


def draw_waiting(canvas: Canvas, box: FRect, me: Face) -> None:
    _draw_tile(canvas, box, _("The last round"), "")
    canvas.draw(Sprite(f"mascots/{me.guise}-think", 280), (box.centerx, box.top + 400), (0.5, 1))
    at = (box.centerx, box.bottom - 70)
    canvas.text(_("The other tables are still playing…"), heading_on(_TILE, 30), at, room=box.width - 60)


def draw_ended(canvas: Canvas, box: FRect, ending: SeasonEnding, me: Face, begin: Click) -> None:
    _draw_tile(canvas, box, read(ending.headline), "")
    mood = mood_after(ending)
    foot, x = box.top + 330, box.centerx - 110 * bool(ending.cup)
    canvas.draw(Sprite(f"mascots/{me.guise}-{mood}", 230), (x, foot), (0.5, 1))
    if ending.cup:
        canvas.draw(Sprite(f"icons/trophy-{ending.cup}", 190), (box.centerx + 130, foot), (0.5, 1))
    canvas.plate(box_at(box.centerx, foot, box.width - 30, 18), _RAIL)
    canvas.block(read(ending.line), words_on(_TILE), (box.centerx, foot + 56), box.width - 60, (0.5, 0.5))
    button(canvas, "begin", _("New season"), _button_in(box).move_to(centerx=box.centerx), begin)


def _draw_tile(canvas: Canvas, box: FRect, title: str, note: str) -> None:
    canvas.plate(box, _TILE)
    with canvas.clipped(box.inflate(-8, -8)):
        canvas.draw(Glow(250, "#FFE9B0", 0.5), (box.centerx, box.top + 260))
    taken = canvas.text(note, heading_on(_TILE, 22), (box.right - 28, box.top + 42), RIGHT, 270) if note else 0
    canvas.text(title, heading_on(_TILE, 38), (box.left + 28, box.top + 40), LEFT, box.width - 76 - taken)


def _draw_plate(canvas: Canvas, box: FRect, who: Contestant, fixture: LeagueFixture) -> None:
    """Under the name is the total of a fixture that is under way, and otherwise the last meeting."""
    canvas.plate(box, _PLATE)
    standing = _("No. {place}", place=who.standing) if who.standing else ""
    if fixture.deals:
        top, below = name_of(who.face), _("Total {total}", total=signed(who.total))
    elif who.last_meeting:
        top, below = f"{name_of(who.face)} {standing}".strip(), read(who.last_meeting)
    else:
        top, below = name_of(who.face), standing
    if canvas.width_of(top, theme.LIGHT) > box.width - 16:
        top = name_of(who.face)
    at = (box.centerx, box.centery - 16 * bool(below))
    with_figures(canvas, top, theme.LIGHT.but(size=24), Style(24, theme.GOLD, True), at, room=box.width - 16)
    if below:
        canvas.text(below, Style(20, theme.GOLD), (box.centerx, box.centery + 17), room=box.width - 12)


def _button_in(box: FRect) -> FRect:
    return FRect(box.right - 336, box.bottom - 100, 310, 78)


def _draw_foot(canvas: Canvas, box: FRect, line: str) -> None:
    at = _button_in(box)
    canvas.block(line, heading_on(_TILE, 25), (box.left + 28, at.centery), at.left - box.left - 40)
