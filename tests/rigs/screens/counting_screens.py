"""记牌训练's ladder and questions."""

from functools import partial
from unittest.mock import patch

from game.career.counting.ladder import Round
from game.profile.counting import CountingRecord
from game.rules import rule_set
from game.store.settings import Mix
from tests.rigs.driver import Driver
from tests.rigs.solo import room_at

_RIGHTS = (5, 4, 3, 4, 2, 5, 4, 3, 4)


def open_ladder(driver: Driver, rounds: int = 0, preset: str = "classic") -> None:
    record = CountingRecord(driver.career)
    for number, rights in enumerate(_RIGHTS[:rounds]):
        playing: Round = record.progress().begin(f"{number:016x}", None)
        answers = tuple((topic, place < rights) for place, topic in enumerate(playing.topics()))
        record.keep(playing._replace(answers=answers))
    driver.shell.change(table=Mix.of(rule_set(preset)))
    driver.wait(0.8, 0.4)
    driver.click("counting")
    driver.wait(0.3, 0.3)


def begin(driver: Driver, button: str, key: int = 0) -> None:
    """The `key` picks the round's questions."""
    with patch("game.profile.counting.secrets.token_hex", return_value=f"{key + 256:016x}"):
        driver.click(button)
    driver.until(lambda: "main:watch" in driver.names)
    driver.wait(0.4, 0.4)


def watch_all(driver: Driver) -> None:
    driver.click("main:watch")
    while (drill := driver.scene.drill).stage == "watching":  # type: ignore[attr-defined]
        drill.show_next()
    driver.wait(0.8, 0.4)


def answer(driver: Driver, right: bool) -> None:
    question = room_at(driver.scene.drill.session)._question  # type: ignore[attr-defined]
    driver.click(f"choice:{(question.choices.index(question.answer) + (not right)) % len(question.choices)}")


def counting_watching(driver: Driver, preset: str = "classic") -> None:
    open_ladder(driver, preset=preset)
    begin(driver, "start")
    driver.click("main:watch", "step", "step", "step", "step")
    driver.wait(0.4, 0.4)


def _solved(topic: str, key: int, preset: str, right: bool, driver: Driver) -> None:
    open_ladder(driver, preset=preset)
    begin(driver, f"practise:{topic}", key)
    watch_all(driver)
    answer(driver, right)


COUNTING_SCREENS = {
    "counting-ladder": partial(open_ladder, rounds=len(_RIGHTS)),
    "counting-watching": counting_watching,
    "counting-solved": partial(_solved, "win", 0, "sichuan", False),
}
