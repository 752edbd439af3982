"""跑得快 (Pao De Kuai). The names in `game.rules.__all__` and `game.bots.__all__` are stable; the rest is internal."""

__version__ = "1.0.0"
