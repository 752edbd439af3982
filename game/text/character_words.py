"""Who each character is."""

from game.bots.characters import CHARACTERS
from game.bots.styles import Style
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
CHALLENGER_NAMES = {
    "fang": N_("Little Fang"),
    "sesame": N_("Sesame"),
    "uncle": N_("Uncle Hu"),
    "radish": N_("Radish"),
    "jasmine": N_("Jasmine"),
    "chestnut": N_("Chestnut"),
    "lily": N_("Tiger Lily"),
    "ink": N_("Mr Ink"),
    "ginger": N_("Ginger"),
    "mooncake": N_("Mooncake"),
    "teacher": N_("Ms Miao"),
    "drummer": N_("Big Drum"),
    "abacus": N_("Abacus"),
    "roly": N_("Roly-Poly"),
    "peaches": N_("Peaches"),
    "doctor": N_("Doctor Tu"),
    "sardine": N_("Sardine"),
    "sunflower": N_("Sunflower"),
}
_ABOUT = {
    "bean": N_("A young hare who throws down every long run he has, and thinks afterwards."),
    "firecracker": N_("He cannot sit on a bomb. If he holds one, you will hear about it."),
    "dumpling": N_("She saves the best for last, at dinner and at cards. Sometimes it goes cold."),
    "auntie": N_("The town's matchmaker. She likes everything in pairs, and leads them whenever she can."),
    "pebble": N_("A stone lion from the gate. He answers with his highest card, whatever it costs him."),
    "teahouse_host": N_("He keeps the old tea house and never risks a loss: his surest cards go first."),
    "courier": N_("The fastest courier on the river. He sheds as many cards as he can, as soon as he can."),
    "granny": N_("Sixty years at the table have taught her to keep something at the bottom of the chest."),
    "hunan_host": N_("Chief of the river village. She guards the pass with high cards, so small ones never slip by."),
    "scholar": N_("He counts every card, and likes to lead what he knows that nobody can beat."),
    "jiangnan_host": N_("An embroiderer of the water town. She weaves her hand into pairs, and rarely drops a stitch."),
    "general": N_("He guards the road to the summit, and meets your plays with force at just the right moment."),
    "chaoshan_host": N_(
        "A skipper of the Chaoshan coast. He reads the wind, then crowds on sail with his longest plays."
    ),
    "hermit": N_("He lives in the bamboo below the summit, and shows his big cards only when they decide the deal."),
    "summit_host": N_(
        "The Master himself. He has no habit to exploit, and works out your hand from every play and pass."
    ),
}
_STYLES: dict[Style, str] = {
    "races": N_("Races out"),
    "hoards": N_("Saves big cards"),
    "bombs": N_("Loves a bomb"),
    "blocks": N_("Blocks high"),
    "safe": N_("Plays safe"),
    "pairs": N_("Loves pairs"),
    "reads": N_("Reads hands"),
}


def about_character(_: Translate, key: str) -> str:
    return _(_ABOUT[key])


def style_name(_: Translate, key: str) -> str:
    """Empty for anybody who is no character."""
    return _(_STYLES[CHARACTERS[key].style]) if key in CHARACTERS else ""
