"""From bytes that anyone may have saved, to checked values."""

import re
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from game.rules.errors import N_, Malformed

T = TypeVar("T")

DEEPEST = 16
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"]


def parse_json(data: bytes) -> Any:
    """JSON in UTF-8 or UTF-16, with or without a BOM, or in GBK."""
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        if not _deeper(value := msgspec.json.decode(data), DEEPEST):
            return value
    text = text_of(data)
    try:
        value = msgspec.json.decode(text)
        if not _deeper(value, DEEPEST):
            return value
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise Malformed(N_("The JSON is empty or truncated")) from None
        raise _not_json(text, str(error)) from None
    except RecursionError:
        pass
    raise Malformed(N_("The JSON is nested more than {limit} deep"), limit=DEEPEST)


def text_of(data: bytes) -> str:
    from chardet import detect  # A start reads only the game's own JSON, and need not import it.

    try:
        return data.decode(str(detect(data, include_encodings=_ENCODINGS, no_match_encoding="gb18030")["encoding"]))
    except (UnicodeError, LookupError):
        raise Malformed(N_("The text is cut short, or is not UTF-8, UTF-16 or GBK")) from None


def _not_json(text: str, cause: str) -> Malformed:
    """An editor shows lines, not bytes, and a Chinese comma or quotation mark looks much like JSON's own."""
    if re.search(r"(?:\A|[\r\n])[ \t]*(```|~~~)", text):
        return Malformed(N_("The JSON is inside a Markdown fence (```); keep only what is between the fence's lines"))
    if not (place := re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", cause)):
        return Malformed(N_("This is not valid JSON: {cause}"), cause=cause)
    # msgspec counts the first of any trailing characters as read.
    before = text.encode()[: int(place[2]) - (place[1] == "trailing characters")].decode(errors="ignore")
    line, rest = len(re.findall("\r\n?|\n", before)) + 1, text[len(before) :]
    if rest.startswith(("//", "/*", "#", "<!--")):
        return Malformed(N_("Line {line} has a comment, which JSON does not allow"), line=line)
    if rest.startswith(tuple("，：“”‘’［］【】｛｝")):
        return Malformed(N_("This is not valid JSON: line {line} has the Chinese mark {mark}"), line=line, mark=rest[0])
    return Malformed(N_("This is not valid JSON at line {line}: {cause}"), line=line, cause=place[1])


def _deeper(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    return not depth or any(_deeper(part, depth - 1) for part in (value.values() if isinstance(value, dict) else value))


def convert(value: Any, shape: type[T], strict: bool = True) -> T:
    """Unless it is `strict`, `45.0` and `"45"` do for a whole number, and `"true"` or `1` for a switch."""
    try:
        return msgspec.convert(value, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise Malformed(N_("A field is wrong: {cause}"), cause=error) from None


def check_format(value: Any, newest: int) -> None:
    """Refuse a newer format before its fields can be mistaken for damage."""
    version = value.get("format") if isinstance(value, dict) else None
    if isinstance(version, int) and version > newest:
        raise NewerFormat(
            N_("Format {found} comes from a newer version of the game; this one reads up to format {newest}"),
            found=version,
            newest=newest,
        )


class NewerFormat(Malformed):
    """Data written by a later release."""
