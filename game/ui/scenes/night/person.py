"""One page of the family ledger: head-to-head figures, and renaming, merging, splitting and deleting."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.ledger import FamilyLedger
from game.client.ledger_summary import Merged, Named, Page, Rival
from game.protocol.values import LONGEST_NAME
from game.text.statement import signed
from game.ui import theme
from game.ui.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.language import _
from game.ui.scenes.dialog import Dialog, Prompt, Question
from game.ui.scenes.table.result import points_style
from game.ui.shapes import Finish
from game.ui.shell import Shell
from game.ui.widgets.buttons import pressable, wood_button
from game.ui.widgets.panels import portrait
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.text_field import TextField

_LINE = 64
Edit = Callable[[Callable[[FamilyLedger], object]], None]


def _draw_line(canvas: Canvas, line: FRect, who: Named, note: str, finish: Finish = theme.ROW) -> None:
    canvas.plate(line, finish)
    portrait(canvas, who.mascot, (line.left + 40, line.centery), 48)
    canvas.text(who.name, theme.BODY, (line.left + 78, line.centery), LEFT, 330)
    canvas.text(note, theme.NOTE.but(size=22), (line.left + 590, line.centery), room=340)


class _List(Dialog):
    def __init__(self, shell: Shell, page: Page) -> None:
        super().__init__(shell)
        self._page, self._scroller = page, Scroller(self.timeline)

    def title(self) -> str:
        return self._page.name

    def size(self) -> tuple[float, float]:
        return 1080, 700

    def draw_lines(self, canvas: Canvas, box: FRect, note: str, lines: list[Callable[[FRect], None]]) -> None:
        canvas.text(note, theme.NOTE.but(size=22), (box.centerx, box.top + 68), room=box.width - 80)
        page = FRect(box.left + 36, box.top + 96, box.width - 82, box.height - 206)
        with self._scroller.inside(canvas, page, len(lines) * _LINE):
            for place, draw in enumerate(lines):
                draw(FRect(page.left, page.top + place * _LINE, page.width, _LINE - 6))


class PersonPage(_List):
    def __init__(self, shell: Shell, page: Page, others: list[Page], edit: Edit) -> None:
        super().__init__(shell, page)
        self._others, self._edit = others, edit

    def fill(self, canvas: Canvas, box: FRect) -> None:
        lines: list[Callable[[FRect], None]] = [partial(self._draw_merged, canvas, each) for each in self._page.merged]
        lines += [partial(self._draw_rival, canvas, each) for each in self._page.rivals]
        self.draw_lines(canvas, box, _("Head to head: deals at one table, and who won them"), lines)
        left, middle, right = (box_at(box.centerx + x, box.bottom - 58, 310, 54) for x in (-330, 0, 330))
        wood_button(canvas, "rename", _("Rename"), left, self._rename, "pencil")
        if self._others:
            wood_button(canvas, "merge", _("Same person as..."), middle, self._choose_page)
        wood_button(canvas, "remove", _("Delete"), right, self._remove, finish=theme.RED_PILL)

    def _draw_rival(self, canvas: Canvas, rival: Rival, line: FRect) -> None:
        _draw_line(canvas, line, rival, _("{deals} deals", deals=rival.deals))
        style = points_style(rival.won - rival.lost, 28)
        canvas.text(f"{rival.won} : {rival.lost}", style, (line.right - 30, line.centery), RIGHT)

    def _draw_merged(self, canvas: Canvas, part: Merged, line: FRect) -> None:
        note = _("merged in: {deals} deals, {points}", deals=part.deals, points=signed(part.points))
        _draw_line(canvas, line, part, note, theme.LIT_ROW)
        split = partial(self._apply, lambda ledger: ledger.split(part.id))
        wood_button(canvas, f"split:{part.id}", _("Undo merge"), box_at(line.right - 112, line.centery, 200, 44), split)

    def _apply(self, change: Callable[[FamilyLedger], object]) -> None:
        self.close()
        self._edit(change)

    def _rename(self) -> None:
        def rename(to: str) -> None:
            self._apply(lambda ledger: ledger.rename(self._page.id, to))

        field = TextField(self._page.name, LONGEST_NAME, _("A new name"))
        self.shell.push(Prompt(self.shell, _("Rename"), field, _("Save"), rename))

    def _choose_page(self) -> None:
        def ask(other: Page) -> None:
            text = _(
                "Add all of {name}'s nights to {other}'s page? You can undo it there.",
                name=self._page.name,
                other=other.name,
            )
            merge = partial(self._apply, lambda ledger: ledger.merge(self._page.id, other.id))
            self.shell.push(Question(self.shell, _("Merge"), text, _("Merge"), merge))

        self.shell.push(_OtherPages(self.shell, self._page, self._others, ask))

    def _remove(self) -> None:
        text = _("Remove {name} from every night in the ledger? This cannot be undone.", name=self._page.name)
        remove = partial(self._apply, lambda ledger: ledger.remove(self._page.id))
        self.shell.push(Question(self.shell, _("Delete"), text, _("Delete"), remove))


class _OtherPages(_List):
    """Those whose names begin alike come first."""

    def __init__(self, shell: Shell, page: Page, others: list[Page], pick: Callable[[Page], None]) -> None:
        super().__init__(shell, page)
        self._others = sorted(others, key=lambda other: other.name[:2].casefold() != page.name[:2].casefold())
        self._pick = pick

    def fill(self, canvas: Canvas, box: FRect) -> None:
        note = _("Which of these is the same person as {name}?", name=self._page.name)
        self.draw_lines(canvas, box, note, [partial(self._draw_other, canvas, other) for other in self._others])
        wood_button(canvas, "back", _("Back"), box_at(box.centerx, box.bottom - 58, 310, 54), self.close, "back")

    def _draw_other(self, canvas: Canvas, other: Page, line: FRect) -> None:
        line = pressable(canvas, f"page:{other.id}", line, partial(self._pick, other))
        _draw_line(canvas, line, other, _("{deals} deals", deals=other.deals))
        canvas.text(signed(other.points), points_style(other.points, 28), (line.right - 30, line.centery), RIGHT)
