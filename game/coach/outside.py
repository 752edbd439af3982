"""Counting aloud: what is still out against a play, and which forced passes show that a seat does not hold it."""

from typing import NamedTuple

from msgspec.structs import replace

from game.bots.counting import Count, above, bombs_among
from game.coach.claims import Claim, Counted
from game.rules import Combo, Kind, View
from game.rules.cards import TWO
from game.rules.combos import FOURS
from game.rules.position import Position
from game.rules.tally import ONE, Tally, at_least, count, highest, ranks_in, size

# No more than this many plays are named in a sentence, and this many of a seat's passes shown.
_NAMED, _PROOFS = 3, 2


class Pass(NamedTuple):
    """At the play of that `number` the seat could not beat `over`."""

    seat: int
    number: int
    over: Combo
    decides: bool = False


def bare(combo: Combo) -> Combo:
    """Its body alone."""
    kind = combo.kind
    if combo.tally != combo.body and kind is not Kind.BOMB:
        kind = Kind.TRIPLE_CHAIN if combo.width > 1 else Kind.TRIPLE if size(combo.body) == 3 else Kind.BOMB
    return replace(combo, kind=kind, tally=combo.body, short=False)


class Outside:
    def __init__(self, view: View) -> None:
        self.view, self.counted, self._unseen = view, Count(view), view.unseen

    def above(self, combo: Combo) -> list[Combo]:
        """Each higher play of its kind that the unseen cards make."""
        return above(combo, self._unseen, self.view.rules) if combo.tally else []

    def beaters(self, combo: Combo) -> set[int]:
        """The seats that may hold a higher play of its kind, by their counts and by what their forced passes proved."""
        board, shape = self.view.board, (combo.kind, combo.width)

        def disproved(body: Tally, over: Combo, since: Tally) -> bool:
            with_kickers = (over.kind, over.width) == shape and highest(body) > over.top and over.body != over.tally
            return with_kickers or not Position(board.rules, body + since, over).stuck

        return {
            seat
            for seat, passes in enumerate(board.unbeaten())
            if seat != self.view.seat and board.counts[seat] >= combo.size
            for higher in self.above(combo)
            if higher.size <= board.counts[seat] and not any(disproved(higher.body, *each) for each in passes)
        }

    def passes_show(self, combo: Combo) -> bool:
        """Whether nobody can beat it, although somebody with enough cards might, had they not been forced to pass."""
        is_safe = bool(self.above(combo)) and not self.counted.beaten(combo)
        return is_safe and any(each.decides for each in self.passes([combo]))

    def is_split(self, combo: Combo) -> bool:
        """Whether its only better is a pair, of which the two other seats must hold a card each."""
        higher, counts = self.above(combo), self.view.board.counts
        all_dealt = len(counts) == 3 and size(self._unseen) == sum(counts) - len(self.view.hand)
        is_a_pair = combo.kind is Kind.PAIR and len(higher) == 1 and count(self._unseen, higher[0].top) == 2
        return all_dealt and is_a_pair and not self.beaters(combo)

    def fact(self, combo: Combo) -> Claim | None:
        """What a player who counts would say of its chances. There is nothing to say of a play that is always top."""
        if not combo.tally or combo.kind in FOURS or (combo.top == TWO and combo.kind is not Kind.BOMB):
            return None
        higher, combo = self.above(combo), bare(combo)
        if combo.kind is Kind.SINGLE:
            cards = sum(count(self._unseen, each.top) for each in higher)
            if not higher and (top := highest(self._unseen)) == combo.top:
                return Claim(Counted.NONE_ABOVE, combo, tuple(range(top + 1, TWO + 1)))
            if not higher:
                return self._about(Counted.HIGHEST, combo, [Combo(Kind.SINGLE, 1, top, ONE[top], ONE[top])])
            return self._about(Counted.ONLY_ABOVE if cards <= _NAMED else Counted.CARDS_ABOVE, combo, higher, cards)
        if combo.kind is Kind.PAIR:
            pairs = [
                Combo(Kind.PAIR, 1, top, 2 * ONE[top], 2 * ONE[top]) for top in ranks_in(at_least(self._unseen, 2))
            ]
            if not pairs:
                return Claim(Counted.NO_PAIR, combo, ranks_in(at_least(self._unseen, 1)))
            if len(pairs) < _NAMED:
                return self._about(Counted.ONLY_PAIRS, combo, pairs)
            if not higher and pairs[-1].top < combo.top:
                return self._about(Counted.HIGHEST, combo, pairs[-1:])
        if not higher:
            ranks = tuple(rank for rank in ranks_in(at_least(self._unseen, 1)) if rank > combo.top)
            return Claim(Counted.NONE_ABOVE, combo, ranks if combo.width == 1 else ())
        few = len(higher) <= (_NAMED if combo.kind is Kind.PAIR else 1)
        return self._about(Counted.ONLY_ABOVE if few else Counted.PLAYS_ABOVE, combo, higher)

    def fact_of_a_line(self, line: list[Combo]) -> Claim | None:
        """Of the play that looks least safe: one that may be beaten, or else the lowest that cannot."""
        longest = max(rival.cards for rival in self.counted.rivals)
        tried = [combo for combo in line[:-1] if combo.tally]
        if risky := next((combo for combo in tried if self.beaters(combo)), None):
            fact, higher = self.fact(risky), self.above(risky)
            is_long = risky.kind in (Kind.SINGLE, Kind.PAIR) and len(higher) > 1
            return self._about(Counted.HIGHEST, risky, higher[-1:]) if is_long else fact
        for combo in sorted(tried, key=lambda combo: (combo.size > longest, combo.size > 3, combo.top)):
            if combo.size > longest:
                return Claim(Counted.FEW_CARDS, number=longest)
            if fact := self.fact(combo):
                the_only_pair = fact.says is Counted.ONLY_PAIRS and len(fact.groups) == 1
                by_passes = not the_only_pair and self.passes_show(combo) and len(self.above(combo)) <= _NAMED
                return self._about(Counted.PASSED, bare(combo), self.above(combo)) if by_passes else fact
        return Claim(Counted.NO_BOMB) if tried and not bombs_among(self._unseen, self.view.rules) else None

    def passes(self, plays: list[Combo]) -> list[Pass]:
        """Each seat's lowest of a kind, where unseen cards could beat it. Those against the plays come first."""
        view, counts, lowest = self.view, self.view.board.counts, dict[tuple[int, Kind, int], Pass]()
        for number, (turn, top) in enumerate(view.board.faced() if view.rules.must_play else (), 1):
            if top and not turn.cards and turn.seat != view.seat and self.above(top.combo):
                key = (turn.seat, top.combo.kind, top.combo.width)
                if key not in lowest or top.combo.power < lowest[key].over.power:
                    decides = any(self._rules_out(turn.seat, top.combo, play) for play in plays)
                    lowest[key] = Pass(turn.seat, number, top.combo, decides)
        telling = (each for each in lowest.values() if each.decides or each.over.size <= min(2, counts[each.seat]))
        found = sorted(telling, key=lambda each: (each.seat, not each.decides, each.over.size))
        return [each for at, each in enumerate(found) if at < _PROOFS or found[at - _PROOFS].seat != each.seat]

    def _rules_out(self, seat: int, over: Combo, play: Combo) -> bool:
        """Whether a seat that could not beat `over` lacks something that would beat the play."""
        higher = self.above(play) if play.size <= self.view.board.counts[seat] else []
        if (over.kind, over.width) == (play.kind, play.width):
            return any(each.power > over.power for each in higher)
        return not all(Position(self.view.rules, each.body, over).stuck for each in higher)

    @staticmethod
    def _about(says: Counted, combo: Combo, plays: list[Combo], number: int = 0) -> Claim:
        ranks = sorted({rank for each in plays for rank in ranks_in(at_least(each.body, 1))})
        ranks = [rank for rank in ranks if rank > combo.top or says is not Counted.PLAYS_ABOVE]
        return Claim(says, combo, tuple(ranks), number or len(plays), groups=tuple(plays))
