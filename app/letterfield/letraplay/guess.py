"""A guess at some letters of the other grid, and the questions that try it."""

from dataclasses import dataclass

from letterfield.letraplay.moves import Ask, Say
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.squares import Square
from letterfield.lexicon import Language


@dataclass(frozen=True)
class Guess:
    """Letters laid along a path: a whole word, or one letter."""

    letters: str
    squares: tuple[Square, ...]

    def next_move(self, sheet: SearchSheet, language: Language) -> Ask | Say | None:
        """The next rung of the ladder (L8), then the word once every square is resolved. None if it is settled.

        The word is said only where the sheet spells it, so a guess can never be an early claim (L11).
        """
        laid = list(zip(self.squares, self.letters, strict=True))
        if any(letter not in sheet[square].standing for square, letter in laid):
            return None
        for square, letter in laid:
            for question in sheet[square].questions(language):
                if letter in question.letters(language):
                    return Ask(square, question)
        first = self.squares[0]
        return Say(first, self.letters) if len(self.letters) > 1 and not sheet.found_at(first) else None
