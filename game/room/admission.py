"""Who may come in, and what may be seen from outside."""

from hmac import compare_digest
from typing import NamedTuple

from game.protocol.actions import Hello, PreviewRequest
from game.protocol.notices import Goodbye, RoomPreview
from game.protocol.room import DisconnectReason, Removed
from game.protocol.values import MOST_PEOPLE, Face
from game.room.data import RoomData, new_secret
from game.room.identity import Acquaintances, Regular, id_of, stem
from game.room.member import Member
from game.room.roster import MOST_MEMBERS

MOST_DISPLAYS = 4
REGULARS_SHOWN = 24
MOST_REMOVED = 100


class Applicant(NamedTuple):
    """Somebody who has said hello. A `local` one is the game itself, on the host's own computer."""

    hello: Hello
    local: bool = False

    @property
    def device(self) -> str:
        """A client that keeps no key is known for as long as it keeps its token."""
        return id_of(self.hello.device or self.hello.token)


class Admission:
    """The link, the PIN and having been admitted before let an applicant in at once. Anybody else has to knock."""

    def __init__(self, data: RoomData) -> None:
        self.acquaintances = Acquaintances()
        self._data, self._roster = data, data.roster

    @property
    def company(self) -> int:
        return sum(not member.display for member in self._roster.people())

    @property
    def offers_pin(self) -> bool:
        return bool(self._data.pin) and not self._data.spent

    def preview(self, request: PreviewRequest) -> RoomPreview | Goodbye:
        data, device = self._data, id_of(request.device) if request.device else ""
        owner = next((member for member in self._roster.members if member.owner), None)
        if data.closed or self._is_removed(device):
            return Goodbye(DisconnectReason.HOST_LEFT if data.closed else DisconnectReason.REMOVED)
        if not self._opens_to(request, device):
            sign, wrong = Face(owner.mascot) if owner and not data.server else None, self._has_wrong_pin(request)
            return RoomPreview(data.id, sign, True, self.offers_pin, wrong, knock=bool(owner) or data.passes_powers)
        claimable, known = self.claimable(), self._roster.by_device(device) or self.regular(device)
        people = (each for each in self._roster.members if each.token and (not each.display or each.id in claimable))
        return RoomPreview(
            data.id,
            owner.face if owner else None,
            full=self.company >= MOST_PEOPLE,
            people=tuple(each.person() for each in people),
            claimable=claimable,
            regulars=() if known else self.free_regulars(),
            you=known.face if known else None,
        )

    def refusal(self, applicant: Applicant) -> DisconnectReason | None:
        """Without one, the applicant comes in, or else `must_knock`."""
        data, hello = self._data, applicant.hello
        member = self._roster.by_token(hello.token)
        if data.closed:
            return DisconnectReason.HOST_LEFT
        if hello.sleeps and not data.phones:
            return DisconnectReason.PHONES_OFF
        if member and member.present:
            return None
        if hello.room and hello.room != data.id:
            return DisconnectReason.OTHER_ROOM
        # A room that was resumed may be from before this guest came.
        lapsed = hello.room and (hello.leaving or (member.quit if member else not data.resumed))
        if lapsed or self._is_removed(applicant.device) or (member and self._is_removed(member.device)):
            return DisconnectReason.REMOVED
        if not self.must_knock(applicant):
            return self.lack_of_room(applicant)
        if self._has_wrong_pin(hello):
            return DisconnectReason.WRONG_PIN
        if self._roster.owner is None and not data.passes_powers:
            return DisconnectReason.WRONG_PIN if data.pin else DisconnectReason.NOT_INVITED
        return None if hello.claim is None else DisconnectReason.CLAIM_REFUSED

    def must_knock(self, applicant: Applicant) -> bool:
        member = self._roster.by_token(applicant.hello.token)
        at_home = applicant.local and not self._data.pin
        return not ((member and not member.quit) or at_home or self._opens_to(applicant.hello, applicant.device))

    def lack_of_room(self, applicant: Applicant) -> DisconnectReason | None:
        """What still keeps out somebody who is welcome."""
        hello, member = applicant.hello, self.member_for(applicant)
        if member and member.present:
            return None
        if member is None and hello.claim is not None:
            return None if hello.claim in self.claimable() else DisconnectReason.CLAIM_REFUSED
        if member is None and len(self._roster.members) >= MOST_MEMBERS:
            return DisconnectReason.FULL
        if member.display if member else hello.display:
            return DisconnectReason.FULL if len(self._roster.people()) - self.company >= MOST_DISPLAYS else None
        return DisconnectReason.FULL if self.company >= MOST_PEOPLE else None

    def member_for(self, applicant: Applicant) -> Member | None:
        """Whoever has the token, or else is away and had the same device."""
        hello = applicant.hello
        if member := self._roster.by_token(hello.token):
            return member
        member = None if hello.display else self._roster.by_device(applicant.device)
        is_free = member and not (member.online or self._roster.is_hosts(member))
        return member if member and is_free and hello.claim in (None, member.id) else None

    def has_a_key(self, key: Hello | PreviewRequest) -> bool:
        """The link or a place's token, neither of which can be guessed."""
        has_token = isinstance(key, Hello) and self._roster.by_token(key.token)
        return bool(has_token) or compare_digest(key.secret, self._data.secret)

    def knows(self, key: Hello | PreviewRequest) -> bool:
        """Whether the caller brings more than the room's code."""
        return self.has_a_key(key) or (bool(key.device) and id_of(key.device) in self._data.admitted)

    def remember(self, applicant: Applicant) -> None:
        """Nobody has vouched for whoever merely walks into an open room."""
        data = self._data
        if applicant.hello.device and (not data.open or self._has_invitation(applicant.hello)):
            data.admitted |= {applicant.device}

    def shut_out(self, member: Member) -> None:
        """They know the link and the PIN, and could bring those in another browser."""
        data = self._data
        data.removed = (*data.removed, Removed(member.device, member.face))[-MOST_REMOVED:]
        data.admitted -= {member.device}
        data.secret, data.spent = new_secret(), bool(data.pin)

    def readmit(self, device: str) -> None:
        data = self._data
        if self._is_removed(device):
            data.removed = tuple(each for each in data.removed if each.device != device)
            data.admitted |= {device}

    def set_pin(self, pin: str) -> None:
        data = self._data
        if pin != data.pin:
            data.secret = new_secret() if pin else data.secret
            data.pin, data.spent = pin, False

    def claimable(self) -> tuple[int, ...]:
        """Whoever is offline, and the owner once their computer is the big screen."""
        return tuple(member.id for member in self._roster.members if self._is_claimable(member))

    def regular(self, device: str) -> Regular | None:
        return next((each for each in self.acquaintances.regulars if device in each.ids), None)

    def absent_regulars(self) -> list[Regular]:
        """Those who have not been here tonight."""
        here = set[str]().union(*(member.ids for member in self._roster.members))
        return [each for each in self.acquaintances.regulars if here.isdisjoint(each.ids)]

    def free_regulars(self) -> tuple[Face, ...]:
        return tuple(each.face for each in self.absent_regulars() if stem(each.face.name))[:REGULARS_SHOWN]

    def _is_claimable(self, member: Member) -> bool:
        if member is self._roster.owner:
            return member.display and sum(each.owner for each in self._roster.members) == 1
        return bool(member.token) and not (member.online or member.display or self._is_removed(member.device))

    def _is_removed(self, device: str) -> bool:
        return any(each.device == device for each in self._data.removed)

    def _has_wrong_pin(self, key: Hello | PreviewRequest) -> bool:
        return bool(key.pin and self._data.pin) and not compare_digest(key.pin.encode(), self._data.pin.encode())

    def _has_invitation(self, key: Hello | PreviewRequest) -> bool:
        has_pin = self.offers_pin and bool(key.pin) and not self._has_wrong_pin(key)
        return has_pin or compare_digest(key.secret, self._data.secret)

    def _opens_to(self, key: Hello | PreviewRequest, device: str) -> bool:
        known = device in self._data.admitted or device in self.acquaintances.admitted
        return self._data.open or self._has_invitation(key) or (known and not self._has_wrong_pin(key))
