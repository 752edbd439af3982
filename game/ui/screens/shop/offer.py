"""The question before a purchase."""

from pygame import FRect

from game.career.cosmetics import Cosmetic
from game.client.earnings import LiveEarnings
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, TOP_LEFT, Canvas
from game.ui.engine.language import _
from game.ui.engine.shapes import Glow
from game.ui.screens.shop.samples import sample_of
from game.ui.screens.shop.shelves import COLOURS
from game.ui.shell import Shell
from game.ui.widgets.badges import Rays

_TALL = 290


class Offer(Dialog):
    """Enter does not buy: it is also the key that led here."""

    extent = (860, 610)
    first_focus = "no"

    def __init__(self, shell: Shell, earnings: LiveEarnings, ware: Cosmetic) -> None:
        super().__init__(shell)
        self._earnings, self._ware, self.frame = earnings, ware, COLOURS[ware.kind]

    def title(self) -> str:
        return _(self._ware.name)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        ware, left = self._ware, max(0, self._earnings.now.coins - self._ware.price)
        window = FRect(box.left + 40, box.top + 56, box.width - 80, _TALL + 36)
        canvas.plate(window, theme.LACQUER)
        with canvas.clipped(window.inflate(-6, -6)):
            canvas.draw(Glow(300, "#FFB860", 0.55), window.center)
            canvas.draw(Rays(*window.size, (window.width / 2, window.height / 2), 400), window.topleft, TOP_LEFT)
        canvas.draw(sample_of(ware, self.shell.settings.face, _TALL), window.center)
        terms = _("Buy it for {price} coins? You will have {left} left.", price=f"{ware.price:,}", left=f"{left:,}")
        canvas.text(terms, theme.HEADING.but(size=30), (box.centerx, window.bottom + 56), CENTRE, window.width)
        self.yes_or_no(canvas, box, _("Buy"), self._buy)

    def _buy(self) -> None:
        """Another copy of the game may have bought it, or spent the coins, since the question was put."""
        shell, earnings, ware = self.shell, self._earnings, self._ware
        self.close()
        news = earnings.buy(ware)
        earnings.poll()
        if ware.key not in earnings.now.owned:
            shell.toast.show(_("You no longer have enough coins."))
            return
        earnings.use(ware)
        shell.cheer.show(_("{name} is yours!", name=_(ware.name)), sample_of(ware, shell.settings.face, 240), 0.36)
        shell.sound("win")
        if news:
            shell.announce(news)
