"""A closer look at a card back or a table that is not yet the player's, and the question before buying it."""

from pygame import FRect

from game.career.cosmetics import Cosmetic
from game.client.earnings import LiveEarnings
from game.text.rank_words import rank_title
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.shapes import Glow
from game.ui.shell import Shell
from game.ui.widgets import woodwork
from game.ui.widgets.buttons import button
from game.ui.widgets.samples import sample_of

_TALL = 270


class Offer(Dialog):
    """Enter does not buy: it is also the key that led here."""

    first_focus = "no"

    def __init__(self, shell: Shell, earnings: LiveEarnings, look: Cosmetic) -> None:
        super().__init__(shell)
        self._earnings, self.look = earnings, look

    def title(self) -> str:
        return _(self.look.name)

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 860, 650

    def fill(self, canvas: Canvas, box: FRect) -> None:
        look, left = self.look, self._earnings.now.coins - self.look.price
        window = FRect(box.left + 40, box.top + 56, box.width - 80, _TALL + 56)
        canvas.plate(window, theme.LACQUER)
        with canvas.clipped(window.inflate(-6, -6)):
            canvas.draw(Glow(300, "#FFB860", 0.55), window.center)
        canvas.plate(FRect(window.left + 40, window.bottom - 30, window.width - 80, 14), woodwork.BEAM)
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
