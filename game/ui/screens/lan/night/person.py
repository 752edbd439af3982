"""One page of the family ledger: head-to-head figures, and renaming, merging, splitting and deleting."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ledger.book import FamilyLedger
from game.protocol.ledger import Merged, Named, Page, Rival
from game.protocol.values import LONGEST_NAME
from game.rules.errors import N_, Plural
from game.text.statement import signed
from game.ui.dialogs.dialog import Prompt, Question
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish, Glow
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, pressable, wood_button
from game.ui.widgets.framed import SHEET, board, heading_on
from game.ui.widgets.panels import portrait
from game.ui.widgets.text_field import TextField

_CARD, _LIST, _LINE = FRect(30, 100, 480, 776), FRect(530, 100, 1040, 676), 76
_FOOT = FRect(_LIST.left, _LIST.bottom + 24, _LIST.width, 72)
Edit = Callable[[Callable[[FamilyLedger], object]], None]


def _draw_line(canvas: Canvas, line: FRect, who: Named, note: str, finish: Finish = SHEET) -> None:
    canvas.plate(line, finish)
    portrait(canvas, who.mascot, (line.left + 44, line.centery), 56)
    canvas.text(who.name, theme.HEADING, (line.left + 88, line.centery), LEFT, 310)
    canvas.text(note, theme.NOTE.but(size=24), (line.left + 594, line.centery), room=380)


class _AboutSomebody(FramedPage):
    """Their card, and a list beside it."""

    def __init__(self, shell: Shell, page: Page) -> None:
        super().__init__(shell)
        self._page = page

    def draw_card(self, canvas: Canvas) -> None:
        page, tile, x = self._page, theme.ORANGE_TILE, _CARD.centerx
        canvas.plate(_CARD, tile)
        canvas.draw(Glow(220, "#FFFFFF", 0.4), (x, _CARD.top + 230))
        canvas.sprite(f"mascots/{page.mascot}-happy", 360, (x, _CARD.top + 220))
        canvas.text(page.name, heading_on(tile, 48), (x, _CARD.top + 462), room=_CARD.width - 40)
        canvas.plate(total := box_at(x, _CARD.top + 564, _CARD.width - 48, 100), SHEET)
        canvas.text(signed(page.points), theme.points_style(page.points, 64), total.center, room=total.width - 30)
        counts = (_("Nights"), page.nights), (_("Titles"), page.titles), (_("Deals"), page.deals)
        for place, (label, count) in enumerate(counts):
            canvas.plate(cell := box_at(x + (place - 1) * 148, _CARD.top + 686, 136, 112), SHEET)
            canvas.text(f"{count:,}", Style(40, theme.INK, True), (cell.centerx, cell.top + 40), room=cell.width - 16)
            canvas.text(label, theme.NOTE.but(size=24), (cell.centerx, cell.bottom - 26), room=cell.width - 16)

    def draw_list(self, canvas: Canvas, tile: Finish, title: str, lines: list[Callable[[FRect], None]]) -> None:
        page = board(canvas, _LIST, tile, title)
        with self.scroller.inside(canvas, page, len(lines) * _LINE):
            for place, draw in enumerate(lines):
                draw(FRect(page.left + 4, page.top + place * _LINE, page.width - 8, _LINE - 6))


class PersonPage(_AboutSomebody):
    """Without a way to `edit`, it is only read."""

    heading = N_("Family ledger")

    def __init__(self, shell: Shell, page: Page, others: list[Page], edit: Edit | None) -> None:
        super().__init__(shell, page)
        self._others, self._edit = others, edit

    def fill(self, canvas: Canvas) -> None:
        self.draw_card(canvas)
        lines: list[Callable[[FRect], None]] = [partial(self._draw_merged, canvas, each) for each in self._page.merged]
        lines += [partial(self._draw_rival, canvas, each) for each in self._page.rivals]
        self.draw_list(canvas, theme.BLUE_TILE, _("Head to head: deals at one table, and who won them"), lines)
        if self._edit is None:
            return
        left, middle, right = (box_at(_FOOT.centerx + x, _FOOT.centery, 330, _FOOT.height) for x in (-355, 0, 355))
        button(canvas, "rename", _("Rename"), left, self._rename)
        merge = self._choose_page if self._others else None
        button(canvas, "merge", _("Same person as..."), middle, merge, theme.BLUE_BUTTON)
        button(canvas, "remove", _("Delete"), right, self._remove, theme.RED_BUTTON)

    def _draw_rival(self, canvas: Canvas, rival: Rival, line: FRect) -> None:
        _draw_line(canvas, line, rival, _(Plural("{deals} deal", "{deals} deals"), deals=rival.deals))
        style = theme.points_style(rival.won - rival.lost, 32)
        canvas.text(f"{rival.won} : {rival.lost}", style, (line.right - 30, line.centery), RIGHT)

    def _draw_merged(self, canvas: Canvas, part: Merged, line: FRect) -> None:
        note = _(
            Plural("merged in: {deals} deal, {points}", "merged in: {deals} deals, {points}"),
            deals=part.deals,
            points=signed(part.points),
        )
        _draw_line(canvas, line, part, note, theme.LIT_ROW)
        if self._edit is None:
            return
        split = partial(self._apply, lambda ledger: ledger.split(part.id))
        wood_button(canvas, f"split:{part.id}", _("Undo merge"), box_at(line.right - 112, line.centery, 200, 50), split)

    def _apply(self, change: Callable[[FamilyLedger], object]) -> None:
        self.close()
        if self._edit:
            self._edit(change)

    def _rename(self) -> None:
        def rename(to: str) -> None:
            self._apply(lambda ledger: ledger.rename(self._page.id, to))

        field = TextField(self._page.name, LONGEST_NAME, _("A new name"))
        Prompt(self.shell, _("Rename"), field, _("Save"), rename).show()

    def _choose_page(self) -> None:
        def ask(other: Page) -> None:
            names = {"name": self._page.name, "other": other.name}
            text = _("Add all of {name}'s nights to {other}'s page? You can undo it there.", **names)
            merge = partial(self._apply, lambda ledger: ledger.merge(self._page.id, other.id))
            Question(self.shell, _("Merge"), text, _("Merge"), merge).show()

        _OtherPages(self.shell, self._page, self._others, ask).show()

    def _remove(self) -> None:
        text = _("Remove {name} from every night in the ledger? This cannot be undone.", name=self._page.name)
        remove = partial(self._apply, lambda ledger: ledger.remove(self._page.id))
        Question(self.shell, _("Delete"), text, _("Delete"), remove, mood="sad").show()


class _OtherPages(_AboutSomebody):
    """Those whose names begin alike come first."""

    heading = N_("Merge")

    def __init__(self, shell: Shell, page: Page, others: list[Page], pick: Callable[[Page], None]) -> None:
        super().__init__(shell, page)
        self._others = sorted(others, key=lambda other: other.name[:2].casefold() != page.name[:2].casefold())
        self._pick = pick

    def fill(self, canvas: Canvas) -> None:
        self.draw_card(canvas)
        title = _("Which of these is the same person as {name}?", name=self._page.name)
        self.draw_list(canvas, theme.VIOLET_TILE, title, [partial(self._draw_other, canvas, o) for o in self._others])
        button(canvas, "back", _("Cancel"), box_at(*_FOOT.center, 330, _FOOT.height), self.close, theme.BLUE_BUTTON)

    def _draw_other(self, canvas: Canvas, other: Page, line: FRect) -> None:
        line = pressable(canvas, f"page:{other.id}", line, partial(self._pick, other))
        _draw_line(canvas, line, other, _(Plural("{deals} deal", "{deals} deals"), deals=other.deals))
        canvas.text(signed(other.points), theme.points_style(other.points, 32), (line.right - 30, line.centery), RIGHT)
