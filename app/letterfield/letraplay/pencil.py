"""What a searcher crosses out by hand. These marks cost nothing and block nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from letterfield.letraplay.squares import Square


@dataclass(frozen=True)
class Pencil:
    """One seat's pencil marks. Squares are kept apart from letters, so a restored square has its marks back."""

    squares: frozenset[Square] = frozenset()
    letters: Mapping[Square, frozenset[str]] = field(default_factory=dict)

    def letters_in(self, square: Square) -> frozenset[str]:
        return self.letters.get(square, frozenset())

    def toggled_square(self, square: Square) -> "Pencil":
        return Pencil(self.squares ^ {square}, self.letters)

    def toggled_letters(self, square: Square, letters: str) -> "Pencil":
        """Crosses the letters out, or restores them if they all are already."""
        old = self.letters_in(square)
        new = old.difference(letters) if old.issuperset(letters) else old.union(letters)
        return Pencil(self.squares, {at: crossed for at, crossed in {**self.letters, square: new}.items() if crossed})
