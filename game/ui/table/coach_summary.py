"""The coach on the result and the final scoreboard: luck, skill, credit, the rating, and the way to the review."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.session.match_reviews import Sums
from game.protocol.review import Placement, Reviewed
from game.text.auto_words import left_out_text
from game.text.rank_words import flawless_text, placement_text
from game.text.review_words import luck_and_skill, no_review_text, points_text
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.routes import Click, Route
from game.ui.table.coach_speech import COACH
from game.ui.widgets.buttons import pressable, wood_button
from game.ui.widgets.panels import count_badge, portrait, progress_bar, tag
from game.ui.widgets.stamp import draw_stamp

HEIGHT = 76
_BUTTON, _STAMP = 300, 148
_NOTE = theme.LIGHT.but(size=20)
_FLAWLESS = Finish(("#3DBE94", "#12775F"), border="#FFE9B0", border_width=2.5, gloss=0.35, shadow=True)


def draw_for_deal(canvas: Canvas, box: FRect, found: Reviewed | None, stake: int, review: Click) -> None:
    mistakes = len(found.mistakes) if found else 0
    if found is None or found.failed:
        _draw_strip(canvas, box, None, stake, no_review_text(_, found is None), _BUTTON)
        label = _("Review")
    else:
        rated, note = found.rated, _("Skill is what your choices gained against a Normal player's. The rest is luck.")
        placement = rated and rated.placement
        note = left_out_text(_, len(found.left_out)) if found.left_out else note
        rest = _draw_strip(canvas, box, Sums.of(found), stake, "" if rated else note, _BUTTON)
        if rated and placement:
            _draw_placement(canvas, rest, placement, note if found.left_out else read(rated.text))
        elif rated:
            both = [f"{read(rated.text)}\n{note}"] if found.left_out else []
            _draw_note(canvas, rest, *both, read(rated.text), f"{_('Rating')} {rated.after}")
        label = _("Mistakes {count} · Review", count=mistakes) if mistakes else _("No mistakes · Review")
    at = box_at(box.right - 12 - _BUTTON / 2, box.centery, _BUTTON, 54)
    wood_button(canvas, "review", label, at, review, "replay", theme.RED_PILL if mistakes else theme.WOOD_BUTTON)


def draw_credit(
    canvas: Canvas, panel: FRect, found: Reviewed, landed: float, replay: Callable[[int], Route | None]
) -> None:
    """On the top edge of the result's panel. The stamp opens the replay at the first 妙手."""
    if found.flawless:
        text = flawless_text(_, found.rated.streak if found.rated else 0)
        tag(canvas, text, (panel.left + 44, panel.top + 2), _FLAWLESS, "#FFFFFF", LEFT)
    if found.brilliants:
        box = box_at(panel.right - 290, panel.top - 8, _STAMP, _STAMP)
        box = pressable(canvas, "brilliant", box, partial(replay, found.brilliants[0].number))
        draw_stamp(canvas, box.center, _STAMP, landed)
        if landed >= 1 and found.brilliants[1:]:
            count_badge(canvas, len(found.brilliants), (box.right - 10, box.centery + 30))


def draw_for_match(canvas: Canvas, box: FRect, sums: Sums | None, deals: int, stake: int, review: Click | None) -> None:
    note = no_review_text(_, coming=True)
    if sums and sums.deals < deals:
        note = _(
            "In the last {some} of {deals} deals · mistakes {count}", some=sums.deals, deals=deals, count=sums.mistakes
        )
    elif sums:
        note = _("In the whole match · mistakes {count}", count=sums.mistakes)
    _draw_strip(canvas, box, sums, stake, note, 220)
    if review:
        wood_button(canvas, "review", _("Last deal"), box_at(box.right - 122, box.centery, 220, 54), review, "replay")


def _draw_strip(canvas: Canvas, box: FRect, sums: Sums | None, stake: int, note: str, spare: float) -> FRect:
    """Returns the room for the note."""
    canvas.plate(box, theme.LACQUER)
    portrait(canvas, COACH, (box.left + 46, box.centery), 60)
    x = box.left + 90
    if sums is None:
        canvas.text(note, theme.LIGHT.but(size=26), (x + 6, box.centery), LEFT)
        return box
    luck, skill = luck_and_skill(sums.points // stake, sums.skill / stake, stake)
    figures = [
        ("dice", _("Luck"), points_text(_, luck, stake), luck >= 0),
        ("target", _("Skill"), points_text(_, skill, stake), skill >= 0),
    ]
    if sums.choices:
        figures.append(("star", _("Best plays"), f"{sums.best}/{sums.choices}", True))
    for icon, name, value, good in figures:
        canvas.sprite(f"icons/{icon}", 44, (x + 22, box.centery))
        style = Style(28, theme.GOLD if good else theme.MINT, True)
        widths = (
            canvas.text(name, _NOTE, (x + 52, box.centery - 17), LEFT),
            canvas.text(value, style, (x + 52, box.centery + 15), LEFT, 164),
        )
        x += 52 + max(widths) + 24
    rest = FRect(x + 4, box.top, box.right - spare - 32 - x, box.height)
    _draw_note(canvas, rest, note)
    return rest


def _draw_note(canvas: Canvas, box: FRect, *notes: str) -> None:
    """The first that has room."""
    if note := next((each for each in notes if len(canvas.wrapped(each, _NOTE, box.width)) <= 2), ""):
        canvas.block(note, _NOTE, box.midleft, box.width)


def _draw_placement(canvas: Canvas, box: FRect, placement: Placement, note: str) -> None:
    y, text = box.centery - 16, placement_text(_, placement.done)
    taken = canvas.text(text, Style(22, theme.GOLD, True), (box.left, y), LEFT, box.width) + 14
    if canvas.width_of(note, _NOTE) <= box.width - taken:
        canvas.text(note, _NOTE, (box.left + taken, y), LEFT)
    track = FRect(box.left, box.centery + 8, box.width - 8, 16)
    progress_bar(canvas, track, placement.done / placement.deals, theme.BAR_WELL, theme.ORANGE_BAR)
