"""The work that waits on a server, in the order in which it is to be done. No step looks at all of it."""

from collections import OrderedDict, defaultdict
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Taken(NamedTuple, Generic[T]):
    """`crowd` is how many of its rank would be waiting, itself included, if everybody had as many as its person."""

    request: T
    crowd: int


class WorkQueue(Generic[T]):
    """The highest rank comes first. Within a rank people take turns, and each one's oldest request comes first."""

    def __init__(self) -> None:
        self._ranks = defaultdict[int, OrderedDict[str, OrderedDict[T, None]]](OrderedDict)
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def has(self, rank: int) -> bool:
        return rank in self._ranks

    def add(self, rank: int, person: str, request: T) -> None:
        self._ranks[rank].setdefault(person, OrderedDict())[request] = None
        self._count += 1

    def discard(self, rank: int, person: str, request: T) -> None:
        if rank in self._ranks and request in (own := self._ranks[rank].get(person, OrderedDict())):
            del own[request]
            self._count -= 1
            if not own:
                del self._ranks[rank][person]
            if not self._ranks[rank]:
                del self._ranks[rank]

    def take(self) -> Taken[T]:
        people = self._ranks[rank := max(self._ranks)]
        person, own = next(iter(people.items()))
        taken = Taken(next(iter(own)), len(people) * len(own))
        people.move_to_end(person)
        self.discard(rank, person, taken.request)
        return taken
