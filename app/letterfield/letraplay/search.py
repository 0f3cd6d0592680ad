"""The SEARCH sheet: all that one player knows of the other's grid. It is public."""

from dataclasses import dataclass, replace

from letterfield.core.errors import Refusal
from letterfield.letraplay.hidden import Piece, letters_of
from letterfield.letraplay.marks import Marks
from letterfield.letraplay.moves import Ask, Say
from letterfield.letraplay.rules import SHORTEST_WORD, Rules
from letterfield.letraplay.squares import DOWN, RIGHT, SQUARES, Square, Step
from letterfield.lexicon import Language

_BACK = ((-1, 0), (0, -1))
_ON = (RIGHT, DOWN)


@dataclass(frozen=True)
class SearchSheet:
    marks: tuple[Marks, ...]
    starts: frozenset[Square] = frozenset()
    found: tuple[Piece, ...] = ()
    misses: int = 0

    @classmethod
    def blank(cls, language: Language) -> "SearchSheet":
        return cls((Marks.blank(language),) * len(SQUARES))

    def __getitem__(self, square: Square) -> Marks:
        return self.marks[square.number]

    def marked(self, square: Square, marks: Marks) -> "SearchSheet":
        return replace(self, marks=(*self.marks[: square.number], marks, *self.marks[square.number + 1 :]))

    def revealing(self, word: Piece) -> "SearchSheet":
        """The sheet with the word's first square resolved from the start (L15)."""
        sheet = self.marked(word.squares[0], Marks(word.letters[0], holds_letter=True))
        return replace(sheet, starts=self.starts | {word.squares[0]})

    def found_at(self, square: Square) -> Piece | None:
        return next((word for word in self.found if square in word.squares), None)

    def run_through(self, square: Square) -> tuple[Square, ...]:
        """The unbroken path of squares known to hold a letter. L3 and L4 make it unique, and part of one piece."""
        if not self[square].holds_letter:
            return ()
        return (*reversed(self._follow(square, _BACK)), square, *self._follow(square, _ON))

    def spelling(self, path: tuple[Square, ...]) -> str:
        return "".join(self[square].letter or "?" for square in path)

    def claim_at(self, square: Square) -> Say | None:
        """The claim that the sheet spells through this square, if there is one to make."""
        claim = Say(square, self.spelling(self.run_through(square)))
        ready = len(claim.word) >= SHORTEST_WORD and "?" not in claim.word and not self.found_at(square)
        return claim if ready else None

    def refusal(self, move: Ask | Say, rules: Rules) -> Refusal | None:
        """Why the move is refused at no cost. This sheet alone decides, so a refusal gives nothing away."""
        if not move.square.on_grid:
            return Refusal("L1", "off-grid", square=move.square)
        if isinstance(move, Ask):
            return self[move.square].refusal(move.question, move.square, rules.language)
        letters = letters_of(move.word)
        if not self[move.square].holds_letter:
            return Refusal("L11", "claim-needs-letter", square=move.square)
        if word := self.found_at(move.square):
            return Refusal("L11", "claim-found", word=word.text)
        if len(letters) < SHORTEST_WORD:
            return Refusal("L11", "claim-too-short", word=move.word)
        if not rules.language.spells(letters):
            return Refusal("L11", "not-letters", word=move.word)
        if rules.friendly and not self._spells(letters, move.square):
            return Refusal("L14", "claim-not-spelt", word=move.word, square=move.square)
        return None

    def _spells(self, letters: str, square: Square) -> bool:
        run = self.run_through(square)
        spelling, at = self.spelling(run), run.index(square)
        return any(spelling.startswith(letters, start) for start in range(max(0, at - len(letters) + 1), at + 1))

    def _follow(self, square: Square, ways: tuple[Step, ...]) -> list[Square]:
        path = [square]
        while onward := [near for way in ways if (near := path[-1].moved(way)).on_grid and self[near].holds_letter]:
            path.append(onward[0])
        return path[1:]
