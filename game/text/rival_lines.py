"""What a character says on meeting the player again in the league."""

from game.rules.errors import N_
from game.text.character_lines import line
from game.text.language import Translate

MEMORIES = {
    "bean": (
        N_("I beat you last time! I told my mum!"),
        N_("You won last time, but I've practised!"),
    ),
    "firecracker": (
        N_("Ears still ringing from last time?"),
        N_("I fizzled last time. Not today!"),
    ),
    "dumpling": (
        N_("My last win over you was so sweet."),
        N_("After you beat me, I couldn't eat."),
    ),
    "auntie": (
        N_("Auntie won last time. Make it a pair?"),
        N_("You beat Auntie last time, you rascal!"),
    ),
    "pebble": (
        N_("Last time you did not pass."),
        N_("You got past once. Not twice."),
    ),
    "teahouse_host": (
        N_("Your last loss is still on my books."),
        N_("I owe you one. Today we settle up."),
    ),
    "courier": (
        N_("I got there before you last time!"),
        N_("You overtook me last time. Not again!"),
    ),
    "granny": (
        N_("Remember Granny's last lesson?"),
        N_("You beat me, so I have new glasses."),
    ),
    "hunan_host": (
        N_("Still burning from last time?"),
        N_("You beat me. So today, more chilli!"),
    ),
    "scholar": (
        N_("I won last time. Have you studied?"),
        N_("Since you beat me, I have read all night."),
    ),
    "jiangnan_host": (
        N_("Last time I won by a stitch."),
        N_("You won last time. I've mended that seam."),
    ),
    "general": (
        N_("Beaten once, and back for more?"),
        N_("Today I avenge my last defeat!"),
    ),
    "chaoshan_host": (
        N_("Last trip I left you in my wake."),
        N_("You outsailed me, but the wind has turned."),
    ),
    "hermit": (
        N_("I won last time. It is of no matter."),
        N_("You won last time. The bamboo has grown."),
    ),
    "summit_host": (
        N_("You fell short last time. Climb again."),
        N_("I have not forgotten that you beat me."),
    ),
}
"""After finishing above the player last time, and after finishing below."""


def greeting(_: Translate, key: str, lead: int | None) -> str:
    """`lead` is the character's over the player at their last meeting, if they have had one."""
    if lead is None:
        return line(_, key, "hello")
    return _(MEMORIES[key][lead < 0]) if lead else _("We tied last time. Let's settle it!")
