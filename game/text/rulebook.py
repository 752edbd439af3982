"""The rules page, written from the rules in force."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules import Kind, RuleSet, read_cards
from game.rules.cards import RANKS, Card, Cards
from game.rules.combos import FOURS, TRIPLES
from game.rules.deal import LEADING_SUITS
from game.rules.errors import N_, Plural
from game.rules.spelling import spell
from game.text.language import Translate
from game.text.option_words import OPTION_WORDS
from game.text.rule_words import BID_SOURCE, PRESET_WORDS, changes_text, rules_name
from game.text.words import card_name, kind_name, rank_name, run_ends


class Entry(NamedTuple):
    """`emblem` names a sprite. Each of the `answers` beats the one before it, and the first beats `cards`."""

    title: str
    text: str
    cards: Cards = ()
    emblem: str = ""
    answers: tuple[Cards, ...] = ()


def _in_force(rules: RuleSet, option: str) -> bool:
    return bool(getattr(rules, option)) and OPTION_WORDS[option].matters(rules)


def _suited(ranks: str) -> Cards:
    """Every deck has the 5 to the Q in all four suits."""
    return tuple(Card.of(card.rank, (place + 1) % 4) for place, card in enumerate(spell(ranks)))


def _example(_: Translate, kind: Kind, ranks: str, text: str) -> Entry:
    return Entry(kind_name(_, kind), text, _suited(ranks))


def basics(_: Translate, rules: RuleSet) -> Iterator[Entry]:
    deck = {
        48: _("48 cards: 3 to K in four suits, three aces and the ♠2."),
        45: _("45 cards: 3 to Q in four suits, three kings, the ♠A and the ♠2."),
        52: _("The whole pack of 52 cards, without jokers."),
        40: _("40 cards: 5 to A in four suits."),
    }[rules.deck]
    dealt = _("{players} players get {size} each.", players=rules.players, size=rules.hand_size)
    spare = _("The rest stay hidden.") if rules.players * rules.hand_size < rules.deck else ""
    low, *_between, high = sorted({card.rank for card in rules.cards})
    lead = [_first_lead(_, rules)]
    if _in_force(rules, "open_with_lowest"):
        lead.append(_("The first play must contain that card."))
    if rules.winner_leads:
        lead.append(_("From the second deal, the last winner leads instead."))
    must = _("If you can beat the play, even with a bomb, you must.")
    passing = must if rules.must_play else _("You may pass even when you could beat the play.")
    guard = {
        "liable": _(
            "If the next player has one card and goes out on your single that was not your highest, or on a "
            "single that you could have beaten, you pay for every loser."
        ),
        "forced": _(
            "If the next player has one card, any single you play must be your highest, and you must beat a "
            "single if you can."
        ),
        "none": _("A player with one card left is announced. Nobody has a duty to stop them."),
    }[rules.guard]
    order = _("The {high} is highest and the {low} lowest. Suits never rank.", high=rank_name(high), low=rank_name(low))
    turns = _("Going anticlockwise, beat the last play with a higher one of the same kind and length, or with a bomb.")
    yield Entry(_("Goal"), _("Be the first to play all your cards."), emblem="icons/crown")
    yield Entry(_("Rank"), order, read_cards("".join(RANKS[low : high + 1]), rules.deck)[::-1], "icons/medal-gold")
    yield Entry(_("Cards"), _sentences(deck, dealt, spare), emblem="scenes/tile-solo")
    yield Entry(
        _("Lead"), _sentences(*lead), () if rules.first_lead == "random" else (_leading_card(rules),), "icons/dice"
    )
    if rules.shutout_bid:
        bid = _(
            "Before the first play, each player in turn may bid to shut everybody out. The first to bid leads "
            "anything, and loses as soon as anybody else plays a card."
        )
        yield Entry(_("Shut-out bid"), bid, emblem="effects/flag")
    answers = _suited("99"), _suited("8888" + "5" * (rules.bomb_kicker == "must"))
    turns = _sentences(turns, passing, _("When everyone else passes, lead afresh."))
    yield Entry(_("Turns"), turns, _suited("66"), "icons/format-rotate", answers)
    yield Entry(_("One card left"), guard, emblem="icons/siren")


def _leading_card(rules: RuleSet) -> Card:
    return Card.of(rules.cards[0].rank, LEADING_SUITS.get(rules.first_lead, 0))


def _first_lead(_: Translate, rules: RuleSet) -> str:
    if rules.first_lead == "random":
        return _("A player chosen at random leads.")
    card = _leading_card(rules)
    if rules.players * rules.hand_size == rules.deck:
        return _("Whoever holds the {card} leads.", card=card_name(card))
    if rules.first_lead in LEADING_SUITS:
        return _("Whoever holds the {card}, or else the lowest card dealt of that suit, leads.", card=card_name(card))
    rank = rank_name(card.rank)
    return _("Whoever holds the lowest card (♠{rank}, then ♥{rank}, ♣{rank}, ♦{rank}) leads.", rank=rank)


def combinations(_: Translate, rules: RuleSet) -> Iterator[Entry]:
    shortest = rules.shortest_straight
    straight = _("{cards} or more in a row, from {low} to {high}.", cards=shortest, **run_ends(rules, 1))
    low = _("{first} and {second} count too, as the lowest.", first="A2345"[:shortest], second="23456"[:shortest])
    pairs = _("Two or more pairs in a row, from {low} to {high}.", **run_ends(rules, 2))
    yield _example(_, Kind.SINGLE, "5", _("Any one card."))
    yield _example(_, Kind.PAIR, "66", _("Two of a rank."))
    yield _example(_, Kind.STRAIGHT, "56789"[:shortest], _sentences(straight, low * _in_force(rules, "low_straights")))
    yield _example(_, Kind.PAIR_CHAIN, "JJQQ", pairs)
    yield from _triples(_, rules)
    if rules.triple_chain:
        yield _example(_, Kind.TRIPLE_CHAIN, "555666", _("Two or more triples in a row, with nothing else."))
    four = _("Four of a rank with any kickers. It is not a bomb.")
    for kickers in (each for each in rules.four_with if each > bool(rules.bomb_kicker)):
        yield _example(_, FOURS[kickers - 1], "5555" + "69J"[:kickers], four)
    yield from _bombs(_, rules)


def _bombs(_: Translate, rules: RuleSet) -> Iterator[Entry]:
    carried = {
        False: "",
        True: _("It may carry one card."),
        "must": _("It must carry one card, unless it is your last cards."),
    }[rules.bomb_kicker]
    kicker, whole = "5" * (rules.bomb_kicker == "must"), "" if rules.split_bombs else _("It cannot be split.")
    small = _("Three of a rank are a small bomb. It beats everything but a higher one, or any bomb of four.")
    four = _("Four of a rank. It beats everything but a higher bomb.")
    aces = _("Three aces are the highest bomb.")
    if rules.triple_bomb:
        yield _example(_, Kind.BOMB, "777", small)
    yield _example(_, Kind.BOMB, "8888" + kicker, _sentences(four, carried, whole))
    if rules.ace_bomb:
        yield _example(_, Kind.BOMB, "AAA" + kicker, _sentences(aces, carried))


def _triples(_: Translate, rules: RuleSet) -> Iterator[Entry]:
    carry = rules.carry
    if carry.bare and not rules.triple_bomb:
        yield _example(_, Kind.TRIPLE, "777", _("Three of a rank."))
    if carry.one:
        yield _example(_, Kind.TRIPLE_ONE, "7779", _("A triple with one card."))
    if carry.two == "any":
        triple = _sentences(_("A triple with any two cards."), _short(_, rules, 1) * carry.short)
        yield _example(_, Kind.TRIPLE_TWO, "77759", triple)
    elif carry.two == "pair":
        yield _example(_, Kind.TRIPLE_TWO, "77799", _("A triple with a pair."))
    if carry.wings == "any":
        plane = _sentences(_("Triples in a row, with any two cards for each."), _short(_, rules, 2) * carry.short)
        yield _example(_, Kind.PLANE, "JJJQQQ5567", plane)
    elif carry.wings == "pair":
        yield _example(_, Kind.PLANE, "JJJQQQ7788", _("Triples in a row, with as many pairs in a row."))


def _short(_: Translate, rules: RuleSet, width: int) -> str:
    return {
        (True, True): _("Your last cards may carry fewer, leading or following."),
        (True, False): _("Your last cards may carry fewer, on a lead only."),
        (False, True): _("Your last cards may carry fewer, only when following."),
        (False, False): _("Even your last cards may not carry fewer."),
    }[rules.allows_short(width, following=False), rules.allows_short(width, following=True)]


def scoring(_: Translate, rules: RuleSet) -> Iterator[Entry]:
    free = _("A single last card costs nothing.") if rules.last_card_free else ""
    left = _sentences(_("Each loser pays the winner one point for each card left."), free)
    yield Entry(_("Cards left"), left, emblem="icons/coin")
    if rules.shutout > 1:
        shut = _("A loser who played no card pays {factor} times as much.", factor=rules.shutout)
    else:
        shut = _("A loser who played no card pays no more for that.")
    also = _("A loser with {cards} or more cards left is shut out too.", cards=rules.shutout_at)
    yield Entry(_("Shut out"), _sentences(shut, also * _in_force(rules, "shutout_at")), emblem="effects/padlock")
    if rules.reverse_shutout:
        reverse = _("A loser who led the deal and made no other play is shut out.")
        yield Entry(_("Reverse shut-out"), reverse, emblem="icons/award-shutout")
    if _in_force(rules, "near_shutout"):
        near = _("Any other loser with 13 or more cards left pays double.")
        yield Entry(_("Near shut-out"), near, emblem="icons/lock")
    if rules.spring:
        spring = _("If nobody but the winner played a card, every debt doubles as well.")
        yield Entry(_("Spring"), spring, emblem="effects/flower")
    if rules.heart_ten:
        ten = _("A debt doubles if the winner or that loser was dealt the ♥10.")
        yield Entry(_("♥10 doubles"), ten, read_cards("Th"), "effects/heart")
    yield Entry(kind_name(_, Kind.BOMB), _bomb_score(_, rules), emblem="effects/bomb")
    if rules.special_value:
        specials = _(
            "Whoever wins, each of these in your hand as dealt collects {cash} from each player, never doubled: all "
            "black, all red, nothing below the 10, nothing above the 9, no rank twice, only pairs, 5555, AAAA.",
            cash=rules.special_value,
        )
        yield Entry(_("Special hands"), specials, _suited("5555"), "icons/star")
    if rules.side_bets:
        bets = _(
            "Before the deal, each player may bet {offered}. A loser also pays their own bet and the "
            "winner's, not doubled.",
            offered=" / ".join(map(str, rules.side_bets)),
        )
        yield Entry(_("Side bets"), bets, emblem="effects/red-packet-opened")
    if rules.guard == "liable":
        liability = _("Whoever lets a last card through pays what all the losers owe. Bomb cash is separate.")
        yield Entry(_("Pays for all"), liability, emblem="icons/award-wok")
    if rules.shutout_bid:
        bid = _(
            "A bidder who succeeds collects {points} from each player, and one who fails pays each as much. Cards left "
            "and doubling do not count, and nobody pays for all.",
            points=rules.hand_size * rules.shutout,
        )
        besides = rules.bombs == "cash" or rules.special_value or rules.side_bets
        rest = _("Any bomb cash, special hands and side bets with the bidder still count.") if besides else ""
        yield Entry(_("Shut-out bid"), _sentences(bid, rest), emblem="effects/flag")
    yield Entry(_("Stake"), _("Every amount is multiplied by the table's stake."), emblem="scenes/tile-counting")


def _bomb_score(_: Translate, rules: RuleSet) -> str:
    if rules.bombs == "cash":
        cash = _(
            "A bomb that wins its trick or ends the deal collects {cash} from each player at once. A beaten "
            "bomb collects nothing.",
            cash=rules.bomb_value,
        )
        half = _("A bomb of three collects {cash}.", cash=-(-rules.bomb_value // 2))
        return _sentences(cash, half * rules.triple_bomb)
    if rules.bomb_cap == len(RANKS):
        return _("Each bomb played doubles every debt, without a limit.")
    if rules.bomb_cap:
        return _(
            Plural(
                "Each bomb played doubles every debt, up to {cap} bomb.",
                "Each bomb played doubles every debt, up to {cap} bombs.",
            ),
            cap=rules.bomb_cap,
        )
    return _("Bombs score nothing.")


def on_group(_: Translate, rules: RuleSet, group: str) -> list[Entry]:
    """The entries that one group of options decides."""
    titles = {
        "start": [_("Rank"), _("Cards"), _("Lead")],
        "turns": [_("Turns"), _("One card left"), _("Cards left")],
        "runs": [kind_name(_, kind) for kind in (Kind.STRAIGHT, Kind.PAIR_CHAIN, Kind.TRIPLE_CHAIN)],
        "kickers": [kind_name(_, kind) for kind in (*TRIPLES, Kind.PLANE, *FOURS, *[Kind.BOMB] * rules.triple_bomb)],
        "bombs": [kind_name(_, Kind.BOMB)],
        "shutouts": [_("Shut out"), _("Near shut-out"), _("Reverse shut-out"), _("Spring"), _("Shut-out bid")],
        "extras": [_("♥10 doubles"), _("Special hands"), _("Side bets"), _("Stake")],
    }[group]
    entries = [*basics(_, rules), *combinations(_, rules), *scoring(_, rules)]
    return [entry for title in titles for entry in entries if entry.title == title]


def sources(_: Translate, rules: RuleSet) -> Iterator[Entry]:
    if changes := changes_text(_, rules):
        yield Entry(rules_name(_, rules), changes, emblem="scenes/tile-rules")
    for words in sorted(PRESET_WORDS.values(), key=lambda words: words != PRESET_WORDS[rules.preset]):
        yield Entry(
            _(words.name),
            _("{standing}. {source}", standing=_(words.standing), source=_(words.source)),
            emblem="icons/map",
        )
    yield Entry(_("Shut-out bid"), _(BID_SOURCE), emblem="effects/flag")


def controls(_: Translate, _rules: RuleSet) -> Iterator[Entry]:
    pick = _(
        "Click a card, or sweep across several to pick their best lead or cheapest answer. Click the felt to clear."
    )
    yield Entry(_("Select"), pick, emblem="icons/pointer")
    yield Entry(_("Play"), _("Click Play, right-click anywhere, or press Enter."), emblem="scenes/tile-solo")
    hint = _("Each click, or the H key, shows the next sensible play, best first.")
    yield Entry(_("Hint"), hint, emblem="icons/bulb")
    yield Entry(_("Sort"), _("Sorts your hand by rank or by combination (the S key)."), emblem="icons/format-duplicate")
    yield Entry(_("Auto"), _("The computer plays for you until you take over again."), emblem="icons/robot")
    keys = _("F1 lists the keys. F11 switches full screen. Esc opens the menu or goes back.")
    yield Entry(_("Window"), keys, emblem="icons/computer")


def _sentences(*parts: str) -> str:
    return "".join(part if part.endswith("。") else part + " " for part in parts if part).strip()


CHAPTERS = {
    "basics": (N_("Basics"), basics),
    "combinations": (N_("Combinations"), combinations),
    "scoring": (N_("Scoring"), scoring),
    "controls": (N_("Controls"), controls),
    "sources": (N_("Sources"), sources),
}
