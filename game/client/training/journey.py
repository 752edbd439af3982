"""闯关之旅 for one player: what the map shows."""

from game.bots.characters import CHARACTERS
from game.career.journey.setups import Setup, setups_of
from game.career.journey.stages import Stage
from game.client.client import Client
from game.protocol.solo import OpenStage
from game.protocol.values import LEVELS


def rivals_level(stage: Stage) -> str:
    """That of the strongest."""
    return max((CHARACTERS[key].level for key in stage.opponents), key=LEVELS.index)


class Journey:
    """Each stage offers the same hands until the player asks for others."""

    def __init__(self, client: Client) -> None:
        self._profile = client.profile
        self._turned: dict[Stage, int] = {}
        self._loaded: object = None
        self.poll()

    def poll(self) -> bool:
        """Says whether anything has changed."""
        career, coaching = self._profile.career, self._profile.coaching
        if self._loaded == coaching.changes:
            return False
        self._loaded, self.coins, self.standing = coaching.changes, career.wallet().coins, coaching.standing()
        self.progress = career.journey()
        return True

    def opening(self, stage: Stage) -> OpenStage:
        return OpenStage(stage.number, self._turned.get(stage, 0) % len(setups_of(stage)))

    def setup(self, stage: Stage) -> Setup:
        return setups_of(stage)[self.opening(stage).hands]

    def change_hands(self, stage: Stage) -> None:
        self._turned[stage] = self._turned.get(stage, 0) + 1
