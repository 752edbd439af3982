"""`paodekuai engine`"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import BinaryIO

from game.bots.master import weights_problem
from game.cli.engine_requests import LONGEST_REQUEST, answer
from game.cli.output import warn, write_lines
from game.text.language import Translate


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line that is not blank. Of an oversized one, only enough is kept to refuse it."""
    while line := stream.readline(LONGEST_REQUEST + 1):
        rest, blank = line, line.isspace()
        while len(rest) > LONGEST_REQUEST and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_REQUEST + 1)
            blank &= not rest.strip()
        if not blank:
            yield line


def _answers(_: Translate) -> Iterator[str]:
    warned = False
    for line in _lines(sys.stdin.buffer):
        if not warned and any(word in line for word in (b"master", b"review", b"rate")):
            warned = True
            warn(_, filter(None, [weights_problem()]))
        yield json.dumps(answer(_, line), ensure_ascii=False)


def run(args: Namespace) -> None:
    write_lines(_answers(args.translate), at_once=True)
