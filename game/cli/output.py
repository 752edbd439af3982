"""Standard output and error, which may be a closed pipe, a full disk or, in a windowed bundle, nothing at all."""

import io
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

from game.rules import Malformed
from game.rules.errors import N_
from game.rules.graphemes import graphemes
from game.text.language import Translate
from game.text.words import error_text


class _NonRaisingStream:
    """A stream that notes its first failure and never raises, so that no line of output can end a match."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.failure: OSError | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self.failure = self.failure or error
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self.failure = self.failure or error


def guard_streams() -> None:
    for name in ("stdout", "stderr"):
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
            setattr(sys, name, _NonRaisingStream(stream))


def _failure() -> OSError | None:
    return getattr(sys.stdout, "failure", None)


def write_lines(lines: Iterable[str], at_once: bool = False) -> None:
    """For a command whose only work is its output: it stops when that can go nowhere."""
    for line in lines:
        print(line, flush=at_once)
        if _failure():
            return


def check_output() -> None:
    """At the end of a command. A reader that has closed its pipe has had all that it wanted."""
    print(end="", flush=True)
    if (failure := _failure()) and not isinstance(failure, BrokenPipeError):
        raise Malformed(N_("The output could not be written: {cause}"), cause=failure.strerror)


def warn(_: Translate, problems: Iterable[Malformed]) -> None:
    for problem in problems:
        print(f"paodekuai: {error_text(_, problem)}", file=sys.stderr, flush=True)


def row(cells: Sequence[object], widths: Sequence[int]) -> str:
    """A line of a table for people. A Chinese character or an emoji takes two columns."""

    def padded(text: str, width: int) -> str:
        wide = [unicodedata.east_asian_width(letter[0]) in "WF" or "\ufe0f" in letter for letter in graphemes(text)]
        return text + " " * (width - len(wide) - sum(wide))

    return "  ".join(padded(str(cell), width) for cell, width in zip(cells, widths, strict=True)).rstrip()
