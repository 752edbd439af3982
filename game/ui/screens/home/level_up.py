"""The celebration of a new level."""

from game.profile.earnings import Earnings
from game.ui.engine.language import _
from game.ui.engine.pictures import Sprite
from game.ui.shell import Shell

_OVER_THE_LOGO = 0.27


def cheer_level_up(shell: Shell) -> None:
    """For the home screen: pays for any levels that are owed."""
    if owed := Earnings(shell.client.career).take_level_up():
        level, coins = owed
        shell.cheer.show(
            _("Level {level}!", level=level), Sprite(f"mascots/{shell.settings.mascot}-happy", 250), _OVER_THE_LOGO
        )
        shell.sound("chime")
        shell.sound("coins")
        shell.coins.launch(coins, across=_OVER_THE_LOGO)
