"""What the reward screens show, kept fresh."""

from functools import cached_property

from game.career.cosmetics import WORN, Cosmetic, Kind
from game.client.client import Client
from game.profile.coaching import Overview
from game.profile.earnings import Earnings
from game.store.settings import Settings

_SETTINGS: dict[Kind, str] = {"back": "card_back", "place": "place", **{kind: kind for kind in WORN}}


class LiveEarnings(Earnings):
    """For a screen, which draws from `now`."""

    def __init__(self, client: Client) -> None:
        super().__init__(client.career)
        self._client = client
        self._loaded: object = None
        self.poll()

    def poll(self) -> bool:
        """Says whether anything has changed."""
        choices = [getattr(self._client.settings, setting) for setting in _SETTINGS.values()]
        wanted = (self._client.profile.coaching.changes, self._career.today(), choices)
        if self._loaded == wanted:
            return False
        self._loaded, self.now, self.decor = wanted, self.holdings(), self._client.decor()
        self.chosen = self.now.owned & {*choices, self.decor.back}
        vars(self).pop("overview", None)
        return True

    @cached_property
    def overview(self) -> Overview:
        return self._client.profile.coaching.overview()

    def use(self, cosmetic: Cosmetic) -> None:
        """A prop is not put on: whoever has it can throw it."""
        if cosmetic.kind in _SETTINGS:
            self._client.change(**{_SETTINGS[cosmetic.kind]: cosmetic.key})

    def take_off(self, cosmetic: Cosmetic) -> None:
        setting = _SETTINGS[cosmetic.kind]
        self._client.change(**{setting: getattr(Settings(), setting)})
