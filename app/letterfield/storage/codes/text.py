"""Bits as the characters of a code, and finding codes again in a message."""

import re
from collections.abc import Iterator

from letterfield.core.errors import NeedsNewerVersion, Unreadable
from letterfield.core.i18n import _

VERSION = 1
# No other part of a code has a 1 in it.
_MARK = "LF1"
_DIGITS = "23456789"
_SIGNS = _DIGITS + "BCDFGHJKLMNPQRSTVWXZ"
# With no vowels, and never three letters together, a group spells no word.
_GROUP = (_SIGNS, _SIGNS, _DIGITS, _SIGNS, _SIGNS, _DIGITS, _SIGNS)
_GROUP_PATTERN = re.compile("".join(f"[{signs}]" for signs in _GROUP))
_GROUP_BITS, _COUNT_BITS = 30, 24
# The modulus is the largest prime that a group can hold, so a change within one group always changes the check.
_MODULUS, _MULTIPLIER = 1_101_463_549, 65_599
_IGNORED = re.compile("[^A-Z0-9]+")
_WRITTEN_MARK = re.compile(r"L\W*F\W*1\W*-|L\W*F\W*1\W*\w\W*\w\W*[2-9]", re.IGNORECASE)


def to_text(bits: str) -> str:
    body = [int(bits[at : at + _GROUP_BITS].ljust(_GROUP_BITS, "0"), 2) for at in range(0, len(bits), _GROUP_BITS)]
    values = [VERSION << _COUNT_BITS | len(body), *body]
    return "-".join([_MARK, *map(_group, [*values, _check(values)])])


def mentions_code(text: str) -> bool:
    """Whether the text has the beginning of a code in it, sound or not."""
    return _WRITTEN_MARK.search(text) is not None


def find_codes(text: str) -> Iterator[str | Unreadable]:
    """The bits of each code, or why it cannot be read. Line breaks, quoting and words around it are passed over."""
    marks = [found.start() for found in _WRITTEN_MARK.finditer(text)]
    for start, stop in zip(marks, [*marks[1:], len(text)], strict=False):
        try:
            yield _bits(_IGNORED.sub("", text[start:stop].upper()).removeprefix(_MARK))
        except Unreadable as error:
            yield error


def _bits(signs: str) -> str:
    damaged = Unreadable(_("the code is cut short, or a character in it is wrong; ask for it again, and copy it whole"))
    size, head = len(_GROUP), _value(signs[: len(_GROUP)])
    version, count = divmod(head or 0, 1 << _COUNT_BITS)
    if head is None or (count + 2) * size > len(signs):
        raise damaged
    groups = (_value(signs[at * size : (at + 1) * size]) for at in range(count + 2))
    values = [value for value in groups if value is not None]
    if len(values) < count + 2 or values.pop() != _check(values) or max(values) >> _GROUP_BITS:
        raise damaged
    if version != VERSION:
        raise NeedsNewerVersion(_("the code is of version {version}").format(version=version))
    return "".join(f"{value:0{_GROUP_BITS}b}" for value in values[1:])


def _group(value: int) -> str:
    group = ""
    for signs in _GROUP:
        value, place = divmod(value, len(signs))
        group += signs[place]
    return group


def _value(group: str) -> int | None:
    if not _GROUP_PATTERN.fullmatch(group):
        return None
    value = 0
    for sign, signs in reversed(list(zip(group, _GROUP, strict=True))):
        value = value * len(signs) + signs.index(sign)
    return value


def _check(values: list[int]) -> int:
    check = 1
    for value in values:
        check = (check + value) * _MULTIPLIER % _MODULUS
    return check
