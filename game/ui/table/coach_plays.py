"""The two tiles of the coach's board: the play that was made, and the better one or the whole line that wins."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.coach.moments import BID
from game.protocol.review import Choice, Verdict
from game.rules.tally import tally_of
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Drawing, Finish
from game.ui.table import coach_groups
from game.ui.table.coach_groups import Laid, Setting
from game.ui.widgets.stamp import draw_stamp

GAP = 22
_PAD, _LIP, _STAMP, _SMALL = 12, 8, 190, 56
_STROKE = 'fill="none" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"'
_DISC = '<circle cx="18" cy="18" r="18" fill="#FFFFFF"/>'


class Look(NamedTuple):
    frame: Finish
    sheet: Finish
    ink: str
    outline: str
    mark: Drawing | None = None


def _frame(top: str, middle: str, foot: str, lip: str, halo: str | None = None) -> Finish:
    return Finish((top, middle, foot), 24, lip, lip=lip, lip_height=_LIP, gloss=0.3, inlay="#FFFFFF", halo=halo)


_CROSS = Drawing(36, 36, f'{_DISC}<path d="M12 12L24 24M24 12L12 24" stroke="#D8262E" {_STROKE}/>')
_TICK = Drawing(36, 36, f'{_DISC}<path d="M10 19L16 25L26 12" stroke="#12775F" {_STROKE}/>')
FAULT = Look(
    _frame("#FF8E7E", "#E8483E", "#C01E28", "#861420"), Finish(("#FFFFFF", "#FFDFD8"), 16), "#B81E26", "#6A1018", _CROSS
)
MERIT = Look(
    _frame("#8CE8B8", "#32BE8A", "#16906E", "#0C5E4C", "#5BE0A0"),
    Finish(("#FFFFFF", "#DDF8DC"), 16),
    theme.GREEN,
    "#0A4436",
    _TICK,
)
PRAISE = Look(
    _frame("#FFE878", "#FFC93C", "#F7961A", "#B0590A", "#FFD84A"),
    Finish(("#FFFFFF", "#FFF0C0"), 16),
    "#9A4A08",
    "#7A2A0A",
)
PLAIN = Look(
    _frame("#C8A078", "#A87848", "#865430", "#55261A"), Finish(("#FFFFFF", "#FBEFD4"), 16), theme.INK, "#4A2010"
)


class Tile(NamedTuple):
    """`asides` has what its heading may add, from the longest down."""

    title: str
    look: Look
    row: tuple[Laid, ...]
    asides: tuple[str, ...] = ()
    narrowest: float = 250


def shows_line(verdict: Verdict) -> bool:
    """A good play that is not the line's first may win as surely, but by another way."""
    return bool(verdict.line) and (verdict.mistake or tally_of(verdict.line[0].cards) == tally_of(verdict.played.cards))


def played_title(verdict: Verdict, own: bool) -> str:
    if verdict.number == BID:
        return _("You said") if own else _("Said")
    return _("Played") if not own else _("Yours") if verdict.played.cards else _("You chose")


def _better_title(verdict: Verdict) -> str:
    return _("Better") if verdict.number == BID or not verdict.better.cards else _("The play to make")


def tiles_for(verdict: Verdict, own: bool) -> list[Tile]:
    """The play is the viewer's `own`, or somebody else's. One that is no mistake stands alone."""
    line = tuple(
        Laid(step.cards, _("Pass"), read(step.note), number, number == 1) for number, step in enumerate(verdict.line, 1)
    )
    title, played = played_title(verdict, own), (_laid(verdict.played),)
    if not verdict.mistake:
        return [Tile(title, PRAISE if verdict.brilliant else MERIT, line if shows_line(verdict) else played)]
    names = [read(name) for name in verdict.as_good]
    asides = (_("or {plays}", plays=" / ".join(names[:most])) for most in range(len(names), 0, -1))
    return [
        Tile(title, FAULT, played),
        Tile(_better_title(verdict), MERIT, line or (_laid(verdict.better),), (*asides,)),
    ]


def _laid(choice: Choice) -> Laid:
    name = read(choice.name)
    return Laid(choice.cards, name, read(choice.note) if choice.note else name * bool(choice.cards[1:]))


def shared_out(canvas: Canvas, box: FRect, tiles: Sequence[Tile]) -> tuple[list[FRect], Setting]:
    """Each tile's place, with the width that it needs and a share of the rest. They are as even as that allows.

    With them comes the best setting that all have room for.
    """
    room = box.width - GAP * (len(tiles) - 1)

    def needs(setting: Setting) -> list[float]:
        return [max(tile.narrowest, setting.row_width(canvas, tile.row) + _margins(tile)) for tile in tiles]

    bare = not any(laid.note or laid.number for tile in tiles for laid in tile.row)
    tries = coach_groups.settings(canvas, sheet_of(box).height - 10, bare)
    setting = next((each for each in tries if sum(needs(each)) <= room), tries[-1])
    widths = needs(setting)
    if max(widths) <= room / len(tiles):
        widths = [room / len(tiles)] * len(tiles)
    widths = [round(width + (room - sum(widths)) / len(tiles)) for width in widths]
    lefts = (box.left + sum(widths[:place]) + GAP * place for place in range(len(tiles)))
    return [FRect(left, box.top, width, box.height) for left, width in zip(lefts, widths, strict=True)], setting


def draw_tile(canvas: Canvas, box: FRect, tile: Tile, shared: Setting, landed: float = 1) -> None:
    """A 妙手's stamp has `landed` that far."""
    sheet = draw_frame(canvas, box, tile.title, tile.look, tile.asides).inflate(-16, 0)
    if tile.look is PRAISE:
        sheet.width -= _STAMP
    setting = coach_groups.fitting(canvas, sheet, tile.row, max(shared.card, _SMALL), shared.bare)
    if setting.card < _SMALL and not setting.lines and tile.row[2:]:
        half = (len(tile.row) + 1) // 2
        coach_groups.draw_numbered(canvas, sheet.inflate(0, -10), [tile.row[:half], tile.row[half:]])
    else:
        coach_groups.draw_row(canvas, sheet, tile.row, setting, tile.look.ink)
    if tile.look is PRAISE:
        draw_stamp(canvas, (box.right - _STAMP / 2 - 24, box.centery), min(_STAMP, box.height - 20), landed)


def draw_frame(canvas: Canvas, box: FRect, title: str, look: Look, asides: Sequence[str] = ()) -> FRect:
    """Returns its sheet."""
    canvas.plate(FRect(box.topleft, (box.width, box.height - _LIP)), look.frame)
    canvas.plate(sheet := sheet_of(box), look.sheet)
    y, right = (box.top + sheet.top) / 2 + 2, box.right - (68 if look.mark else 26)
    if look.mark:
        canvas.draw(look.mark, box_at(box.right - 38, y, 36, 36).center)
    style = Style(32, "#FFFFFF", True, look.outline)
    left = box.left + 26 + canvas.text(title, style, (box.left + 26, y), LEFT, right - box.left - 26) + 24
    style = Style(23, "#FFFFFF", outline=look.outline)
    if aside := next((each for each in asides if canvas.width_of(each, style) <= right - left), ""):
        canvas.text(aside, style, (right, y), RIGHT)
    return sheet


def sheet_of(box: FRect) -> FRect:
    header = 64 if box.height > 230 else 52
    return FRect(box.left + _PAD, box.top + header, box.width - 2 * _PAD, box.height - header - _PAD - _LIP)


def _margins(tile: Tile) -> float:
    return 2 * _PAD + 24 + _STAMP * (tile.look is PRAISE)
