"""People who have lost their token and ask for their own place back. The owner decides."""

from typing import NamedTuple

from game.protocol.actions import Hello
from game.protocol.limits import Allowance

CLAIM_LASTS = 120.0
CLAIMS_AT_ONCE, CLAIM_EVERY = 5, 20.0


class Claim(NamedTuple):
    hello: Hello
    phone: bool
    since: float


class Claims(dict[int, Claim]):
    """By the member who is claimed. Each has at most one, so the owner's yes cannot go to somebody else."""

    def __init__(self) -> None:
        super().__init__()
        self._allowances: dict[int, Allowance] = {}

    def add(self, member: int, claim: Claim) -> bool:
        """Says whether it was taken."""
        if member in self:
            return self[member].hello.token == claim.hello.token
        taken = self._allowances.setdefault(member, Allowance(CLAIMS_AT_ONCE, CLAIM_EVERY)).take(claim.since)
        if taken:
            self[member] = claim
        return taken

    def withdraw(self, token: str) -> None:
        for member in [member for member, claim in self.items() if claim.hello.token == token]:
            del self[member]
