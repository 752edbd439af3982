"""Where the home screen leads."""

from collections.abc import Callable
from functools import partial

from game.rules.errors import N_
from game.text.language import Language, translator
from game.ui.dialogs.dialog import Question
from game.ui.engine.language import LANGUAGES, spoken
from game.ui.scene import Scene
from game.ui.screens.daily.scene import Daily
from game.ui.screens.journey import JourneyScene
from game.ui.screens.lan.friends import Friends
from game.ui.screens.lan.join import offer_to_resume
from game.ui.screens.past_deals.scene import PastDeals
from game.ui.screens.profile.scene import ProfilePage
from game.ui.screens.rank.page import RankPage
from game.ui.screens.rewards.gifts import GiftsPage
from game.ui.screens.rewards.medals import MedalsPage
from game.ui.screens.rules.page import RulesPage
from game.ui.screens.settings.scene import SettingsPage
from game.ui.screens.solo.setup import SoloSetup
from game.ui.screens.solo.table import deal_at_once, offer_unfinished_match
from game.ui.screens.statistics.scene import Statistics
from game.ui.screens.tutorial.table import Tutorial
from game.ui.shell import Shell


def _rules(shell: Shell) -> Scene:
    def teach() -> None:
        page.close()
        shell.push(Tutorial(shell, 0))

    page = RulesPage(shell, shell.settings.table.rule_set, teach)
    return page


def _ask_about_language(shell: Shell) -> Scene:
    """In both languages, since whoever asks may read only one of them."""
    other: Language = "en" if spoken() == "zh" else "zh"
    asks = N_("Change the whole game to English?") if other == "en" else N_("Change the whole game to Chinese?")
    text = "\n".join(translator(language)(asks) for language in (spoken(), other))
    return Question(shell, "中文 / English", text, LANGUAGES[other], partial(shell.change, language=other))


_SCREENS: dict[str, Callable[[Shell], Scene]] = {
    "solo": SoloSetup,
    "journey": JourneyScene,
    "language": _ask_about_language,
    "friends": Friends,
    "daily": Daily,
    "rules": _rules,
    "statistics": Statistics,
    "past-deals": PastDeals,
    "settings": SettingsPage,
    "profile": ProfilePage,
    "rank": RankPage,
    "gifts": GiftsPage,
    "medals": MedalsPage,
}


def open_screen(shell: Shell, name: str) -> None:
    if below := next((scene for scene in shell.scenes if type(scene) is _SCREENS.get(name)), None):
        shell.uncover(below)  # The map and the profile lead to each other.
        return
    if name == "quick":
        deal_at_once(shell)
    elif not (name == "solo" and offer_unfinished_match(shell)):
        shell.push(_SCREENS[name](shell))


def offer_whatever_is_unfinished(shell: Shell) -> None:
    """Friends who are waiting come before bots."""
    if not offer_to_resume(shell):
        offer_unfinished_match(shell)
