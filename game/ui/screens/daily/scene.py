"""每日: the almanac, 今日同牌 beside par and the family, the three puzzles, and the streak."""

from datetime import date
from functools import partial

from pygame import Event, FRect

from game.client.training.daily import ChosenDay
from game.protocol.daily import Pasted, SameDeals
from game.rules.errors import N_
from game.ui import routes
from game.ui.dialogs.dialog import Message
from game.ui.dialogs.page import RewardsPage, purse_in
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at, columns
from game.ui.engine.language import _, read
from game.ui.screens.daily.almanac import draw_almanac
from game.ui.screens.daily.calendar import CalendarPage
from game.ui.screens.daily.comparison import Comparison
from game.ui.screens.daily.puzzles import draw_puzzles
from game.ui.screens.daily.scores import DEALS_HEIGHT, ROW_STEP, draw_deals, draw_ranking
from game.ui.screens.daily.sharing import Sharing
from game.ui.screens.daily.streak import draw_streak
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, wood_button
from game.ui.widgets.choices import chips
from game.ui.widgets.clipboard import asks_to_paste, pasted
from game.ui.widgets.framed import SHEET, heading_on
from game.ui.widgets.panels import coins, tag

_ALMANAC, _DEALS, _PUZZLES = FRect(30, 104, 340, 640), FRect(390, 98, 830, 646), FRect(1240, 98, 330, 646)
_STREAK = FRect(30, 770, 1540, 112)


def _draw_board(canvas: Canvas, title: str, headline: str) -> FRect:
    """Returns the room inside its frame."""
    canvas.plate(_DEALS, theme.BLUE_TILE)
    left, y = _DEALS.left + 80, _DEALS.top + 33
    canvas.sprite("icons/format-duplicate", 54, (left - 34, y))
    left += canvas.text(title, heading_on(theme.BLUE_TILE, 36), (left, y), LEFT, 290) + 48
    canvas.text(headline, heading_on(theme.BLUE_TILE, 26), (_DEALS.right - 22, y), RIGHT, _DEALS.right - left)
    return FRect(_DEALS.left + 12, _DEALS.top + 58, _DEALS.width - 24, _DEALS.height - 70)


class Daily(RewardsPage):
    """It stays on its day through midnight, and then offers the new one."""

    heading = N_("Daily")
    first_focus = "play-day"

    def __init__(self, shell: Shell, day: date | None = None) -> None:
        super().__init__(shell)
        self.chosen, self._ranking = ChosenDay(shell.client, day), 0

    def refresh(self) -> bool:
        changed = self.chosen.poll()
        if answer := self.chosen.take_answer():
            self._tell(answer)
        return any([super().refresh(), changed, answer])

    def removed(self) -> None:
        self.chosen.close()

    def handle(self, event: Event) -> routes.Route | None:
        if asks_to_paste(event):
            self._paste()
        return super().handle(event)

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        super().fill_bar(canvas, bar)
        earlier = box_at(purse_in(bar).left - 126, bar.centery, 220, 52)
        wood_button(canvas, "earlier", _("Earlier days"), earlier, CalendarPage(self.shell, self.chosen).show, "ledger")
        page, middle = self.chosen.page, box_at(bar.centerx - 80, bar.centery, 640, 52)
        if page.day != page.today:
            today = partial(self._choose, page.today)
            wood_button(canvas, "today", _("Back to today"), middle.inflate(-360, 0), today, "", theme.GREEN_SWITCH)
        elif left := page.left_over:
            go_on = partial(self._choose, left.day)
            wood_button(canvas, "left-over", read(left.text), middle, go_on, "", theme.GREEN_SWITCH)
        else:
            tag(canvas, _("The same cards for everybody, new each day"), middle.center, theme.PLAQUE, theme.CREAM)

    def fill(self, canvas: Canvas) -> None:
        page, day = self.chosen.page, self.chosen.day
        draw_almanac(canvas, _ALMANAC, day, page.almanac)
        inside = _draw_board(canvas, read(page.title), read(page.deals.headline))
        self._draw_sheet(canvas, FRect(inside.left, inside.top + 4, inside.width, inside.height - 88), page.deals)
        self._draw_buttons(canvas, FRect(inside.left + 20, inside.bottom - 74, inside.width - 40, 64), page.deals)
        draw_puzzles(canvas, _PUZZLES, day, page.puzzles)
        draw_streak(canvas, _STREAK, page.streak, page.deals.mine.face.guise)

    def _draw_sheet(self, canvas: Canvas, sheet: FRect, deals: SameDeals) -> None:
        canvas.plate(sheet, SHEET)
        canvas.keep_clear(sheet)
        top = FRect(sheet.left + 10, sheet.top + 12, sheet.width - 32, DEALS_HEIGHT)
        draw_deals(canvas, top, deals, self._play if deals.way_on else None, self._compare)
        if deals.reward and not any(deals.crowns):
            width = canvas.text(_("Finish"), theme.NOTE, (top.left + 10, top.top + 42), LEFT)
            coins(canvas, deals.reward, theme.BODY.but(colour="#B0590A"), (top.left + width + 18, top.top + 42))
        line = FRect(top.left, top.bottom + 12, top.width, 44)
        ranking = deals.rankings[shown := min(self._ranking, len(deals.rankings) - 1)]
        if len(deals.rankings) > 1:
            titles = {place: read(each.title) for place, each in enumerate(deals.rankings)}
            chips(canvas, "ranking", line, titles, [shown], self._show_ranking)
        else:
            left = line.left + canvas.text(read(ranking.title), theme.BODY, line.move(6, 0).midleft, LEFT) + 20
            tip = _("Click a deal to compare the play") * bool(deals.played)
            right = line.right - (
                canvas.text(tip, theme.NOTE, line.midright, RIGHT, line.right - left) + 14 if tip else 0
            )
            if right - left > 20:
                canvas.plate(FRect(left, line.centery, round(right - left), 2), theme.HAIRLINE)
        rows = FRect(top.left, line.bottom + 6, top.width, 4 * ROW_STEP)
        draw_ranking(canvas, rows, ranking, self.scroller, self._compare)

    def _draw_buttons(self, canvas: Canvas, box: FRect, deals: SameDeals) -> None:
        (left, _first), (right, _second) = columns(box, range(2), 24)
        checking = self.chosen.checking
        label = _("Checking...") if checking else _("Paste a result")
        button(canvas, "paste", label, left, None if checking else self._paste, theme.GREEN_BUTTON)
        if deals.way_on:
            button(canvas, "play-day", read(deals.way_on), right, self._play)
        elif not deals.share:
            button(canvas, "play-day", _("This day has not come"), right, None)
        else:
            button(canvas, "share", _("Share result"), right, self._share)

    def _choose(self, day: str) -> None:
        self.chosen.choose(date.fromisoformat(day))
        self.scroller.to(0)

    def _show_ranking(self, place: int) -> None:
        self._ranking = place
        self.scroller.to(0)

    def _play(self) -> routes.Route:
        return routes.ContestTable("daily", self.chosen.page.day)

    def _compare(self, number: int) -> None:
        Comparison(self.shell, self.chosen, number).show()

    def _share(self) -> None:
        Sharing(self.shell, self.chosen).show()

    def _paste(self) -> None:
        self.chosen.paste(pasted("\n"))

    def _tell(self, answer: Pasted) -> None:
        if answer.day:
            self._choose(answer.day)
            self._ranking = 0
            self.shell.toast.show(read(answer.text), 5)
            self.shell.sound("chime")
        else:
            Message(self.shell, _("Paste a result"), read(answer.text)).show()
