"""Typing, moving and reshaping pieces on a MY GAME sheet. A piece of one letter is a trap."""

from dataclasses import dataclass, replace

from letterfield.core.errors import Refusal
from letterfield.letraplay.hidden import Piece
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.squares import DOWN, RIGHT, SIZE, SQUARES, Square, Step, border, steps, turned, walk

_ROOM_WANTED = (6, 4, 1)


@dataclass(frozen=True)
class Editor:
    """The pieces being edited. They keep a legal shape and never overlap, but may touch: the checklist says so."""

    rules: Rules
    pieces: tuple[Piece, ...] = ()
    cursor: Square = SQUARES[0]
    # While typing, the cursor is on the open piece's last letter, and the next one goes a step further.
    typing: bool = False
    heading: Step = RIGHT
    steered: bool = False
    # Squares drawn out with the pointer, which the next letters follow.
    guide: tuple[Square, ...] = ()

    def piece_at(self, square: Square) -> Piece | None:
        return next((piece for piece in self.pieces if square in piece.squares), None)

    @property
    def selected(self) -> Piece | None:
        return self.piece_at(self.cursor)

    @property
    def next_square(self) -> Square | None:
        """Where the next letter will go. At the edge, the word turns if it may."""
        piece = self.selected
        if not self.typing or piece is None:
            return self.cursor
        ahead = self.guide[:1] or (self.cursor.moved(self.heading), self.cursor.moved(turned(self.heading)))
        return next((square for square in ahead if not self._obstacle(piece, (*piece.squares, square))), None)

    def typed(self, letter: str) -> "Editor":
        piece = self.selected
        if piece is None:
            opened = replace(self, pieces=(*self.pieces, Piece(letter, (self.cursor,))), typing=True)
            return replace(opened, heading=RIGHT, steered=False, guide=self.guide[1:])
        if not self.typing:
            at = piece.squares.index(self.cursor)
            changed = self.replacing(piece, Piece(piece.letters[:at] + letter + piece.letters[at + 1 :], piece.squares))
            last = at + 1 == len(piece.squares)
            return changed.reopened() if last else replace(changed, cursor=piece.squares[at + 1])
        square = self.next_square or self.cursor.moved(self.heading)
        longer = self._laid(piece, Piece(piece.letters + letter, (*piece.squares, square)))
        return replace(replace(longer, cursor=square).reopened(), guide=self.guide[1:])

    def erased(self) -> "Editor":
        """Takes off the selected piece's last letter."""
        piece = self.selected
        if piece is None or len(piece.squares) == 1:
            return self.removed()
        shorter = self.replacing(piece, Piece(piece.letters[:-1], piece.squares[:-1]))
        guide = (piece.squares[-1], *self.guide) if self.guide else ()
        return replace(shorter, cursor=piece.squares[-2], typing=True, heading=steps(piece.squares)[-1], guide=guide)

    def removed(self) -> "Editor":
        piece = self.selected
        kept = tuple(other for other in self.pieces if other != piece)
        return replace(self, pieces=kept).at(piece.squares[0] if piece else self.cursor)

    def reopened(self) -> "Editor":
        """Goes on typing at the end of the selected piece."""
        piece = self.selected
        if piece is None:
            return self
        heading = (steps(piece.squares) or [RIGHT])[-1]
        return replace(self, cursor=piece.squares[-1], typing=True, heading=heading, steered=False, guide=())

    def finished(self) -> "Editor":
        """Closes the piece, and goes to where there is room for another."""
        taken = {square for piece in self.pieces for square in piece.squares}
        blocked = taken | border(taken)
        later_first = sorted(SQUARES, key=lambda square: square.number < self.cursor.number)
        roomy = (
            square
            for room in _ROOM_WANTED
            for square in later_first
            if all(near.on_grid and near not in blocked for near in walk(square, [RIGHT] * (room - 1)))
        )
        return self.at(next(roomy, self.cursor))

    def at(self, square: Square) -> "Editor":
        return replace(self, cursor=square, typing=False, guide=())

    def arrow(self, step: Step) -> "Editor":
        """Follows an arrow key. While typing, right and down steer the word; pressed again, they leave it."""
        if self.typing and step in (RIGHT, DOWN) and not (self.steered and step == self.heading):
            return self._steered(step)
        onward = self.cursor.moved(step)
        return self.at(onward if onward.on_grid else self.cursor)

    def clicked(self, square: Square) -> "Editor":
        for step in (RIGHT, DOWN):
            if self.typing and square == self.cursor.moved(step) and not self.piece_at(square):
                return self._steered(step)
        return self.at(square)

    def drawn_to(self, square: Square) -> "Editor":
        """Draws the guide on towards the pointer, or back to it. A closed piece has no next letters to guide."""
        if self.selected and not self.typing:
            return self
        start = self.selected.squares if self.selected else ()
        guide = self.guide or ((self.next_square,) if self.next_square else ())
        guide = tuple(at for at in guide if at.column <= square.column and at.row <= square.row) or guide[:1]
        while guide and guide[-1] != square:
            end = guide[-1]
            heading = (steps((*start, *guide)) or [RIGHT])[-1]
            wanted = {RIGHT: square.column > end.column, DOWN: square.row > end.row}
            ways = [end.moved(step) for step in (heading, turned(heading)) if wanted[step]]
            if not ways or self._obstacle(self.selected, (*start, *guide, ways[0])):
                break
            guide += (ways[0],)
        return replace(self, guide=guide)

    def shifted(self, step: Step) -> "Editor":
        """Moves the selected piece as far in that direction as the grid allows."""
        piece = self.selected
        if piece is None:
            return self
        return self._reshaped(piece, walk(piece.squares[0].moved(step), steps(piece.squares)))

    def bent(self) -> "Editor":
        """Turns the word at the cursor's letter, or straightens it there. At either end, turns the whole word."""
        piece = self.selected
        if piece is None or len(piece.squares) == 1:
            return self
        route = steps(piece.squares)
        at = piece.squares.index(self.cursor) % len(route)
        path = walk(piece.squares[0], route[:at] + [turned(step) for step in route[at:]])
        if not self.rules.allows_shape(path):
            path = walk(piece.squares[0], route[:1] * at + [turned(route[0])] * (len(route) - at))
        return self._reshaped(piece, path)

    def end_pulled_to(self, square: Square) -> "Editor":
        """Keeps the first letter in place, and lays the word straight or in an L to end near the square."""
        piece = self.selected
        if piece is None or len(piece.squares) == 1:
            return self
        start, route = piece.squares[0], steps(piece.squares)
        lean = (square.column - start.column) - (square.row - start.row)
        across = min(max((len(route) + lean) // 2, 0), len(route))
        legs = [[RIGHT] * across, [DOWN] * (len(route) - across)]
        first, second = legs if route[0] == RIGHT else reversed(legs)
        path = walk(start, first + second)
        return self._laid(piece, Piece(piece.text, path)).at(path[-1])

    def respelt(self, piece: Piece, word: str) -> "Editor":
        """Puts another word in the piece's place, carrying on in its last direction if it is longer."""
        route = steps(piece.squares) or [RIGHT]
        route = (route + route[-1:] * len(word))[: len(word) - 1]
        path = _kept_on_grid(walk(piece.squares[0], route))
        return self._laid(piece, Piece(word, path)).at(path[0])

    def replacing(self, old: Piece, new: Piece) -> "Editor":
        return replace(self, pieces=tuple(new if piece == old else piece for piece in self.pieces))

    def _steered(self, step: Step) -> "Editor":
        piece = self.selected
        if piece and not self.rules.allows_shape((*piece.squares, self.cursor.moved(step))):
            raise Refusal("L3", "second-bend")
        return replace(self, heading=step, steered=True, guide=())

    def _reshaped(self, piece: Piece, path: tuple[Square, ...]) -> "Editor":
        path = _kept_on_grid(path)
        return self._laid(piece, Piece(piece.text, path)).at(path[piece.squares.index(self.cursor)])

    def _laid(self, old: Piece, new: Piece) -> "Editor":
        if refusal := self._obstacle(old, new.squares):
            raise refusal
        return self.replacing(old, new)

    def _obstacle(self, piece: Piece | None, path: tuple[Square, ...]) -> Refusal | None:
        if not all(square.on_grid for square in path):
            return Refusal("L1", "edge", word=piece.text if piece else "")
        if not self.rules.allows_shape(path):
            return Refusal("L3", "second-bend")
        for other in self.pieces:
            if other != piece and not set(other.squares).isdisjoint(path):
                return Refusal("L4", "in-the-way", other=other.text)
        return None


def _kept_on_grid(path: tuple[Square, ...]) -> tuple[Square, ...]:
    first, last = path[0], path[-1]
    nudge = (max(0, -first.column) or min(0, SIZE - 1 - last.column), max(0, -first.row) or min(0, SIZE - 1 - last.row))
    return tuple(square.moved(nudge) for square in path)
