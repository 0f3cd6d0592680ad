"""The fields of a code, as bits. A writer and a reader have the same methods."""

from collections.abc import Sequence
from typing import TypeVar

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _

T = TypeVar("T")
_LONGEST_NUMBER = 40


def senseless() -> Unreadable:
    return Unreadable(_("the code holds no game"))


def _widths(count: int) -> tuple[int, int]:
    """The bits that the first few of so many options take, and how many those are. The rest take one more."""
    width = count.bit_length() - 1
    return width, (2 << width) - count


class Writer:
    def __init__(self) -> None:
        self._parts: list[str] = []

    def __str__(self) -> str:
        return "".join(self._parts)

    def fixed(self, value: int, width: int) -> None:
        self._parts.append(f"{value:0{width}b}" if width else "")

    def flag(self, value: object) -> bool:
        self.fixed(bool(value), 1)
        return bool(value)

    def choice(self, value: T, options: Sequence[T]) -> None:
        (width, short), place = _widths(len(options)), options.index(value)
        self.fixed(place, width) if place < short else self.fixed(place + short, width + 1)

    def number(self, value: int) -> None:
        """Any number from 0 up, the smaller the shorter."""
        self.fixed(value + 1, 2 * (value + 1).bit_length() - 1)

    def data(self, value: bytes) -> None:
        self.number(len(value))
        self.fixed(int.from_bytes(value), 8 * len(value))

    def text(self, value: str) -> None:
        self.data(value.encode("utf-8", "surrogatepass"))


class Reader:
    """Every method raises Unreadable if the bits run out or make no sense."""

    def __init__(self, bits: str) -> None:
        self._bits, self._at = bits, 0

    def fixed(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._bits):
            raise senseless()
        return int(self._bits[start : self._at] or "0", 2)

    def flag(self) -> bool:
        return bool(self.fixed(1))

    def choice(self, options: Sequence[T]) -> T:
        if not options:
            raise senseless()
        width, short = _widths(len(options))
        place = self.fixed(width)
        return options[place if place < short else 2 * place + self.fixed(1) - short]

    def number(self, most: int = 1 << _LONGEST_NUMBER) -> int:
        zeros = self._bits.find("1", self._at, self._at + _LONGEST_NUMBER) - self._at
        if zeros < 0 or (value := self.fixed(2 * zeros + 1) - 1) > most:
            raise senseless()
        return value

    def data(self) -> bytes:
        length = self.number()
        return self.fixed(8 * length).to_bytes(length)

    def text(self) -> str:
        try:
            return self.data().decode("utf-8", "surrogatepass")
        except UnicodeDecodeError:
            raise senseless() from None
