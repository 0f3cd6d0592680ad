"""Puzzles, one to a page, and then their keys."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from letterfield.core.i18n import _, ngettext
from letterfield.drawing.shapes import around, draw_box, pen
from letterfield.drawing.sheet import Grid
from letterfield.drawing.tiles import Field, draw_loop, draw_stripe, draw_tile_letters
from letterfield.letraplay.squares import Square
from letterfield.paper.canvas import Canvas, below, columns, rows
from letterfield.paper.ink import BLACK, FINE, HAIRLINE, INK, TINT
from letterfield.paper.measures import MM, PT
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pages.grids import draw_axes, draw_board
from letterfield.paper.puzzles import MOST_WORDS, Puzzle
from letterfield.paper.typesetting import SMALLEST, Style, set_text

_KEYS_TO_A_PAGE = 4
_INDENT = 6.5 * MM
_MEANING, _PLACE = Style(8.5), Style(7.5)


def puzzle_pages(puzzles: Sequence[Puzzle], meanings: Mapping[str, str]) -> list[Page]:
    named = [(_("Puzzle {number}").format(number=number), puzzle) for number, puzzle in enumerate(puzzles, 1)]
    pages = [Page(name, partial(_draw_puzzle, name, puzzle, meanings)) for name, puzzle in named]
    for first in range(0, len(named), _KEYS_TO_A_PAGE):
        pages.append(Page(_("Key"), partial(_draw_keys, named[first : first + _KEYS_TO_A_PAGE]), Secrecy.ANSWERS))
    return pages


def _draw_puzzle(name: str, puzzle: Puzzle, meanings: Mapping[str, str], canvas: Canvas) -> None:
    canvas.head(name, ["WordSpot"], name="")
    canvas.introduce(
        _("Draw a loop round each word. Words run in a straight line: across, down or slanting, either way.")
    )
    count = len(puzzle.answers)
    down = math.ceil(count / 2)
    width = columns(canvas.room, 2)[0].width() - _INDENT
    tallest = max(set_text(meanings[word], _MEANING, width).height for word in puzzle.answers)
    words = canvas.take_bottom(8 * MM + down * (8.8 * MM + min(tallest, 7.2 * MM)), 8 * MM)
    draw_board(canvas, Field.fitting(puzzle.board.slots, canvas.room, 21 * MM), puzzle.board)
    words = canvas.section(words, ngettext("{count} word to find", "{count} words to find", count).format(count=count))
    cells = [cell for column in columns(below(words, MM), 2) for cell in rows(column, down)]
    for cell, (word, lines) in zip(cells, puzzle.answers.items(), strict=False):
        draw_box(canvas.painter, around(cell.topLeft() + QPointF(2.2, 2) * MM, 4 * MM), 0.8 * MM, None, FINE)
        text = cell.adjusted(_INDENT, 0, 0, -1.5 * MM)
        used = canvas.text(text.x(), text.y() + 3.3 * MM, word, Style(11).bold)
        if len(lines) > 1:
            times = ngettext("in {count} place", "in {count} places", len(lines)).format(count=len(lines))
            canvas.text(text.x() + used + 2 * MM, text.y() + 3.3 * MM, times, canvas.small)
        canvas.paragraph(below(text, 5.2 * MM), meanings[word], _MEANING)


def _draw_keys(puzzles: Sequence[tuple[str, Puzzle]], canvas: Canvas) -> None:
    canvas.head(_("Key"), ["WordSpot"], tag=_("For the teacher"))
    cells = [cell for row in rows(below(canvas.room, 2 * MM), 2, 4 * MM) for cell in columns(row, 2, 9 * MM)]
    for cell, (name, puzzle) in zip(cells, puzzles, strict=False):
        box = canvas.section(cell, name)
        side = min(box.width() - 5 * MM, box.height() - 30 * MM)
        _draw_solved(canvas, QRectF(box.x() + 5 * MM, box.y() + 3.5 * MM, side, side), puzzle)
        table = QRectF(box.x() + 5 * MM, box.y() + side + 6 * MM, box.width() - 5 * MM, 23 * MM)
        down = math.ceil(len(puzzle.answers) / 2)
        lines = [line for column in columns(table, 2, 3 * MM) for line in rows(column, MOST_WORDS // 2)[:down]]
        for line, (word, found) in zip(lines, puzzle.answers.items(), strict=False):
            used = set_text(word, _PLACE.bold).width + 1.5 * MM
            canvas.label(line, word, _PLACE.bold)
            places = ", ".join(f"{Square(*one.spots[0])}–{Square(*one.spots[-1])}" for one in found)
            if set_text(places, Style(SMALLEST)).width > line.width() - used:
                places = f"× {len(found)}"
            canvas.label(line.adjusted(used, 0, 0, 0), places, _PLACE)


def _draw_solved(canvas: Canvas, box: QRectF, puzzle: Puzzle) -> None:
    painter, board = canvas.painter, puzzle.board
    field = Field.fitting(board.slots, box, box.width())
    across = range(round(box.width() / field.pitch))
    draw_axes(canvas, Grid(field.origin, field.pitch), 7, across, across)
    ends = [(line.spots[0], line.spots[-1]) for lines in puzzle.answers.values() for line in lines]
    draw_box(painter, box, 1.5 * MM, None, HAIRLINE)
    for first, last in ends:
        draw_stripe(painter, field, first, last, TINT, width=0.72)
    for first, last in ends:
        draw_loop(painter, field, first, last, pen(BLACK, 0.6 * PT))
    for slot, index in board.slots.items():
        draw_tile_letters(painter, field.tile_box(slot), board.tiles[index], INK)
