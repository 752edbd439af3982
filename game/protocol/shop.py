"""The shop, as a phone's career shows it."""

from typing import Literal

from game.protocol.values import LookKey, Message, Part, Words


class AskShop(Message, frozen=True, tag="ask_shop"):
    pass


class ChooseLook(Message, frozen=True, tag="choose_look"):
    """Puts something from the shop on, or takes it `off`. What is not owned is bought only with `buy`."""

    key: LookKey
    buy: bool = False
    off: bool = False


class Ware(Part, frozen=True):
    """`terms` says how one without a `price` is earned, and `tag` the same in a word. Some count up to a `goal`.

    `picture` is a sprite. A costume or a frame has none, since it is shown on the player.
    """

    key: str
    name: Words
    price: int
    owned: bool
    chosen: bool
    picture: str = ""
    terms: Words | None = None
    tag: Words | None = None
    done: int = 0
    goal: int = 0


class ShopShelf(Part, frozen=True):
    """`shows` says where its wares are seen."""

    kind: Literal["costume", "frame", "prop", "victory", "back", "place"]
    name: Words
    shows: Words
    wares: tuple[Ware, ...]


class ShopPage(Message, frozen=True, tag="shop_page"):
    shelves: tuple[ShopShelf, ...]
