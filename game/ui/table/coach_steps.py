"""一步步看: one move of a sure win at a time, against the best defence."""

from collections.abc import Sequence

from pygame import FRect

from game.client.replay.sure_line import SureLine
from game.protocol.review import Verdict
from game.protocol.values import Face
from game.text.coach_words import Sentence, plainly
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas
from game.ui.engine.language import _, read
from game.ui.table import coach_groups, coach_plays, coach_strips
from game.ui.table.coach_groups import Laid
from game.ui.table.coach_speech import draw_headline, draw_lines, set_lines
from game.ui.table.trick import pass_word

_CAVEAT = 44
_NOTE = theme.LIGHT.but(size=21, colour="#F2D4A4")


def draw_step(
    canvas: Canvas,
    headline: FRect,
    box: FRect,
    verdict: Verdict,
    line: SureLine,
    faces: Sequence[Face],
    must_play: bool,
) -> None:
    move, mine = line.move, line.move.seat == verdict.seat
    name = _("{name}: ", name=player_name(_, faces[move.seat]))
    sentence = Sentence(((name, "plain"), (read(move.note), "merit" if mine else "plain")))
    draw_headline(canvas, headline, sentence, faces[move.seat].guise)
    strip = FRect(box.left, box.bottom - _CAVEAT - coach_strips.HEIGHT + 8, box.width, coach_strips.HEIGHT - 8)
    tile = FRect(box.topleft, (box.width, strip.top - 10 - box.top))
    progress = _("{number} of {turns}", number=line.place + 1, turns=line.last + 1)
    title = _("Play {number}", number=line.number)
    sheet = coach_plays.draw_frame(canvas, tile, title, coach_plays.MERIT._replace(mark=None), [progress])
    row = [
        Laid(each.cards, pass_word(must_play), player_name(_, faces[each.seat]), lit=place == len(line.trick))
        for place, each in enumerate(line.trick, 1)
    ]
    sheet = sheet.inflate(-32, 0)
    coach_groups.draw_row(canvas, sheet, row, coach_groups.fitting(canvas, sheet, row), theme.INK)
    coach_strips.draw_still_to_play(canvas, strip, line.still_to_play)
    caveat = plainly(_("The others' cards are imagined: this is the best that they could do."))
    lines = set_lines(canvas, caveat, box.width - 24, _CAVEAT, _NOTE)
    draw_lines(canvas, lines, (box.centerx, box.bottom - _CAVEAT / 2 + 5), CENTRE)
