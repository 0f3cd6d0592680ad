"""A MY GAME sheet on show."""

from PySide6.QtGui import QPaintEvent

from letterfield.drawing.shapes import painting
from letterfield.drawing.sheet import Grid, draw_coordinates, draw_hidden_sheet
from letterfield.letraplay.view import View
from letterfield.ui.kit.boxes import Pane
from letterfield.ui.kit.look import Look


class HiddenSheetView(Pane):
    def __init__(self, look: Look, view: View, hider: int) -> None:
        super().__init__(look)
        sheet = view.sheets[hider]
        assert sheet
        self.sheet, self._hider, self.search = sheet, hider, view.searches[-1 - hider]
        self.setAccessibleName("; ".join(map(str, sheet.pieces)))

    @property
    def grid(self) -> Grid:
        return Grid.fitting(self.box.adjusted(0, 0, -2, -2))

    def paintEvent(self, event: QPaintEvent) -> None:
        grid, theme = self.grid, self.look.theme
        with painting(self) as painter:
            draw_coordinates(painter, grid, theme)
            draw_hidden_sheet(painter, grid, self.sheet, self._hider, theme, self.search)
