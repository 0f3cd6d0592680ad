"""The pencil in the player's hand: what a click, a drag or a key does to the pencil marks."""

from collections.abc import Callable

from letterfield.letraplay.moves import ANY_LETTER, Question, Rung
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.squares import Square
from letterfield.play.letraplay import LetraplayTable


class PencilTool:
    def __init__(self, table: LetraplayTable, seat: Callable[[], int]) -> None:
        self._table, self._seat = table, seat
        # Whether every click and key pencils, and whether a letter is then noted, not crossed out.
        self.held = self.noting = False
        # Whether the drag that is going on crosses squares out or restores them.
        self._crossing: bool | None = None

    def mark(self, square: Square, part: Question | None, *, note: bool = False) -> None:
        """Crosses out a square or a part of it, or notes a letter. Done again, it rubs the mark out."""
        pencil, standing, language = self._pencil, self._standing(square), self._table.view().rules.language
        self._crossing = None
        if not standing:
            return
        if part and part.rung is Rung.IS and (note or (self.held and self.noting)):
            self._set(pencil.toggled_guess(square, part.about))
        elif part and part != ANY_LETTER:
            self._set(pencil.toggled_letters(square, "".join(set(part.letters(language)) & set(standing))))
        elif pencil.guesses.get(square, "?") in standing:
            self._set(pencil.toggled_guess(square, pencil.guesses[square]))
        else:
            self._crossing = square not in pencil.squares
            self._set(pencil.toggled_square(square))

    def drag_over(self, square: Square) -> bool:
        """Does to an untouched square what the drag did to its first, and returns whether that changed it."""
        untouched = self._table.view().searches[self._seat()][square].untouched
        changes = self._crossing is not None and untouched and self._crossing != (square in self._pencil.squares)
        if changes:
            self._set(self._pencil.toggled_square(square))
        return changes

    def lift(self) -> None:
        self._crossing = None

    @property
    def _pencil(self) -> Pencil:
        return self._table.pencil(self._seat())

    def _standing(self, square: Square) -> str:
        """The letters that the pencil can mark in a square: none once it is settled, or on another's sheet."""
        marks = self._table.view().searches[self._seat()][square]
        return marks.standing if self._seat() in self._table.seats and not marks.letter else ""

    def _set(self, pencil: Pencil) -> None:
        self._table.set_pencil(self._seat(), pencil)
