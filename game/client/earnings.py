"""What the reward screens show, kept fresh."""

from functools import cached_property

from game.career.cosmetics import CARD_BACKS, Cosmetic
from game.client.client import Client
from game.profile.coaching import Overview
from game.profile.earnings import Earnings


class LiveEarnings(Earnings):
    """For a screen, which draws from `now`."""

    def __init__(self, client: Client) -> None:
        super().__init__(client.career)
        self._client = client
        self._loaded: object = None
        self.poll()

    def poll(self) -> bool:
        """Says whether anything has changed."""
        settings = self._client.settings
        wanted = (self._client.profile.coaching.changes, self._career.today(), settings.place, settings.card_back)
        if self._loaded == wanted:
            return False
        self._loaded, self.now, self.decor = wanted, self.holdings(), self._client.decor()
        vars(self).pop("overview", None)
        return True

    @cached_property
    def overview(self) -> Overview:
        return self._client.profile.coaching.overview()

    def use(self, cosmetic: Cosmetic) -> None:
        self._client.change(**{"card_back" if cosmetic in CARD_BACKS else "place": cosmetic.key})

    def follow_the_rules(self) -> None:
        self._client.change(place=None)
