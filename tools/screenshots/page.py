"""Photograph the phone's page: `python -m tools.screenshots.page FOLDER [--lang zh] [--people 7]`."""

import argparse
import os
import tempfile
from pathlib import Path

from tests.rigs.page.career_screens import LOOKS, career_tour, in_each_look
from tests.rigs.page.every import (
    LONG_NAMES,
    SIZES,
    tour,
    tour_of_a_knockout,
    tour_of_a_night,
    tour_of_a_server,
    tour_of_regional_rules,
)
from tests.rigs.page.verdict_screens import tour_of_verdicts
from tests.rigs.phone import chromium


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", choices=("zh", "en"), default="zh")
    parser.add_argument("--seats", type=int, choices=(2, 3, 4), default=3)
    parser.add_argument("--people", type=int, choices=range(2, 17), metavar="N", help="a card night's screens instead")
    parser.add_argument("--knockout-night", action="store_true", help="a card night's knockout instead")
    parser.add_argument("--regional", action="store_true", help="the screens of bids and special hands instead")
    parser.add_argument("--server", action="store_true", help="a server's front page and room instead")
    parser.add_argument("--career", action="store_true", help="a phone's own pages instead, in each language and print")
    parser.add_argument("--verdicts", action="store_true", help="every shape of the coach's verdict instead")
    parser.add_argument("--size", type=lambda text: tuple(map(int, text.split("x"))), action="append", metavar="WxH")
    parser.add_argument("--density", type=float, default=1)
    parser.add_argument("--names", nargs=2, default=(), metavar=("OTHER", "OWN"), help="by default, the longest")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["PAODEKUAI_HOME"] = home
        sizes = args.size or SIZES
        if args.knockout_night:
            screens = tour_of_a_knockout(browser, args.lang, args.people or 5, sizes)
        elif args.people:
            screens = tour_of_a_night(browser, args.lang, args.people, sizes)
        elif args.career:
            visited = career_tour(browser, (args.names or LONG_NAMES[args.lang])[1], args.density)
            screens = (each for name, phone in visited for each in in_each_look(name, phone, LOOKS, sizes))
        elif args.verdicts:
            screens = tour_of_verdicts(browser, args.lang, sizes, args.density)
        elif args.regional:
            screens = tour_of_regional_rules(browser, args.lang, sizes)
        elif args.server:
            screens = tour_of_a_server(browser, args.lang, sizes, args.density, args.names)
        else:
            screens = tour(browser, args.lang, args.seats, sizes, args.density, args.names)
        for name, phone in screens:
            prefix = "" if args.career else f"{args.lang}{args.people or args.seats}-"
            phone.page.screenshot(path=args.folder / f"{prefix}{name}.png")


if __name__ == "__main__":
    main()
