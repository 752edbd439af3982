"""The players: mascots, name plates, card counts, and whose turn it is."""

import math
from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from game.protocol.table import Player
from game.rules.errors import Plural
from game.text.character_words import style_name
from game.text.statement import signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Point, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style, Text
from game.ui.engine.motion import Span, Timeline, Tween, lerp, overshoot
from game.ui.engine.pictures import Sprite, sprite_size
from game.ui.engine.shapes import Finish, Glow
from game.ui.table.layout import PILE_CARD, Layout, Spot
from game.ui.widgets import decor
from game.ui.widgets.cards import card_face
from game.ui.widgets.panels import tag

TURN_GLOW = Glow(170, "#FFE9A0", 0.95)
POINTER = Sprite("icons/pointer", 46)
ALARM_GLOW = Glow(70, "#FF4030", 0.8)

FLAG = "effects/flag"

HURRY = 5
_LOOKS_UP_AFTER = 0.05
"""The next mascot lights up a moment after the last goes dark, so that no frame repaints both."""

Mood = Literal["idle", "think", "happy", "sad"]
_HEAD = (0.5, 173 / 380)
_COUNT_DISC = Finish(("#52281F", "#2A1216"), border="#FFC93C", border_width=3, shadow=True)
_FANNED_CARD, _LEANS = 42, (-1, 0, 1)
_COUNT = Style(42, "#FFFFFF", True, "#8A1420")


def mascot_sprite(mascot: str, mood: str, spot: Spot) -> Sprite:
    name = f"mascots/{mascot}-{mood}"
    return Sprite(name, round(sprite_size(name)[0] * spot.size))


@dataclass
class Figure:
    """What is drawn for one seat. It follows the table's state a little late, as the animations land."""

    timeline: Timeline
    counted: bool = True
    cards: int = 0
    bet: int = 0
    in_turn: bool = False
    bidder: bool = False
    feeling: Mood | None = None

    def __post_init__(self) -> None:
        self.score = Tween(self.timeline)
        self._hop = self._nudge = self._alarm = Span(self.timeline)

    @property
    def count(self) -> str:
        return str(self.cards) if self.counted or self.cards == 1 else "?"

    def feel(self, mood: Mood, seconds: float | None = None) -> None:
        self.feeling, hop = mood, self.timeline.span(0.7)
        self._hop = hop

        def calm_down() -> None:
            if self._hop is hop:
                self.feeling = None

        if seconds is not None:
            self.timeline.after(seconds, calm_down)

    def take_turn(self) -> None:
        self.in_turn, self._nudge = True, self.timeline.span(0.9, _LOOKS_UP_AFTER)

    def sound_alarm(self) -> None:
        self._alarm = self.timeline.span(1.2)

    def badges(self, player: Player, among_people: bool = True) -> str:
        marks = [_("Offline")] * (not player.online) + [_("Bet {amount}", amount=self.bet)] * bool(self.bet)
        marks += [_("Bot")] * (among_people and bool(player.level) and not player.stand_in)
        return " · ".join(marks + ([_("Bot stands in")] if player.stand_in else [_("Auto")] * player.auto))

    def draw_mascot(self, canvas: Canvas, layout: Layout, place: int, player: Player, jolt: Point) -> None:
        """A `jolt` rocks it only sideways, so that it stays seated behind the table."""
        lit = self.in_turn and self._nudge.started
        spot, mood = layout.spots[place], self.feeling or ("think" if lit else "idle")
        (x, y), t = spot.head, canvas.flourish(self._hop.progress)
        if mood == "happy":
            y -= 20 * abs(math.sin(2 * math.pi * t))
        elif mood == "sad":
            x += 7 * math.sin(6 * math.pi * t) * (1 - t)
        canvas.still(_draw_mascot, layout, place, player, mood, (x + jolt[0], y), lit, canvas.place)
        if self.bidder:
            size = max(0.8, spot.size)
            draw_flag(canvas, (spot.head[0] - 112 * spot.size + 4, spot.head[1] - 72 * spot.size), 126 * size)

    def draw_plate(
        self, canvas: Canvas, layout: Layout, place: int, player: Player, scoring: bool, among_people: bool, coins: bool
    ) -> None:
        """Only a purse of `coins` has a coin beside it. A score, which can be below zero, is in points."""
        spot = layout.spots[place]
        box = spot.plate.inflate(canvas.sized(0, 16), canvas.sized(0, 12))
        score = round(self.score.value) if scoring else None
        canvas.still(self._draw_name, spot, box, player, score, coins, self.in_turn, self.badges(player, among_people))
        if place and self.cards:
            canvas.still(self._draw_pile, spot, self.cards, canvas.back)
        if self.cards == 1:
            x, y = spot.pile if place else (spot.head[0] + 150, spot.head[1] + 40)
            outwards = canvas.sized(0, 18) * (2 * spot.align - 1)  # Clear of the seat's play.
            self.draw_alarm(canvas, (x + outwards, y - 66))
        if self.in_turn:
            t = canvas.flourish(self._nudge.progress)
            bounce = 16 * abs(math.sin(3 * math.pi * t)) * (1 - t)
            canvas.draw(POINTER, (box.right - 14 if spot.align == 1 else box.left + 14, box.top - 26 - bounce))

    def _draw_name(
        self,
        canvas: Canvas,
        spot: Spot,
        box: FRect,
        player: Player,
        score: int | None,
        coins: bool,
        lit: bool,
        badges: str,
    ) -> None:
        canvas.plate(box, theme.LIT_LACQUER if lit else theme.LACQUER)
        y = box.top + box.height * (0.5 if score is None else 0.28)
        canvas.text(player_name(_, player), theme.LIGHT, (box.centerx, y), room=box.width - 20)
        if score is not None:
            at = box_at(box.centerx, box.top + box.height * 0.73, box.width - 24, canvas.sized(26, 32))
            _draw_score(canvas, at, score, coins)
        if not player.online:
            canvas.plate(box_at(*spot.head, 84, 84), theme.WELL)
            canvas.sprite("icons/offline", 54, spot.head)
        if badges := badges or style_name(_, player.character):
            gap = canvas.sized(18, 21)
            tag(canvas, badges, (box.centerx, box.top - gap if spot.align == 0.5 else box.bottom + gap))

    def _draw_pile(self, canvas: Canvas, spot: Spot, *_goes_by: object) -> None:
        x, y = spot.pile
        if self.cards == 1:
            canvas.draw(ALARM_GLOW, spot.pile)
        if canvas.large_print:
            self._draw_large_pile(canvas, (x + (4 if spot.align < 1 else -4), y))
            return
        if self.cards > 1:
            canvas.draw(card_face(canvas, None, PILE_CARD), (x + 5, y + 3))
        canvas.draw(card_face(canvas, None, PILE_CARD), spot.pile)
        canvas.text(self.count, _COUNT.but(size=42 if len(self.count) == 1 else 34), spot.pile)

    def _draw_large_pile(self, canvas: Canvas, at: Point) -> None:
        """A dark disc under a fan of backs. A figure on white would be taken for a card that has been played."""
        x, y = at
        for lean in _LEANS if self.cards > 1 else ():
            canvas.draw(
                card_face(canvas, None, _FANNED_CARD), (x + 14 * lean, y - 34 + 4 * abs(lean)), angle=-16 * lean
            )
        canvas.plate(disc := box_at(x, y + 4, 74, 74), theme.MEDAL if self.cards == 1 else _COUNT_DISC)
        canvas.text(self.count, Style(52 if len(self.count) == 1 else 44, "#FFFFFF", True), disc.center)

    def draw_alarm(self, canvas: Canvas, at: tuple[float, float]) -> None:
        t = canvas.flourish(self._alarm.progress)
        wobble = 14 * math.sin(10 * math.pi * t) * (1 - t)
        zoom = lerp(2.2, 1, canvas.eased(min(1, 3 * t), overshoot))
        canvas.sprite("icons/siren", 84, (at[0], at[1] - 44), zoom, wobble)
        style, word = Style(28, "#FFFFFF", True, "#8A1420"), _("1 left")
        canvas.plate(box_at(*at, round(canvas.width_of(word, style)) + 44, 44), theme.RED_PILL)
        canvas.text(word, style, at)


def _draw_mascot(
    canvas: Canvas, layout: Layout, place: int, player: Player, mood: str, at: Point, lit: bool, *_goes_by: object
) -> None:
    spot, (x, y) = layout.spots[place], at
    if lit:
        canvas.draw(TURN_GLOW, spot.head)
    canvas.draw(mascot_sprite(player.guise, mood, spot), at, _HEAD, alpha=1 if player.online else 0.55)
    if place and layout.seated:  # An opponent sits behind the table.
        in_front = FRect(x - 170 * spot.size, y + 95 * spot.size, 340 * spot.size, 135)
        layout.backdrop.draw(canvas, decor.felt(canvas.place), in_front)


def _draw_score(canvas: Canvas, well: FRect, score: int, coins: bool) -> None:
    canvas.plate(well, theme.WELL)
    if not coins:
        points = _(Plural("{points} pt", "{points} pts"), points=signed(score))
        canvas.text(points, theme.COINS, well.center, room=well.width - 12)
        return
    purse, room = f"{score:,}", well.width - 40
    left = well.centerx - (min(canvas.width_of(purse, theme.COINS), room) + 30) / 2
    canvas.sprite("icons/coin", 24, (left + 12, well.centery))
    canvas.text(purse, theme.COINS, (left + 30, well.centery), LEFT, room)


def draw_flag(canvas: Canvas, at: Point, width: float, zoom: float = 1, alpha: float = 1) -> None:
    """The mark of the seat that has said 抢."""
    canvas.sprite(FLAG, round(width), at, zoom, alpha=alpha)
    style = Style(round(width * 0.38), "#FFF6E0", True, "#8A1420", slanted=True)
    word, style = canvas.fitted(_("Bid"), style, width * 0.52)
    canvas.draw(Text(word, style), (at[0] + width * 0.02 * zoom, at[1] - width * 0.08 * zoom), zoom=zoom, alpha=alpha)


def draw_clock(canvas: Canvas, seconds: int, at: tuple[float, float], size: float = 92) -> None:
    canvas.sprite("icons/clock", size, at)
    style = Style(round(size * 0.39), theme.RED if seconds <= HURRY else theme.INK, True)
    canvas.text(str(seconds), style, (at[0], at[1] + 2))
