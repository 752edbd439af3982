from itertools import combinations, product

import pytest
from pygame import FRect

from game.rules import Kind, rule_set
from game.ui.engine.canvas import box_at
from game.ui.engine.motion import Timeline
from game.ui.table.layout import HAND_CARD, HAND_LIFT, PILE_CARD, lay_out, spread
from game.ui.table.trick import Trick, frame_around, spot_for
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.cards import ASPECT, INDEX_SHARE
from tests.deals import deal_of

SHAPES = [(1600, 900), (1600, 1000), (1600, 1200), (1600, 2800), (2133, 900), (3200, 900)]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("shape", SHAPES)
def test_sixteen_cards_from_every_seat_are_readable_and_cover_nothing(shape, seats):
    layout = lay_out(*shape, seats)
    hand = box_at(shape[0] / 2 + 107, layout.hand_y - HAND_LIFT / 2, 1270, HAND_CARD * ASPECT + HAND_LIFT)
    boxes = [hand]
    for place, spot in enumerate(layout.spots):
        width, centres = spread(16, spot)
        assert centres[1][0] - centres[0][0] >= width * INDEX_SHARE - 0.01
        cards = [box_at(*centre, width, width * ASPECT) for centre in centres]
        boxes += [
            cards[0].unionall(cards),
            spot.plate,
            *[box_at(*spot.pile, PILE_CARD, PILE_CARD * ASPECT)] * bool(place),
        ]
    assert [(a, b) for a, b in combinations(boxes, 2) if a.colliderect(b)] == []
    assert all(FRect(0, BAR_HEIGHT, shape[0], shape[1] - BAR_HEIGHT).contains(box) for box in boxes)


@pytest.mark.parametrize("seats", [3, 4])
def test_in_large_print_no_play_covers_another_and_singles_stay_large(seats):
    layout, pack = lay_out(1600, 900, seats, large_print=True), tuple(rule_set().cards)
    for sizes in product((1, 2, 5, 8, 13), repeat=seats - 1):
        trick = Trick(Timeline())
        for place, size in enumerate(sizes, 1):
            trick.lay(place, pack[:size], Kind.STRAIGHT)
        spreads = [spread(len(laid.cards), spot_for(layout, laid)) for laid in trick.laid]
        frames = [frame_around(*each).inflate(-8, -8) for each in spreads]
        assert not any(a.colliderect(b) for a, b in combinations(frames, 2)), sizes
        assert max(sizes) > 2 or min(width for width, _places in spreads) >= 104


def test_play_runs_anticlockwise():
    me, right, opposite, left = (spot.head for spot in lay_out(1600, 900, 4).spots)
    assert right[0] > opposite[0] > left[0]
    assert me[1] > right[1]


@pytest.mark.parametrize("size", [(1024, 768), (1900, 576), (1024, 1400)])
def test_the_background_covers_a_window_of_any_shape(game, size):
    game.sit(deal_of("345", "467", "289"))
    game.resize(size)
    for scene in reversed(game.scenes):
        surface = game.window.get_surface()
        surface.fill("magenta")
        game.settle()
        edges = [(x, y) for x in (0, size[0] // 2, size[0] - 1) for y in (0, size[1] // 2, size[1] - 1)]
        assert surface.size == size
        assert (255, 0, 255) not in [tuple(surface.get_at(point))[:3] for point in edges]
        scene.close()
