"""`python -m tools.journey choose|measure [STAGE …]`. Choose again after changing a stage, a character or a level."""

import argparse
import json
from itertools import islice
from pathlib import Path

import msgspec

from game.career.journey import setups
from game.career.journey.stages import STAGES, Stage
from tests.rigs.journey.playing import LINES, proofs
from tools.journey import measuring
from tools.journey.choosing import SETUPS, chosen


def _store(path: Path, stage: Stage, items: list[object]) -> None:
    """One item a line."""
    stored = json.loads(path.read_bytes())
    stored[str(stage.number)] = msgspec.to_builtins(items)
    rows = (f'"{n}": [\n ' + ",\n ".join(map(json.dumps, stored[n])) + "\n]" for n in sorted(stored, key=int))
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


def _choose(stage: Stage) -> str:
    """Hands that still suit the stage are kept."""
    kept = [setup["seed"] for setup in json.loads(setups.FILE.read_bytes()).get(str(stage.number), [])]
    hands, lines = zip(*islice(chosen(stage, kept), SETUPS), strict=True)
    _store(setups.FILE, stage, list(hands))
    _store(LINES, stage, list(lines))
    return measuring.row(stage, hands, lines)


def _measure(stage: Stage) -> str:
    return measuring.row(stage, setups.setups_of(stage), proofs()[stage.number])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.journey", description=__doc__)
    parser.add_argument("command", choices=("choose", "measure"))
    parser.add_argument("stages", nargs="*", type=int, default=range(1, len(STAGES) + 1))
    args = parser.parse_args()
    work = _choose if args.command == "choose" else _measure
    print(measuring.HEADING)
    for number in args.stages:
        print(work(STAGES[number - 1]), flush=True)


if __name__ == "__main__":
    main()
