"""What is next for a player, as the home screen shows it."""

from typing import Literal

from game.protocol.values import Face, Part, Words

Activity = Literal[
    "match", "knockout", "fixture", "same_deals", "tutorial", "first_game", "mistakes", "week", "week_prize", "journey"
]


class Proposal(Part, frozen=True):
    """`verb` is on its button, and `brief` stands for it while another leads. Its `faces` wait for the player."""

    activity: Activity
    title: Words
    line: Words
    verb: Words
    brief: Words
    faces: tuple[Face, ...] = ()


class Agenda(Part, frozen=True):
    """The first of the `proposals` leads. `today` is written as 2027-01-31, and `date` is the same in words.

    `day` is that of 今日同牌, which may be an earlier one that is unfinished. The rest are the lines
    on the competitions' tiles.
    """

    proposals: tuple[Proposal, ...]
    today: str
    date: Words
    day: str
    daily: Words
    league: Words
    knockout: Words
