"""The wood that the shelves are made of."""

from game.ui.engine.shapes import Finish

WALL = Finish(("#2A1216", "#4A241C"), 0)
BEAM = Finish(("#D8964E", "#8A4A22"), 0, "#4A2010", 1.5)
TOP_FACE = Finish(("#A8622E", "#D8964E"), 0)
FRONT = Finish(("#9A5228", "#5E2C18"), 0)
