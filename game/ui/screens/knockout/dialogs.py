"""What opens over the mountain: the format, a table's scores, and the end of a round."""

import math
from collections.abc import Callable, Sequence

from pygame import Event, FRect

from game.protocol.bracket import Bracket
from game.protocol.knockout import RoundEnd
from game.protocol.values import Words
from game.rules.errors import N_
from game.text.bracket_words import round_name
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _, read
from game.ui.engine.motion import overshoot, phase
from game.ui.routes import Route
from game.ui.shell import Shell
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import coins
from game.ui.widgets.table_sheet import draw_sheet, sheet_height

_WIDTH, _MARGIN = 1060, 40


class Format(Dialog):
    heading = N_("The format")
    frame = theme.VIOLET_TILE
    _STYLE, _ROOM, _GAP = theme.BODY.but(size=26), _WIDTH - 2 * _MARGIN - 100, 26
    _ICONS = ("format-fixed", "trophy-gold", "dice", "coin", "clock")

    def __init__(self, shell: Shell, rules: Sequence[Words]) -> None:
        super().__init__(shell)
        self._rules = rules

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return _WIDTH, 90 + sum(self._heights(canvas))

    def fill(self, canvas: Canvas, box: FRect) -> None:
        top = box.top + 62
        for rule, icon, height in zip(self._rules, self._ICONS, self._heights(canvas), strict=True):
            row = FRect(box.left + _MARGIN, top, box.width - 2 * _MARGIN, height - 8)
            canvas.plate(row, theme.ROW)
            canvas.sprite(f"icons/{icon}", 52, (row.left + 44, row.centery))
            canvas.block(read(rule), self._STYLE, (row.left + 86, row.centery), self._ROOM)
            top += height

    def _heights(self, canvas: Canvas) -> list[float]:
        return [
            max(56, canvas.paragraph_height(read(each), self._STYLE, self._ROOM)) + self._GAP for each in self._rules
        ]


class TableScores(Dialog):
    frame = theme.BLUE_TILE

    def __init__(self, shell: Shell, bracket: Bracket, round_number: int, place: int) -> None:
        super().__init__(shell)
        self._bracket, self._round, self._place = bracket, round_number, place
        self._table = bracket.rounds[round_number][place]

    def title(self) -> str:
        name = round_name(_, self._round, len(self._bracket.rounds))
        alone = len(self._bracket.rounds[self._round]) == 1
        return name if alone else f"{name} · {_('Table {number}', number=self._place + 1)}"

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return _WIDTH, 84 + sheet_height(self._table)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        draw_sheet(canvas, FRect(box.left + _MARGIN, box.top + 54, box.width - 2 * _MARGIN, 0), self._table)


class RoundResult(Dialog):
    """However it is closed, `seen` is called."""

    first_focus = "yes"

    def __init__(self, shell: Shell, news: RoundEnd, seen: Callable[[], None]) -> None:
        super().__init__(shell)
        self._news, self._seen, self._show = news, seen, self.timeline.span(1.4)
        self.frame = theme.ORANGE_TILE if news.coins else theme.BLUE_TILE
        shell.toast.hide()
        shell.sound("win" if news.coins else "lose")

    def title(self) -> str:
        return read(self._news.title)

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return _WIDTH, 350 + sheet_height(self._news.table)

    def handle(self, event: Event) -> Route | None:
        if pressed(event, *ENTER) and self._show.over:
            self.close()
        return super().handle(event)

    def close(self) -> None:
        super().close()
        self._seen()

    def fill(self, canvas: Canvas, box: FRect) -> None:
        news, t, y = self._news, self._show.progress, box.top + 136
        hop = 20 * abs(math.sin(3 * math.pi * canvas.flourish(t))) * bool(news.coins)
        mood = "happy" if news.coins else "sad"
        canvas.sprite(f"mascots/{self.shell.settings.face.guise}-{mood}", 160, (box.left + 130, y - hop))
        left, room = box.left + 236, _WIDTH - 236 - (190 if news.trophy else _MARGIN)
        canvas.block(read(news.line), theme.HEADING, (left, y - 30), room)
        if news.trophy:
            canvas.sprite(news.trophy, 150, (box.right - 116, y), canvas.eased(phase(t, 0.1, 0.4), overshoot))
            coins(canvas, news.coins, theme.points_style(1, 44), (left, y + 40))
        else:
            comfort = _("There is always another cup.")
            canvas.text(comfort, theme.NOTE.but(size=25), (left, y + 40), LEFT, room)
        draw_sheet(canvas, FRect(box.left + _MARGIN, box.top + 226, box.width - 2 * _MARGIN, 0), news.table)
        label = _("Climb on") if news.coins else _("See who won")
        button(canvas, "yes", label, box_at(box.centerx, box.bottom - 68, 340, 68), self.close)
