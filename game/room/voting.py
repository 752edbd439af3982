"""The vote on ending a match early."""

from collections.abc import Set

from game.protocol.limits import TokenBucket
from game.protocol.room import Ballot

VOTE_LASTS = 60.0
VOTES_AT_ONCE = 2


class Voting:
    def __init__(self) -> None:
        self.ballot: Ballot | None = None
        self.ends_at = 0.0
        self._buckets: dict[int, TokenBucket] = {}

    def cast(self, member: int, yes: bool, now: float) -> None:
        if ballot := self.ballot:
            if member not in ballot.yes + ballot.no:
                self.ballot = Ballot(ballot.yes + (member,) * yes, ballot.no + (member,) * (not yes))
        elif yes and self._buckets.setdefault(member, TokenBucket(VOTES_AT_ONCE, VOTE_LASTS)).take(now):
            self.ballot, self.ends_at = Ballot((member,)), now + VOTE_LASTS

    def carried(self, voters: Set[int], now: float) -> bool:
        """More than half of the voters must agree, so silence is a no. It closes once it is decided, or too old."""
        if (ballot := self.ballot) is None:
            return False
        carried = 2 * len(voters & set(ballot.yes)) > len(voters)
        if carried or 2 * len(voters & set(ballot.no)) >= len(voters) or now >= self.ends_at:
            self.ballot = None
        return carried
