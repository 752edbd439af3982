"""The rules page, written from the rules in force."""

from typing import NamedTuple

from game.rules import Kind, RuleSet, read_cards
from game.rules.cards import Card, Cards
from game.rules.combos import FOURS
from game.rules.errors import N_
from game.rules.settlement import NEAR_SHUTOUT_CARDS
from game.rules.spelling import spell
from game.text.language import Translate
from game.text.rule_words import PRESET_WORDS, changes_text, rules_name
from game.text.words import kind_name


class Entry(NamedTuple):
    title: str
    text: str
    cards: Cards = ()


def _example(_: Translate, kind: Kind, ranks: str, text: str) -> Entry:
    cards = tuple(Card.of(card.rank, (place + 1) % 4) for place, card in enumerate(spell(ranks)))
    return Entry(kind_name(_, kind), text, cards)


def basics(_: Translate, rules: RuleSet) -> list[Entry]:
    deck = {
        48: _("48 cards: 3 to K in four suits, three aces and the ♠2."),
        45: _("45 cards: 3 to Q in four suits, three kings, the ♠A and the ♠2."),
        52: _("The whole pack of 52 cards, without jokers."),
    }[rules.deck]
    dealt = _("{players} players get {size} each.", players=rules.players, size=rules.hand_size)
    spare = _("The rest stay hidden.") if rules.players * rules.hand_size < rules.deck else ""
    lead = [_("Whoever holds the lowest card (♠3, then ♥3, ♣3, ♦3) leads.")]
    if rules.open_with_lowest:
        lead.append(_("The first play must contain that card."))
    if rules.winner_leads:
        lead.append(_("From the second deal, the last winner leads instead."))
    passing = (
        _("If you can beat the play, even with a bomb, you must.")
        if rules.must_play
        else _("You may pass even when you could beat the play.")
    )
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
    return [
        Entry(_("Goal"), _("Be the first to play all your cards.")),
        Entry(
            _("Rank"),
            _("The 2 is highest and the 3 lowest. Suits never rank."),
            read_cards("3456789TJQKA2", rules.deck)[::-1],
        ),
        Entry(_("Cards"), _sentences(deck, dealt, spare)),
        Entry(_("Lead"), _sentences(*lead)),
        Entry(
            _("Turns"),
            _sentences(
                _(
                    "Going anticlockwise, beat the last play with a higher one of the same kind and length, or "
                    "with a bomb."
                ),
                passing,
                _("When everyone else passes, lead afresh."),
            ),
        ),
        Entry(_("One card left"), guard),
    ]


def combinations(_: Translate, rules: RuleSet) -> list[Entry]:
    straight = _("Five or more in a row, from 3 to A.")
    low = _("A2345 and 23456 count too, as the lowest.") if rules.low_straights else ""
    entries = [
        _example(_, Kind.SINGLE, "5", _("Any one card.")),
        _example(_, Kind.PAIR, "66", _("Two of a rank.")),
        _example(_, Kind.STRAIGHT, "45678", _sentences(straight, low)),
        _example(_, Kind.PAIR_CHAIN, "JJQQ", _("Two or more pairs in a row, without the 2.")),
        *_triples(_, rules),
    ]
    if rules.triple_chain:
        entries.append(_example(_, Kind.TRIPLE_CHAIN, "555666", _("Two or more triples in a row, with nothing else.")))
    entries += [
        _example(
            _, FOURS[kickers - 1], "5555" + "69J"[:kickers], _("Four of a rank with any kickers. It is not a bomb.")
        )
        for kickers in rules.four_with
        if kickers > bool(rules.bomb_kicker)
    ]
    bomb = _sentences(
        _("Four of a rank. It beats everything but a higher bomb."),
        _("It may carry one card.") if rules.bomb_kicker else "",
        "" if rules.split_bombs else _("It cannot be split."),
    )
    entries.append(_example(_, Kind.BOMB, "8888", bomb))
    if rules.ace_bomb:
        entries.append(_example(_, Kind.BOMB, "AAA", _("Three aces are the highest bomb.")))
    return entries


def _triples(_: Translate, rules: RuleSet) -> list[Entry]:
    if rules.triples == "any-two":
        triple, plane = _("A triple with any two cards."), _("Triples in a row, with any two cards for each.")
        return [
            _example(_, Kind.TRIPLE_TWO, "77739", _sentences(triple, _short(_, rules, 1))),
            _example(_, Kind.PLANE, "JJJQQQ5567", _sentences(plane, _short(_, rules, 2))),
        ]
    bare = _example(_, Kind.TRIPLE, "777", _("Three of a rank."))
    with_pair = _example(_, Kind.TRIPLE_TWO, "77799", _("A triple with a pair."))
    if rules.triples == "pair":
        return [
            bare,
            with_pair,
            _example(_, Kind.PLANE, "3334447788", _("Triples in a row, with as many pairs in a row.")),
        ]
    return [bare, _example(_, Kind.TRIPLE_ONE, "7779", _("A triple with one card.")), with_pair]


def _short(_: Translate, rules: RuleSet, width: int) -> str:
    return {
        (True, True): _("Your last cards may carry fewer, leading or following."),
        (True, False): _("Your last cards may carry fewer, on a lead only."),
        (False, True): _("Your last cards may carry fewer, only when following."),
        (False, False): _("Even your last cards may not carry fewer."),
    }[rules.allows_short(width, following=False), rules.allows_short(width, following=True)]


def scoring(_: Translate, rules: RuleSet) -> list[Entry]:
    free = _("A single last card costs nothing.") if rules.last_card_free else ""
    entries = [Entry(_("Cards left"), _sentences(_("Each loser pays the winner one point for each card left."), free))]
    if rules.shutout > 1:
        entries.append(
            Entry(_("Shut out"), _("A loser who played no card pays {factor} times as much.", factor=rules.shutout))
        )
    if rules.reverse_shutout:
        entries.append(Entry(_("Reverse shut-out"), _("A loser who led the deal and made no other play is shut out.")))
    if rules.near_shutout and rules.hand_size > NEAR_SHUTOUT_CARDS:
        entries.append(Entry(_("Near shut-out"), _("Any other loser with 13 or more cards left pays double.")))
    if rules.heart_ten:
        entries.append(Entry(_("♥10 doubles"), _("A debt doubles if the winner or that loser was dealt the ♥10.")))
    if rules.bombs == "cash":
        bombs = _(
            "A bomb that wins its trick or ends the deal collects {cash} from each player at once. A beaten "
            "bomb collects nothing.",
            cash=rules.bomb_value,
        )
    else:
        bombs = _("Each bomb played doubles every debt, up to {cap} bombs.", cap=rules.bomb_cap)
    entries.append(Entry(kind_name(_, Kind.BOMB), bombs))
    if rules.side_bets:
        offered = " / ".join(map(str, rules.side_bets))
        entries.append(
            Entry(
                _("Side bets"),
                _(
                    "Before the deal, each player may bet {offered}. A loser also pays their own bet and the "
                    "winner's, not doubled.",
                    offered=offered,
                ),
            )
        )
    if rules.guard == "liable":
        entries.append(
            Entry(
                _("Pays for all"),
                _("Whoever lets a last card through pays what all the losers owe. Bomb cash is separate."),
            )
        )
    return [*entries, Entry(_("Stake"), _("Every amount is multiplied by the table's stake."))]


def sources(_: Translate, rules: RuleSet) -> list[Entry]:
    entries = [
        Entry(_(words.name), _("{standing}. {source}", standing=_(words.standing), source=_(words.source)))
        for words in PRESET_WORDS.values()
    ]
    changes = changes_text(_, rules)
    return [Entry(rules_name(_, rules), changes), *entries] if changes else entries


def controls(_: Translate, _rules: RuleSet) -> list[Entry]:
    return [
        Entry(
            _("Select"),
            _(
                "Click a card, or sweep across several: the best combination among them is picked. Click the "
                "felt to clear."
            ),
        ),
        Entry(_("Play"), _("Click Play, right-click anywhere, or press Enter.")),
        Entry(_("Hint"), _("Each click, or the H key, shows the next sensible play, best first.")),
        Entry(_("Sort"), _("Sorts your hand by rank or by combination (the S key).")),
        Entry(_("Auto"), _("The computer plays for you until you take over again.")),
        Entry(_("Window"), _("F1 lists the keys. F11 switches full screen. Esc opens the menu or goes back.")),
    ]


def _sentences(*parts: str) -> str:
    return "".join(part if part.endswith("。") else part + " " for part in parts if part).strip()


CHAPTERS = {
    "basics": (N_("Basics"), basics),
    "combinations": (N_("Combinations"), combinations),
    "scoring": (N_("Scoring"), scoring),
    "controls": (N_("Controls"), controls),
    "sources": (N_("Sources"), sources),
}
