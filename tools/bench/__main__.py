"""`python -m tools.bench [PART …]`: needs a 3840×2160 display and the `bench` extra. Exits 1 if a target is missed."""

import argparse
import sys
from importlib import import_module

PARTS = (
    "frames",
    "process",
    "rules",
    "lan",
    "night",
    "career",
    "phone",
    "phone_careers",
    "practice",
    "server",
    "review",
    "release",
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, metavar="PART", help=", ".join(PARTS))
    missed = False
    for part in parser.parse_args().parts:
        for figure in import_module(f"tools.bench.{part}").measure():
            print(figure, flush=True)
            missed |= not figure.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
