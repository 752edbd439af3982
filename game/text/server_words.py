"""Rooms on a server in the reader's words."""

from game.protocol.room import DisconnectReason
from game.rules.errors import N_
from game.text.lan_words import DISCONNECT_REASONS
from game.text.language import Translate

_ON_A_SERVER = {
    DisconnectReason.WRONG_PIN: N_("The PIN is missing or wrong. Ask the host for it, or for the room's link."),
    DisconnectReason.NOT_INVITED: N_("This room admits only those who have its link. Ask for the newest one."),
    DisconnectReason.NOT_LET_IN: N_("Nobody has let you in. Knock again later, or ask for the room's link."),
    DisconnectReason.HOST_OLDER: N_("The server is older than your game. Ask whoever runs it to update it."),
    DisconnectReason.HOST_NEWER: N_("The server is newer than your game. Update your game to join."),
    DisconnectReason.OTHER_ROOM: N_("That room has closed, and its code now belongs to another."),
    DisconnectReason.HOST_LEFT: N_("Whoever opened the room has closed it."),
    DisconnectReason.BAD_MESSAGE: N_("The server could not understand this game. Both need the same version."),
    DisconnectReason.FLOODING: N_("The server is getting too many requests from here. Try again in a minute."),
    DisconnectReason.REFUSED: N_("The server is not running just now. Try again later, or tell whoever runs it."),
    DisconnectReason.TIMED_OUT: N_("The server did not answer. Check that this computer is online, and the link."),
    DisconnectReason.NOT_A_ROOM: N_("Something answered, but it is not a server of this game. Check the link."),
    DisconnectReason.UNKNOWN_NAME: N_("No server of that name was found. Check the link, and that you are online."),
}


def reason_on_a_server(reason: DisconnectReason) -> str:
    """Not yet translated."""
    return _ON_A_SERVER.get(reason) or DISCONNECT_REASONS[reason]


def spaced(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


def invitation_line(_: Translate, code: str, link: str) -> str:
    """The link comes last, so that no chat program takes what follows for a part of it."""
    return _("Come and play Pao De Kuai! Room {code}. Tap to sit down: {link}", code=code, link=link)
