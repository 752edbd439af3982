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
from game.ui.scenes.table.scene import TableScene
from game.ui.shell import Shell
from game.ui.widgets.buttons import button
from game.ui.widgets.choices import chips, stepper

STAKES = (1, 2, 5, 10, 20, 50, 100)
DEAL_COUNTS = (*range(1, 11), 12, 15, 16, 20, 24, 30, 50, MOST_DEALS)


def chosen_level(settings: Settings) -> str:
    return settings.level if settings.level in LEVELS else Settings().level


def solo_table(
    shell: Shell, rules: RuleSet | None = None, level: str | None = None, seed: int | None = None
) -> TableScene:
    """A table as it was last set up, but for what is given."""
    settings = shell.settings
    terms = Terms(rules or settings.table.rule_set, settings.stake, settings.deals)
    return TableScene(shell, OfflineTable(terms, level or chosen_level(settings), seed, shell.thinker))


def labelled(canvas: Canvas, label: str, box: FRect) -> FRect:
    """A captioned row. Returns the room for its control."""
    canvas.plate(box, theme.ROW)
    canvas.text(label, theme.BODY, (box.left + 20, box.centery), LEFT, 112)
    return FRect(box.left + 140, box.centery - 23, box.width - 156, 46)


class SoloSetup(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._picker = RulesPicker(shell, self.timeline)

    def title(self) -> str:
        return _("Play the computer")

    def size(self) -> tuple[float, float]:
        return 1420, self._picker.height() + 280

    def fill(self, canvas: Canvas, box: FRect) -> None:
        settings, change = self.shell.settings, self.shell.change
        area = FRect(box.left + 40, box.top + 58, box.width - 80, self._picker.height())
        self._picker.draw(canvas, area)
        y, levels = area.bottom + 20, {level: level_name(level) for level in LEVELS}
        opponents = labelled(canvas, _("Bots"), FRect(area.left, y, 560, 74))
        chips(canvas, "level", opponents, levels, [chosen_level(settings)], lambda new: change(level=new))
        deals = labelled(canvas, _("Deals"), FRect(area.left + 572, y, 378, 74))
        stepper(canvas, "deals", deals, DEAL_COUNTS, settings.deals, lambda new: change(deals=new))
        stake = labelled(canvas, _("Stake"), FRect(area.left + 962, y, 378, 74))
        stepper(canvas, "stake", stake, STAKES, settings.stake, lambda new: change(stake=new))
        button(canvas, "start", _("Deal"), box_at(box.centerx, box.bottom - 68, 300, 72), self._start)

    def handle(self, event: Event) -> None:
        if pressed(event, *ENTER):
            self._start()
        super().handle(event)

    def _start(self) -> None:
        self.close()
        self.shell.push(solo_table(self.shell))
