"""The flags that `host` and `join` share."""

from argparse import Namespace

from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME, LONGEST_PIN
from game.rules import Malformed
from game.rules.errors import N_


def checked_name(args: Namespace) -> str | None:
    if args.name is not None and len(plain(args.name)) > LONGEST_NAME:
        raise Malformed(N_("--name may have at most {limit} characters"), limit=LONGEST_NAME)
    return None if args.name is None else plain(args.name)


def checked_pin(args: Namespace) -> str:
    pin: str = args.pin
    if pin and not (pin.isascii() and pin.isdigit() and len(pin) <= LONGEST_PIN):
        raise Malformed(N_("--pin must be 1 to {limit} digits"), limit=LONGEST_PIN)
    return pin


def check_range(flag: str, value: int | None, low: int, high: int) -> None:
    if value is not None and not low <= value <= high:
        raise Malformed(
            N_("{option} must be a whole number from {low} to {high}, not {value}"),
            option=flag,
            low=low,
            high=high,
            value=value,
        )
