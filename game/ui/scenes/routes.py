"""Where the home screen leads."""

from collections.abc import Callable

from game.ui.scene import Scene
from game.ui.scenes.daily import Daily
from game.ui.scenes.lan.friends import Friends
from game.ui.scenes.lan.join import offer_to_resume
from game.ui.scenes.past_deals import PastDeals
from game.ui.scenes.profile import ProfilePage
from game.ui.scenes.rank.page import RankPage
from game.ui.scenes.rules_page import RulesPage
from game.ui.scenes.settings import SettingsPage
from game.ui.scenes.setup import SoloSetup
from game.ui.scenes.solo import offer_unfinished_match
from game.ui.scenes.statistics import Statistics
from game.ui.scenes.table.tutorial import Tutorial
from game.ui.shell import Shell


def _rules(shell: Shell) -> Scene:
    def teach() -> None:
        page.close()
        shell.push(Tutorial(shell, 0))

    page = RulesPage(shell, shell.settings.table.rule_set, teach)
    return page


_SCREENS: dict[str, Callable[[Shell], Scene]] = {
    "solo": SoloSetup,
    "friends": Friends,
    "daily": Daily,
    "rules": _rules,
    "statistics": Statistics,
    "past-deals": PastDeals,
    "settings": SettingsPage,
    "profile": ProfilePage,
    "rank": RankPage,
}


def open_screen(shell: Shell, name: str) -> None:
    if not (name == "solo" and offer_unfinished_match(shell)):
        shell.push(_SCREENS[name](shell))


def offer_whatever_is_unfinished(shell: Shell) -> None:
    """Friends who are waiting come before bots."""
    if not offer_to_resume(shell):
        offer_unfinished_match(shell)
