"""House rules as a form, for a client that knows no rule. Nothing is kept between two questions."""

from game.protocol.values import Message, Options, Part, Terms, Words

Value = bool | int | str


class AskHouseRules(Message, frozen=True, tag="ask_house_rules"):
    """For the rules in these `terms`, after the `option`, if one is named, has been given that `choice`.

    Where an option takes several choices, that one is added or taken away.
    """

    terms: Terms
    option: str = ""
    choice: Value = False


class OptionChoice(Part, frozen=True):
    value: Value
    label: Words


class HouseOption(Part, frozen=True):
    """Without `choices` it is on or off. It has `changed` from its preset. A `moot` one's `note` says why it is."""

    option: str
    name: Words
    note: Words
    choices: tuple[OptionChoice, ...] = ()
    changed: bool = False
    moot: bool = False


class OptionGroup(Part, frozen=True):
    group: str
    name: Words
    line: Words
    options: tuple[HouseOption, ...]


class NeededChange(Part, frozen=True):
    change: Words
    reason: Words


class HouseRules(Message, frozen=True, tag="house_rules"):
    """Rules that work, named as on a shelf. They have the change that was `wanted`, and the others that it `needs`."""

    name: Words
    line: Words
    preset: str
    options: Options
    based_on: Words
    groups: tuple[OptionGroup, ...]
    wanted: Words | None = None
    needs: tuple[NeededChange, ...] = ()
