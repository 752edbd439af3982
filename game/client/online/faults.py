"""Why a server could not be reached, or would not do as it was asked."""

from game.protocol.room import DisconnectReason
from game.rules import Malformed
from game.rules.errors import N_
from game.text.server_words import reason_on_a_server


class Fault(Malformed):
    """It says more than its `reason`, which decides whether to try again."""

    def __init__(self, reason: DisconnectReason, template: str = "", **details: object) -> None:
        super().__init__(template or reason_on_a_server(reason), **details)
        self.reason = reason
        self.is_something_else = reason is DisconnectReason.NOT_A_ROOM and not template
        """What answered is no server, and gave no reason."""

    @classmethod
    def said(cls, words: str) -> "Fault":
        """The server's own words, whole: they name the flag that would put it right."""
        fault = cls(DisconnectReason.NOT_A_ROOM, N_("The server refused: {words}"))
        fault.details["words"] = words
        return fault
