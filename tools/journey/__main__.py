"""`python -m tools.journey choose|measure [STAGE …]`. Choose again after changing a stage, a character or a level."""

import argparse
import json
import time
from itertools import islice
from pathlib import Path

import msgspec

from game.career.journey import setups
from game.career.journey.stages import STAGES, Stage
from tools.journey import measuring
from tools.journey.choosing import SETUPS, chosen
from tools.journey.playing import LINES, proofs


def _store(path: Path, stage: Stage, items: list[object]) -> None:
    """One item a line."""
    stored = json.loads(path.read_bytes())
    stored[str(stage.number)] = msgspec.to_builtins(items)
    rows = (f'"{n}": [\n ' + ",\n ".join(map(json.dumps, stored[n])) + "\n]" for n in sorted(stored, key=int))
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


def _choose(stage: Stage) -> str:
    """Hands that still suit the stage are kept."""
    kept = [setup["seed"] for setup in json.loads(setups.FILE.read_bytes()).get(str(stage.number), [])]
    began, found = time.process_time(), list(islice(chosen(stage, kept), SETUPS))
    _store(setups.FILE, stage, [setup for setup, _proof in found])
    _store(LINES, stage, [proof for _setup, proof in found])
    return (
        f"stage {stage.number}: shuffles {[setup.seed for setup, _proof in found]}, {time.process_time() - began:.0f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.journey", description=__doc__)
    parser.add_argument("command", choices=("choose", "measure"))
    parser.add_argument("stages", nargs="*", type=int, default=range(1, len(STAGES) + 1))
    args = parser.parse_args()
    if args.command == "measure":
        print(measuring.HEADING)
    for stage in (STAGES[number - 1] for number in args.stages):
        print(_choose(stage) if args.command == "choose" else measuring.row(stage, proofs()[stage.number]), flush=True)


if __name__ == "__main__":
    main()
