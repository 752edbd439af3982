"""The characters, as one person meets them."""

from game.bots.characters import CHARACTERS
from game.protocol.values import Face


def face_of(key: str) -> Face:
    return Face(CHARACTERS[key].mascot, character=key)
