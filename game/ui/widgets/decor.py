"""The room and the felt of each place at which a table can stand."""

from game.protocol.values import PLACES, Venue
from game.ui.engine.backdrop import Scenery

RIM_AND_CLOTH: dict[Venue, str] = {
    "teahouse": "#D08A48 #A85C2E #6A3018 #3DBE94 #1F9878 #10695A #0B4E48 #04302C",
    "hunan": "#B8804A #84502C #4A2818 #4A7CC4 #2F58A0 #1F3C78 #152856 #081230",
    "jiangnan": "#96583E #6A3828 #3C1E16 #6CB468 #468E52 #2C6840 #1C4A34 #0C2814",
    "chaoshan": "#E0A458 #B87434 #74401C #B84C54 #943040 #6C1E32 #4A1426 #28060F",
    "summit": "#FFE08A #DCA03C #8A5418 #7458C0 #523A9C #382672 #241850 #100830",
    "sichuan": "#F6E29C #E0BE6A #A8803A #38A8BA #1F849C #156078 #0E4258 #021820",
}
"""The colours of each place's felt. The big screen's and the phone's are the tea house's, painted in these."""

_FAR_RIM, _SHARED_FELT = (320, 490), (320, 900)


def room(place: Venue) -> Scenery:
    return Scenery((f"room-{place}", f"felt-{place}"))


def felt(place: Venue) -> Scenery:
    return Scenery((f"felt-{place}",), foreground=_FAR_RIM)


def bare_room(place: Venue) -> Scenery:
    return Scenery((f"room-{place}",))


def shared_felt(place: Venue) -> Scenery:
    paint = tuple(zip(RIM_AND_CLOTH[PLACES[0]].split(), RIM_AND_CLOTH[place].split(), strict=True))
    return Scenery(("shared-felt",), foreground=_SHARED_FELT, recoloured=paint)
