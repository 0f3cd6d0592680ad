"""Puzzles, each with its words under it or on a page of their own, and then their keys."""

import math
import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from letterfield.core.i18n import _, ngettext, pgettext
from letterfield.drawing.shapes import draw_box, inset, pen
from letterfield.drawing.sheet import Grid
from letterfield.drawing.text import draw_capitals
from letterfield.drawing.tiles import Field, draw_loop, draw_stripe
from letterfield.letraplay.squares import Square
from letterfield.lexicon import Language
from letterfield.lexicon.entry import Entry
from letterfield.paper.canvas import Canvas, columns, room_on, rows
from letterfield.paper.ink import BLACK, FINE, HAIRLINE, TINT
from letterfield.paper.measures import MM, PT
from letterfield.paper.order import Order, Paper, Part, Work
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pages.grids import draw_axes
from letterfield.paper.pages.how_to_play import left_off_the_grid
from letterfield.paper.pages.word_table import Item, WordTable
from letterfield.paper.puzzles import Puzzle
from letterfield.paper.typesetting import SMALLEST, Style, set_text
from letterfield.wordspot.board import TILE_SIDE

_INTRODUCTION, _OVER_WORDS, _HEADING = 13 * MM, 6 * MM, 8 * MM
_FRAME = 2 * MM
_LARGEST_PITCH = 21 * MM
# A board that would be any smaller has its words on another page.
_SMALLEST_PITCH, _SMALLEST_LARGE_PITCH = 6.2 * MM, 13 * MM
_MOST_IN_A_SMALL_KEY = 12
# A to Z. The key to a wider board has only its loops.
_NAMED_COLUMNS = 26
_PLACE = Style(7.5)
# The line to write an answer on has room for so many letters at most.
_LONGEST_LINE = 12
_GAP_IN_A_CLUE = "____"


def puzzle_handouts(puzzles: Sequence[Puzzle], order: Order, paper: Paper) -> Work[list[list[Page]]]:
    """The chosen pages, grouped so that no puzzle shares a sheet with a key, or with a part of another."""
    named = [(_("Puzzle {number}").format(number=number), puzzle) for number, puzzle in enumerate(puzzles, 1)]
    handouts = []
    for name, puzzle in named if Part.SHEETS in order.parts else []:
        handouts.append(_puzzle_pages(name, puzzle, order, room_on(paper)))
        yield 1
    if all(len(pages) == 1 for pages in handouts):
        handouts = [[page for (page,) in handouts]]
    small = all(max(len(puzzle.answers), _side(puzzle)) <= _MOST_IN_A_SMALL_KEY for puzzle in puzzles)
    each = 4 if small else 2
    keys = [
        partial(_draw_keys, named[first : first + each], small, order.clues) for first in range(0, len(named), each)
    ]
    return [
        *handouts,
        [Page(pgettext("answers", "Key"), draw, Secrecy.ANSWERS) for draw in keys if Part.KEY in order.parts],
    ]


def _side(puzzle: Puzzle) -> int:
    return math.isqrt(len(puzzle.board.tiles)) * TILE_SIDE


def _puzzle_pages(name: str, puzzle: Puzzle, order: Order, room: QRectF) -> list[Page]:
    word, meaning = (Style(16).bold, Style(14)) if order.large else (Style(11).bold, Style(9.5 if order.clues else 8.5))
    items = [
        _item(number, puzzle.entries[letters], len(lines), order.clues, order.rules.language)
        for number, (letters, lines) in enumerate(puzzle.answers.items(), 1)
    ]
    table = WordTable(items, room.width(), word, meaning, boxes=not order.clues).compact()
    board = min(room.width(), _side(puzzle) * (_SMALLEST_LARGE_PITCH if order.large else _SMALLEST_PITCH))
    if _INTRODUCTION + board + _OVER_WORDS + _HEADING + table.height <= room.height():
        return [Page(name, partial(_draw_puzzle, name, puzzle, order, table))]
    lists = [partial(_draw_list, name, len(items), part) for part in table.split(room.height() - _HEADING)]
    return [Page(name, draw) for draw in (partial(_draw_puzzle, name, puzzle, order, None), *lists)]


def _item(number: int, entry: Entry, places: int, clues: bool, language: Language) -> Item:
    word, meaning, notes = entry.spelling, entry.meaning, []
    if clues and meaning:
        word = f"{number}  " + "__" * min(len(entry.letters), _LONGEST_LINE)
        count = len(entry.letters)
        notes.append(ngettext("({count} letter)", "({count} letters)", count).format(count=count))
        meaning = re.sub(rf"\b{re.escape(entry.spelling)}\b", _GAP_IN_A_CLUE, meaning, flags=re.IGNORECASE)
        meaning = re.sub(r"\w+", lambda at: _GAP_IN_A_CLUE if language.fold(at[0]) == entry.letters else at[0], meaning)
    elif clues:
        word = f"{number}  {word}"
    if places > 1:
        notes.append(ngettext("(in {count} place)", "(in {count} places)", places).format(count=places))
    return Item(word, " ".join(filter(None, (meaning, *notes))))


def _draw_puzzle(name: str, puzzle: Puzzle, order: Order, table: WordTable | None, canvas: Canvas) -> None:
    canvas.head(name, ["WordSpot"], name="")
    task = [
        _("Work out each word from its clue, and draw a loop round it.")
        if order.clues
        else _("Draw a loop round each word."),
        _("Words run in a straight line, to the right or down.")
        if order.forwards
        else _("Words run in a straight line: across, down or slanting, either way."),
    ]
    task += left_off_the_grid(puzzle.entries.values(), order.rules.language)
    if not table:
        task.append(_("The list is on the next page."))
    canvas.take(canvas.paragraph(canvas.room, " ".join(task)) + 3 * MM)
    side = min(canvas.room.width(), _side(puzzle) * _LARGEST_PITCH + 2 * _FRAME)
    side = min(side, canvas.room.height() - (_OVER_WORDS + _HEADING + table.height if table else 0))
    strip = canvas.take(side)
    frame = QRectF(strip.center().x() - side / 2, strip.y(), side, side)
    draw_box(canvas.painter, frame, 3 * MM, None, FINE)
    _draw_letters(canvas, Field.fitting(puzzle.board.slots, inset(frame, _FRAME), side), puzzle)
    if table:
        canvas.take(_OVER_WORDS)
        _draw_words(canvas, len(puzzle.answers), table)


def _draw_list(name: str, count: int, table: WordTable, canvas: Canvas) -> None:
    canvas.head(name, ["WordSpot"])
    _draw_words(canvas, count, table)


def _draw_words(canvas: Canvas, count: int, table: WordTable) -> None:
    canvas.section(
        canvas.take(_HEADING), ngettext("{count} word to find", "{count} words to find", count).format(count=count)
    )
    table.draw(canvas, canvas.room)


def _draw_letters(canvas: Canvas, field: Field, puzzle: Puzzle) -> None:
    """Draws the letters alone: the outlines of tiles would cut across the words."""
    for spot in puzzle.board:
        letter = canvas.letters(puzzle.board.letter(spot))
        draw_capitals(canvas.painter, field.centre(spot), letter, max(SMALLEST * PT, field.pitch * 0.55), BLACK)


def _draw_keys(puzzles: Sequence[tuple[str, Puzzle]], small: bool, numbered: bool, canvas: Canvas) -> None:
    canvas.head(pgettext("answers", "Key"), ["WordSpot"], tag=_("For the teacher"))
    halves = rows(inset(canvas.room, 0, 2 * MM), 2, 4 * MM)
    cells = [cell for half in halves for cell in columns(half, 2 if small else 1, 9 * MM)]
    for cell, (name, puzzle) in zip(cells, puzzles, strict=False):
        box = canvas.section(cell, name).adjusted(5 * MM, 3.5 * MM, 0, 0)
        side = min(box.width(), box.height() - 27 * MM) if small else box.height()
        _draw_solved(canvas, QRectF(box.x(), box.y(), side, side), puzzle)
        if small:
            table = QRectF(box.x(), box.y() + side + 2.5 * MM, box.width(), 23 * MM)
            down = math.ceil(len(puzzle.answers) / 2)
            lines = [
                line for half in columns(table, 2, 3 * MM) for line in rows(half, _MOST_IN_A_SMALL_KEY // 2)[:down]
            ]
        else:
            lines = rows(box.adjusted(side + 5 * MM, 0, 0, 0), max(len(puzzle.answers), 20))
        for number, (line, (letters, found)) in enumerate(zip(lines, puzzle.answers.items(), strict=False), 1):
            word = f"{number}  " * numbered + puzzle.entries[letters].spelling
            used = min(line.width() - 6 * MM, set_text(word, _PLACE.bold).width + 1.5 * MM)
            canvas.label(QRectF(line.x(), line.y(), used - MM, line.height()), word, _PLACE.bold)
            places = ", ".join(f"{Square(*one.spots[0])}–{Square(*one.spots[-1])}" for one in found)
            if _side(puzzle) > _NAMED_COLUMNS or set_text(places, Style(SMALLEST)).width > line.width() - used:
                places = f"× {len(found)}"
            canvas.label(line.adjusted(used, 0, 0, 0), places, _PLACE)


def _draw_solved(canvas: Canvas, box: QRectF, puzzle: Puzzle) -> None:
    painter, field, across = canvas.painter, Field.fitting(puzzle.board.slots, box, box.width()), range(_side(puzzle))
    if len(across) <= _NAMED_COLUMNS:
        draw_axes(canvas, Grid(field.origin, field.pitch), 7, across, across)
    ends = [(line.spots[0], line.spots[-1]) for lines in puzzle.answers.values() for line in lines]
    draw_box(painter, box, 1.5 * MM, None, HAIRLINE)
    for first, last in ends:
        draw_stripe(painter, field, first, last, TINT, width=0.72)
    for first, last in ends:
        draw_loop(painter, field, first, last, pen(BLACK, 0.6 * PT))
    _draw_letters(canvas, field, puzzle)
