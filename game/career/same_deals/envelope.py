"""A number as a code that survives a chat app: `PDK`, the version, a hyphen, a checksum and the number's digits.

Nothing marks a code's end, since the checksum finds it. So lines may be broken anywhere, and any text may follow.
"""

import re
import unicodedata
from hashlib import sha256

from game.career.same_deals.day import VERSION
from game.rules.errors import N_, Malformed

DAMAGED = N_("This code is incomplete or has been changed. Ask for the whole message again")
NEWER = N_("This code comes from a newer version of the game. Update yours to read it")
OLDER = N_("This code comes from an older version of the game, whose deals were different")
LONGEST_CODE = 200
MOST_CODES = 50

# Crockford's base 32, which has no letter that looks like a digit.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
_CHECKSUM, _LONGEST_TEXT = 5, 200_000
_CODE = re.compile(rf"PDK([0-9]{{1,2}})-((?:(?!PDK[0-9]{{1,2}}-)[0-9A-Z]){{1,{LONGEST_CODE}}})")


def sealed(number: int) -> str:
    body = _written(number)
    return f"PDK{VERSION}-{_checksum(body)}{body}"


def opened(code: str) -> int:
    """The number in a text that is one code and nothing else."""
    if not (found := _CODE.fullmatch(_tidied(code))):
        raise Malformed(DAMAGED)
    if (version := int(found[1])) != VERSION:
        raise Malformed(NEWER if version > VERSION else OLDER)
    if not _is_whole(digits := found[2].translate(_MISREAD)):
        raise Malformed(DAMAGED)
    number = 0
    for digit in digits[_CHECKSUM:]:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number


def find_codes(text: str) -> list[str]:
    """Whatever in a message is meant as a code, each once and in order. Reading one says whether it is sound."""
    codes: dict[str, None] = {}
    for found in _CODE.finditer(_tidied(text)):
        digits = found[2].translate(_MISREAD)
        whole = next(filter(_is_whole, (digits[:end] for end in range(len(digits), _CHECKSUM, -1))), digits)
        codes[f"PDK{found[1]}-{whole}"] = None
        if len(codes) == MOST_CODES:
            break
    return list(codes)


def code_in(text: str) -> str:
    """The first in a message. One that stands alone is taken as it is, so that nothing may be added to its end."""
    if len(text.split()) == 1 and _CODE.fullmatch(code := _tidied(text)):
        return code
    if not (codes := find_codes(text)):
        raise Malformed(N_("That text holds no result's code. A code begins with PDK, a number and a hyphen"))
    return codes[0]


def _tidied(text: str) -> str:
    """In plain capitals, with one kind of hyphen, and without spaces, line breaks or invisible characters."""
    kinds = ((each, unicodedata.category(each)) for each in unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).upper())
    return "".join("-" if kind == "Pd" or each == "−" else each for each, kind in kinds if kind[0] not in "CZ")


def _written(number: int) -> str:
    return "".join(_DIGITS[number >> shift & 31] for shift in range(0, max(number.bit_length(), 1), 5))[::-1]


def _checksum(body: str) -> str:
    return "".join(_DIGITS[byte & 31] for byte in sha256(body.encode()).digest()[:_CHECKSUM])


def _is_whole(digits: str) -> bool:
    body = digits[_CHECKSUM:]
    return bool(body) and "U" not in body and digits.startswith(_checksum(body))
