"""Who an opponent is, and how the player has fared against them."""

from functools import partial

from pygame import FRect

from game.client.session.session import Session
from game.profile.opponents import MOST_STARS, opponent
from game.protocol.actions import Say, Throw
from game.protocol.table import Player
from game.text.character_words import about_character, style_name
from game.text.statement import signed
from game.text.words import player_name
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Finish
from game.ui.shell import Shell
from game.ui.table.prop_tray import draw_props, rows_of
from game.ui.table.seats import TURN_GLOW
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import portrait, rule_with_title, stars

_NICHES = {
    level: Finish(colours, 24, "#FFC93C", 4, inlay="#FFE9A8", shadow=True)
    for level, colours in {
        "easy": ("#7EDCB4", "#1E9670", "#0C5E4C"),
        "normal": ("#86CCF8", "#2E74D0", "#1A3C88"),
        "master": ("#C898F4", "#6C3CC0", "#341A70"),
    }.items()
}
_MINE = Finish(("#FFE878", "#F7961A"), gloss=0.45)
_THEIRS = Finish(("#A4E6FF", "#2478DC"), gloss=0.45)
_TEXT = theme.BODY.but(size=28)
_QUIET = theme.NOTE.but(size=28)
_WINS = Style(64, "#FFFBC8", True, "#7A2A0A", "#FFB020")
_MARGIN, _NICHE, _PROP = 40, 370, 80


class CharacterCard(Dialog):
    extent = (1200, 680)
    first_focus = "greet"

    def __init__(self, shell: Shell, session: Session, player: Player) -> None:
        super().__init__(shell)
        self._props = shell.client.props()
        self._session, self._player = session, player
        self.opponent = opponent(shell.client.career, player.character)

    def title(self) -> str:
        return player_name(_, self._player)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        niche = FRect(box.left + _MARGIN, box.top + 62, _NICHE, box.height - 62 - _MARGIN)
        side = FRect(niche.right + _MARGIN, niche.top, box.width - _NICHE - 3 * _MARGIN, niche.height)
        self._draw_niche(canvas, niche)
        canvas.paragraph(about_character(_, self._player.character), _TEXT, (side.left, side.top + 4), side.width)
        rule_with_title(canvas, _("Between the two of you"), FRect(side.left, side.top + 160, side.width, 2))
        self._draw_record(canvas, FRect(side.left, side.top + 196, side.width, 270))
        self._draw_greetings(canvas, FRect(side.left, side.bottom - _PROP, side.width, _PROP))

    def _draw_niche(self, canvas: Canvas, box: FRect) -> None:
        who, record = self.opponent, self.opponent.record
        canvas.plate(box, _NICHES[who.level])
        canvas.draw(TURN_GLOW, (box.centerx, box.top + 190))
        mood = "happy" if record.losses > record.wins else "idle"
        foot = FRect(box.left + 18, box.bottom - 196, box.width - 36, 178)
        canvas.draw(Sprite(f"mascots/{who.face.guise}-{mood}", 350), (box.centerx, foot.top + 16), (0.5, 1))
        canvas.plate(foot, theme.LACQUER)
        style = style_name(_, who.face.character)
        canvas.text(style, Style(36, theme.GOLD, True), (foot.centerx, foot.top + 38), room=foot.width - 24)
        canvas.plate(strip := box_at(foot.centerx, foot.top + 96, foot.width - 48, 54), theme.TROUGH)
        stars(canvas, who.stars, strip.center, 44, MOST_STARS)
        canvas.text(_("Playing strength"), theme.LIGHT.but(size=28), (foot.centerx, foot.bottom - 32))

    def _draw_record(self, canvas: Canvas, box: FRect) -> None:
        record, top = self.opponent.record, box.top + 66
        canvas.plate(box, theme.ROW)
        portrait(canvas, self.shell.settings.face.guise, (box.left + 76, top), 100)
        portrait(canvas, self._player.guise, (box.right - 76, top), 100)
        canvas.text(f"{record.wins:,}", _WINS, (box.centerx - 30, top - 14), RIGHT, 180)
        canvas.text(":", _WINS, (box.centerx, top - 18))
        canvas.text(f"{record.losses:,}", _WINS, (box.centerx + 30, top - 14), LEFT, 180)
        canvas.text(_("deals won"), _QUIET, (box.centerx, top + 46))
        bar = FRect(box.left + 26, box.top + 144, box.width - 52, 26)
        canvas.plate(bar, _THEIRS if record.losses else theme.TROUGH)
        if record.wins:
            share = record.wins / (record.wins + record.losses)
            canvas.plate(FRect(bar.topleft, (max(bar.height, round(bar.width * share)), bar.height)), _MINE)
        y = (bar.bottom + box.bottom) / 2
        if not record.deals:
            canvas.text(_("This is your first deal together"), _TEXT, (box.centerx, y), CENTRE, bar.width)
            return
        canvas.text(_("Deals together: {deals}", deals=f"{record.deals:,}"), _TEXT, (bar.left, y), LEFT, bar.width / 2)
        width = canvas.text(signed(record.points), theme.points_style(record.points, 38), (bar.right, y), RIGHT, 140)
        canvas.text(_("In stakes"), _TEXT, (bar.right - width - 14, y), RIGHT)

    def _draw_greetings(self, canvas: Canvas, box: FRect) -> None:
        greet = box_at(box.left + 120, box.centery - 3, 240, 68)
        button(canvas, "greet", _("Say hello"), greet, partial(self._send, Say(phrase="hello")))
        tray = FRect(box.left + 256, box.top, box.width - 256, box.height).inflate(0, 32 * (rows_of(self._props) - 1))
        draw_props(canvas, tray, self._props, "", lambda prop: self._send(Throw(prop, self._player.member)))

    def _send(self, what: Say | Throw) -> None:
        self.close()
        self._session.send(what)
