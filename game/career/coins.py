"""Coins are only a score: what the tables cost, and how a player rises in level."""

from math import isqrt
from typing import NamedTuple

from game.protocol.values import Level

STARTING_COINS = 3000
RELIEF_TO = 1000
LEVEL_REWARD = 200
GIFTS = (100, 100, 150, 150, 200, 200, 600)
"""One for each day on which the player signs in, in this order and then over again, however far apart the days are."""
SAME_DEALS_REWARD, PAR_REWARD = 200, 100
"""For finishing a day's 今日同牌, and for a total above its par."""
STREAK_DAYS, STREAK_GIFT = 7, 300
DEAL_XP, WIN_XP, REWARD_XP = 10, 10, 20


class Tier(NamedTuple):
    """`entry` is the balance needed to sit down. It is not a fee."""

    level: Level
    stake: int
    entry: int


TIERS = {tier.level: tier for tier in (Tier("easy", 10, 200), Tier("normal", 30, 1500), Tier("master", 100, 6000))}
BROKE_BELOW = min(tier.entry for tier in TIERS.values())


def level_for_a_player(coins: int) -> Level:
    """Where somebody starts who already knows the game: above the beginners, if their coins let them in."""
    return "normal" if coins >= TIERS["normal"].entry else "easy"


def level_of(xp: int) -> tuple[int, float]:
    """The level, from 1, and the share of the way to the next. Each level takes 100 more than the one before."""
    level = (1 + isqrt(1 + 8 * (xp // 100))) // 2
    return level, (xp - 50 * level * (level - 1)) / (100 * level)
