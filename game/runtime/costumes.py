"""Dressed mascots have no files of their own.

A character is its mascot in other colours, with the headwear from sprites/costumes. A player's mascot may wear one of
sprites/outfits, and stand in one of sprites/frames. Such a file is in layers, each of which goes where a mascot's has
the same comment.
"""

import re
from typing import NamedTuple

from game.career.cosmetics import FRAMES
from game.protocol.values import MASCOTS, Mascot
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
_AS_THE_COAT = "FF00FF"
_LAYER = re.compile(r"(<!--\w+-->)")
_ORIGIN = re.compile(r'<g transform="translate\(\d+ \d+\)">')
_BOX = re.compile(r'width="\d+" height="\d+" viewBox="[^"]+"')
_MOODS = ("idle", "think", "happy", "sad", "face")
_COLOUR = re.compile("(?<=#)[0-9A-F]{6}")


class Costume(NamedTuple):
    """A challenger wears one of a few `shared` pieces of headwear, in the colour of its coat."""

    mascot: Mascot
    coat: str
    fur: str = ""
    shared: str = ""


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
    "fang": Costume("tiger", "58C8F0 1C78C0 38A0DC", "", "headband"),
    "lily": Costume("tiger", "FF8CC0 D83C84 F064A4", "FFE8B0 FFD888 F4B860 F8C870 9A5A2C", "bow"),
    "abacus": Costume("tiger", "4E7A64 22483A 38604E", "E8A860 D48840 B06428 C47834 4A2410", "spectacles"),
    "roly": Costume("panda", "FF7050 D42C24 F04C38", "", "headband"),
    "sesame": Costume("panda", "FFB4D8 EC6CA8 F890C0", "", "bow"),
    "ink": Costume("panda", "6C7CC0 303C7C 4C5AA0", "", "spectacles"),
    "ginger": Costume("fox", "60D890 189858 3CB874", "FFD070 FFC860 F4A830 EC9C2C D88420", "headband"),
    "peaches": Costume("fox", "70D0F8 2888D4 4CACE8", "FFC4B4 FFBCAC F89C8C F49080 E47868", "bow"),
    "uncle": Costume("fox", "8C6C58 4C3428 6C5040", "C4C8D8 BCC0D0 9CA0B8 9094AC 787C98", "spectacles"),
    "radish": Costume("rabbit", "FF9848 E05414 F4762C", "", "headband"),
    "mooncake": Costume("rabbit", "C098FF 7C4CD8 9E72EC", "FFF0C0 F4D080 FCE4A4", "bow"),
    "doctor": Costume("rabbit", "58A8A0 206860 3C8880", "DCDCE8 ACACC4 C8C8DA", "spectacles"),
    "sardine": Costume("cat", "4890F0 1C4CB0 3070D0", "", "headband"),
    "jasmine": Costume("cat", "78DCB0 28A478 50C094", "FFF4E4 FCE8D0 E8C8A4 F4DCC0 B88C64", "bow"),
    "teacher": Costume("cat", "D85870 98243C B83E56", "D8B490 C8A078 A87C58 BC9068 785034", "spectacles"),
    "drummer": Costume("lion", "F85848 B81C20 DC3A34", "", "headband"),
    "sunflower": Costume("lion", "88CC48 448C20 66AC34", "FFD840 ECA410 F8BC24 FFE878", "bow"),
    "chestnut": Costume("lion", "5890A8 285068 407088", "B86048 742C20 984430 CC7C60", "spectacles"),
}


OUTFITS = {
    "knit": "7CD0C4 2E8E88 52B0A6",
    "chef": "FFFFFF D8E0EE F2F6FC",
    "melon": "FF8A8E E83E52 F8666E",
    "shades": "56526C 2A2638 403C54",
    "pirate": "C83A44 7A1626 A42836",
    "wizard": "8A68EC 4A30A8 6C4CCC",
    "swordsman": "FFFFFF B8D0EC E4EEFA",
    "princess": "FFA8C8 E8508E FA80AE",
    "astronaut": "FFFFFF C4D0E6 EEF2FA",
    "opera": "4CA8F0 1E50B0 3480D8",
    "monkey": "FFE060 E89A18 FFC430",
    "wealth": "FF5440 B81420 E8322E",
    "emperor": "FFE858 F0AC14 FFD030",
    "sunflower": "9AE070 38A04C 66C45C",
    "laureate": "E83038 98101E C82028",
    "liondance": "FF6A44 D0281E F04830",
}
"""The coat that goes with each of the shop's costumes."""


def known_sprite(name: str) -> str | None:
    """A player's sprite, such as `tiger.chef.lotus-happy`, without whatever only another version has."""
    guise, _dash, mood = name.partition("-")
    mascot, *worn = guise.split(".")
    known = (next((key for key in worn if key in keys), "") for keys in (OUTFITS, FRAMES))
    return f"{'.'.join(filter(None, (mascot, *known)))}-{mood}" if mascot in MASCOTS and mood in _MOODS else None


def svg_of(name: str) -> bytes:
    """Any sprite. A dressed mascot's has a `Face.guise` where a plain one's has the mascot: `mascots/granny-happy`."""
    guise, _dash, mood = name.removeprefix("mascots/").partition("-")
    key, *worn = guise.split(".")
    if costume := COSTUMES.get(key):
        shapes = _inside(f"costumes/challenger-{costume.shared}" if costume.shared else f"costumes/{key}")
        shapes = shapes.replace(_AS_THE_COAT, costume.coat.split()[-1])
        return _dressed(costume, mood, {"<!--costume-->": shapes}).encode()
    if not worn:
        return (SPRITES / f"{name}.svg").read_bytes()
    outfit, frame = (next((each for each in worn if each in keys), "") for keys in (OUTFITS, FRAMES))
    if outfit:
        mascot = next(each for each in MASCOTS if each == key)
        svg = _dressed(Costume(mascot, OUTFITS[outfit]), mood, _layers(f"outfits/{outfit}"))
    else:
        svg = svg_of(f"mascots/{key}-{mood}").decode()
    if frame:
        return _framed(svg, mood, _layers(f"frames/{frame}")).encode()
    return (_refitted(svg, "translate(172 200) scale(1.05)") if outfit and mood == "face" else svg).encode()


def _inside(name: str) -> str:
    return "".join(svg_of(name).decode().splitlines()[1:-1])


def _layers(name: str) -> dict[str, str]:
    """By their comments. The gradients, which come before the first, join those of the mascot."""
    gradients, *parts = _LAYER.split(_inside(name))
    return {"</defs>": gradients.removeprefix("<defs>") or "</defs>"} | dict(zip(parts[::2], parts[1::2], strict=True))


def _dressed(costume: Costume, mood: str, layers: dict[str, str]) -> str:
    own = f"{_COATS[costume.mascot]} {_FURS.get(costume.mascot, '')}".split()
    instead = dict(zip(own, f"{costume.coat} {costume.fur}".split(), strict=False))
    svg = _ORNAMENT.sub("", svg_of(f"mascots/{costume.mascot}-{mood}").decode())
    svg = _COLOUR.sub(lambda colour: instead.get(colour[0], colour[0]), svg)
    for comment, shapes in layers.items():
        svg = svg.replace(comment, shapes)
    return svg


def _refitted(face: str, transform: str, behind: str = "") -> str:
    """In a box the size of a frame, since its own has no room for a tall hat."""
    face = _BOX.sub('width="344" height="344" viewBox="0 0 344 344"', face, 1)
    return _ORIGIN.sub(f'<g transform="translate(172 172)">{behind}</g><g transform="{transform}">', face, 1)


def _framed(svg: str, mood: str, layers: dict[str, str]) -> str:
    """A face fills its frame. A whole figure stands in front of it."""
    svg, disc, ring = svg.replace("</defs>", layers["</defs>"]), layers["<!--disc-->"], layers["<!--ring-->"]
    if mood == "face":
        return _refitted(svg, "translate(172 190) scale(0.98)", disc + ring)
    return _ORIGIN.sub(rf'\g<0><g opacity="0.85">{disc}</g>{ring}', svg, 1)
