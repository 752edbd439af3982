"""A character's sprites are its mascot's, in other colours and with the headwear from sprites/costumes."""

import re
from typing import NamedTuple

from game.protocol.values import Mascot
from game.runtime.assets import SPRITES

# The colours in each mascot's sprites: the coat's top, foot and sleeve, and then the fur's.
_COATS: dict[Mascot, str] = {
    "tiger": "F2523E BE2428 E8402F",
    "panda": "5CB4F2 2668C0 3F90DE",
    "fox": "B98AF2 7646C4 9C6AE0",
    "rabbit": "FF9EC0 E0508A F878A8",
    "cat": "86DA66 2E9A4C 58BE58",
    "lion": "6470DC 34368E 5058C0",
}
_FURS: dict[Mascot, str] = {
    "tiger": "FFC95A FFA733 F0801E F79428 6B2F18",
    "fox": "FF9F5C FF9A54 FA7538 F46C34 E4542A",
    "rabbit": "FFFAF7 F6DAD8 FFF0EE",
    "cat": "D2DAE8 B6C2D6 94A2BE A9B6CC 6C7A9C",
    "lion": "E88A36 B4541A D26E22 F0A04C",
}
_ORNAMENT = re.compile("<!--ornament-->.*?<!--/ornament-->", re.DOTALL)
_COLOUR = re.compile("(?<=#)[0-9A-F]{6}")


class Costume(NamedTuple):
    mascot: Mascot
    coat: str
    fur: str = ""


COSTUMES = {
    "bean": Costume("rabbit", "FFE066 F0A81C FFC93C", "F6DCB4 DCAE78 EEC898"),
    "firecracker": Costume("tiger", "5A5470 2E2A40 464058"),
    "dumpling": Costume("cat", "FFB0C4 E8688E FA8CAC", "FFFFFF FFF6EA EEDCC8 F8EAD8 E4C4A0"),
    "auntie": Costume("fox", "FF7A9A C82A5A E85078", "E0AC7C DCA470 C88850 BC7C48 A46434"),
    "pebble": Costume("lion", "FFA850 DC6418 F58634", "A8B4C0 66727E 8894A2 C4CED8"),
    "teahouse_host": Costume("panda", "B87848 74401E 965A30"),
    "courier": Costume("tiger", "4CD4E8 14849E 2CB0CC"),
    "granny": Costume("cat", "B868A8 74306C 964A8A"),
    "hunan_host": Costume("fox", "4A68C8 22307E 364CA6"),
    "scholar": Costume("lion", "E4F6FF 8CBEDC BEE0F2", "94582E 542C16 74401E B07444"),
    "jiangnan_host": Costume("rabbit", "A4F0DC 3CB4A0 70D6C0"),
    "general": Costume("tiger", "8894AC 444E68 66728C", "FFFFFF F2F4FA CCD4E4 E2E8F2 3A3E54"),
    "chaoshan_host": Costume("cat", "3C64B4 1A2E66 2A4890", "FFD08A FFB45C F08E34 F8A448 C0601C"),
    "hermit": Costume("panda", "9CC484 4E7E4C 76A468"),
    "summit_host": Costume("lion", "C868E8 6A24A0 9A44C8", "FFFFFF B4C0DC DCE4F4 FFFFFF"),
}


def svg_of(name: str) -> bytes:
    """Any sprite. A character's has its key where a mascot's has the mascot, as in `mascots/granny-happy`."""
    key, _dash, mood = name.removeprefix("mascots/").partition("-")
    if (costume := COSTUMES.get(key)) is None:
        return (SPRITES / f"{name}.svg").read_bytes()
    own = f"{_COATS[costume.mascot]} {_FURS.get(costume.mascot, '')}".split()
    instead = dict(zip(own, f"{costume.coat} {costume.fur}".split(), strict=False))
    svg = _ORNAMENT.sub("", svg_of(f"mascots/{costume.mascot}-{mood}").decode())
    svg = _COLOUR.sub(lambda colour: instead.get(colour[0], colour[0]), svg)
    shapes = svg_of(f"costumes/{key}").decode().splitlines()[1:-1]
    return svg.replace("<!--costume-->", "".join(shapes)).encode()
