"""Reads one of the coach's English sentences, and checks it against the position. It shares only the rules with it."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from game.rules import Combo, Kind, RuleSet, View
from game.rules.bidding import BidView
from game.rules.cards import ACE, TWO, Cards
from game.rules.combos import bombs_in
from game.rules.position import Position
from game.rules.tally import ONE, Tally, at_least, contains, count, highest, size
from tests.rigs.claims.bid_claims import BidDealChecks, false_of_an_answer
from tests.rigs.claims.count_claims import CountChecks


def false_claims(view: View, made: Cards, better: Cards, sentence: str) -> list[str]:
    """The clauses that are untrue, or that cannot be read."""
    if isinstance(view, BidView):
        return false_of_an_answer(view, bool(made), sentence)
    checks = (_OrdinaryChecks if view.board.bidder is None else BidDealChecks)(view, made, better)
    clauses = re.split("; also, |; |: ", sentence.removesuffix("."))
    return [clause for clause in clauses if not checks.holds(clause)]


@cache
def _goes_in(hand: Tally, turns: int, rules: RuleSet) -> bool:
    if not hand or not turns:
        return not hand
    if turns == 1:
        return isinstance(Position(rules, hand).judge(hand), Combo)
    return any(_goes_in(hand - lead.tally, turns - 1, rules) for lead in Position(rules, hand).legal()[::-1])


class _OrdinaryChecks(CountChecks):
    def clauses(self) -> Iterator[tuple[str, Callable[[], object]]]:
        yield from super().clauses()
        yield "better than {made}", lambda: True
        yield from self._faults()
        yield from self._merits()

    def _faults(self) -> Iterator[tuple[str, Callable[[], object]]]:
        made, better, known, board, rules = self.made, self.better, self.known, self.view.board, self.rules
        rest, kept, top = self.hand - made.tally, self.hand - better.tally, board.to_beat
        unplayed = set(range(rules.players)) - {turn.seat for turn in board.history if turn.cards}
        following, table = board.next_seat(self.view.seat), made if made.tally or not top else top.combo

        def goes_out(seat: int) -> bool:
            return board.counts[seat] == table.size and any(a.size == table.size for a in known.answers(seat, table))

        def breaks() -> bool:
            whole_after = contains(rest, self.group) or (contains(made.tally, self.group) and made.body == self.group)
            return contains(self.hand, self.group) and self._is_group() and not whole_after

        def needs() -> bool:
            return _goes_in(rest, self.n, rules) and not _goes_in(rest, self.n - 1, rules)

        def saved() -> bool:
            return bool(rest) and contains(kept, made.body)

        def stranded() -> bool:
            runs = [lead.tally for lead in Position(rules, rest).legal() if lead.kind is Kind.STRAIGHT]
            return all(count(rest, rank) == 1 and not any(count(run, rank) for run in runs) for rank in self.ranks)

        def rides() -> bool:
            leads = Position(rules, self.hand).legal()
            return any(each.body == self.group and contains(each.tally - each.body, made.tally) for each in leads)

        def escapes() -> bool:
            answers = (
                each for seat in known.rivals if board.counts[seat] == self.n for each in known.answers(seat, made)
            )
            return rules.shutout > 1 and any(self.n - each.size < rules.shutout_at <= self.n for each in answers)

        def lets_in() -> bool:
            waiting = unplayed - {self.view.seat}
            left = (board.counts[seat] - each.size for seat in waiting for each in known.answers(seat, made))
            return rules.shutout > 1 and any(cards < (rules.shutout_at or cards + 1) for cards in left)

        yield (
            "the next player has one card, and if {made} lets it go you pay for everyone",
            lambda: rules.guard == "liable" and goes_out(following) and table.top < self.view.position.highest_single,
        )
        yield (
            "you are likely to win either way, but {made} may let the others shed cards",
            lambda: (
                known.beatable(made)
                and all(known.surely_wins(each) or known.win_rate(each) > 0.6 for each in (made, better))
            ),
        )
        yield (
            "a win is unlikely, and every card that you keep costs points",
            lambda: made.size < better.size and known.win_rate(better) < 0.4,
        )
        yield (
            "{made} gives away a pair, and keeps the loose {ranks}",
            lambda: at_least(made.tally - made.body, 2) and all(count(rest, rank) == 1 for rank in self.ranks),
        )
        yield (
            "{made} uses up {ranks}, which your small singles need to win the lead",
            lambda: all(count(rest, rank) < count(kept, rank) and rank >= ACE - 1 for rank in self.ranks),
        )
        yield (
            "a win is unlikely, and {made} doubles what you pay",
            lambda: made.kind is Kind.BOMB and rules.bombs == "double" and known.win_rate(made) < 0.5,
        )
        yield "somebody still holds {n}, and {made} may let them escape a shut-out", escapes
        yield (
            "somebody is down to {n}, and {made} lets them slip a small card through",
            lambda: any(board.counts[seat] == self.n and known.answers(seat, made) for seat in known.rivals),
        )
        yield (
            "somebody has one card, and {made} leaves you {ranks} to lead to them",
            lambda: 1 in (board.counts[seat] for seat in known.rivals) and all(count(rest, r) == 1 for r in self.ranks),
        )
        yield (
            "{made} could have taken {ranks} along",
            lambda: made.body + sum(ONE[rank] for rank in self.ranks) == better.body and made.kind is better.kind,
        )
        yield (
            "somebody is down to {n}, and {made} may not stop them",
            lambda: self.n in (board.counts[seat] for seat in known.rivals) and known.beatable(made),
        )
        yield "{made} may be spent without winning the lead", lambda: saved() and known.beatable(made)
        yield (
            "{made} doubles the stakes, with {groups} still to get rid of",
            lambda: made.kind is Kind.BOMB and rules.bombs == "double" and contains(rest, sum(self.groups)),
        )
        yield "somebody has yet to play, and {made} may let them escape a shut-out", lets_in
        yield (
            "nobody else has played, and {made} may cost you the spring",
            lambda: rules.spring and unplayed >= set(known.rivals) and known.beatable(made),
        )
        yield "the next player has one card, and {made} may let it go", lambda: table.size == 1 and goes_out(following)
        yield (
            "somebody is down to {n}, and could go out on {made}",
            lambda: made.size == self.n and any(map(goes_out, known.rivals)),
        )
        yield "{made} (?:breaks up|splits) {group}", breaks
        yield "{made} does not count as a bomb", lambda: made.kind is not Kind.BOMB and bombs_in(made.tally, rules)
        yield "after {made} you still need {n} turns", lambda: needs() and _goes_in(kept, self.n - 1, rules)
        yield "{made} could have gone along with {group} as a kicker", rides
        yield "{made} leaves {ranks} stranded", stranded
        yield (
            "{made} is spent too soon, with {groups} still to get rid of",
            lambda: saved() and contains(rest, sum(self.groups)),
        )
        yield "{made} is spent too soon", saved
        yield (
            "{made} is higher than it need be",
            lambda: top and made.kind is better.kind and self._beats(made.tally, better),
        )
        yield "{made} throws away {ranks} as a kicker", lambda: count(made.tally - made.body, self.ranks[0])
        yield "{made} is too low to hold the trick", lambda: known.beatable(made) and self._beats(better.tally, made)
        yield "{made} may be beaten", lambda: known.beatable(made)
        yield (
            "if {made} is beaten, you have nothing to win it back with",
            lambda: (
                known.beatable(made)
                and all(Position(rules, rest, each).stuck for each in known.by_unseen(made) if each.kind is made.kind)
            ),
        )
        yield "{made} is the higher one, played first", lambda: saved() and self._beats(made.tally, better)
        yield "{made} sheds only {n}", lambda: made.size == self.n < better.size
        yield "you passed with a play in hand", lambda: not made.tally and better.tally
        yield (
            "you have yet to play, and passing risks a shut-out",
            lambda: not made.tally and self.view.seat in unplayed and rules.shutout > 1,
        )
        yield (
            "you passed, and {n} cards left still count as a shut-out",
            lambda: not made.tally and rules.shutout > 1 and size(rest) == self.n >= rules.shutout_at > 0,
        )
        yield (
            "you passed to a player who is down to {n}",
            lambda: not made.tally and top and board.counts[top.seat] == self.n,
        )
        yield "this one is a matter of judgement", lambda: made != better

    def _merits(self) -> Iterator[tuple[str, Callable[[], object]]]:
        better, known, rules, counts = self.better, self.known, self.rules, self.view.board.counts
        rest = self.hand - better.tally

        def keeps() -> bool:
            return contains(rest, self.group)

        def tops(combo: Combo) -> set[int]:
            return {each.power for each in known.by_unseen(combo) if each.kind is combo.kind}

        def carries() -> bool:
            return sum(ONE[rank] for rank in self.ranks) == better.tally - better.body

        def may_carry() -> bool:
            play = self.group + sum(ONE[rank] for rank in self.ranks)
            return contains(rest, play) and self._as_a_lead(play).body == self.group

        def answers() -> list[Combo]:
            return [each for seat in known.rivals for each in known.answers(seat, better)]

        def lone() -> bool:
            straights = (lead for lead in Position(rules, self.hand).legal() if lead.kind is Kind.STRAIGHT)
            in_a_run = any(count(run.tally, better.top) for run in straights)
            return count(self.hand, better.top) == better.size == 1 and not in_a_run

        yield "play {better} and go out", lambda: not rest
        yield (
            "play {better}(?: and the win is sure|, and the win is sure whatever they do)",
            lambda: known.surely_wins(better),
        )
        yield "pass, and the win is sure whatever they do", lambda: not better.tally and known.surely_wins(better)
        yield "nobody can beat {group}", lambda: keeps() and not known.beatable(self._as_a_lead(self.group))
        yield (
            "play {better}, take the lead back with {group}, and the win is sure",
            lambda: (
                keeps()
                and known.surely_wins(better)
                and all(self._beats(self.group, each) for each in answers() if each.kind is better.kind)
            ),
        )
        yield "{group} can take the lead back", lambda: keeps() and self._as_a_lead(self.group)
        yield (
            "play {better}, leave {made} for last, and the win is sure",
            lambda: contains(rest, self.made.tally) and known.surely_wins(better),
        )
        yield (
            "shed {n} cards with {better}, and save {group} to win the lead back",
            lambda: better.size == self.n and keeps(),
        )
        yield "play {better}, which has fewer answers", lambda: len(tops(better)) < len(tops(self.made))
        yield "{group} is the best of its kind", lambda: keeps() and not self._is_outranked(self.group)
        yield "play {better}, and save it to win the lead back", lambda: better.tally
        yield "pass, and save it to win the lead back", lambda: not better.tally
        yield "play {better}, and let {group} carry {ranks}", may_carry
        yield "pass, and let {group} carry {ranks}", lambda: not better.tally and may_carry()
        yield (
            "play {better}, which takes the lead and doubles the stakes",
            lambda: better.kind is Kind.BOMB and rules.bombs == "double",
        )
        yield (
            "play {better} to take the lead and shed more",
            lambda: self.view.board.to_beat and not any(each.kind is better.kind for each in answers()),
        )
        yield (
            "play {better}, which carries off the loose {ranks}",
            lambda: all(count(better.tally - better.body, rank) == count(self.hand, rank) == 1 for rank in self.ranks),
        )
        yield (
            "play the lower cards first, {better}, and keep {group} for later",
            lambda: keeps() and better.top < self.made.top,
        )
        yield (
            "{better} is enough, and saves {ranks}",
            lambda: self.view.board.to_beat and all(count(rest, rank) for rank in self.ranks),
        )
        yield "play the spare {better}", lambda: better.size == 1
        yield (
            "play {better}, which leaves {groups}",
            lambda: sum(self.groups) == rest and all(map(self._as_a_lead, self.groups)),
        )
        yield (
            "play {better}, which sheds {n} cards and has fewer answers",
            lambda: better.size == self.n > self.made.size and len(tops(better)) < len(tops(self.made)),
        )
        yield (
            "play {better}, which takes the lead and bomb cash unless it is beaten",
            lambda: better.kind is Kind.BOMB and rules.bombs == "cash",
        )
        yield "carry {ranks} instead, and keep {group} whole", lambda: carries() and keeps()
        yield (
            "the others' passes show that nobody can beat {better}",
            lambda: known.by_unseen(better) and any(self.view.board.unbeaten()) and not known.beatable(better),
        )
        yield "play {better}, which nobody can beat", lambda: not known.beatable(better)
        yield (
            "play {better}, which only a bomb can beat",
            lambda: {each.kind for each in known.by_unseen(better)} == {Kind.BOMB},
        )
        yield (
            "lead {better}, and keep {group} to win the lead back",
            lambda: not self.view.board.to_beat and keeps() and self._beats(self.group, better),
        )
        yield "play {better}, and (?:keep|save) {group} (?:whole|for later)", keeps
        yield "pass, and (?:keep|save) {group} (?:whole|for later)", lambda: not better.tally and keeps()
        yield "play {better} in one go", lambda: better.size > 1
        yield "after {better}, the rest goes in {n} turns", lambda: _goes_in(rest, self.n, rules)
        yield "after {better}, the rest goes in one play", lambda: rest and _goes_in(rest, 1, rules)
        yield "play {better}, which sheds {n} cards at once", lambda: better.size == self.n
        yield "play {better}, which is harder to beat", lambda: tops(better) < tops(self.made)
        yield "carry {ranks} instead", carries
        yield (
            "block with your highest single, {better}",
            lambda: better.size == 1 and better.top == self.view.position.highest_single,
        )
        yield (
            "play {better}, which a hand of {n} cannot follow",
            lambda: any(counts[seat] == self.n and not known.answers(seat, better) for seat in known.rivals),
        )
        yield "get rid of the lone {better} first", lone
        yield "(?:pass, and keep your hand as it is|the Master would pass)", lambda: not better.tally
        yield "the Master would play {better}", lambda: better.tally

    def _is_group(self) -> bool:
        leads = Position(self.rules.but(triples="bare", triple_chain=True), self.group).legal()
        return size(self.group) > 1 and any(lead.tally == self.group for lead in leads)

    def _is_outranked(self, body: Tally) -> bool:
        """By unseen cards in the same pattern."""
        higher = (body << 4 * step for step in range(1, TWO + 1))
        top = self.rules.top_of_runs if size(at_least(body, 1)) > 1 else TWO
        return any(highest(each) <= top and contains(self.view.unseen, each) for each in higher)

    def _as_a_lead(self, cards: Tally) -> Combo:
        return next(each for each in Position(self.rules, cards).legal() if each.tally == cards)

    def _beats(self, cards: Tally, other: Combo) -> bool:
        return isinstance(Position(self.rules, cards, other).judge(cards), Combo)
