"""The scene at the end of each route. No other module knows more than one screen."""

from pathlib import Path

from game.career.journey.stages import PLACES, STAGES
from game.client.career_files import could_be_career
from game.client.exports import load_record
from game.client.replay.replay import Replay
from game.client.training.journey import Journey
from game.rules import IllegalPlay, Malformed
from game.text.words import error_text
from game.ui import routes
from game.ui.dialogs.help import Help
from game.ui.dialogs.profile import ProfilePage
from game.ui.engine.language import _
from game.ui.scene import Scene
from game.ui.screens.brilliants.page import BrilliantsPage
from game.ui.screens.counting.ladder import LadderPage
from game.ui.screens.daily.scene import Daily
from game.ui.screens.daily.table import PuzzleTable
from game.ui.screens.home.scene import Home
from game.ui.screens.house_rules.scene import HouseRules
from game.ui.screens.journey.lesson import PlaceLessonTable
from game.ui.screens.journey.scene import JourneyScene
from game.ui.screens.journey.table import StageTable
from game.ui.screens.knockout.scene import KnockoutScene
from game.ui.screens.league.scene import LeagueScene
from game.ui.screens.mistake_book.table import drill_table
from game.ui.screens.past_deals.scene import PastDeals
from game.ui.screens.players.arrival import Arrival
from game.ui.screens.players.importing import ImportPage
from game.ui.screens.players.scene import PlayersPage
from game.ui.screens.rank.page import RankPage
from game.ui.screens.replay.scene import ReplayPage
from game.ui.screens.rewards.gifts import GiftsPage
from game.ui.screens.rewards.medals import MedalsPage
from game.ui.screens.rules.page import RulesPage
from game.ui.screens.settings.scene import SettingsPage, language_question
from game.ui.screens.shop.scene import ShopPage
from game.ui.screens.solo import table as solo
from game.ui.screens.solo.setup import SoloSetup
from game.ui.screens.statistics.scene import Statistics
from game.ui.screens.tutorial.table import Tutorial
from game.ui.screens.welcome.scene import Welcome
from game.ui.shell import Shell
from game.ui.table.contest import contest_table


def scene_for(shell: Shell, route: routes.Route) -> Scene | None:
    """A room or a file that is refused is explained to the player."""
    try:
        return build(shell, route)
    except (Malformed, IllegalPlay) as error:
        if isinstance(route, routes.OpenRoom | routes.JoinRoom | routes.TakeOver):
            from game.ui.screens.lan.join import refusal

            return refusal(shell, error)
        if not isinstance(route, routes.DroppedFile):
            raise
        shell.toast.show(error_text(_, error), 6)
        return None


def build(shell: Shell, route: routes.Route) -> Scene | None:
    client, navigator = shell.client, shell.navigator
    match route:
        case routes.Unfinished() | routes.Friends() | routes.OpenRoom() | routes.JoinRoom() | routes.TakeOver():
            return _with_friends(shell, route)
        case routes.Server():
            return _with_friends(shell, route)
        case routes.SoloSetup():
            return solo.offer_to_resume(shell) or SoloSetup(shell)
        case routes.QuickDeal():
            return solo.resumed(shell) or solo.quick_table(shell)
        case routes.NewMatch():
            return solo.new_table(shell, route)
        case routes.ResumeMatch(play_out):
            return solo.resumed(shell, play_out)
        case routes.League(play):
            return LeagueScene(shell, play)
        case routes.ContestTable(kind, key):
            return contest_table(shell, kind, key)
        case routes.Tutorial(lesson):
            return Tutorial(shell, lesson)
        case routes.Daily(day):
            return Daily(shell, day)
        case routes.Puzzle(day, grade):
            return PuzzleTable(shell, day, grade)
        case routes.Counting():
            return LadderPage(shell)
        case routes.Journey():  # The map and the rank's page lead to each other.
            return navigator.find(JourneyScene) or JourneyScene(shell)
        case routes.Stage(number, briefing):
            the_map = navigator.find(JourneyScene)  # It knows which hands each stage offers.
            return StageTable(shell, the_map.journey if the_map else Journey(client), STAGES[number - 1], briefing)
        case routes.RegionLesson(region, then):
            return PlaceLessonTable(shell, next(each for each in PLACES if each.key == region), then)
        case routes.MistakeBook(reason):
            return drill_table(shell, client.profile.coaching.drills(reason))
        case routes.Replay(record, seat, mascots, number):
            return ReplayPage(shell, Replay(client, record, seat, mascots, number))
        case routes.DroppedFile(path):
            return _dropped(shell, path)
        case routes.Players():
            return PlayersPage(shell)
        case routes.Profile():
            return ProfilePage(shell)
        case routes.Rank():
            return navigator.find(RankPage) or RankPage(shell)
        case routes.Brilliants():
            return BrilliantsPage(shell)
        case routes.Gifts():
            return GiftsPage(shell)
        case routes.Knockout():
            return KnockoutScene(shell)
        case routes.Shop():
            return ShopPage(shell)
        case routes.Medals():
            return MedalsPage(shell)
        case routes.Statistics():
            return Statistics(shell)
        case routes.PastDeals():
            return PastDeals(shell)
        case routes.Rules(rules):
            return RulesPage(shell, rules)
        case routes.HouseRules():
            return HouseRules(shell)
        case routes.Settings():
            return SettingsPage(shell)
        case routes.OtherLanguage():
            return language_question(shell)
        case routes.Keys() if isinstance(navigator.top, Help):
            navigator.close(navigator.top)
            return None
        case routes.Keys():
            return Help(shell)
    raise NotImplementedError(route)


def _dropped(shell: Shell, path: Path) -> Scene | None:
    """A career is not merged under an open table, which holds its own copy of the coins."""
    navigator = shell.navigator
    if not (could_be_career(path) or isinstance(navigator.base, ImportPage)):
        return ReplayPage(shell, Replay(shell.client, load_record(path)))
    if isinstance(navigator.base, Welcome):
        navigator.close(navigator.base)
    if not isinstance(navigator.base, Home | PlayersPage | ImportPage):
        shell.toast.show(_("To import a career, go back to the home screen and drop it there."), 6)
        return None
    navigator.show(navigator.base)
    if not navigator.find(PlayersPage):
        PlayersPage(shell).show()
    return Arrival(shell, path)


def _with_friends(shell: Shell, route: routes.Route) -> Scene | None:
    """These screens take as long to import as all the other menus, and `paodekuai play` need not wait for them."""
    from game.ui.screens.lan import join
    from game.ui.screens.lan.friends.scene import Friends
    from game.ui.screens.lan.friends.server_page import ServerPage

    match route:
        case routes.Unfinished():  # Friends who are waiting come before bots.
            return join.offer_to_resume(shell) or solo.offer_to_resume(shell)
        case routes.Server():
            return ServerPage(shell)
        case routes.OpenRoom():
            return join.open_room(shell, route)
        case routes.JoinRoom():
            return join.join_room(shell, route)
        case routes.TakeOver(night):
            return join.take_over(shell, night)
    return Friends(shell)
