"""What a searcher crosses out or notes by hand. These marks cost nothing and block nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from letterfield.letraplay.guess import Guess
from letterfield.letraplay.squares import Square, border


@dataclass(frozen=True)
class Pencil:
    """Whole squares are kept apart from letters, so that restoring a square brings back its other marks."""

    squares: frozenset[Square] = frozenset()
    letters: Mapping[Square, frozenset[str]] = field(default_factory=dict)
    guesses: Mapping[Square, str] = field(default_factory=dict)

    def letters_in(self, square: Square) -> frozenset[str]:
        return self.letters.get(square, frozenset())

    def toggled_square(self, square: Square) -> "Pencil":
        return replace(self, squares=self.squares ^ {square})

    def toggled_letters(self, square: Square, letters: str) -> "Pencil":
        """Crosses the letters out, or restores them if they all are already."""
        old = self.letters_in(square)
        new = old.difference(letters) if old.issuperset(letters) else old.union(letters)
        return replace(self, letters={at: crossed for at, crossed in {**self.letters, square: new}.items() if crossed})

    def toggled_guess(self, square: Square, letter: str) -> "Pencil":
        """Notes the letter in the square, or rubs it out if it is there already."""
        others = {at: noted for at, noted in self.guesses.items() if at != square}
        return replace(self, guesses=others if self.guesses.get(square) == letter else {**others, square: letter})

    def noting(self, guess: Guess) -> "Pencil":
        """Notes a word, in place of any noted letters that join on to it."""
        stale = set(guess.squares)
        while more := border(stale).intersection(self.guesses):
            stale |= more
        kept = {at: letter for at, letter in self.guesses.items() if at not in stale}
        return replace(self, guesses=kept | dict(zip(guess.squares, guess.letters, strict=True)))
