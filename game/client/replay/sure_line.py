"""Stepping through a sure win against the best defence."""

from itertools import takewhile

from game.protocol.review import DefenceTurn, Verdict


class SureLine:
    """The verdict's `defence` up to the move at `place`, which counts from 0."""

    def __init__(self, verdict: Verdict) -> None:
        self._verdict, self.place, self.last = verdict, 0, len(verdict.defence) - 1

    def go(self, place: int) -> None:
        self.place = max(0, min(self.last, place))

    @property
    def made(self) -> tuple[DefenceTurn, ...]:
        return self._verdict.defence[: self.place + 1]

    @property
    def move(self) -> DefenceTurn:
        return self.made[-1]

    @property
    def number(self) -> int:
        """Of that move in the deal. An answer to 抢关 is followed by the first play."""
        return max(1, self._verdict.number) + self.place

    @property
    def counts(self) -> tuple[int, ...]:
        gone = [sum(len(move.cards) for move in self.made if move.seat == seat) for seat in range(self._seats)]
        return tuple(held - played for held, played in zip(self._verdict.counts, gone, strict=True))

    @property
    def trick(self) -> tuple[DefenceTurn, ...]:
        """The latest move of each seat, as far back as the lead."""
        made, others = self.made, self._seats - 1

        def follows_on(place: int) -> bool:
            """The move after this one is in the same trick."""
            return place < others - 1 or any(move.cards for move in made[place - others + 1 : place + 1])

        earlier = takewhile(follows_on, range(self.place - 1, max(-1, self.place - self._seats), -1))
        return made[self.place - len(list(earlier)) :]

    @property
    def still_to_play(self) -> tuple[tuple[int, DefenceTurn], ...]:
        """The player's own plays after that move, each with its number among them."""
        own = [(place, move) for place, move in enumerate(self._verdict.defence) if move.seat == self._verdict.seat]
        plays = enumerate((each for each in own if each[1].cards), 1)
        return tuple((number, move) for number, (place, move) in plays if place > self.place)

    @property
    def _seats(self) -> int:
        return len(self._verdict.counts)
