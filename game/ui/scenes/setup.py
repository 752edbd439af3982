"""Setting up a table against bots."""

from pygame import Event, FRect

from game.app.language import _
from game.app.offline import OfflineTable
from game.app.words import level_name
from game.bots import LEVELS
from game.rules import RuleSet
from game.store.settings import Settings
from game.table.match import MOST_DEALS, Terms
from game.ui import theme
from game.ui.canvas import LEFT, Canvas, box_at
from game.ui.scene import ENTER, pressed
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.rules_picker import RulesPicker
from game.ui.scenes.table.solo import SoloTable
from game.ui.shell import Shell
from game.ui.widgets.buttons import button
from game.ui.widgets.choices import chips, stepper

STAKES = (1, 2, 5, 10, 20, 50, 100)
DEAL_COUNTS = (*range(1, 11), 12, 15, 16, 20, 24, 30, 50, MOST_DEALS)


def chosen_level(settings: Settings) -> str:
    return settings.level if settings.level in LEVELS else Settings().level


def solo_table(
    shell: Shell, rules: RuleSet | None = None, level: str | None = None, seed: int | None = None
) -> SoloTable:
    """A table as it was last set up, but for what is given."""
    settings = shell.settings
    terms = Terms(rules or settings.table.rule_set, settings.stake, settings.deals)
    return SoloTable(shell, OfflineTable(terms, level or chosen_level(settings), seed, shell.thinker, settings.player))


def labelled(canvas: Canvas, label: str, box: FRect) -> FRect:
    """A captioned row. Returns the room for its control."""
    canvas.plate(box, theme.ROW)
    canvas.text(label, theme.BODY, (box.left + 20, box.centery), LEFT, 112)
    return FRect(box.left + 140, box.centery - 23, box.width - 156, 46)


def match_length(canvas: Canvas, shell: Shell, box: FRect) -> None:
    """The number of deals and the stake, side by side."""
    half = FRect(box.topleft, ((box.width - 12) / 2, box.height))
    deals, stake = labelled(canvas, _("Deals"), half), labelled(canvas, _("Stake"), half.move(half.width + 12, 0))
    stepper(canvas, "deals", deals, DEAL_COUNTS, shell.settings.deals, lambda new: shell.change(deals=new))
    stepper(canvas, "stake", stake, STAKES, shell.settings.stake, lambda new: shell.change(stake=new))


class SoloSetup(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._picker = RulesPicker(shell, self.timeline)

    def title(self) -> str:
        return _("Solo play")

    def size(self) -> tuple[float, float]:
        return 1420, self._picker.height() + 280

    def fill(self, canvas: Canvas, box: FRect) -> None:
        settings, change = self.shell.settings, self.shell.change
        area = FRect(box.left + 40, box.top + 58, box.width - 80, self._picker.height())
        self._picker.draw(canvas, area)
        y, levels = area.bottom + 20, {level: level_name(level) for level in LEVELS}
        opponents = labelled(canvas, _("Bots"), FRect(area.left, y, 620, 74))
        chips(canvas, "level", opponents, levels, [chosen_level(settings)], lambda new: change(level=new))
        match_length(canvas, self.shell, FRect(area.left + 632, y, area.width - 632, 74))
        button(canvas, "start", _("Deal"), box_at(box.centerx, box.bottom - 68, 300, 72), self._start)

    def handle(self, event: Event) -> None:
        if pressed(event, *ENTER):
            self._start()
        super().handle(event)

    def _start(self) -> None:
        self.close()
        self.shell.push(solo_table(self.shell))
