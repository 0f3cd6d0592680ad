"""The MY GAME sheet, blank or with its words hidden."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF

from letterfield.core.i18n import _, ngettext
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules
from letterfield.paper.canvas import Canvas, columns, rows
from letterfield.paper.measures import MM
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pages.grids import draw_card, grid_in
from letterfield.paper.pages.reminders import draw_groups, draw_shapes, options, shape_rule

_GROUPS_WIDTH = 38 * MM


@dataclass(frozen=True)
class MyGame:
    rules: Rules
    sheet: HiddenSheet = field(default_factory=HiddenSheet)
    # How the words are written, by their letters.
    spellings: Mapping[str, str] = field(default_factory=dict)
    name: str = ""
    tag: str = ""
    remark: str = ""

    def page(self, secrecy: Secrecy = Secrecy.PUBLIC) -> Page:
        return Page(" ".join(filter(None, (_("MY GAME"), self.tag, self.name))), self._draw, secrecy)

    def _draw(self, canvas: Canvas) -> None:
        canvas.head(_("MY GAME"), options(self.rules), tag=self.tag, name=self.name)
        canvas.introduce(self.remark or self._how_to_hide())
        words_height = 0 if canvas.large and not self.spellings else 27 * MM
        shapes_height, gap = (60 if canvas.large else 42) * MM, 6 * MM
        # The page's width limits the grid, and a taller page gives what is over to the rest.
        largest_grid = canvas.room.width() - _GROUPS_WIDTH - gap
        spare = max(0, canvas.room.height() - largest_grid - words_height - shapes_height - 2 * gap)
        canvas.take(spare * 0.1)
        shapes = canvas.section(
            canvas.take_bottom(shapes_height + spare * 0.4, gap + spare * 0.15), _("Allowed shapes")
        )
        used = canvas.paragraph(shapes, shape_rule(self.rules))
        draw_shapes(canvas, shapes.adjusted(0, used + 3 * MM, 0, -2 * MM), self.rules)
        if words_height:
            self._draw_word_lines(canvas, canvas.take_bottom(words_height + spare * 0.2, gap + spare * 0.15))
        room, points = canvas.room, 15 if canvas.large else 11
        width = min(largest_grid, room.height() + 1.5 * MM)
        grid = grid_in(QRectF(room.x(), room.y(), width, room.height()), points)
        draw_card(canvas, grid, points, self.sheet.pieces)
        beside = grid.box.translated(grid.box.width() + gap, 0)
        beside.setRight(room.right())
        draw_groups(canvas, rows(beside, 5, 2 * MM), self.rules.language)

    def _how_to_hide(self) -> str:
        return ngettext(
            "Keep this sheet secret. Hide {words} words and {traps} trap letter, one letter to a square. "
            "Words have four letters or more, but one of them may have three.",
            "Keep this sheet secret. Hide {words} words and {traps} trap letters, one letter to a square. "
            "Words have four letters or more, but one of them may have three.",
            self.rules.traps,
        ).format(words=self.rules.words, traps=self.rules.traps)

    def _draw_word_lines(self, canvas: Canvas, box: QRectF) -> None:
        cells = [cell for row in rows(canvas.section(box, _("My words")), 2) for cell in columns(row, 3)]
        words = [self.spellings.get(word.text, word.text) for word in self.sheet.words] + [""] * self.rules.words
        for index, cell in enumerate(cells[: self.rules.words]):
            canvas.blank(cell.x(), cell.right(), cell.bottom() - 3 * MM, str(index + 1), words[index])
        traps = cells[self.rules.words]
        letters = "   ".join(f"{trap.text} ({trap.squares[0]})" for trap in self.sheet.traps)
        label = ngettext("Trap", "Traps", self.rules.traps)
        canvas.blank(traps.x(), traps.right(), traps.bottom() - 3 * MM, label, letters)
