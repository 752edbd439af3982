"""`paodekuai engine`"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import BinaryIO

from game.bots.master import weights_problem
from game.cli.engine_requests import LONGEST_REQUEST, answer
from game.text.words import error_text


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line that is not blank. Of an oversized one, only enough is kept to refuse it."""
    while line := stream.readline(LONGEST_REQUEST + 1):
        rest = line
        while len(rest) > LONGEST_REQUEST and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_REQUEST + 1)
        if line.strip():
            yield line


def run(args: Namespace) -> None:
    _ = args.translate
    warned = False
    try:
        for line in _lines(sys.stdin.buffer):
            if not warned and b"master" in line:
                warned = True
                if problem := weights_problem():
                    print(f"paodekuai: {error_text(_, problem)}", file=sys.stderr, flush=True)
            print(json.dumps(answer(_, line), ensure_ascii=False), flush=True)
    except BrokenPipeError:
        sys.stdout = None  # The asker has gone; this stops Python flushing into the closed pipe on exit.
