"""Every screen, each reached from the home screen by clicking."""

from collections.abc import Callable
from typing import Any

import pygame

from game.career.summaries import Played
from game.rules import Record, rule_set
from game.store.settings import Mix
from game.ui import routes
from tests.rigs.driver import Driver
from tests.rigs.positions import deal_of
from tests.rigs.screens.career_screens import CAREER_SCREENS
from tests.rigs.screens.character_screens import CHARACTER_SCREENS
from tests.rigs.screens.coach_screens import COACH_SCREENS
from tests.rigs.screens.counting_screens import COUNTING_SCREENS
from tests.rigs.screens.daily_screens import DAILY_SCREENS
from tests.rigs.screens.entry_screens import ENTRY_SCREENS
from tests.rigs.screens.home_screens import HOME_SCREENS
from tests.rigs.screens.journey_screens import JOURNEY_SCREENS
from tests.rigs.screens.knockout_screens import KNOCKOUT_SCREENS
from tests.rigs.screens.lan_screens import LAN_SCREENS
from tests.rigs.screens.league_screens import LEAGUE_SCREENS
from tests.rigs.screens.manners_screens import MANNERS_SCREENS
from tests.rigs.screens.night_screens import NIGHT_SCREENS
from tests.rigs.screens.online_screens import ONLINE_SCREENS
from tests.rigs.screens.player_screens import PLAYER_SCREENS
from tests.rigs.screens.rank_screens import RANK_SCREENS
from tests.rigs.screens.regional_screens import REGIONAL_SCREENS
from tests.rigs.screens.reward_screens import REWARD_SCREENS
from tests.rigs.screens.rules_screens import RULES_SCREENS

Screen = Callable[[Driver], object]
SCREENS: dict[str, Screen] = {
    **LAN_SCREENS,
    **NIGHT_SCREENS,
    **ENTRY_SCREENS,
    **CAREER_SCREENS,
    **COACH_SCREENS,
    **RANK_SCREENS,
    **JOURNEY_SCREENS,
}
SCREENS |= LEAGUE_SCREENS
SCREENS |= MANNERS_SCREENS
SCREENS |= ONLINE_SCREENS
SCREENS |= CHARACTER_SCREENS
SCREENS |= REWARD_SCREENS
SCREENS |= RULES_SCREENS
SCREENS |= REGIONAL_SCREENS
SCREENS |= PLAYER_SCREENS
SCREENS |= COUNTING_SCREENS
SCREENS |= HOME_SCREENS
SCREENS |= KNOCKOUT_SCREENS
SCREENS |= DAILY_SCREENS


def screen(stage: Screen) -> Screen:
    SCREENS[stage.__name__.replace("_", "-")] = stage
    return stage


def _by_clicks(name: str, *clicks: str) -> None:
    def stage(driver: Driver) -> None:
        driver.wait(0.8)
        driver.click(*clicks)
        driver.wait(0.3)

    SCREENS[name] = stage


_by_clicks("home")
_by_clicks("setup", "solo")
_by_clicks("settings", "settings")
for _tab in ("sound", "play", "player", "about"):
    _by_clicks(f"settings-{_tab}", "settings", f"tab:{_tab}")
for _chapter in ("basics", "combinations", "scoring", "controls", "sources"):
    _by_clicks(f"rules-{_chapter}", "rules", f"chapter:{_chapter}")


@screen
def setup_with_mixes(driver: Driver) -> None:
    rules = rule_set("hunan15", heart_ten=True, side_bets=[1, 2, 3], split_bombs=False)
    mixes = tuple(Mix.of(rules, name) for name in ("长沙老家", "外婆家的规矩", "Office Friday", "宿舍", "过年"))
    driver.shell.change(mixes=mixes, table=mixes[0])
    SCREENS["setup"](driver)


@screen
def saved_rules(driver: Driver) -> None:
    setup_with_mixes(driver)
    driver.click("mixes")
    driver.wait(0.3)


@screen
def setup_for_a_rematch(driver: Driver) -> None:
    record = Record(deal_of("3", "45", "67", "89", rules="chaoshan").after("3"))
    driver.career.keep_deal(Played("last", record, 0, "normal", ("tiger", "granny", "hunan_host", "scholar")))
    driver.click("solo", "preset:chaoshan", "rematch")
    driver.wait(0.3)


def _play(driver: Driver, ranks: str) -> None:
    driver.until(lambda: "play" in driver.names)
    driver.select(driver.held(ranks))
    driver.click("play")


_MID_DEAL = ("2s Ah Ks Kd Qh Qc Js Jd 9s 9h 9c 6d 4s 3d", "5s 5c 8h 8c Td 4h", "7s 7h 7d 3c 5h 6s 6h Th Kh Ac 8d 4d Jc")


@screen
def table(driver: Driver) -> None:
    driver.sit(deal_of(*_MID_DEAL, first=2), stake=30, for_coins=True)
    driver.force("77735")
    driver.until(lambda: "play" in driver.names)
    driver.wait(1)
    driver.click("hint")
    driver.wait(0.3)


@screen
def dealing(driver: Driver) -> None:
    driver.open(routes.NewMatch(seed=1))
    driver.wait(0.7)


@screen
def refusal(driver: Driver) -> None:
    driver.sit(deal_of(*_MID_DEAL))
    driver.click("sort")
    driver.wait(0.5)
    _play(driver, "9994")
    driver.wait(0.4)


@screen
def betting(driver: Driver) -> None:
    driver.open(routes.NewMatch(rule_set("hunan16", side_bets=[1, 2, 3])))
    driver.wait(0.3)


def _effect(name: str, play: str, seconds: float) -> None:
    def stage(driver: Driver) -> None:
        driver.sit(deal_of("389TJKA", "389TJK", "444555666789QQQQ", first=2))
        driver.force(play)
        driver.wait(seconds, step=0.05)

    SCREENS[name] = stage


_effect("bomb", "QQQQ", 0.55)
_effect("plane", "4445556789", 0.6)
_effect("straight", "456789", 0.5)


@screen
def two_seats(driver: Driver) -> None:
    driver.sit(deal_of("789TTJJJQQQKKKA2", "3334445556667789", first=1, must_play=False))
    driver.force("333444555666778")
    driver.wait(1.3)


@screen
def three_seats_long_plays(driver: Driver) -> None:
    driver.sit(deal_of("3456JJJJQQQQKKK2", "333444555666TAAA", "777888999789TTTK", first=1, must_play=False))
    driver.force("333444555666AAA")
    driver.wait(0.4)
    driver.force("777888999789TTT")
    driver.wait(2)


@screen
def four_seats(driver: Driver) -> None:
    hands = ("3456789TJQKA2", "3456789TJQKA2", "3456789TJQKA2", "3456789TJQKA2")
    driver.sit(deal_of(*hands, rules="chaoshan", first=1, bets=(1, 2, 0, 3), side_bets=[1, 2, 3]))
    for play in ("3456789TJQK", "456789TJQKA", "56789TJQKA2"):
        driver.force(play)
        driver.wait(0.4)
    driver.wait(1.5)


@screen
def liability_question(driver: Driver) -> None:
    driver.sit(deal_of("35A", "K", "3456789TJQ"))
    _play(driver, "3")
    driver.wait(0.3)


@screen
def liability(driver: Driver) -> None:
    SCREENS["liability-question"](driver)
    driver.click("yes")
    driver.until(lambda: driver.table.director.state.outcome)
    driver.wait(2.2)


@screen
def result(driver: Driver) -> None:
    hands = ("33335A", "6K", "4567 8 9 Th JQ 4 5 7 8 9 J Q")
    deal = deal_of(*hands, bets=(1, 2, 3), side_bets=[1, 2, 3], heart_ten=True, must_play=False)
    driver.sit(deal.after("3333", "-", "-", "5", "6", "-", "-"), stake=10)
    driver.skip_to_result()


@screen
def result_four_seats(driver: Driver) -> None:
    hands = ("35A", "Th", "3356789TJQKA2", "4444679")
    options: dict[str, Any] = {"heart_ten": True, "guard": "liable", "side_bets": [1, 2, 3]}
    deal = deal_of(*hands, rules="chaoshan", first=3, bets=(1, 2, 3, 0), **options)
    driver.sit(deal.after("4444", "-", "-", "-", "6", "-"), stake=100)
    driver.skip_to_result()


@screen
def scoreboard(driver: Driver) -> None:
    driver.shell.change(deals=6, stake=5)
    driver.open(routes.NewMatch(rule_set("chaoshan"), seed=3))
    driver.click("auto")
    while "again" not in driver.names:
        driver.skip_to_result()
        driver.click("next")


@screen
def plays(driver: Driver) -> None:
    driver.sit(deal_of(*_MID_DEAL).after("3", "4", "J", "2", "-", "-", "99946", "-", "-"))
    driver.click("plays")
    driver.wait(0.3)


@screen
def keys(driver: Driver) -> None:
    driver.click("settings", "tab:play", "keys")
    driver.wait(0.3)


@screen
def four_colours_by_keyboard(driver: Driver) -> None:
    driver.shell.change(four_colours=True)
    table(driver)
    for _press in range(4):
        driver.key(pygame.K_RIGHT)


@screen
def menu(driver: Driver) -> None:
    driver.sit(deal_of(*_MID_DEAL))
    driver.click("menu")
    driver.wait(0.3)
