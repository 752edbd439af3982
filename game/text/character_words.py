"""Who each character is."""

from game.rules.errors import N_
from game.text.language import Translate

NAMES = {
    "bean": N_("Little Bean"),
    "firecracker": N_("Firecracker"),
    "dumpling": N_("Dumpling"),
    "auntie": N_("Auntie Hua"),
    "pebble": N_("Pebble"),
    "teahouse_host": N_("Keeper Bao"),
    "courier": N_("Swiftfoot"),
    "granny": N_("Granny Mao"),
    "hunan_host": N_("Chief Chilli"),
    "scholar": N_("Scholar Shi"),
    "jiangnan_host": N_("Lady Lotus"),
    "general": N_("General Hu"),
    "chaoshan_host": N_("Skipper Hai"),
    "hermit": N_("Hermit Zhu"),
    "summit_host": N_("Cloud King"),
}


def character_name(_: Translate, key: str) -> str:
    return _(NAMES[key])
