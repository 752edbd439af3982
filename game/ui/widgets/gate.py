"""The tea house's gate, with somebody at it."""

from game.ui.engine.canvas import Canvas, Point


def draw_at_the_gate(canvas: Canvas, mascot: str, at: Point, width: float) -> None:
    canvas.sprite("scenes/gate", width, at)
    canvas.sprite(f"mascots/{mascot}-happy", width * 0.6, (at[0], at[1] + width * 0.105))
