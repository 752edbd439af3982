import random

import msgspec

from game.client.session import picking
from game.protocol.codec import encode
from game.protocol.notices import Event, Update
from game.protocol.table import Phase, Public
from game.protocol.values import Terms
from game.rules import PRESETS, Deal, rule_set
from game.table.private import Hands
from tests.deals import random_play
from tests.rigs.positions import deal_of

IN_THE_PAGE = """async text => {
    const picking = await import("/client/picking.js");
    return JSON.parse(text).flatMap(({mine, kind, opening, gestures}) => gestures.map(([selected, cards]) => {
        const after = cards.length > 1
            ? picking.afterSweep(mine, kind, selected, cards, opening)
            : picking.afterTap(mine, kind, selected, cards[0]);
        const risks = [after, []].map(cards => Boolean(mine.choices) && picking.isRisky(mine.choices, cards));
        const only = picking.onlyPlay(mine, opening).sort();
        return JSON.stringify([only, [...after].sort(), picking.selectionKind(mine, after), ...risks]);
    })).join();
}"""


def written(cards):
    return list(map(repr, cards))


def views(rng):
    for preset in [*PRESETS] * 2:
        for deal in random_play(Deal.shuffled(rule_set(preset), rng), rng)[:-1]:
            yield deal.view(deal.turn if rng.random() < 0.9 else 0)
    yield deal_of("36K", "9").view()  # Chance may bring no play that risks paying for all.
    yield deal_of("6K", "9", "45", first=2, must_play=False).after("4").view()


def test_the_page_picks_as_the_window_does(stage_for, phone_at):
    rng, cases, expected, helped = random.Random(1), [], [], 0
    for view in views(rng):
        mine = Hands().private(view, Terms.of(view.rules), view.my_turn)
        kind = view.board.to_beat.combo.kind if view.board.to_beat else None
        hand, gestures, opening = view.hand[::-1], [], rng.choice([None, *view.hand])
        only = sorted(written(picking.only_play(mine, opening)))
        for _gesture in range(8):
            selected = frozenset(rng.sample(hand, rng.choice([0, 0, rng.randint(0, len(hand))])))
            start = rng.randrange(len(hand))
            cards = hand[start : start + rng.choice([1, 1, 2, 3, 4, 6, 9, 16])]
            if len(cards) > 1:
                after = picking.after_sweep(mine, kind, selected, cards, opening)
            else:
                after = picking.after_click(mine, kind, selected, cards[0])
            risks = [bool(mine.choices) and picking.is_risky(mine.choices, each) for each in (tuple(after), ())]
            gestures.append([written(selected), written(cards)])
            expected.append([only, sorted(written(after)), picking.selection_kind(mine, after), *risks])
            helped += not selected and after != set(cards)
        update = Update(Event.SYNCED, 0, Public(0, Phase.PLAYING, 1, (), ()), mine)
        told = msgspec.json.decode(encode(update))["private"]
        cases.append(
            {"mine": told, "kind": kind, "opening": None if opening is None else repr(opening), "gestures": gestures}
        )
    answers = phone_at(stage_for().link).page.evaluate(IN_THE_PAGE, msgspec.json.encode(cases).decode())
    assert helped > 100 and any(risky for *_picked, risky, _passing in expected)
    assert any(only for only, *_rest in expected)
    assert msgspec.json.decode(f"[{answers}]") == expected
