"""Draw the page's icons for a phone's home screen, from the game's own: `python -m tools.web.icons`."""

import pygame

from game.runtime.assets import PAGE, SPRITES

SIZES = 192, 512
_RIM = "#F5A81C"
"""An iPhone rounds the corners itself, and makes clear ones black."""


def main() -> None:
    for size in SIZES:
        icon = pygame.Surface((size, size))
        icon.fill(_RIM)
        icon.blit(pygame.image.load_sized_svg(SPRITES / "icons" / "app.svg", (size, size)))
        pygame.image.save(icon, PAGE / f"icon-{size}.png")


if __name__ == "__main__":
    main()
