"""Rooms, chat and connection trouble in the reader's words."""

from game.protocol.actions import Phrase, Say
from game.protocol.night import AwardKind
from game.protocol.room import DisconnectReason
from game.protocol.values import Face, Format, Mascot, Terms
from game.rules.errors import N_, Plural
from game.text.language import Translate
from game.text.rule_words import rules_name
from game.text.words import player_name

ADVICE_AFTER = 10.0
ADVICE = N_(
    "Check that everyone is on the same Wi-Fi or router, and not on a guest Wi-Fi, which keeps devices apart. "
    "Turn off any VPN. The host must allow the game through the firewall."
)
DISCONNECT_REASONS = {
    DisconnectReason.FULL: N_("The room is full. Ask the host to remove somebody who has gone."),
    DisconnectReason.WRONG_PIN: N_("The PIN is missing or wrong. It is shown on the host's screen."),
    DisconnectReason.TOO_MANY_PINS: N_("Too many wrong PINs. Ask the host for it, and try again in a minute."),
    DisconnectReason.NOT_INVITED: N_(
        "This room admits only those who have its link. Ask the host for it, or scan its code."
    ),
    DisconnectReason.NOT_LET_IN: N_(
        "The host has not let you in. Ask the host, or scan the code on the host's screen."
    ),
    DisconnectReason.HOST_OLDER: N_("The host's game is older than yours. Ask the host to update it."),
    DisconnectReason.HOST_NEWER: N_("The host's game is newer than yours. Update your game to join."),
    DisconnectReason.OTHER_ROOM: N_("Another room is now at that address."),
    DisconnectReason.REMOVED: N_(
        "You no longer have a seat in that room: the host removed you, or you were away too long."
    ),
    DisconnectReason.REPLACED: N_("Your seat is now being played from another window."),
    DisconnectReason.HOST_LEFT: N_("The host has left and closed the room."),
    DisconnectReason.ADJOURNED: N_("The host has stopped for today. The night goes on when the host reopens it."),
    DisconnectReason.ROOM_FAILED: N_("The room met an error and has closed. It is saved, and Friends can reopen it."),
    DisconnectReason.MATCH_OVER: N_("The match is over, and the room has closed."),
    DisconnectReason.BAD_MESSAGE: N_(
        "The host could not understand this game. Make sure that you both have the same version."
    ),
    DisconnectReason.CLAIM_REFUSED: N_(
        "The host did not confirm that it is you. Ask the host, or join under a new name."
    ),
    DisconnectReason.PHONES_OFF: N_("The host has turned phones off."),
    DisconnectReason.FLOODING: N_("The host cut the connection for sending too fast."),
    DisconnectReason.NO_SUCH_ROOM: N_("There is no room with that code. Check the digits, or ask for the link."),
    DisconnectReason.TOO_MANY_CODES: N_("Too many wrong room codes. Wait a minute, or ask for the room's link."),
    DisconnectReason.NEEDS_SERVER_LINK: N_(
        "Opening a room takes the server's link. Ask whoever runs the server for it."
    ),
    DisconnectReason.TOO_MANY_ROOMS: N_("You have opened too many rooms. Use one of them, or close one first."),
    DisconnectReason.SERVER_FULL: N_("The server is full. Please try again later."),
    DisconnectReason.DISK_FULL: N_(
        "The server cannot save a new room. Tell whoever runs it that its disk may be full."
    ),
    DisconnectReason.ROOM_DAMAGED: N_("The server cannot read this room. Tell whoever runs it, or open a new room."),
    DisconnectReason.REFUSED: N_(
        "The connection was refused: no room is open at that address. Check the address and port on the host's "
        "screen, and the host's firewall."
    ),
    DisconnectReason.TIMED_OUT: N_("The host did not answer in time."),
    DisconnectReason.NOT_A_ROOM: N_(
        "Something answered at that address, but it is not a room of this game. Check the address and port."
    ),
    DisconnectReason.UNKNOWN_NAME: N_(
        "No computer of that name was found. Type the address on the host's screen, such as 192.168.1.20."
    ),
}
QUESTIONS = {
    "knock": (N_("Somebody is knocking"), N_("{name} would like to come in."), N_("Let them in"), N_("Not now")),
    "claim": (N_("Is it {name}?"), N_("Another device asks for {name}'s place and cards."), N_("Yes, it is"), N_("No")),
    "pairing": (
        N_("Is this phone yours?"),
        N_("It asks to play as {name}, with the host's powers."),
        N_("Yes, it is"),
        N_("No"),
    ),
    "namesake": (
        N_("Is it {name}?"),
        N_("A new device has come as {name}. If it is the same person, the scores go together."),
        N_("Same person"),
        N_("Somebody else"),
    ),
    "history": (
        N_("More deals from tonight"),
        N_("{name}'s computer has finished deals from tonight that this room lacks ({deals}). Count them?"),
        N_("Count them"),
        N_("Not now"),
    ),
}
"""Each kind's title, text, yes and no."""
FORMAT_NAMES: dict[Format, str] = {
    "fixed": N_("Fixed seats"),
    "loser-out": N_("Loser out"),
    "rotate": N_("Take turns"),
    "duplicate": N_("Duplicate"),
    "knockout": N_("Knockout"),
}
FORMAT_LINES: dict[Format, str] = {
    "fixed": N_("Nobody moves. The bench takes any seat that falls free."),
    "loser-out": N_("Each deal's biggest loser goes to the bench, and its front sits down."),
    "rotate": N_("Everyone plays as many deals, and meets everyone else."),
    "duplicate": N_("Every table plays the same hands, so luck drops out."),
    "knockout": N_("Each table's best go on, up to a final. Bots fill the field."),
}
AWARDS: dict[AwardKind, tuple[str, str]] = {
    "bombs": (N_("Bomb king"), N_("bombs: {count}")),
    "liabilities": (N_("Scapegoat"), N_("paid for all: {count}")),
    "shutouts": (N_("Gatekeeper"), N_("shut-outs: {count}")),
    "luck": (N_("Luckiest"), N_("luck: {count}")),
    "skill": (N_("Best player"), N_("skill: {count}")),
}
PHRASES: dict[Phrase, str] = {
    "hello": N_("Hello, everyone!"),
    "hurry": N_("The tea is going cold..."),
    "tea": N_("Have some tea, no rush"),
    "nice": N_("Well played!"),
    "ouch": N_("Ouch, that hurt!"),
    "lucky": N_("Just my lucky day"),
    "bad_hand": N_("Who shuffled these?"),
    "thanks": N_("Thanks for letting me through"),
    "again": N_("I will get you next time"),
    "back_soon": N_("Back in a moment"),
}


def trouble_text(_: Translate, trouble: DisconnectReason) -> str:
    text = _(DISCONNECT_REASONS[trouble])
    return _("{trouble} {advice}", trouble=text, advice=_(ADVICE)) if trouble is DisconnectReason.TIMED_OUT else text


def room_name(_: Translate, host: Mascot) -> str:
    """Strangers read it, so it goes by the host's mascot and not by their name."""
    return _("{name}'s room", name=player_name(_, Face(host)))


def said(_: Translate, say: Say) -> str:
    return _(PHRASES[say.phrase]) if say.phrase else say.text


def clock_text(_: Translate, clock: int) -> str:
    return _("{seconds} s", seconds=clock) if clock else _("None")


def terms_lines(_: Translate, terms: Terms) -> list[str]:
    hints = _("with the Master") if terms.hints and terms.master_hints else _("on") if terms.hints else _("off")
    rules, clock = rules_name(_, terms.rules), clock_text(_, terms.clock)
    counter = _("on") if terms.counter else _("off")
    return [
        _(
            Plural("{rules} · {deals} deal · stake {stake}", "{rules} · {deals} deals · stake {stake}", by="deals"),
            rules=rules,
            deals=terms.deals,
            stake=terms.stake,
        ),
        _("Turn clock: {clock} · Card counter: {counter} · Hints: {hints}", clock=clock, counter=counter, hints=hints),
        *[_("Card counts are hidden until the last card")] * (not terms.counts),
        *[_("Each hand stays face down until its first turn")] * terms.face_down,
    ]
