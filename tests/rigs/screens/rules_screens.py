"""The house-rules screen, and what the regional presets add to the other menus."""

from collections.abc import Callable

from game.rules import rule_set
from game.ui import routes
from tests.rigs.driver import Driver


def _clicking(*clicks: str) -> Callable[[Driver], None]:
    def stage(driver: Driver) -> None:
        driver.wait(0.8)
        driver.click(*clicks)
        driver.wait(0.4)

    return stage


def _house(preset: str, *clicks: str) -> Callable[[Driver], None]:
    return _clicking("solo", f"preset:{preset}", "house", *clicks)


def _of_one_table(driver: Driver) -> None:
    driver.open(routes.Rules(rule_set("hunan15", heart_ten=True, shutout_bid=True)))
    driver.wait(0.4)


RULES_SCREENS = {
    "house-rules": _house("classic"),
    "house-rules-turns": _house("hunan16", "group:turns", "must_play"),
    "house-rules-runs": _house("sichuan", "group:runs"),
    "house-rules-kickers": _house("guanpai", "group:kickers", "triples:up-to-two", "four_with:2"),
    "house-rules-bombs": _house("guanpai", "group:bombs"),
    "house-rules-shutouts": _house("chaoshan", "group:shutouts", "shutout_bid"),
    "house-rules-extras": _house("sichuan", "group:extras", "side_bets:2", "heart_ten"),
    "house-rules-clash": _house("sichuan", "group:bombs", "ace_bomb"),
    "house-rules-name": _house("classic", "save"),
    "rules-sichuan": _clicking("rules", "preset:sichuan", "chapter:scoring"),
    "rules-of-a-table": _of_one_table,
    "room-face-down": _clicking("friends", "create", "preset:sichuan", "room_face_down"),
}
