"""A finished night of seven, with a tie for first place, long figures, five awards, and two who have no place."""

from game.protocol.night import Award, DealLine, NightState, Standing, Transfer
from game.protocol.values import Words

_PEOPLE = (
    ("tiger", "奶奶", 1, 12800),
    ("panda", "二叔", 1, 12800),
    ("fox", "玥玥", 3, -11200),
    ("rabbit", "小姨", 4, -22200),
    ("cat", "Ann", 4, -22200),
    ("lion", "爷爷", 0, 0),
)
NIGHT = NightState(
    "ab",
    "rotate",
    Words("经典16张", "Classic"),
    (
        *(
            Standing(
                mascot, name, member=n, rank=rank, points=points, deals=bool(rank) + 0, luck=points + 1e3, skill=-1e3
            )
            for n, (mascot, name, rank, points) in enumerate(_PEOPLE)
        ),
        Standing("lion", member=6, rank=0, points=30000, deals=1, level="normal"),
    ),
    (
        DealLine(1, 1, 1, 0, (0, 1, 2), (12800, 12800, -11200), 0, skills=(0, 0, 0)),
        DealLine(2, 1, 1, 1, (3, 4, 6), (-22200, -22200, 30000), 2, skills=(0, 0, None)),
    ),
    (
        Award("bombs", 0, 3),
        Award("liabilities", 3, 1),
        Award("shutouts", 1, 2),
        Award("luck", 0, 13800),
        Award("skill", 2, 9),
    ),
    (Transfer(3, 0, 12800), Transfer(4, 1, 12800)),
    finished=True,
)
