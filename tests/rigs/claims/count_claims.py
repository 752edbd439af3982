"""The checks of what the coach says is still out."""

from collections.abc import Callable, Iterator

from game.rules import Kind
from game.rules.combos import bombs_in
from game.rules.position import Position
from game.rules.tally import ONE, Tally, at_least, count, highest, size
from tests.rigs.claims.checks import Checks

_KINDS = {"pair chain": Kind.PAIR_CHAIN, "plane": Kind.TRIPLE_CHAIN}


class CountChecks(Checks):
    def clauses(self) -> Iterator[tuple[str, Callable[[], object]]]:
        unseen, counts = self.view.unseen, [self.view.board.counts[seat] for seat in self.known.rivals]
        pairs = [2 * one for rank, one in enumerate(ONE) if count(unseen, rank) >= 2]

        def singles_above() -> Tally:
            return unseen & -(ONE[highest(self.group)] << 4)

        def is_all_above() -> bool:
            return sum(self.groups) == singles_above() if self.kind == "single" else self.groups == self._higher()

        yield "the highest single still out is {groups}", lambda: self.groups == [ONE[highest(unseen)]]
        yield "the highest pair still out is {groups}", lambda: self.groups == pairs[-1:]
        yield "no pair is still out", lambda: not pairs
        yield "no pair is still out but {groups}", lambda: self.groups == pairs
        yield "no bomb is still out", lambda: not bombs_in(unseen, self.rules)
        yield "no {kind} still out beats {group}", lambda: not self._higher()
        yield "no {kind} still out beats {group} but {groups}", is_all_above
        yield "{n} cards? still out beats? {group}", lambda: size(self.group) == 1 and size(singles_above()) == self.n
        yield "the cards still out make {n} {kind}s? above {group}", lambda: len(self._higher()) == self.n
        yield "nobody else has more than {n} cards?", lambda: max(counts) == self.n
        yield (
            "the others' passes show that none of them holds {groups}",
            lambda: all(map(self._nobody_plays, self.groups)),
        )

    def _higher(self) -> list[Tally]:
        """The bodies that beat a body of the kind that was named, from the lowest."""
        group, kind = self.group, _KINDS.get(self.kind) or Kind(self.kind)
        rules = self.rules.but(split_bombs=True, bomb_kicker=False)
        if kind is not Kind.BOMB:
            rules = rules.but(triples="bare", triple_chain=True, triple_bomb=False, ace_bomb=False)
        (over,) = (each for each in Position(rules, group).legal() if each.tally == group and each.kind is kind)
        plays = (each for each in Position(rules, self.view.unseen, over).legal() if each.kind is kind)
        return [each.body for each in sorted(plays, key=lambda each: each.power)]

    def _nobody_plays(self, body: Tally) -> bool:
        """With or without kickers, as the seat's own plays of that shape would be answered."""
        own = Position(self.rules.but(split_bombs=True), self.hand).legal()
        alike = [each for each in own if _shape(each.body) == _shape(body)]
        return any(
            any(each.body == body for each in self.known.by_unseen(play))
            and not any(each.body == body for seat in self.known.rivals for each in self.known.answers(seat, play))
            for play in {(each.kind, each.power): each for each in alike}.values()
        )


def _shape(body: Tally) -> tuple[int, int]:
    return size(body), size(at_least(body, 1))
