"""Cards, combinations, refusals and errors in the reader's words."""

from game.protocol.table import Board
from game.protocol.values import Face
from game.rules import Card, Combo, IllegalPlay, Kind, Malformed, Refusal, RuleSet
from game.rules.cards import ACE, RANKS, TWO
from game.rules.combos import FOURS, answers, bombs_in, readings
from game.rules.errors import N_
from game.rules.position import Position
from game.rules.ruleset import Triples
from game.rules.tally import ONE, Tally, at_least, count, size, tally_of
from game.text.character_words import CHALLENGER_NAMES, NAMES
from game.text.language import Translate

_KINDS = {
    Kind.SINGLE: N_("Single"),
    Kind.PAIR: N_("Pair"),
    Kind.STRAIGHT: N_("Straight"),
    Kind.PAIR_CHAIN: N_("Pair chain"),
    Kind.TRIPLE_CHAIN: N_("Triple chain"),
    Kind.TRIPLE: N_("Triple"),
    Kind.TRIPLE_ONE: N_("Triple + 1"),
    Kind.TRIPLE_TWO: N_("Triple + 2"),
    Kind.PLANE: N_("Plane"),
    Kind.FOUR_ONE: N_("Four + 1"),
    Kind.FOUR_TWO: N_("Four + 2"),
    Kind.FOUR_THREE: N_("Four + 3"),
    Kind.BOMB: N_("Bomb"),
    Kind.PASS: N_("Pass"),
}
_RUNS = (Kind.STRAIGHT, Kind.PAIR_CHAIN)
_TRIPLES = (Kind.TRIPLE_ONE, Kind.TRIPLE_TWO, Kind.PLANE)
_PLAIN_REFUSALS = {
    Refusal.BARE_BOMB: N_("A bomb must carry one card, unless it empties your hand"),
    Refusal.NOT_YOUR_TURN: N_("It is not your turn yet"),
    Refusal.DEAL_OVER: N_("The deal is already over"),
    Refusal.NOT_HELD: N_("Those cards are not in the hand"),
    Refusal.SHORT_LEAD: N_("A play with too few kickers cannot lead"),
    Refusal.SHORT_FOLLOW: N_("A play with too few kickers can only lead"),
    Refusal.TOO_LOW: N_("That is not higher than the play on the table"),
    Refusal.SPLITS_BOMB: N_("A bomb cannot be split"),
    Refusal.MUST_LEAD: N_("The leader cannot pass"),
    Refusal.MUST_BEAT: N_("A hand that can beat the play must do so"),
    Refusal.GUARD_HIGHEST: N_("The next player has one card: a single must be your highest"),
    Refusal.GUARD_BEAT: N_("The next player has one card: you must beat this single"),
}
_CARRIED: dict[Triples, str] = {
    "any-two": N_("A triple carries exactly two cards"),
    "up-to-two": N_("A triple carries at most two cards"),
    "pair": N_("A triple can only carry a pair"),
    "one-or-pair": N_("A triple can only carry one card or a pair"),
    "bare-or-pair": N_("A triple can only carry a pair"),
    "bare-or-two": N_("A triple carries two cards or none"),
    "bare": N_("A triple carries nothing"),
}
_TOO_SHORT = {4: N_("A straight needs at least four cards"), 5: N_("A straight needs at least five cards")}
_MASCOTS = {
    "tiger": N_("Tiger"),
    "panda": N_("Panda"),
    "fox": N_("Fox"),
    "rabbit": N_("Rabbit"),
    "cat": N_("Cat"),
    "lion": N_("Lion"),
}
_LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "master": N_("Master")}


class Worded(Exception):
    """A failure whose message is already in the reader's language."""


def rank_name(rank: int) -> str:
    return RANKS[rank].replace("T", "10")


def card_name(card: Card) -> str:
    return "♠♥♣♦"[card.suit] + rank_name(card.rank)


def run_ends(rules: RuleSet, copies: int) -> dict[str, str]:
    """The `low` and the `high` end of the longest run that the deck allows, with that many cards of each rank."""
    deck = tally_of(rules.cards)
    ranks = [rank for rank in range(rules.top_of_runs + 1) if count(deck, rank) >= copies]
    ranks = [rank for rank in ranks if rules.split_bombs or not bombs_in(copies * ONE[rank], rules)]
    return {"low": rank_name(ranks[0]), "high": rank_name(ranks[-1])}


def kind_name(_: Translate, kind: Kind) -> str:
    return _(_KINDS[kind])


def player_name(_: Translate, player: Face) -> str:
    named = NAMES.get(player.character) or CHALLENGER_NAMES.get(player.character)
    return player.name or _(named or _MASCOTS[player.mascot])


def level_name(_: Translate, level: str) -> str:
    """Anything that is not a level stands for the people in a room."""
    return _(_LEVELS.get(level, N_("Friends")))


def table_name(_: Translate, level: str) -> str:
    return _("{level} table", level=level_name(_, level))


def turn_prompt(_: Translate, board: Board | None, rules: RuleSet) -> str:
    """What the seat in turn is asked for, with whatever binds its lead."""
    if board is None or board.turn is None or board.to_beat:
        return _("Your turn")
    if board.opening is not None and not board.history:
        return _("Lead with {card}", card=card_name(board.opening))
    if rules.guard != "none" and board.counts[(board.turn + 1) % len(board.counts)] == 1:
        return _("Your lead: the next player has one card")
    return _("Your lead")


def refusal_text(_: Translate, reason: Refusal, position: Position, play: Tally, opening: Card | None = None) -> str:
    """The rule that the play breaks, as it stands under the rules in force."""
    over = position.over
    if reason in (Refusal.WRONG_KIND, Refusal.SHORT_NOT_LAST, Refusal.SHORT_LEAD) and _is_bomb(play, position.rules):
        return _(_PLAIN_REFUSALS[Refusal.BARE_BOMB])  # Three aces, which were read as a triple.
    if reason is Refusal.TOO_LOW and over and over.kind is Kind.BOMB and not over.small:
        small = readings(play, position.rules, last_hand=True)[0].small
        return _("A bomb of three is below every bomb of four") if small else _(_PLAIN_REFUSALS[reason])
    if reason is Refusal.NO_COMBINATION:
        if over and not _is_built_like(play, over):
            return _needed(_, over, Refusal.WRONG_KIND)
        if over and over.kind in _RUNS and size(play) != over.size:
            return _needed(_, over, Refusal.WRONG_LENGTH)
        return _near_miss(_, play, position.rules)
    if reason in (Refusal.SHORT_NOT_LAST, Refusal.SHORT_LEAD, Refusal.SHORT_FOLLOW):
        shorts = readings(play, position.rules)
        if over and not any(answers(combo, over) for combo in shorts):
            return _needed(_, over, Refusal.WRONG_LENGTH if shorts[0].kind is over.kind else Refusal.WRONG_KIND)
        return _too_few_kickers(_, reason, play, position.rules)
    if reason is Refusal.NEEDS_OPENING and opening is not None:
        return _("The first play must contain {card}", card=card_name(opening))
    if reason in (Refusal.WRONG_KIND, Refusal.WRONG_LENGTH) and over is not None:
        return _needed(_, over, reason)
    return _(_PLAIN_REFUSALS[reason])


def _is_bomb(play: Tally, rules: RuleSet) -> bool:
    return any(combo.kind is Kind.BOMB for combo in readings(play, rules, last_hand=True))


def _is_built_like(play: Tally, over: Combo) -> bool:
    """Whether cards that are no combination were meant as the kind that they have to beat."""
    ranks = at_least(play, 1)
    if over.kind in _RUNS:
        return size(play) > 2 and play == ranks * (1 if over.kind is Kind.STRAIGHT else 2)
    return over.kind in _TRIPLES and not at_least(play, 4) and at_least(play, 3).bit_count() == over.width


def _too_few_kickers(_: Translate, reason: Refusal, play: Tally, rules: RuleSet) -> str:
    short = next(combo for combo in readings(play, rules) if combo.short)
    if not any(rules.allows_short(short.width, following) for following in (False, True)):
        return _("Even your last cards must carry two cards for each triple")
    if reason is not Refusal.SHORT_NOT_LAST:
        return _(_PLAIN_REFUSALS[reason])
    if short.kind is Kind.PLANE:
        return _("A plane with too few wings can only be your last cards")
    return _("{kind} can only be played as your last cards", kind=kind_name(_, short.kind))


def _needed(_: Translate, over: Combo, reason: Refusal) -> str:
    if over.kind is Kind.BOMB:
        return _("Only a higher bomb beats a bomb")
    if reason is Refusal.WRONG_LENGTH:
        kind = kind_name(_, over.kind)
        return _("{kind} must be as long as the one on the table: {cards} cards", kind=kind, cards=over.size)
    return _("Follow with the same kind ({kind}) or a bomb", kind=kind_name(_, over.kind))


def _near_miss(_: Translate, play: Tally, rules: RuleSet) -> str:
    """Why cards are no combination, guessed from what they nearly are."""
    cards, mask, triples = size(play), at_least(play, 1), at_least(play, 3).bit_count()
    if at_least(play, 4) and 4 < cards <= 7:
        return _("These rules do not allow {kind}", kind=kind_name(_, FOURS[cards - 5]))
    if triples > 1:
        return _about_triples_in_a_row(_, rules, bare=play == 3 * mask)
    if triples:
        return _("Three of a rank are a bomb, and carry nothing") if rules.triple_bomb else _(_CARRIED[rules.triples])
    if play == mask and cards > 2:
        return _about_straights(_, play, rules)
    if play == 2 * mask:
        return _("A pair chain is pairs in a row, from {low} to {high}", **run_ends(rules, 2))
    return _("Those cards are not a combination")


def _about_triples_in_a_row(_: Translate, rules: RuleSet, bare: bool) -> str:
    if bare and rules.triple_chain:
        return _("A triple chain is triples in a row, from {low} to {high}", **run_ends(rules, 3))
    if bare or rules.carry.wings is None:
        return _("These rules do not allow {kind}", kind=kind_name(_, Kind.TRIPLE_CHAIN if bare else Kind.PLANE))
    if rules.carry.wings == "pair":
        return _("A plane is triples in a row with as many pairs in a row")
    return _("A plane is triples in a row, with two cards for each")


def _about_straights(_: Translate, play: Tally, rules: RuleSet) -> str:
    if size(play) < rules.shortest_straight:
        return _(_TOO_SHORT[rules.shortest_straight])
    if not count(play, TWO) or (rules.twos_in_runs and count(play, ACE) and not count(play, 0)):
        return _("A straight must have no gaps")
    if rules.twos_in_runs:
        return _("In a straight the 2 can only stand above the A")
    if rules.low_straights:
        return _("In a straight the 2 can only stand below the 3")
    return _("A straight cannot contain the 2")


def error_text(_: Translate, error: Malformed | IllegalPlay | Worded) -> str:
    if isinstance(error, Worded):
        return str(error)
    if isinstance(error, Malformed):
        causes = {name: error_text(_, cause) for name, cause in error.details.items() if isinstance(cause, Malformed)}
        return _(error.template, **error.details | causes)
    return _("Play {number} is illegal: {rule}", number=error.number, rule=broken_rule(_, error))


def broken_rule(_: Translate, error: IllegalPlay) -> str:
    view = error.view
    return refusal_text(_, error.reason, view.position, tally_of(error.cards), view.board.required)
