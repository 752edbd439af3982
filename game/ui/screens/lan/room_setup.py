"""The host's choices for a room."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Event, FRect

from game.protocol.values import CLOCKS, Terms
from game.rules.errors import N_, Plural
from game.store.settings import Mix
from game.text.lan_words import clock_text
from game.ui.dialogs.page import GOLD_TITLE, RewardsPage
from game.ui.dialogs.rules_choice import DEAL_COUNTS, draw_rules_choice, name_of
from game.ui.engine import theme
from game.ui.engine.backdrop import Backdrop, Scenery
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at, grid
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish, Glow
from game.ui.routes import Route
from game.ui.screens.lan.entry import pin_prompt
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, pressable
from game.ui.widgets.choices import stepper
from game.ui.widgets.framed import SHEET, heading_on
from game.ui.widgets.panels import tag
from game.ui.widgets.places import draw_choice, draw_step, draw_tick

_RULES, _STEPS = FRect(34, 86, 1532, 338), 476
_MATCH, _AIDS, _TABLE = FRect(34, 516, 500, 108), FRect(560, 512, 576, 368), FRect(1154, 452, 412, 420)
_AID_TILES = (
    ("room_counts", "icons/plays", N_("Card counts")),
    ("room_counter", "icons/ledger", N_("Card counter")),
    ("room_hints", "icons/bulb", N_("Hints")),
    ("room_master_hints", "icons/crown", N_("Master's hints")),
    ("room_face_down", "cards/back-fortune", N_("Face down")),
)
_UNLIT_DISC = Finish(("#C8A878", "#A88858"))
_UNLIT_BAND = Finish(("#96502A", "#6A3018"), 12)
STAKES = (1, 2, 5, 10, 20, 50, 100)
Done = Callable[[Terms, str], Route | None]
"""It is given the terms and the PIN."""


class RoomSetup(RewardsPage):
    """The choices are kept in the settings. With `terms`, they start from those. `where` names the server."""

    heading = N_("Room rules")
    first_focus = "start"

    def __init__(
        self, shell: Shell, action: str, done: Done, pin: str = "", terms: Terms | None = None, where: str = ""
    ) -> None:
        super().__init__(shell)
        self._action, self._done, self._pin, self._where = action, done, pin, where
        if terms and terms != shell.settings.room_terms:
            shell.change(
                table=Mix.of(terms.rules),
                stake=terms.stake,
                deals=terms.deals,
                clock=terms.clock,
                room_counter=terms.counter,
                room_counts=terms.counts,
                room_hints=terms.hints,
                room_master_hints=terms.master_hints,
                room_face_down=terms.face_down,
            )

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        super().fill_bar(canvas, bar)
        if self._where:
            where, _style = canvas.fitted(_("On {server}", server=self._where), theme.LIGHT, 700)
            tag(canvas, where, bar.center)

    def draw_scenery(self, canvas: Canvas) -> None:
        Backdrop(canvas.width, canvas.height, (0, 0), (0, 0)).draw(canvas, Scenery(("party-hall",)))
        canvas.dim(1)

    def fill(self, canvas: Canvas) -> None:
        draw_rules_choice(canvas, self.shell, _RULES)
        draw_step(canvas, 2, _("The match"), (_MATCH.left, _STEPS))
        self._draw_match(canvas)
        left = draw_step(canvas, 3, _("At the table"), (_AIDS.left, _STEPS)) + 20
        if self.shell.settings.room_face_down:
            canvas.text(_("Hidden until your turn"), theme.LIGHT, (left, _STEPS + 2), LEFT, _AIDS.right + 40 - left)
        self._draw_aids(canvas)
        self._draw_table(canvas)
        button(canvas, "start", self._action, FRect(_TABLE.left + 6, _TABLE.bottom - 92, 400, 94), self._finish)

    def handle(self, event: Event) -> Route | None:
        return self._finish() if pressed(event, *ENTER) else super().handle(event)

    def _draw_match(self, canvas: Canvas) -> None:
        settings = self.shell.settings
        rows: list[tuple[str, str, str, Finish, Sequence[int], str]] = [
            ("deals", "icons/dice", _("Deals"), theme.GREEN_TILE, DEAL_COUNTS, ""),
            ("stake", "icons/star", _("Stake"), theme.BLUE_TILE, STAKES, ""),
            ("clock", "icons/clock", _("Clock"), theme.VIOLET_TILE, CLOCKS, clock_text(_, settings.clock)),
        ]
        for box, (name, picture, label, finish, values, shown) in grid(_MATCH, rows, 1, _MATCH.height, (0, 18)):
            canvas.plate(box, finish)
            canvas.sprite(picture, 68, (box.left + 52, box.centery))
            control = box_at(box.right - 126, box.centery, 220, 56)
            canvas.text(label, heading_on(finish), (box.left + 98, box.centery), LEFT, control.left - box.left - 106)
            stepper(canvas, name, control, values, getattr(settings, name), partial(self._set, name), shown)

    def _set(self, name: str, value: int) -> None:
        self.shell.change(**{name: value})

    def _draw_aids(self, canvas: Canvas) -> None:
        settings = self.shell.settings
        canvas.plate(_AIDS, theme.LACQUER)
        area = _AIDS.inflate(-32, -32)
        *cells, last = (cell for cell, _each in grid(area, range(6), 3, area.height / 2 - 8, (16, 16)))
        for cell, (name, picture, label) in zip(cells, _AID_TILES, strict=True):
            possible = name != "room_master_hints" or settings.room_hints
            on = possible and getattr(settings, name)
            flip = partial(self._set, name, not on) if possible else None
            _draw_aid(canvas, pressable(canvas, name, cell, flip), picture, _(label), on)
        last = pressable(canvas, "pin", last, self._ask_for_pin)
        _draw_aid(canvas, last, "effects/padlock", self._pin or _("No PIN"), bool(self._pin))

    def _draw_table(self, canvas: Canvas) -> None:
        """The host, waiting at a table with as many chairs as the rules seat."""
        settings, x, y = self.shell.settings, _TABLE.centerx, _TABLE.top + 108
        seats = settings.table.rule_set.players
        canvas.draw(Glow(220, "#FFD890", 0.35), (x, y + 20))
        for seat in range(seats):
            at = (x + (seat - (seats - 1) / 2) * min(130, 380 / seats), y + 34)
            canvas.sprite("scenes/lobby-chair", 104, at)
            if seat != (seats - 1) // 2:
                canvas.text("?", GOLD_TITLE.but(size=52), (at[0], at[1] - 16))
        host = (x + ((seats - 1) // 2 - (seats - 1) / 2) * min(130, 380 / seats), y - 8)
        canvas.sprite(f"mascots/{settings.face.guise}-happy", 180, host)
        canvas.sprite("scenes/lobby-table", 390, (x, y + 160))
        terms = f"{name_of(settings.table)} · " + _(Plural("{count} deal", "{count} deals"), count=settings.deals)
        canvas.plate(plaque := box_at(x, y + 178, 380, 50), theme.PLAQUE)
        canvas.text(terms, theme.LIGHT.but(size=26), plaque.center, room=plaque.width - 28)

    def _ask_for_pin(self) -> None:
        def keep(pin: str) -> None:
            self._pin = pin

        pin_prompt(self.shell, self._pin, keep).show()

    def _finish(self) -> Route | None:
        self.close()
        return self._done(self.shell.settings.room_terms, self._pin)


def _draw_aid(canvas: Canvas, box: FRect, picture: str, label: str, on: bool) -> None:
    draw_choice(canvas, box, theme.LIT_ROW if on else SHEET, on)
    band = FRect(box.left, box.bottom - (high := canvas.sized(48, 72)), box.width, high)
    canvas.plate(band, theme.RED_LABEL if on else _UNLIT_BAND)
    at, alpha = (box.centerx, (box.top + band.top) / 2 + 2), 1 if on else 0.7
    canvas.plate(box_at(*at, size := band.top - box.top - 16, size), theme.GREEN_SWITCH if on else _UNLIT_DISC)
    canvas.sprite(picture, round(size * (0.48 if picture.startswith("cards") else 0.62)), at, alpha=alpha)
    style = Style(24, "#FFFFFF", True)
    if canvas.large_print:
        canvas.block(label, style, band.center, band.width - 8, CENTRE)
    else:
        canvas.text(label, style, band.center, room=band.width - 12)
    if on:
        draw_tick(canvas, (box.left + 6, box.top + 6), 42)
