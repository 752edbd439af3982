"""The wooden shelf of card backs and tables along the foot of the rank's page, and the question before buying one."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.career.cosmetics import CARD_BACKS, TABLES, Cosmetic
from game.client.earnings import LiveEarnings
from game.text.rank_words import rank_title
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.page import GOLD_TITLE
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, STAGE, Canvas, box_at, columns
from game.ui.engine.language import _
from game.ui.engine.lettering import SMALLEST, Style
from game.ui.engine.shapes import Finish, Glow
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, pressable
from game.ui.widgets.panels import centred_coins
from game.ui.widgets.samples import sample_of

TOP, _BOARD = 628, 838
_POST = FRect(688, TOP + 16, 16, _BOARD - TOP - 16)
_BACKS, _TABLES = FRect(12, _POST.top, 672, _POST.height), FRect(712, _POST.top, 880, _POST.height)
_SAMPLE_Y, _SAMPLE_HEIGHT = 748, 112
_CHOSEN = Finish(("#FFE27A",), 10, halo="#C8902A")
_IN_USE = Finish(("#3DC888", "#1A8E58"), border="#0E5E3E", border_width=1.5)
_LOCKED = Finish(("#2A1216",), border="#A8743A", border_width=1.5)
_NAME, _LABEL = Style(20, theme.CREAM, outline="#4A2010"), Style(19, theme.INK)
_TALL = 270


def draw_woodwork(canvas: Canvas) -> None:
    """From the stage's shelf to the window's edges."""
    drop = (canvas.height - STAGE[1]) / 2

    def across(top: float, height: float, finish: Finish) -> None:
        canvas.plate(FRect(-4, top + drop, canvas.width + 8, height), finish)

    across(TOP, _BOARD - TOP, theme.SHELF_WALL)
    across(TOP, 16, theme.SHELF_BEAM)
    across(_BOARD - 28, 30, theme.SHELF_TOP_FACE)
    across(_BOARD, STAGE[1] - _BOARD + drop + 4, theme.SHELF_FRONT)
    across(_BOARD, 3, theme.BRASS_RULE)


class Shelf:
    def __init__(self, shell: Shell, earnings: LiveEarnings) -> None:
        self._shell, self._earnings = shell, earnings

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(_POST, theme.SHELF_BEAM)
        self._draw_bay(canvas, _BACKS, _("Card backs"), CARD_BACKS)
        self._draw_bay(canvas, _TABLES, _("Card tables"), TABLES)
        at = (_TABLES.right - 10, _TABLES.top + 24)
        if self._earnings.decor.place is None:
            canvas.text(_("Each set of rules has its own room"), Style(20, "#E8C89A"), at, RIGHT)
            return
        label = _("Follow the rules again")
        box = box_at(0, at[1], round(canvas.width_of(label, _LABEL)) + 36, 36).move_to(right=at[0])
        box = pressable(canvas, "by-rules", box, self._earnings.follow_the_rules)
        canvas.plate(box, theme.WOOD_BUTTON)
        canvas.text(label, _LABEL.but(colour=theme.CREAM), box.center)

    def _draw_bay(self, canvas: Canvas, bay: FRect, title: str, wares: Sequence[Cosmetic]) -> None:
        left, y = bay.left + 12, bay.top + 24
        left += canvas.text(title, GOLD_TITLE.but(size=26), (left, y), LEFT) + 14
        owned = sum(look.key in self._earnings.now.owned for look in wares)
        canvas.text(_("{owned}/{all} owned", owned=owned, all=len(wares)), Style(20, "#E8C89A"), (left, y), LEFT)
        for cell, look in columns(FRect(bay.left, y + 22, bay.width, STAGE[1] - y - 22), wares):
            self._draw_look(canvas, cell, look)

    def _draw_look(self, canvas: Canvas, cell: FRect, look: Cosmetic) -> None:
        owned, in_use = look.key in self._earnings.now.owned, look.key in self._earnings.decor
        click = None if in_use else partial(self._earnings.use if owned else self._offer, look)
        lift = pressable(canvas, f"look:{look.key}", cell, click).top - cell.top
        picture = sample_of(look, _SAMPLE_HEIGHT)
        frame = box_at(cell.centerx, _SAMPLE_Y + lift, picture.width, _SAMPLE_HEIGHT - 4 * (look in TABLES))
        if in_use:
            canvas.plate(frame.inflate(5, 5), _CHOSEN)
        locked = not owned and not look.price
        canvas.draw(picture, frame.center, alpha=0.72 if locked else 1)
        if locked:
            canvas.sprite("icons/lock", 40, (frame.right - 18, frame.bottom - 20))
        canvas.text(_(look.name), _NAME, (cell.centerx, _BOARD - 15), room=cell.width - 2)
        pill = box_at(cell.centerx, _BOARD + 31 + lift, min(cell.width - (4 if canvas.large_print else 8), 140), 36)
        canvas.plate(pill, _IN_USE if in_use else theme.CHIP if owned else _LOCKED if locked else theme.LIT_CHIP)
        if owned:
            label, colour = (_("In use"), "#FFFFFF") if in_use else (_("Put on"), theme.INK)
            canvas.text(label, _LABEL.but(colour=colour), pill.center, room=pill.width - 8)
        elif locked:
            style = Style(SMALLEST, "#E8C89A")
            *fuller, shortest = _ways_to_unlock(look)
            label = next((each for each in fuller if canvas.width_of(each, style) <= pill.width - 10), shortest)
            canvas.text(label, style, pill.center)
        elif canvas.width_of(price := f"{look.price:,}", _LABEL) < pill.width - (48 if canvas.large_print else 32):
            centred_coins(canvas, look.price, _LABEL, pill.center)
        else:
            canvas.text(price, _LABEL, pill.center)

    def _offer(self, look: Cosmetic) -> None:
        Offer(self._shell, self._earnings, look).show()


def _ways_to_unlock(look: Cosmetic) -> list[str]:
    """Longest first."""
    if look.stage:
        return [_("Pass stage {stage}", stage=look.stage), _("Stage {number}", number=look.stage)]
    title = rank_title(_, look.rank)
    return [_("For a {rank}", rank=title), title, _("Rank {number}", number=look.rank)]


class Offer(Dialog):
    """Enter does not buy: it is also the key that led here."""

    extent = (860, 650)
    first_focus = "no"

    def __init__(self, shell: Shell, earnings: LiveEarnings, look: Cosmetic) -> None:
        super().__init__(shell)
        self._earnings, self.look = earnings, look

    def title(self) -> str:
        return _(self.look.name)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        look, left = self.look, self._earnings.now.coins - self.look.price
        window = FRect(box.left + 40, box.top + 56, box.width - 80, _TALL + 56)
        canvas.plate(window, theme.LACQUER)
        with canvas.clipped(window.inflate(-6, -6)):
            canvas.draw(Glow(300, "#FFB860", 0.55), window.center)
        canvas.plate(FRect(window.left + 40, window.bottom - 30, window.width - 80, 14), theme.SHELF_BEAM)
        canvas.draw(sample_of(look, _TALL), (window.centerx, window.centery - 4))
        if look.stage:
            terms = _("Pass stage {stage} of the journey, and it is yours.", stage=look.stage)
        elif look.rank:
            terms = _("Become a {rank}, and it is yours.", rank=rank_title(_, look.rank))
        elif left < 0:
            terms = _("It costs {price} coins. You need {more} more.", price=f"{look.price:,}", more=f"{-left:,}")
        else:
            terms = _("Buy it for {price} coins? You will have {left} left.", price=f"{look.price:,}", left=f"{left:,}")
        canvas.text(terms, theme.HEADING.but(size=30), (box.centerx, window.bottom + 44), CENTRE, window.width)
        where = _("It shows at your tables, and in the rooms that you host.")
        canvas.text(where, theme.NOTE.but(size=23), (box.centerx, window.bottom + 96), CENTRE, box.width - 40)
        if look.price and left >= 0:
            self.yes_or_no(canvas, box, _("Buy"), self._buy)
        else:
            button(canvas, "no", _("OK"), box_at(box.centerx, box.bottom - 72, 240, 64), self.close)

    def _buy(self) -> None:
        """Another copy of the game may have bought it, or spent the coins, since the question was put."""
        shell, earnings, look = self.shell, self._earnings, self.look
        self.close()
        news = earnings.buy(look)
        earnings.poll()
        if look.key not in earnings.now.owned:
            shell.toast.show(_("You no longer have enough coins."))
            return
        earnings.use(look)
        shell.cheer.show(_("{name} is yours!", name=_(look.name)), sample_of(look, 210))
        shell.sound("win")
        if news:
            shell.announce(news)
