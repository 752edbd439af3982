"""Who may come in, and as whom."""

from hmac import compare_digest
from typing import NamedTuple

from game.protocol.actions import Hello, Knock
from game.protocol.limits import Allowance
from game.protocol.notices import Door
from game.protocol.room import Trouble
from game.protocol.values import MOST_PEOPLE, Face
from game.room.data import RoomData
from game.room.member import Member
from game.room.roster import MOST_MEMBERS

MOST_DISPLAYS = 4
CLAIM_LASTS = 120.0
CLAIMS_AT_ONCE, CLAIM_EVERY = 5, 20.0


class Claim(NamedTuple):
    """Somebody without a member's token asks to be that member. The owner decides."""

    hello: Hello
    phone: bool
    since: float


class Doorman:
    """`claims` is by the member who is claimed. Each has at most one, so that the owner's yes cannot go astray.

    `regulars` are the people in the host's ledger. A room that is `closing` only says that it has closed.
    """

    def __init__(self, data: RoomData) -> None:
        self.claims: dict[int, Claim] = {}
        self.regulars: tuple[Face, ...] = ()
        self.closing = False
        self._data, self._roster = data, data.roster
        self._allowances: dict[int, Allowance] = {}

    @property
    def company(self) -> int:
        return sum(not member.display for member in self._roster.people())

    def answer(self, knock: Knock) -> Door:
        owner = next((member for member in self._roster.members if member.owner), None)
        room, host = self._data.id, owner.face if owner else None
        if not self._opens_to(knock):
            return Door(room, host, locked=True)
        claimable = self.claimable()
        people = (each for each in self._roster.members if each.token and (not each.display or each.id in claimable))
        full = self.company >= MOST_PEOPLE
        return Door(room, host, False, full, tuple(each.person() for each in people), claimable, self.free_regulars())

    def refusal(self, hello: Hello) -> Trouble | None:
        member = self._roster.by_token(hello.token)
        if self.closing:
            return Trouble.HOST_LEFT
        if member and member.present:
            return None
        if hello.room and (member is None or member.quit or hello.leaving):
            return Trouble.REMOVED if hello.room == self._data.id else Trouble.OTHER_ROOM
        if (member is None or member.quit) and not self._opens_to(hello):
            return Trouble.WRONG_PIN
        if member is None and hello.claim is not None:
            return None if hello.claim in self.claimable() else Trouble.CLAIM_REFUSED
        if member is None and len(self._roster.members) >= MOST_MEMBERS:
            return Trouble.FULL
        if member.display if member else hello.display:
            return Trouble.FULL if len(self._roster.people()) - self.company >= MOST_DISPLAYS else None
        return Trouble.FULL if self.company >= MOST_PEOPLE else None

    def claimable(self) -> tuple[int, ...]:
        """Whoever is offline, and the owner once their computer is the big screen."""
        return tuple(member.id for member in self._roster.members if self._is_claimable(member))

    def free_regulars(self) -> tuple[Face, ...]:
        """Those whose name nobody has tonight."""
        taken = {member.name for member in self._roster.members}
        return tuple(face for face in self.regulars if face.name not in taken)

    def hear(self, member: int, claim: Claim) -> bool:
        """Says whether the owner will be asked."""
        if member in self.claims:
            return self.claims[member].hello.token == claim.hello.token
        allowance = self._allowances.setdefault(member, Allowance(CLAIMS_AT_ONCE, CLAIM_EVERY))
        heard = self._roster.owner is not None and member in self.claimable() and allowance.take(claim.since)
        if heard:
            self.withdraw(claim.hello.token)
            self.claims[member] = claim
        return heard

    def withdraw(self, token: str) -> None:
        self.claims = {member: claim for member, claim in self.claims.items() if claim.hello.token != token}

    def lapsed(self, now: float) -> list[int]:
        claimable = self.claimable() if self.claims else ()
        return [each for each, claim in self.claims.items() if each not in claimable or now - claim.since > CLAIM_LASTS]

    def _is_claimable(self, member: Member) -> bool:
        if member is self._roster.owner:
            return member.display and sum(each.owner for each in self._roster.members) == 1
        return bool(member.token) and not (member.online or member.display)

    def _opens_to(self, key: Hello | Knock) -> bool:
        pin = self._data.pin
        return (
            not pin or compare_digest(key.pin.encode(), pin.encode()) or compare_digest(key.secret, self._data.secret)
        )
