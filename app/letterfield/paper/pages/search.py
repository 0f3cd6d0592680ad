"""The SEARCH sheet, blank or as it stands in a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from letterfield.core.i18n import _
from letterfield.drawing.shapes import draw_box, kept
from letterfield.drawing.sheet import Grid, draw_lines
from letterfield.drawing.square import UNITS, SquareState, draw_square, pencil_parts
from letterfield.letraplay.moves import VOWEL
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.squares import SIZE, SQUARES
from letterfield.lexicon import Language
from letterfield.paper.canvas import Canvas, columns
from letterfield.paper.ink import FIRM, INK
from letterfield.paper.measures import MM, PT
from letterfield.paper.pack import Page
from letterfield.paper.pages.grids import draw_axes, draw_pieces, grid_in
from letterfield.paper.pages.reminders import draw_questions, options
from letterfield.paper.pages.word_bank import in_a_run
from letterfield.paper.typesetting import set_text

_TALLEST_BANK = 16 * MM
_LETTER_SIZE, _LARGE_LETTER_SIZE = 31, 35


def draw_search_square(canvas: Canvas, box: QRectF, state: SquareState, language: Language) -> None:
    parts = pencil_parts(language, _LARGE_LETTER_SIZE if canvas.large else _LETTER_SIZE, canvas.lower_case)
    draw_square(canvas.painter, box, state, language, INK, parts=parts)
    if not state.marks.empty and not state.marks.letter:
        vowels, scale = parts.areas[VOWEL], box.width() / UNITS
        ends = (box.topLeft() + (end + QPointF(2, 0)) * scale for end in (vowels.topRight(), vowels.bottomRight()))
        canvas.line(next(ends), next(ends))


@dataclass(frozen=True)
class Search:
    rules: Rules
    sheet: SearchSheet | None = None
    pencil: Pencil = field(default_factory=Pencil)
    name: str = ""
    tag: str = ""
    remark: str = ""
    # How the words are written, by their letters.
    spellings: Mapping[str, str] = field(default_factory=dict)
    bank: Sequence[str] = ()

    def pages(self, large: bool) -> list[Page]:
        """The sheet's pages. Large print turns the paper sideways, and takes a page for each half of the rows."""
        name = " ".join(filter(None, (_("SEARCH"), self.tag, self.name)))
        halves = [range(SIZE // 2), range(SIZE // 2, SIZE)] if large else [range(SIZE)]
        return [Page(name, partial(self._draw, shown), landscape=large) for shown in halves]

    def _draw(self, shown: range, canvas: Canvas) -> None:
        part = [_("Rows {first} to {last}").format(first=shown[0] + 1, last=shown[-1] + 1)] if canvas.large else []
        canvas.head(_("SEARCH"), options(self.rules) + part, tag=self.tag, name=self.name)
        sheet = self.sheet or SearchSheet.blank(self.rules.language)
        turns = _("After a yes, ask again. After a no, the turn passes. Say a word only when you know all its letters.")
        first, last = shown[0] == 0, shown[-1] == SIZE - 1
        # Both halves start with it, so that their squares are the same size and line up.
        canvas.take(canvas.paragraph(canvas.room, self.remark or self._first_letters()) + 3 * MM)
        beside_label = canvas.room.width() - _bank_label_width(canvas)
        bank = min(_TALLEST_BANK, set_text(in_a_run(self.bank), canvas.body, beside_label).height)
        under = 35 * MM + bank if self.bank else (25 if canvas.large else 38) * MM
        room = canvas.room.adjusted(0, 0, 0, -under)
        canvas.take(self._draw_grid(canvas, room, sheet, shown) - room.y())
        strips: list[tuple[float, Callable[[QRectF], object]]] = []
        if first:
            strips.append(((18 if canvas.large else 12.5) * MM, partial(draw_questions, canvas)))
        if last:
            strips.append((canvas.body.points * PT, lambda box: canvas.paragraph(box, turns)))
            strips += [(bank, partial(self._draw_bank, canvas))] if self.bank else []
            found = [self.spellings.get(word.text, word.text) for word in sheet.found]
            strips.append((7 * MM, lambda box: draw_found(canvas, box, found, self.rules.words)))
        gap = min(9 * MM, (canvas.room.height() - sum(height for height, _draw in strips)) / (len(strips) + 0.4))
        for height, draw in strips:
            canvas.take(gap)
            draw(canvas.take(height))

    def _first_letters(self) -> str:
        if any(self.rules.revealed):
            return _("Before you start, tell each other the first square and letter of each word, and write them in.")
        return _("Find the other player’s {count} words, one question at a time.").format(count=self.rules.words)

    def _draw_grid(self, canvas: Canvas, room: QRectF, sheet: SearchSheet, shown: range) -> float:
        points = 13 if canvas.large else 9
        top = grid_in(room, points, len(shown))
        grid = Grid(top.origin - QPointF(0, shown[0] * top.side), top.side)
        frame = QRectF(top.origin.x(), top.origin.y(), SIZE * grid.side, len(shown) * grid.side)
        found = [word for word in sheet.found if all(square.row in shown for square in word.squares)]
        covered = {square for word in found for square in word.squares}
        for square in SQUARES[shown[0] * SIZE : shown.stop * SIZE]:
            if square not in covered:
                state = replace(SquareState.of(square, sheet, 0, self.pencil), found=False)
                draw_search_square(canvas, grid.box_of(square), state, self.rules.language)
        with kept(canvas.painter):
            canvas.painter.setClipRect(frame)
            draw_lines(canvas.painter, grid, INK)
        draw_box(canvas.painter, frame, 0, None, FIRM)
        draw_axes(canvas, grid, points, range(SIZE), shown)
        draw_pieces(canvas, grid, found)
        return frame.bottom()

    def _draw_bank(self, canvas: Canvas, box: QRectF) -> None:
        canvas.text(box.x(), box.y() + canvas.body.capitals, _("Word bank"), canvas.subhead)
        canvas.paragraph(box.adjusted(_bank_label_width(canvas), 0, 0, 0), in_a_run(self.bank))


def _bank_label_width(canvas: Canvas) -> float:
    return set_text(_("Word bank"), canvas.subhead).width + 3 * MM


def draw_found(canvas: Canvas, box: QRectF, found: Sequence[str], count: int) -> None:
    """Draws a line to write each word on, with those that are found already."""
    baseline = box.bottom() - 2 * MM
    used = canvas.text(box.x(), baseline, _("Found"), canvas.subhead) + 4 * MM
    for index, cell in enumerate(columns(box.adjusted(used, 0, 0, 0), count, 3 * MM)):
        canvas.blank(cell.x(), cell.right(), baseline, str(index + 1), found[index] if index < len(found) else "")
