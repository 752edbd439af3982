"""The table's places, moved up to make room for the timeline and for the other hands."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.engine.canvas import box_at
from game.ui.table import coach_board
from game.ui.table.hand import HandSize
from game.ui.table.layout import PLATE, Layout, Spot, lay_out_usual

DOCK = 130
HAND = HandSize(card=99, step=76, span=1030)


class Places(NamedTuple):
    """`racks` holds the other hands, by place from 1. While the coach's board is up they lie in `row` instead."""

    table: Layout
    racks: tuple[FRect, ...]
    row: FRect
    card: FRect
    dock: FRect


@lru_cache(maxsize=8)
def places_for(width: float, height: float, seats: int) -> Places:
    table, middle, dock = lay_out_usual(width, height, seats), width / 2, FRect(0, height - DOCK, width, DOCK)
    mine, *others = table.spots
    hand_y, crowded = dock.top - 76, seats == 4
    far = lay_out_usual(width, height, 2).spots[1].plate.centery + 52
    plays = box_at(middle, hand_y - (122 if crowded else 128), 900, 88 if crowded else 116)
    x = mine.head[0]
    plate = box_at(x, dock.top - 44, *PLATE)
    spots, racks = [Spot((x, dock.top - 158), 0.66, plate, (middle, hand_y), plays, 0.5, 74 if crowded else 88)], []
    for spot in others:
        if spot.align == 0.5:
            rack = box_at(middle, far + (-18 if crowded else 14), 380 if crowded else 560, 84 if crowded else 100)
            plate = box_at(rack.left - 104, rack.centery, *PLATE)
            plays = box_at(middle, far + (62 if crowded else 122), 900, 72 if crowded else 104)
            size = 0.48 if crowded else 0.6
            spot = replace(spot, head=(middle, rack.top - 115 * size), size=size, plate=plate)
        else:
            inner = spot.head[0] + (1 - 2 * spot.align) * 130
            wide = 350 if crowded else 446
            rack = FRect(inner - wide * spot.align, far - (150 if crowded else 136), wide, 80 if crowded else 100)
            plays = FRect(spot.plays.left, far + (102 if crowded else 52), spot.plays.width, 84 if crowded else 124)
            plays = plays.inflate(64, 0).move((2 * spot.align - 1) * 32, 0)
        racks.append(rack)
        spots.append(replace(spot, pile=rack.center, plays=plays))
    row = box_at(middle, (coach_board.BOTTOM + hand_y - 86) / 2, 1004, 104)
    table = replace(table, spots=tuple(spots), hand_y=hand_y, hand_card=HAND.card, centre=(middle, far + 140))
    return Places(table, tuple(racks), row, FRect(middle + 526, dock.top - 240, 266, 232), dock)
