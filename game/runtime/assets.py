"""Finds sprites/, sounds/ and the phones' page in a checkout, a wheel or a bundle."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

SPRITES = _ROOT / "sprites"
SOUNDS = _ROOT / "sounds"
PAGE = _PACKAGE / "web"
