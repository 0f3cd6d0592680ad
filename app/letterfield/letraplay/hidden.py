"""The MY GAME sheet: what one player hid."""

from dataclasses import dataclass
from functools import cached_property

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.lexicon import Language


def letters_of(word: str) -> str:
    """The letters of a word that take a square. A house word may have a hyphen, which takes none."""
    return word.replace("-", "")


@dataclass(frozen=True)
class Piece:
    """A word or a trap."""

    text: str
    squares: tuple[Square, ...]

    @classmethod
    def parse(cls, written: str, language: Language) -> "Piece":
        text, *names = written.split() or [""]
        if not names:
            message = _("“{piece}” should be letters and then their squares, such as “CAT A1 A2 A3”")
            raise Unreadable(message.format(piece=excerpt(written)))
        if len(names) > len(SQUARES):
            raise Unreadable(_("“{piece}” names more squares than the grid has").format(piece=excerpt(written)))
        return cls(language.fold(text), tuple(Square.parse(name) for name in names))

    def __str__(self) -> str:
        return " ".join([self.text, *map(str, self.squares)])

    @property
    def letters(self) -> str:
        return letters_of(self.text)


@dataclass(frozen=True)
class HiddenSheet:
    words: tuple[Piece, ...] = ()
    traps: tuple[Piece, ...] = ()
    house_words: frozenset[str] = frozenset()
    # Strict referee only: the words that the dictionary lacked when they were hidden.
    unknown: frozenset[str] = frozenset()

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return self.words + self.traps

    @cached_property
    def letters(self) -> dict[Square, str]:
        return {
            square: letter
            for piece in self.pieces
            for square, letter in zip(piece.squares, piece.letters, strict=False)
        }

    def word_at(self, square: Square) -> Piece | None:
        return next((word for word in self.words if square in word.squares), None)

    def is_house_word(self, word: Piece) -> bool:
        return word.letters in self._house_letters

    @cached_property
    def _house_letters(self) -> frozenset[str]:
        return frozenset(map(letters_of, self.house_words))

    def __str__(self) -> str:
        return "".join(self.letters.get(square, ".") + "\n" * (square.column == 9) for square in SQUARES).rstrip()
