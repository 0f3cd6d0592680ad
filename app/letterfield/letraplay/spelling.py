"""Spell it: laying a word over a SEARCH sheet as it is typed. It looks at that sheet alone, and at no dictionary."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from letterfield.core.errors import Refusal
from letterfield.letraplay.guess import Guess
from letterfield.letraplay.rules import SHORTEST_WORD, Rules
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.squares import AROUND, DOWN, RIGHT, SQUARES, Square, Step, bends, border, steps, turned

Path = tuple[Square, ...]


@dataclass(frozen=True)
class Spelling:
    """A word in the typing, which is to run through the square `through`."""

    sheet: SearchSheet
    rules: Rules
    through: Square
    letters: str = ""
    # The word's first steps, as far as the player has steered it.
    route: tuple[Step, ...] = ()
    # The first square, if the player has chosen it.
    start: Square | None = None
    # Which of the layouts is shown.
    choice: int = 0

    @classmethod
    def begin(cls, sheet: SearchSheet, rules: Rules, square: Square) -> "Spelling":
        """Raises a Refusal if no unfound word can run through the square."""
        if word := sheet.found_at(square):
            raise Refusal("L11", "claim-found", word=word.text)
        if sheet[square].empty:
            raise Refusal("L10", "empty-square", square=square)
        return cls(sheet, rules, square)._checked(Refusal("L4", "no-word-here", square=square))

    @cached_property
    def layouts(self) -> list[Path]:
        """Ways to lay the word that agree with the marks: the nearest start first, then the straightest.

        Until the letters reach `through`, a layout runs on beyond them.
        """
        last = self.through
        starts = [at for at in SQUARES if at.column <= last.column and at.row <= last.row and self.start in (None, at)]
        found = (next(self._paths((start,), step, set()), None) for start in starts for step in (RIGHT, DOWN))
        return sorted(dict.fromkeys(filter(None, found)), key=self._rank)

    @property
    def path(self) -> Path:
        return self.layouts[self.choice % len(self.layouts)]

    @cached_property
    def next_square(self) -> Square | None:
        """Where another letter would go, if the word can grow as it lies."""
        count = len(self.letters)
        if count < len(self.path):
            return self.path[count]
        longer = self._paths(self.path, (steps(self.path) or [RIGHT])[-1], set(), count + 1)
        return next((path[-1] for path in longer), None)

    def typed(self, letter: str) -> "Spelling":
        longer = replace(self, letters=self.letters + letter, choice=0)
        longer = longer._checked(Refusal("L10", "does-not-fit", word=longer.letters, square=self.through))
        return longer._keeping(self.path) if self.choice else longer

    def erased(self) -> "Spelling":
        letters = self.letters[:-1]
        route = self.route[: max(0, len(letters) - 1)]
        return replace(self, letters=letters, route=route, start=self.start if letters else None, choice=0)

    def steered(self, step: Step) -> "Spelling":
        """Sends the next letter that way, and keeps the shape so far. Raises a Refusal if the word cannot go there."""
        steered = replace(self, route=(*steps(self.path[: len(self.letters)]), step), choice=0)
        return steered._checked(Refusal("L3", "cannot-go-there"))

    def clicked(self, square: Square) -> "Spelling":
        """Steers to a square just beyond the last letter, and starts the word on any other."""
        if self.letters and (step := steps((self.path[len(self.letters) - 1], square))[0]) in (RIGHT, DOWN):
            return self.steered(step)
        return replace(self, start=square, choice=0)._checked(Refusal("L3", "cannot-start-there", square=square))

    def moved(self) -> "Spelling":
        """The next way to lay the word."""
        return replace(self, choice=self.choice + 1)

    def guess(self) -> Guess:
        """The word as it lies. Raises a Refusal if the sheet already shows that it cannot be whole."""
        path = self.path[: len(self.letters)]
        if len(path) < SHORTEST_WORD:
            raise Refusal("L11", "line-too-short")
        if beyond := {self.through}.difference(path) or {at for at in border(path) if self.sheet[at].holds_letter}:
            raise Refusal("L4", "goes-on", word=self.letters, square=min(beyond))
        return Guess(self.letters, path)

    def _checked(self, refusal: Refusal) -> "Spelling":
        if not self.layouts:
            raise refusal
        return self

    def _keeping(self, path: Path) -> "Spelling":
        """Stays with the layout that the player picked, for as long as it fits."""
        same = (index for index, layout in enumerate(self.layouts) if layout[: len(path)] == path)
        return replace(self, choice=next(same, 0))

    def _rank(self, path: Path) -> tuple[int, ...]:
        known = sum(self.sheet[square].holds_letter for square in path)
        return path.index(self.through), bends(path), -known, steps(path)[:1] == [DOWN]

    @cached_property
    def _blocked(self) -> frozenset[Square]:
        found = {square for word in self.sheet.found for square in word.squares}
        return border(found) | found

    def _paths(self, path: Path, heading: Step, dead: set[object], length: int = 0) -> Iterator[Path]:
        """Every way to finish the path, going straight on first. `dead` holds the endings already known to fail."""
        ending = (path[-3:], min(bends(path), 2))
        if ending in dead or not self._fits(path):
            return
        if len(path) >= max(length, len(self.letters), len(self.route) + 1) and self.through in path:
            yield path
            return
        for step in self.route[len(path) - 1 : len(path)] or (heading, turned(heading)):
            yield from self._paths((*path, path[-1].moved(step)), step, dead, length)
        dead.add(ending)

    def _fits(self, path: Path) -> bool:
        """Whether the path's last square agrees with the marks, the shapes (L3) and the spacing (L4)."""
        square, sheet, place = path[-1], self.sheet, len(path) - 1
        if not square.on_grid or square in self._blocked or sheet[square].empty or not self.rules.allows_shape(path):
            return False
        if self.letters[place : place + 1] not in sheet[square].standing:
            return False
        if sheet.starts and (square in sheet.starts) != (place == 0):
            return False
        touching = {near for at in path[-3:] for near in AROUND[at] if sheet[near].holds_letter}
        still_to_come = ({self.through} | touching).difference(path)
        return all(at.column >= square.column and at.row >= square.row for at in still_to_come)
