"""The shop as a phone is told of it."""

from collections.abc import Container

from game.career.cosmetics import COUNTED, Cosmetic, of_kind
from game.career.shop_terms import SHELVES, short_terms_of, terms_of
from game.career.victories import flights_of
from game.profile.earnings import Holdings
from game.protocol.props import prop_of
from game.protocol.shop import ShopPage, ShopShelf, Ware
from game.text.language import both, in_both


def _picture(ware: Cosmetic) -> str:
    match ware.kind:
        case "prop":
            return f"effects/{prop_of(ware.key).sprite}"
        case "victory":
            return flights_of(ware.key)[-1].sprite
        case "back":
            return f"cards/back-{ware.key}"
    return f"scenes/room-{ware.key}" if ware.kind == "place" else ""


def shop_page(held: Holdings, chosen: Container[str | None]) -> ShopPage:
    def ware(each: Cosmetic) -> Ware:
        terms, tag = (in_both(terms_of, each), in_both(short_terms_of, each)) if each.deed else (None, None)
        done, goal = (held.done[each.deed], each.goal) if each.deed in COUNTED else (0, 0)
        state = each.key in held.owned, each.key in chosen
        return Ware(each.key, both(each.name), each.price, *state, _picture(each), terms, tag, done, goal)

    return ShopPage(
        tuple(
            ShopShelf(kind, both(name), both(shows), tuple(map(ware, of_kind(kind))))
            for kind, (name, shows) in SHELVES.items()
        )
    )
