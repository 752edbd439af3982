"""Draw the picture that chat apps show beside a link, from the game's sprites: `python -m tools.web.link_picture`."""

import pygame

from game.runtime.assets import PAGE, SPRITES
from game.ui.engine.fonts import BOLD

LINK_PICTURE = PAGE / "link-picture.png"
SIZE = 720, 378
_SMOOTHING = 2
_MOTTO = "一家人的牌桌"


def _sprite(name: str, width: float) -> pygame.Surface:
    return pygame.image.load_sized_svg(SPRITES / "scenes" / f"{name}.svg", (round(width), round(width)))


def main() -> None:
    """WeChat shows only the middle square, so all that matters is in it."""
    width, height = (side * _SMOOTHING for side in SIZE)
    picture = pygame.Surface((width, height))
    scene, trio, logo = _sprite("home", width * 1.4), _sprite("trio", height * 0.98), _sprite("logo", height * 0.98)
    picture.blit(scene, scene.get_rect(topright=(width, 0)))
    picture.blit(trio, trio.get_rect(midbottom=(width / 2, height)))
    box = picture.blit(logo, logo.get_rect(midtop=(width / 2, height * 0.03)))
    pygame.font.init()
    motto = pygame.Font(BOLD, round(box.height * 0.085)).render(_MOTTO, True, "#FFF6E0")
    picture.blit(motto, motto.get_rect(center=(box.centerx, box.top + box.height * 0.915)))
    pygame.image.save(pygame.transform.smoothscale(picture, SIZE), LINK_PICTURE)


if __name__ == "__main__":
    main()
