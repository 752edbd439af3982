"""The board in front of the mascots: what is next, and under it what comes after."""

from datetime import date
from functools import partial

from pygame import FRect

from game.protocol.agenda import Activity, Agenda, Proposal
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at, columns
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.routes import Click
from game.ui.widgets.buttons import button, pressable, wood_button
from game.ui.widgets.panels import portrait, tag

_PICTURES: dict[Activity, str] = {
    "match": "scenes/tile-solo",
    "knockout": "scenes/tile-knockout",
    "fixture": "scenes/tile-league",
    "same_deals": "icons/format-duplicate",
    "tutorial": "scenes/tile-rules",
    "first_game": "scenes/tile-solo",
    "mistakes": "icons/target",
    "week": "icons/gift",
    "week_prize": "icons/gift",
    "journey": "icons/map",
}
_BOARD = Finish(("#52281F", "#2A1216"), 26, "#FFE27A", 3, halo="#FFD84A")
_SCROLL = Finish(("#FFFAEC", "#FBE0A8"), 20, "#B8743A", 2)
_FOOT = 56


def _click_for(activity: Activity, agenda: Agenda) -> Click:
    clicks: dict[Activity, Click] = {
        "match": routes.QuickDeal,
        "knockout": routes.Knockout,
        "fixture": partial(routes.League, play=True),
        "same_deals": partial(routes.Daily, date.fromisoformat(agenda.day)),
        "tutorial": routes.Tutorial,
        "first_game": routes.QuickDeal,
        "mistakes": routes.MistakeBook,
        "week": routes.SoloSetup,
        "week_prize": routes.Gifts,
        "journey": routes.Journey,
    }
    return clicks[activity]


def draw_agenda(canvas: Canvas, box: FRect, agenda: Agenda | None) -> None:
    canvas.plate(box, _BOARD)
    scroll = FRect(box.left + 8, box.top + 8, box.width - 16, box.height - _FOOT - 8)
    canvas.plate(scroll, _SCROLL)
    if agenda is None:
        return
    first, *others = agenda.proposals
    _draw_leader(canvas, scroll, first, _click_for(first.activity, agenda))
    heading = " · ".join((read(agenda.date), _("What is next")))
    tag(
        canvas,
        heading,
        (box.left + 18, box.top - 12),
        theme.RED_PILL,
        theme.CREAM,
        LEFT,
    )
    y = box.bottom - _FOOT / 2 - 1
    canvas.text(_("Then") if others else _("Take your time"), theme.COINS.but(size=24), (box.left + 28, y), LEFT)
    for cell, each in columns(FRect(box.left + 112, y - 21, box.width - 128, 42), others, 12):
        wood_button(canvas, f"then:{each.activity}", read(each.brief), cell, _click_for(each.activity, agenda))


def _draw_leader(canvas: Canvas, box: FRect, proposal: Proposal, click: Click) -> None:
    name, faces = f"up-next:{proposal.activity}", proposal.faces
    pressable(canvas, name, box, click)
    if not faces:
        canvas.sprite(_PICTURES[proposal.activity], 74, (box.left + 58, box.centery + 4))
    for place, face in enumerate(faces):
        portrait(canvas, face.guise, (box.left + 48 + (58 if len(faces) < 3 else 44) * place, box.centery + 5), 70)
    left = box.left + {2: 154, 3: 182}.get(len(faces), 110)
    go = box_at(box.right - 102, box.centery - 3, 176, 66)
    room = go.left - left - 12
    canvas.text(read(proposal.title), Style(34, "#B81E26", True), (left, box.centery - 16), LEFT, room)
    canvas.text(read(proposal.line), theme.BODY, (left, box.centery + 24), LEFT, room)
    button(canvas, name, read(proposal.verb), go, click)
