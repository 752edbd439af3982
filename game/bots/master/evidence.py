"""What the belief network is shown: all that the other seats have played and passed on, as the bits of some words.

Training and play share this code, for many deals at once or for one. A change to it needs new belief weights.
"""

from typing import NamedTuple

import numpy as np

from game.bots.master.bitpack import FLAG_OF, WORD_FLAGS, Words, at_least, cards, stacked, unary, word_of
from game.bots.master.observed_play import rival_steps
from game.bots.master.rule_inputs import COMMON_RULES
from game.rules.board import Board, Turn
from game.rules.combos import TRIPLES, Kind
from game.rules.tally import EACH

OWN_WORDS, RIVAL_WORDS = 3, 9
# A play's owner with this few cards is about to go out, so a pass on it says more.
_NEARLY_OUT = 4


class Turns(NamedTuple):
    """Each field has a row for each deal and a column for each turn, from the first lead on.

    `word` is the play's and `faced` that of the play to beat. `to_owner` counts the seats from this one to that play's.
    """

    tally: Words
    body: Words
    word: Words
    faced: Words
    to_owner: Words
    owner_cards: Words
    next_cards: Words


def turns_of(board: Board) -> Turns:
    """One deal so far, and then an empty turn for the seat that is to move."""
    seats, counts, rows = len(board.counts), list(board.counts), []
    for turn in board.history:
        counts[turn.seat] += len(turn.cards)

    def facing(seat: int, top: Turn | None) -> tuple[int, ...]:
        faced = (word_of(top.combo), (top.seat - seat) % seats, counts[top.seat]) if top else (0, 0, 0)
        return (*faced, counts[board.next_seat(seat)])

    for turn, top in board.faced():
        rows.append((turn.combo.tally, turn.combo.body, word_of(turn.combo), *facing(turn.seat, top)))
        counts[turn.seat] -= len(turn.cards)
    rows.append((0, 0, 0, *facing(board.turn, board.to_beat)))
    return Turns(*np.array(rows, np.int64).T[:, None])


def evidence(turns: Turns, asked: tuple[Words, Words], own: tuple[Words, Words, Words], held: Words) -> Words:
    """A row of words for each `asked` deal and turn, as the seat that is to make that turn knows them.

    `own` is its hand, the cards that it has not seen, and the `rule_word`. `held` has the rivals' numbers of cards.
    """
    (deal, now), (hand, unseen, rules), seats = asked, own, held.shape[1] + 1
    shown = _shown(turns, seats)
    columns = [
        stacked(unseen) | unary((cards(hand), 11)) << 52,
        stacked(hand),
        rules % (1 << COMMON_RULES) | turns.faced[deal, now] >> WORD_FLAGS << 28 | 1 << 56 + turns.to_owner[deal, now],
    ]
    for place, step in enumerate(rival_steps(seats)):
        words = shown[:, deal, now + step]
        words[0] |= unary((held[:, place], 11)) << 52
        words[1] |= (
            unary((np.maximum(held[:, place] - 11, 0), 5), (((now + step) % seats == 0).astype(np.int64), 1)) << 52
        )
        columns += list(words)
    return np.column_stack(columns)


def _shown(turns: Turns, seats: int) -> Words:
    """What each seat has shown once it has made each turn. A round of nothing comes first, to stand for no turn yet."""
    padding = ((0, 0), (0, 0), (seats, -turns.tally.shape[1] % seats))
    by_seat = Turns(*np.pad(np.stack(turns), padding).reshape(len(turns), len(turns.tally), -1, seats))
    tally, body, word, faced, to_owner, owner_cards, next_cards = by_seat
    top, over = 1 << 4 * (word & 15), 1 << 4 * (faced & 15)
    leads, follows, passes = (tally > 0) & (faced == 0), (tally > 0) & (faced > 0), (tally == 0) & (faced > 0)
    shape = np.where(passes, faced, word)
    single, pair, triple, straight, chain, bomb = (
        shape & sum(FLAG_OF[kind] for kind in kinds) > 0
        for kinds in ([Kind.SINGLE], [Kind.PAIR], TRIPLES, [Kind.STRAIGHT], [Kind.PAIR_CHAIN], [Kind.BOMB])
    )
    led, followed, skipped = top * leads, top * follows, (EACH & top - 16 * over) * follows
    declined, kickers = (EACH & -over) * passes, tally - body
    last, urgent, guarded = to_owner == 1, owner_cards <= _NEARLY_OUT, next_cards == 1
    ever = (
        _fields(led * single, led * pair, top * triple, at_least(body, 1) * straight),
        _fields(at_least(body, 1) * chain, at_least(kickers, 1), at_least(kickers, 2), top * (tally > 0) * guarded),
        _fields(followed * single, skipped * single, followed * pair, skipped * pair),
        _fields(declined * single, declined * pair, declined * triple, declined * straight),
        _fields(declined * chain, declined * single * last, declined * pair * last, skipped * ~(single | pair | bomb)),
        _fields(*(declined * urgent * kind for kind in (single, pair, ~(single | pair))), declined * single * guarded),
    )
    lately = _fields(
        *(_latest(ranks) for ranks in (declined * single, declined * pair, top * (tally > 0) * single, led * single))
    )
    flags = shape >> WORD_FLAGS | passes * (FLAG_OF[Kind.PASS] >> WORD_FLAGS)
    recent = (
        flags
        | _latest(flags * leads) << 27
        | unary((leads.cumsum(1, np.int64), 4), (passes.cumsum(1, np.int64), 5)) << 54
    )
    words = np.stack([*np.bitwise_or.accumulate(ever, axis=2), stacked(tally.cumsum(axis=1)), lately, recent])
    return words.reshape(RIVAL_WORDS, len(tally), -1)


def _fields(*masks: Words) -> Words:
    """Four masks in one word."""
    return masks[0] | masks[1] << 1 | masks[2] << 2 | masks[3] << 3


def _latest(values: Words) -> Words:
    """At each of a seat's turns, the last of its values that was not zero."""
    rounds = np.arange(values.shape[1])[:, None]
    return np.take_along_axis(values, np.maximum.accumulate(rounds * (values != 0), axis=1), axis=1)
