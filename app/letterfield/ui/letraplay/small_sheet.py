"""A SEARCH sheet in small."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, inset, painting, pen
from letterfield.drawing.sheet import Grid, draw_small_search
from letterfield.drawing.text import draw_capitals
from letterfield.letraplay.moves import Ask, Say
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.letraplay.view import View
from letterfield.ui.kit.boxes import Pane
from letterfield.ui.kit.look import Look


class SmallSheet(Pane):
    """The other player's search, or, where it need not be hidden, MY GAME with that search marked on it."""

    def __init__(self, look: Look, *, height: float) -> None:
        super().__init__(look, height=height)
        self.shown: tuple[View, int] | None = None

    @property
    def grid(self) -> Grid:
        return Grid.fitting(inset(self.box, 1), labelled=False)

    @property
    def own_letters(self) -> dict[Square, str]:
        if self.shown is None:
            return {}
        view, seat = self.shown
        own = None if view.outcome else view.sheets[1 - seat]
        return own.letters if own else {}

    def show_search(self, view: View, seat: int) -> None:
        """Repaints no more than has changed, since a whole sheet takes a third of a frame."""
        old, self.shown = self.shown, (view, seat)
        if old is None or _setting(*old) != _setting(view, seat):
            self.update()
            return
        marks = zip(SQUARES, old[0].searches[seat].marks, view.searches[seat].marks, strict=True)
        changed = {square for square, was, now in marks if was is not now and was != now}
        grid = self.grid
        for square in changed | (_just_asked(*old) ^ _just_asked(view, seat)):
            self.update(inset(grid.box_of(square), -grid.side * 0.1).toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.shown:
            return
        grid, theme, (view, seat) = self.grid, self.look.theme, self.shown
        sheet, own = view.searches[seat], self.own_letters
        squares = grid.squares_under(inset(QRectF(event.rect()), -1))
        with painting(self) as painter:
            draw_small_search(painter, grid, sheet, seat, theme, squares)
            for square in squares:
                if square in own and not sheet[square].letter:
                    box = inset(grid.box_of(square).translated(0.5, 0.5), 0.5)
                    painter.fillRect(box, theme.working if sheet[square].holds_letter else theme.card)
                    draw_capitals(painter, box.center(), own[square], grid.side * 0.62, theme.ink, Face.PLAIN)
            for square in _just_asked(view, seat):
                ring = pen(theme.players[seat].solid, grid.side * 0.11)
                draw_box(painter, grid.box_of(square), grid.side * 0.2, None, ring)


def _setting(view: View, seat: int) -> tuple[object, ...]:
    """All that a small sheet shows beside its marks and its ring."""
    return seat, view.searches[seat].found, view.sheets, view.outcome


def _just_asked(view: View, seat: int) -> set[Square]:
    last = view.log.last
    return {last.move.square} if last and last.seat == seat and isinstance(last.move, Ask | Say) else set()
