"""One square of a SEARCH sheet: where its parts lie, and how it is drawn, small or large."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QGlyphRun, QPainter

from letterfield.drawing.fonts import Face
from letterfield.drawing.lettering import draw_run, set_capitals
from letterfield.drawing.shapes import draw_box, draw_cross, draw_path, inset, kept, pen
from letterfield.drawing.text import draw_capitals, text_width
from letterfield.drawing.theme import Theme
from letterfield.letraplay.marks import Marks
from letterfield.letraplay.moves import ANY_LETTER, CONSONANT, VOWEL, Question, in_group, is_letter
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.squares import Square
from letterfield.lexicon import Language

# A small square is laid out this many units wide, and scaled to its real size.
UNITS = 240


@dataclass(frozen=True)
class SquareState:
    """All that shows in one square."""

    name: str
    marks: Marks
    seat: int = 0
    found: bool = False
    start: bool = False
    shaded: bool = False
    pencilled_out: bool = False
    pencilled: frozenset[str] = frozenset()
    # A letter noted in pencil.
    guess: str = ""

    @classmethod
    def of(cls, square: Square, sheet: SearchSheet, seat: int, pencil: Pencil, shaded: bool = False) -> "SquareState":
        marks, guess = sheet[square], pencil.guesses.get(square, "")
        open_ = not marks.empty and not marks.letter
        return cls(
            str(square),
            marks,
            seat,
            found=sheet.found_at(square) is not None,
            start=square in sheet.starts,
            shaded=shaded,
            pencilled_out=open_ and square in pencil.squares,
            pencilled=pencil.letters_in(square) if open_ else frozenset(),
            guess=guess if open_ and guess in marks.standing else "",
        )


@dataclass(frozen=True, eq=False)
class Parts:
    """The area of each question. Letters come before the groups and classes that hold them."""

    language: Language
    areas: dict[Question, QRectF]
    coordinate: QRectF = field(default_factory=QRectF)
    letter_size: float = 33
    coordinate_size: float = 38
    # The centre of each group's number, if the groups are numbered.
    numbers: tuple[QPointF, ...] = ()
    lower_case: bool = False

    def written(self, letters: str) -> str:
        return letters.lower() if self.lower_case else letters

    def at(self, point: QPointF) -> Question | None:
        return next((question for question, area in self.areas.items() if area.contains(point)), None)

    def centre(self, letter: str) -> QPointF:
        return self.areas[is_letter(letter)].center()


def lay_out(language: Language, vowels: QRectF, rows: list[QRectF], label: float) -> dict[Question, QRectF]:
    """Lays out the letters and groups. Each row keeps `label` free at its left, for its number."""
    areas = {}
    height = vowels.height() / len(language.vowels)
    for index, vowel in enumerate(language.vowels):
        areas[is_letter(vowel)] = QRectF(vowels.x(), vowels.y() + index * height, vowels.width(), height)
    for row, group in zip(rows, language.groups, strict=True):
        width = (row.width() - label) / max(map(len, language.groups))
        for index, letter in enumerate(group):
            areas[is_letter(letter)] = QRectF(row.x() + label + index * width, row.y(), width, row.height())
    return areas | {in_group(number): row for number, row in enumerate(rows, 1)}


@cache
def small_parts(language: Language) -> Parts:
    """A small square's parts: vowels down the left, the coordinate between the groups, the box at the top right."""
    margin, count = 10, len(language.groups)
    height = (UNITS - 2 * margin) / (count + 1)
    vowels = QRectF(margin, margin, 38, UNITS - 2 * margin)
    left, width = vowels.right() + 3, UNITS - vowels.right() - 3 - margin
    rows = [QRectF(left, margin + (index + (index >= count // 2)) * height, width, height) for index in range(count)]
    box = QRectF(UNITS - margin - 22, margin + 6, 20, 2 * height - 22)
    classes = {VOWEL: vowels, CONSONANT: rows[0].united(rows[-1])}
    coordinate = QRectF(left, margin + count // 2 * height, width - 28, height)
    return Parts(language, {ANY_LETTER: box} | lay_out(language, vowels, rows, 0) | classes, coordinate)


@cache
def pencil_parts(language: Language, size: float, lower_case: bool = False) -> Parts:
    """A square's parts on paper: the groups close up to the top and bottom, to leave the middle free to write in."""
    margin, height, count = 9, size * 1.1, len(language.groups)
    vowels = QRectF(margin - 3, margin, 32, UNITS - 2 * margin)
    left, right = vowels.right() + 6 + size * 0.8, UNITS - margin + 3
    rows = [
        QRectF(left, margin + index * height, right - left, height).translated(
            0, (vowels.height() - count * height) * (index >= count // 2)
        )
        for index in range(count)
    ]
    areas = lay_out(language, vowels, rows, 0)
    lines = sorted([row.y() for row in rows] + [(UNITS - height) / 2])
    if len(lines) == len(language.vowels):
        areas |= {
            is_letter(vowel): QRectF(margin, y, vowels.width(), height)
            for vowel, y in zip(language.vowels, lines, strict=True)
        }
    # Letters keep their own widths, since a W would touch its neighbours in an even row.
    widths = {
        letter: text_width(letter.lower() if lower_case else letter, 1000, Face.BOLD) * size / 1000
        for letter in language.consonants
    }
    spacing = min((right - left - sum(map(widths.__getitem__, group))) / len(group) for group in language.groups)
    for row, group in zip(rows, language.groups, strict=True):
        x = left
        for letter in group:
            areas[is_letter(letter)] = QRectF(x, row.y(), widths[letter] + spacing, height)
            x += widths[letter] + spacing
    box = QRectF(right - 19, margin + 5, 16, 2 * height - 10)
    coordinate = QRectF(right - size * 1.9, (UNITS - height) / 2, size * 1.9, height)
    numbers = tuple(QPointF(left - size * 0.45, row.center().y()) for row in rows)
    return Parts(language, {ANY_LETTER: box} | areas | {VOWEL: vowels}, coordinate, size, size, numbers, lower_case)


def draw_square(
    painter: QPainter,
    box: QRectF,
    state: SquareState,
    language: Language,
    theme: Theme,
    lit: Question | None = None,
    *,
    parts: Parts | None = None,
    plain: bool = False,
) -> None:
    """Draws the square. With `plain`, one that is untouched has only its coordinate."""
    marks, colours = state.marks, theme.players[state.seat]
    whole = QRectF(0, 0, UNITS, UNITS)
    with kept(painter):
        painter.translate(box.topLeft())
        painter.scale(box.width() / UNITS, box.height() / UNITS)
        painter.fillRect(whole, background(state, theme))
        if marks.empty:
            draw_cross(painter, inset(whole, 80), pen(theme.faint, 8))
        elif marks.letter:
            ink = theme.on_solid if state.found else colours.solid
            draw_capitals(painter, whole.center(), parts.written(marks.letter) if parts else marks.letter, 132, ink)
            if state.start:
                draw_start_mark(painter, whole, ink)
        else:
            if state.guess:
                _draw_guess(painter, state, theme)
            elif plain and marks.untouched and not state.pencilled:
                draw_capitals(painter, whole.center(), state.name, 56, theme.muted, Face.PLAIN)
            else:
                _draw_parts(painter, state, parts or small_parts(language), theme, lit)
            if state.pencilled_out:
                draw_cross(painter, inset(whole, 46), pen(theme.pencil, 9))


def background(state: SquareState, theme: Theme) -> str:
    marks, colours = state.marks, theme.players[state.seat]
    if marks.letter:
        return colours.solid if state.found else colours.tint
    if marks.holds_letter:
        return theme.working
    return theme.empty if marks.empty or state.shaded else theme.card


def draw_start_mark(painter: QPainter, box: QRectF, colour: str) -> None:
    """Draws the mark that says a word begins here (L15)."""
    draw_path(painter, box, [(0.1, 0.3), (0.1, 0.1), (0.3, 0.1)], pen(colour, box.width() * 0.06))


def _draw_guess(painter: QPainter, state: SquareState, theme: Theme) -> None:
    """Draws a noted letter in place of the small ones, which the large square still shows."""
    draw_capitals(painter, QPointF(UNITS / 2, UNITS / 2 - 8), state.guess, 120, theme.pencil, Face.PLAIN)
    draw_capitals(painter, QPointF(UNITS / 2, UNITS - 30), state.name, 34, theme.muted, Face.PLAIN)


def _draw_parts(painter: QPainter, state: SquareState, parts: Parts, theme: Theme, lit: Question | None) -> None:
    working, solid = state.marks.holds_letter, theme.players[state.seat].solid
    if lit:
        draw_box(painter, parts.areas[lit], 10, theme.highlight)
    draw_box(painter, parts.areas[ANY_LETTER], 8, solid if working else None, None if working else pen(theme.faint, 3))
    draw_capitals(painter, parts.coordinate.center(), state.name, parts.coordinate_size, theme.muted)
    if parts.numbers:
        draw_run(painter, _numbers(parts), theme.muted)
    ink, face = (theme.ink, Face.BOLD) if working else (theme.faint, Face.PLAIN)
    draw_letters(painter, state, parts, theme, parts.letter_size, ink, face)


def draw_letters(
    painter: QPainter, state: SquareState, parts: Parts, theme: Theme, size: float, ink: str, face: Face
) -> None:
    """Draws every letter, with a stroke through each one that is out, or through its whole row."""
    language, standing = parts.language, state.marks.standing
    answered = language.alphabet.difference(standing)
    pencilled = state.pencilled - answered
    for letters, colour, weight in (
        (answered, theme.faint, Face.PLAIN),
        (pencilled, theme.pencil, face),
        (frozenset(standing) - pencilled, ink, face),
    ):
        if letters:
            draw_run(painter, _run(parts, letters, size, weight), colour)
    for out, colour in ((answered, theme.muted), (pencilled, theme.pencil)):
        if not out:
            continue
        painter.setPen(pen(colour, size * 0.095))
        for row in (language.vowels, *language.groups):
            if out.issuperset(row) and row != language.vowels:
                stroke = QLineF(parts.centre(row[0]), parts.centre(row[-1]))
                reach = QPointF(stroke.dx(), stroke.dy()) * (size * 0.48 / stroke.length())
                painter.drawLine(stroke.p1() - reach, stroke.p2() + reach)
                continue
            for letter in out.intersection(row):
                reach = QPointF(size * 0.48, -size * 0.14)
                painter.drawLine(parts.centre(letter) - reach, parts.centre(letter) + reach)


@lru_cache(maxsize=256)
def _run(parts: Parts, letters: frozenset[str], size: float, face: Face) -> QGlyphRun:
    ordered = "".join(letter for letter in parts.language.vowels + parts.language.consonants if letter in letters)
    return set_capitals(parts.written(ordered), map(parts.centre, ordered), size, face)


@cache
def _numbers(parts: Parts) -> QGlyphRun:
    digits = "".join(str(number) for number in range(1, len(parts.numbers) + 1))
    return set_capitals(digits, parts.numbers, parts.letter_size, Face.BOLD)
