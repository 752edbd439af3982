"""The coach's strip on the result and the final scoreboard: luck, skill, the rating, and the way to the review."""

from pygame import FRect

from game.client.session.match_reviews import Sums
from game.protocol.review import Reviewed
from game.text.rank_words import rating_change_text
from game.text.review_words import luck_and_skill, no_review_text, points_text
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.routes import Click
from game.ui.table.coach_speech import COACH
from game.ui.widgets.buttons import wood_button
from game.ui.widgets.panels import portrait

HEIGHT = 76
_FIGURE, _BUTTON = 220, 300
_NOTE = theme.LIGHT.but(size=20)


def draw_for_deal(canvas: Canvas, box: FRect, found: Reviewed | None, stake: int, review: Click) -> None:
    mistakes = len(found.mistakes) if found else 0
    if found is None or found.failed:
        _draw_strip(canvas, box, None, stake, no_review_text(_, found is None), _BUTTON)
        label = _("Review")
    else:
        sums, note = Sums.of(found), _("Skill is what your choices gained against a Normal player's. The rest is luck.")
        if rated := found.rated:
            note = rating_change_text(_, rated.before, rated.after, rated.counted, sums.points)
        _draw_strip(canvas, box, sums, stake, note, _BUTTON)
        label = _("Mistakes {count} · Review", count=mistakes) if mistakes else _("No mistakes · Review")
    at = box_at(box.right - 12 - _BUTTON / 2, box.centery, _BUTTON, 54)
    wood_button(canvas, "review", label, at, review, "replay", theme.RED_PILL if mistakes else theme.WOOD_BUTTON)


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


def _draw_strip(canvas: Canvas, box: FRect, sums: Sums | None, stake: int, note: str, spare: float) -> None:
    canvas.plate(box, theme.LACQUER)
    portrait(canvas, COACH, (box.left + 46, box.centery), 60)
    x = box.left + 96
    if sums is None:
        canvas.text(note, theme.LIGHT.but(size=26), (x, box.centery), LEFT)
        return
    luck, skill = luck_and_skill(sums.points // stake, sums.skill / stake, stake)
    for icon, name, value in (("dice", _("Your luck"), luck), ("target", _("Your skill"), skill)):
        canvas.sprite(f"icons/{icon}", 44, (x + 22, box.centery))
        canvas.text(name, _NOTE, (x + 54, box.centery - 17), LEFT)
        style = Style(28, theme.GOLD if value >= 0 else theme.MINT, True)
        canvas.text(points_text(_, value, stake), style, (x + 54, box.centery + 14), LEFT, _FIGURE - 62)
        x += _FIGURE
    room = box.right - spare - 28 - x
    if canvas.large_print and len(canvas.wrapped(note, _NOTE, room)) > 2:
        return
    canvas.block(note, _NOTE, (x, box.centery), room)
