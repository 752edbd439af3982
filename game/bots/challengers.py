"""Those who fill a knockout's field beside the characters. Each has a name and a look, and plays as its tier says."""

from typing import Literal

CHALLENGERS: dict[str, Literal["tiger", "panda", "fox", "rabbit", "cat", "lion"]] = {
    "fang": "tiger",
    "sesame": "panda",
    "uncle": "fox",
    "radish": "rabbit",
    "jasmine": "cat",
    "chestnut": "lion",
    "lily": "tiger",
    "ink": "panda",
    "ginger": "fox",
    "mooncake": "rabbit",
    "teacher": "cat",
    "drummer": "lion",
    "abacus": "tiger",
    "roly": "panda",
    "peaches": "fox",
    "doctor": "rabbit",
    "sardine": "cat",
    "sunflower": "lion",
}
"""With their mascots. Stored deals and knockouts name these keys."""
