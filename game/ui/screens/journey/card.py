"""The chosen stage's card: who waits there, the goals and the reward."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from game.career.cosmetics import cosmetics_from
from game.career.journey.goals import Goal
from game.career.journey.progress import Progress
from game.career.journey.stages import Stage
from game.client.training.journey import rivals_level
from game.profile.opponents import face_of
from game.text.journey_words import goal_text, stage_title
from game.text.rule_words import preset_name
from game.text.words import level_name, player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, Hit
from game.ui.engine.language import _
from game.ui.engine.lettering import SMALLEST, Style
from game.ui.engine.pictures import Picture, Sprite
from game.ui.engine.shapes import Drawing, Finish, gradient, rasterise, rounded
from game.ui.routes import Click
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import coins

CARD = FRect(952, 632, 596, 236)
_VIEW = (214, 212)
_SHEET = Finish(theme.PANEL.colours, 22, "#B8743A", 4, "#6A3018", 4, shadow=True)
_FRAME = Finish(("#000000/0",), 14, "#B8743A", 2.5)
_NAMES = Finish(("#3A1A16",), 12)
_PASS_ROW = Finish(("#FFF2B0", "#FFE08A"), 10, "#F5B83C", 1.5)
_PLAIN, _FAINT, _SMALLEST = Style(19, theme.INK), Style(19, "#9A6A42"), Style(SMALLEST, theme.INK, True)


class _View(Picture, frozen=True):
    """The middle of a place's room, with round corners."""

    slow = huge = True

    place: str

    def render(self, scale: float) -> Surface:
        width, height = (round(side * scale) for side in _VIEW)
        view = rasterise(rounded(0, 0, *_VIEW, 14, 'fill="#FFFFFF"'), width, height, scale)
        room = Sprite(f"scenes/room-{self.place}", 760).render(scale)
        view.blit(room, ((view.width - room.width) // 2, -round(22 * scale)), special_flags=pygame.BLEND_RGBA_MULT)
        return view


def _pennant(width: float, height: float) -> Drawing:
    right, foot = width - 1, height - 1
    body = (
        gradient("cloth", "#F0584A", "#B81E26")
        + f'<path d="M1 1H{right}L{right - 14} {height / 2}L{right} {foot}H1Z" fill="url(#cloth)" '
        + 'stroke="#7A1218" stroke-width="2"/>'
        + f'<path d="M4 6H{right - 8}M4 {foot - 5}H{right - 8}" stroke="#FFC080" stroke-width="1.2" opacity="0.7"/>'
    )
    return Drawing(width, height, body)


def draw_card(canvas: Canvas, stage: Stage, goals: Sequence[Goal], progress: Progress, start: Click) -> None:
    box = CARD
    canvas.hit(Hit("card", box))
    canvas.plate(box, _SHEET)
    title, words = stage_title(_, stage.number, stage.title), [goal_text(_, stage.deals, *goal) for goal in goals]
    rules = _("{rules} · chosen hands", rules=preset_name(_, stage.place.preset))
    view = FRect((box.left + 12, box.top + 12), _VIEW)
    text = FRect(view.right + 14, box.top, box.right - view.right - 30, box.height)
    if all(canvas.width_of(each, _SMALLEST) <= text.width - 44 for each in (title, *words)):
        _draw_opponents(canvas, view, stage)
    else:  # Large print needs the picture's room.
        text = box.inflate(-40, 0)
    if canvas.width_of(rules, _SMALLEST) > text.width:
        rules = preset_name(_, stage.place.preset)
    pennant = FRect(text.left, box.top - 13, text.width, 48)
    canvas.draw(_pennant(*pennant.size), pennant.center)
    style = Style(27, "#FFFFFF", True, "#7A1218")
    canvas.text(title, style, (pennant.centerx - 4, pennant.centery), room=pennant.width - 40)
    canvas.text(rules, _PLAIN, (text.left + 2, box.top + 54), LEFT, text.width)
    _draw_goals(canvas, FRect(text.left - 4, box.top + 73, text.width + 4, 34), words, progress.stars(stage))
    go = FRect(text.right - 152, box.bottom - 68, 152, 54)
    canvas.plate(FRect(text.left, box.bottom - 63, go.left - text.left - 10, 1.5), theme.HAIRLINE)
    _draw_reward(canvas, FRect(text.left + 2, go.top + 14, go.left - text.left - 8, 42), stage, progress)
    label = _("Locked") if not progress.is_open(stage) else _("Start")
    button(canvas, "start", label, go, start if progress.is_open(stage) else None)


def _draw_opponents(canvas: Canvas, view: FRect, stage: Stage) -> None:
    faces, bar = [face_of(key) for key in stage.opponents], FRect(view.left, view.bottom - 34, view.width, 34)
    column = view.width / len(faces)
    canvas.draw(_View(stage.place.key), view.center)
    with canvas.clipped(FRect(view.topleft, (view.width, view.height - 20))):
        for place, face in reversed(list(enumerate(faces))):
            size = 150 if len(faces) < 3 else 112
            at = (view.left + (place + 0.5) * column, bar.top - size * 0.3)
            canvas.sprite(f"mascots/{face.guise}-idle", size, at)
    canvas.plate(bar, _NAMES)
    names, style = [player_name(_, face) for face in faces], Style(18, theme.CREAM)
    if any(canvas.width_of(name, style) > column - 4 for name in names):
        with_others = _("{name} and co.", name=names[0])
        names = [with_others if canvas.width_of(with_others, style) < bar.width - 8 else names[0]]
    for place, name in enumerate(names):
        canvas.text(name, style, (bar.left + (place + 0.5) * bar.width / len(names), bar.centery), room=bar.width - 8)
    canvas.plate(view, _FRAME)
    level = level_name(_, rivals_level(stage))
    label = _("Host · {level}", level=level) if stage.host else _("Rivals · {level}", level=level)
    tag = FRect(view.left + 6, view.top + 6, round(canvas.width_of(label, style)) + 24, 30)
    canvas.plate(tag, theme.WOOD_BUTTON)
    canvas.text(label, style, tag.center)


def _draw_goals(canvas: Canvas, first: FRect, goals: Sequence[str], won: int) -> None:
    canvas.plate(first, _PASS_ROW)
    for row, words in enumerate(goals):
        y = first.centery + 31 * row + 2 * bool(row)
        canvas.sprite("icons/star" if row < won else "icons/star-dull", 26, (first.left + 19, y))
        style = _FAINT if row else Style(23, theme.INK, True)
        used = canvas.text(words, style, (first.left + 40, y), LEFT, first.width - 48)
        if not row and used + canvas.width_of(_("to pass"), _FAINT) < first.width - 60:
            canvas.text(_("to pass"), Style(18, "#B0590A"), (first.right - 10, y), RIGHT)


def _draw_reward(canvas: Canvas, box: FRect, stage: Stage, progress: Progress) -> None:
    if not (left := progress.coins_left(stage)):
        canvas.text(_("Collected"), _FAINT, box.midleft, LEFT, box.width)
        return
    gift, label = cosmetics_from(stage.number) and not progress.stars(stage), _("Prize")
    x, style = box.left, Style(24, "#9A4A10", True)
    if canvas.width_of(label, _FAINT) + canvas.width_of(f"{left:,}", style) + 42 + 30 * bool(gift) <= box.width:
        x += canvas.text(label, _FAINT, box.midleft, LEFT) + 6
    coins(canvas, left, style, (x, box.centery))
    if gift:
        canvas.sprite("icons/gift", 32, (box.right - 14, box.centery))
