"""Recognising keys."""

import pygame
from pygame import Event

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


def pressed(event: Event, *keys: int) -> bool:
    return bool(event.type == pygame.KEYDOWN and event.key in keys)
