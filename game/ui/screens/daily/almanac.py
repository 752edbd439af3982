"""今日黄历: the date as a tear-off calendar, with the rules that its deals are played under."""

from datetime import date
from functools import partial

from pygame import FRect

from game.protocol.daily import Almanac
from game.protocol.values import Venue
from game.rules import rule_set
from game.ui import routes
from game.ui.dialogs.page import GOLD_TITLE
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Drawing, Finish
from game.ui.widgets.buttons import pressable
from game.ui.widgets.framed import heading_on

_LEAF = Finish(("#FFFDF4", "#FCEFD0"), 6, "#E4CC9C", 1.5, "#D8BC88", 8)
_ROD = Finish(("#FFE690", "#F0A82C"), border="#A8601A", gloss=0.4)
_RIVET, _RED_RULE = Finish(("#8A4A1A",)), Finish(("#E0565A",), 0)
_RULES = Finish(("#4CA4F4", "#2A66D0"), 16, "#1A4298", lip="#1A4298", lip_height=4, gloss=0.2)
_MOUNT = Finish(("#FFFFFF/0",), 8, "#FFF0CC", 4)
_GOOD, _BAD = Finish((theme.RED,)), Finish(("#55302A",))
_NUMERAL = Style(160, "#EE4A44", True, shade="#BC1822")
_CORD = Drawing(
    150,
    30,
    '<path d="M0 30L75 8L150 30" fill="none" stroke="#F5B83C" stroke-width="2.5"/>'
    '<circle cx="75" cy="8" r="7" fill="#FFD95E" stroke="#A8601A" stroke-width="1.5"/>',
)


def draw_almanac(canvas: Canvas, box: FRect, day: date, almanac: Almanac) -> None:
    canvas.draw(_CORD, (box.centerx, box.top + 2), (0.5, 1))
    canvas.plate(box, theme.RED_TILE)
    canvas.text(_("Almanac"), GOLD_TITLE, (box.centerx, box.top + 40), room=box.width - 140)
    for x in (box.left + 52, box.right - 52):
        canvas.sprite("icons/star", 24, (x, box.top + 40))
    leaf = FRect(box.left + 18, box.top + 84, box.width - 36, box.height - 108)
    canvas.plate(leaf, _LEAF)
    canvas.draw(_torn_edge(leaf.width), (leaf.centerx, leaf.top + 8), (0.5, 0))
    canvas.plate(box_at(box.centerx, leaf.top, box.width - 20, 20), _ROD)
    for x in (leaf.left + 34, leaf.right - 34):
        canvas.plate(box_at(x, leaf.top, 8, 8), _RIVET)
    inside = leaf.inflate(-32, 0)
    _draw_date(canvas, FRect(inside.left, leaf.top + 32, inside.width, 232), day, almanac)
    sayings = (_("Do"), almanac.good, _GOOD), (_("Don't"), almanac.bad, _BAD)
    width = max(40, *(canvas.width_of(label, theme.LIGHT) + 12 for label, _words, _finish in sayings))
    for row, (label, words, finish) in enumerate(sayings):
        seal = FRect(inside.left, leaf.top + 274 + row * 46, width, 40)
        canvas.plate(seal, finish)
        canvas.text(label, theme.LIGHT, seal.center)
        canvas.text(read(words), theme.BODY, (seal.right + 10, seal.centery), LEFT, inside.right - seal.right)
    rules = FRect(leaf.left + 10, leaf.top + 372, leaf.width - 20, 88)
    _draw_rules(canvas, rules, almanac)
    foot = (leaf.centerx, (rules.bottom + leaf.bottom) / 2 + 2)
    canvas.text(read(almanac.line), theme.NOTE, foot, room=rules.width)


def _torn_edge(width: float) -> Drawing:
    teeth = "".join(f"L{width * n / 24:.1f} {9 + 9 * (n % 2) + n * 7 % 4}" for n in range(25))
    return Drawing(width, 22, f'<path d="M0 0{teeth}V0Z" fill="#E8D4A4"/>')


def _draw_date(canvas: Canvas, box: FRect, day: date, almanac: Almanac) -> None:
    red = Style(24, theme.RED)
    canvas.text(str(day.year), red, (box.left, box.top + 16), LEFT)
    canvas.text(read(almanac.month), red, (box.right, box.top + 16), RIGHT)
    canvas.plate(FRect(box.left, box.top + 36, box.width, 3), _RED_RULE)
    canvas.text(str(day.day), _NUMERAL, (box.centerx, box.top + 116))
    canvas.text(read(almanac.weekday), theme.HEADING, (box.centerx, box.bottom - 22))
    canvas.plate(FRect(box.left, box.bottom + 2, box.width, 2), theme.HAIRLINE)


def _draw_rules(canvas: Canvas, box: FRect, almanac: Almanac) -> None:
    box = pressable(canvas, "days-rules", box, partial(routes.Rules, rule_set(almanac.preset)))
    canvas.plate(box, _RULES)
    name, style, left = read(almanac.rules), heading_on(_RULES, 30), box.left + 116
    if canvas.width_of(name, style.but(size=18)) <= box.right - left - 10:
        _draw_place(canvas, FRect(box.left + 10, box.top + 10, 96, box.height - 20), almanac.place)
    else:
        left = box.left + 14
    canvas.text(_("Played under"), Style(19, "#DDF1FF"), (left, box.top + 25), LEFT, box.right - left - 10)
    canvas.text(name, style, (left - 2, box.bottom - 29), LEFT, box.right - left - 10)


def _draw_place(canvas: Canvas, box: FRect, place: Venue) -> None:
    with canvas.clipped(box.inflate(-3, -3)):
        for layer in ("room", "felt"):
            canvas.draw(Sprite(f"scenes/{layer}-{place}", box.width * 2.6), (box.centerx, box.top - 10), (0.5, 0))
    canvas.plate(box, _MOUNT)
