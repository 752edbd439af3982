"""Who has a host's powers in a room on a server: whoever opened it, and somebody else while they are away."""

from game.protocol.notices import Told
from game.room.data import RoomData
from game.room.member import Member
from game.room.publisher import Publisher
from game.rules.errors import N_
from game.text.language import in_both

OWNER_AWAY = 30.0
"""Long enough to paste the invitation into a chat and come back."""


class Succession:
    def __init__(self, data: RoomData, publisher: Publisher) -> None:
        self._data, self._roster, self._publisher = data, data.roster, publisher

    def due(self) -> tuple[float, Member] | None:
        """When the powers pass, and to whom."""
        if not self._data.passes_powers:
            return None
        if (opener := self._data.opener) and opener.online:
            return None if opener.owner else (0.0, opener)
        owners = [each for each in self._roster.people() if each.owner]
        here = (each for each in self._roster.people() if each.online and not each.display)
        heir = min(here, key=lambda each: not each.screen, default=None)  # A program would answer no knock.
        if heir is None or any(each.online and (each.screen or not heir.screen) for each in owners):
            return None
        gone_at = (each.offline_since for each in owners if each.offline_since is not None)
        return max((at + OWNER_AWAY for at in gone_at), default=0.0), heir

    def pass_on(self, now: float, playing: bool) -> None:
        if (due := self.due()) is None or now < due[0]:
            return
        heir, is_back = due[1], due[1] is self._data.opener
        before = [member for member in self._roster.members if member.owner]
        for member in before:
            member.owner, member.ready = False, member.ready or playing
        heir.owner = True
        if is_back and not before:
            return
        if is_back:
            self._publisher.announce(N_("{name} is the host again"), heir)
        else:
            self._publisher.announce(N_("{name} is the host for now"), heir)
            self._publisher.send(heir, Told(in_both(lambda _: _("The host is away, so you are the host for now."))))
