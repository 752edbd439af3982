"""What can be thrown, and how each lands."""

from typing import Literal, NamedTuple


class Prop(NamedTuple):
    """`sprite` is among the effects. One that ends in a `splat` has a second, with that word after its name."""

    sprite: str
    manner: Literal["splat", "swing", "gift"]
    sound: str


PROPS = {
    "egg": Prop("egg", "splat", "splat"),
    "tomato": Prop("tomato", "splat", "splat"),
    "flower": Prop("flower", "gift", "chime"),
    "tea": Prop("tea-cup", "gift", "pour"),
    "slipper": Prop("slipper", "swing", "slap"),
    "snowball": Prop("snowball", "splat", "splat"),
    "bun": Prop("bun", "gift", "chime"),
    "haws": Prop("haws", "gift", "chime"),
    "water": Prop("water", "splat", "pour"),
    "mallet": Prop("mallet", "swing", "wok"),
    "cracker": Prop("cracker", "splat", "bomb"),
    "packet": Prop("red-packet-opened", "gift", "coins"),
    "cake": Prop("cake", "splat", "splat"),
    "thumb": Prop("thumb", "gift", "chime"),
}


def prop_of(key: str) -> Prop:
    """One that only another version has arrives as a flower."""
    return PROPS.get(key, PROPS["flower"])
