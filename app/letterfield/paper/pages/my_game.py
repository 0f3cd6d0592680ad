"""The MY GAME sheet, blank or with its words hidden."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF

from letterfield.core.i18n import _, ngettext
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules
from letterfield.paper.canvas import Canvas, below, columns, rows
from letterfield.paper.measures import MM
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pages.grids import draw_card, grid_in
from letterfield.paper.pages.reminders import draw_groups, draw_shapes, options, shape_rule
from letterfield.paper.typesetting import set_to_fit

_GROUPS_WIDTH = 38 * MM


@dataclass(frozen=True)
class MyGame:
    rules: Rules
    sheet: HiddenSheet = field(default_factory=HiddenSheet)
    meanings: Mapping[str, str] = field(default_factory=dict)
    name: str = ""
    tag: str = ""
    remark: str = ""

    def page(self, secrecy: Secrecy = Secrecy.PUBLIC) -> Page:
        return Page(" ".join(filter(None, (_("MY GAME"), self.tag, self.name))), self._draw, secrecy)

    def _draw(self, canvas: Canvas) -> None:
        canvas.head(_("MY GAME"), options(self.rules), tag=self.tag, name=self.name)
        canvas.introduce(self.remark or self._how_to_hide())
        shapes = canvas.section(canvas.take_bottom((44 if canvas.large else 39) * MM, 6 * MM), _("Allowed shapes"))
        used = canvas.paragraph(shapes, shape_rule(self.rules))
        draw_shapes(canvas, below(shapes, used + 2 * MM), self.rules)
        if self.meanings and not canvas.large:
            self._draw_meanings(canvas, canvas.take_bottom((5 + 8 * self.rules.words) * MM, 6 * MM))
        elif not canvas.large:
            self._draw_word_lines(canvas, canvas.take_bottom(27 * MM, 6 * MM))
        if canvas.large:
            draw_groups(canvas, canvas.take_bottom(16 * MM, 5 * MM), self.rules.language)
            draw_card(canvas, grid_in(canvas.room, 15), 15, self.sheet.pieces)
            return
        room = canvas.room
        width = min(room.width() - _GROUPS_WIDTH - 6 * MM, room.height() + 1.5 * MM)
        grid = grid_in(QRectF(room.x(), room.y(), width, room.height()), 11)
        draw_card(canvas, grid, 11, self.sheet.pieces)
        beside = QRectF(grid.box)
        beside.setCoords(grid.box.right() + 6 * MM, grid.box.y(), room.right(), grid.box.bottom())
        draw_groups(canvas, beside, self.rules.language)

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
        words = [word.text for word in self.sheet.words] + [""] * self.rules.words
        for index, cell in enumerate(cells[: self.rules.words]):
            canvas.blank(cell.x(), cell.right(), cell.bottom() - 3 * MM, str(index + 1), words[index])
        traps = cells[self.rules.words]
        letters = "   ".join(f"{trap.text} ({trap.squares[0]})" for trap in self.sheet.traps)
        label = ngettext("Trap", "Traps", self.rules.traps)
        canvas.blank(traps.x(), traps.right(), traps.bottom() - 3 * MM, label, letters)

    def _draw_meanings(self, canvas: Canvas, box: QRectF) -> None:
        table = canvas.section(box, _("My words")).adjusted(0, -1.5 * MM, 0, 0)
        words = sorted(self.sheet.words, key=lambda word: word.text)
        for index, (row, word) in enumerate(zip(rows(table, len(words)), words, strict=True)):
            if index:
                canvas.rule(row.x(), row.right(), row.y())
            canvas.label(QRectF(row.x(), row.y(), 42 * MM, row.height()), word.text, canvas.body.bold)
            canvas.label(row.adjusted(44 * MM, 0, 0, 0), f"{word.squares[0]}–{word.squares[-1]}", canvas.small)
            text = row.adjusted(62 * MM, 0, 0, 0)
            block = set_to_fit(self.meanings[word.text], canvas.body, text.width(), text.height() - 1.4 * MM)
            extra = (block.layout.lineCount() - 1) * block.style.leading
            block.draw(canvas.painter, text.x(), text.center().y() + (block.style.capitals - extra) / 2)
