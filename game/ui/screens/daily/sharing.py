"""发到群里: a day's result as a small picture and a line of text. Both have points, and no card."""

from contextlib import closing
from datetime import date

from pygame import FRect, Surface

from game.client.training.daily import ChosenDay
from game.protocol.daily import DailyPage
from game.rules.errors import N_
from game.text.daily_words import date_text
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.page import GOLD_TITLE
from game.ui.dialogs.saving import save_as_picture
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.pictures import Pictures
from game.ui.screens.daily.scores import DEALS_HEIGHT, draw_deals
from game.ui.shell import Shell
from game.ui.widgets.buttons import button
from game.ui.widgets.clipboard import copy
from game.ui.widgets.framed import SHEET, heading_on, words_on

_CARD, _MOUNT, _SHARPNESS = (840, 420), 20, 1.2


def draw_result(canvas: Canvas, box: FRect, page: DailyPage) -> None:
    deals, left = page.deals, box.left + 200
    canvas.plate(box, theme.BLUE_TILE)
    mood = "happy" if any(deals.crowns) or (deals.mine.total or 0) > 0 else "think"
    canvas.sprite(f"mascots/{deals.mine.face.guise}-{mood}", 180, (box.left + 104, box.top + 106))
    room = box.right - left - 20
    title = "跑得快 · " + _("Today's deals")
    canvas.text(title, GOLD_TITLE.but(size=44), (left, box.top + 50), LEFT, room)
    about = f"{date_text(_, date.fromisoformat(page.day))} · {read(page.almanac.weekday)} · {read(page.almanac.rules)}"
    canvas.text(about, words_on(theme.BLUE_TILE), (left, box.top + 104), LEFT, room)
    canvas.text(read(deals.headline), heading_on(theme.BLUE_TILE, 36), (left, box.top + 154), LEFT, room)
    sheet = FRect(box.left + 14, box.bottom - DEALS_HEIGHT - 44, box.width - 28, DEALS_HEIGHT + 30)
    canvas.plate(sheet, SHEET)
    draw_deals(canvas, FRect(sheet.left + 12, sheet.top + 14, sheet.width - 28, DEALS_HEIGHT), deals, None, None)


class Sharing(Dialog):
    """The text is copied as it opens."""

    heading, extent = N_("Share result"), (960, 730)

    def __init__(self, shell: Shell, chosen: ChosenDay) -> None:
        super().__init__(shell)
        self._chosen = chosen
        self._copied = copy(self._text)

    @property
    def _text(self) -> str:
        return read(share) if (share := self._chosen.page.deals.share) else ""

    def update(self, seconds: float) -> bool:
        return any([super().update(seconds), self.on_top and self._chosen.poll()])

    def fill(self, canvas: Canvas, box: FRect) -> None:
        card = FRect((box.centerx - _CARD[0] / 2, box.top + 56), _CARD)
        draw_result(canvas, card, self._chosen.page)
        if self._copied:
            advice = _("Your result and its code are copied. In the family's chat, press Ctrl+V and send it.")
        else:
            advice = _("Another program is using the clipboard. Try copying again.")
        canvas.block(advice, theme.BODY.but(size=26), (box.centerx, card.bottom + 76), box.width - 70, CENTRE)
        y = box.bottom - 72
        button(
            canvas, "picture", _("Save picture"), box_at(box.centerx - 170, y, 300, 64), self._save, theme.BLUE_BUTTON
        )
        button(canvas, "copy", _("Copy the text"), box_at(box.centerx + 170, y, 300, 64), self._copy)

    def _copy(self) -> None:
        self._copied = copy(self._text)
        if self._copied:
            self.shell.toast.show(_("Copied"))

    def _save(self) -> None:
        save_as_picture(self.shell, self._picture())

    def _picture(self) -> Surface:
        width, height = (round((side + 2 * _MOUNT) * _SHARPNESS) for side in _CARD)
        with closing(Pictures()) as pictures:
            canvas = Canvas((width, height), pictures, self.shell.settings, _SHARPNESS)
            canvas.fill("#3A2A7C")
            draw_result(canvas, FRect((_MOUNT, _MOUNT - 4), _CARD), self._chosen.page)
            return canvas.painted()
