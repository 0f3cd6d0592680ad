"""The selected square, repeated large."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_box, draw_cross, inset, painting, pen
from letterfield.drawing.square import Parts, SquareState, background, draw_letters, draw_start_mark, lay_out
from letterfield.drawing.text import CENTRE, draw_capitals, draw_text
from letterfield.letraplay.marks import Marks
from letterfield.letraplay.moves import ANY_LETTER, CONSONANT, VOWEL, Question, Rung, in_group
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.lexicon import Language
from letterfield.ui.kit.boxes import Pane
from letterfield.ui.kit.look import Look
from letterfield.ui.letraplay.controls import Searcher


class LargeSquare(Pane):
    def __init__(self, look: Look, language: Language, searcher: Searcher) -> None:
        super().__init__(look)
        self.language, self.searcher = language, searcher
        self.square, self.state = SQUARES[0], SquareState("", Marks.blank(language))
        self._lit: Question | None = None
        self.setMouseTracking(True)
        self.setAccessibleName(_("The selected square"))

    def show_square(self, square: Square, state: SquareState) -> None:
        self.square, self.state = square, state
        self.update()

    def light(self, lit: Question | None) -> None:
        if lit != self._lit:
            self._lit = lit
            self.setCursor(Qt.CursorShape.PointingHandCursor if lit else Qt.CursorShape.ArrowCursor)
            self.update()

    @property
    def parts(self) -> Parts:
        return _large_parts(self.language, self.width(), self.height(), self.look.scale)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        part = self.parts.at(event.position())
        self.searcher.point_at(self.square if part else None, part)

    def leaveEvent(self, event: QEvent) -> None:
        self.searcher.point_at(None, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        part = self.parts.at(event.position())
        if part and event.button() == Qt.MouseButton.LeftButton:
            self.searcher.press(self.square, part)
        elif part and event.button() == Qt.MouseButton.RightButton:
            self.searcher.pencil_in(self.square, part)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self.state.marks.empty or self.state.marks.letter:
                self._paint_settled(painter)
            else:
                self._paint_open(painter)

    def _paint_settled(self, painter: QPainter) -> None:
        state, theme = self.state, self.look.theme
        box = around(self.box.center(), min(self.width(), self.height()) * 0.88)
        draw_box(painter, box, box.width() * 0.08, background(state, theme))
        if state.marks.letter:
            ink = theme.on_solid if state.found else theme.players[state.seat].solid
            draw_capitals(painter, box.center(), state.marks.letter, box.width() * 0.6, ink)
            if state.start:
                draw_start_mark(painter, inset(box, box.width() * 0.02), ink)
        else:
            draw_cross(painter, inset(box, box.width() * 0.33), pen(theme.faint, box.width() * 0.035))

    def _paint_open(self, painter: QPainter) -> None:
        state, parts, theme, scale = self.state, self.parts, self.look.theme, self.look.scale
        colours, questions = theme.players[state.seat], state.marks.questions(self.language)
        for question in dict.fromkeys([*questions, *([self._lit] if self._lit else [])]):
            lit = question == self._lit
            area = inset(parts.areas[question], 1.5 * scale)
            draw_box(
                painter,
                area,
                8 * scale,
                theme.highlight if lit else colours.tint,
                pen(colours.solid, 1.4 * scale) if lit else None,
            )
        self._paint_bar(painter, parts.areas[ANY_LETTER])
        first_row = parts.areas[in_group(1)]
        for question, name in ((VOWEL, _("Vowel")), (CONSONANT, _("Consonant"))):
            area = parts.areas[question]
            head = QRectF(area.x(), area.y() + 2 * scale, area.width(), first_row.y() - area.y())
            open_ = question in questions
            name = _("{kind}?").format(kind=name) if open_ else name
            draw_text(
                painter,
                head,
                name,
                13 * scale,
                colours.solid if open_ else theme.muted,
                Face.BOLD if open_ else Face.PLAIN,
                CENTRE,
            )
        for question, area in parts.areas.items():
            if question.rung is Rung.GROUP:
                colour = colours.solid if question in questions else theme.muted
                draw_capitals(
                    painter,
                    QPointF(area.x() + area.width() * 0.07, area.center().y()),
                    question.about,
                    13 * scale,
                    colour,
                )
        if state.guess:
            ring = around(parts.centre(state.guess), 30 * scale)
            draw_box(painter, ring, ring.width(), None, pen(theme.pencil, 2.5 * scale))
        ink, face = (theme.ink, Face.BOLD) if state.marks.holds_letter else (theme.muted, Face.PLAIN)
        draw_letters(painter, state, parts, theme, min(21 * scale, first_row.height() * 0.55), ink, face)
        if state.pencilled_out:
            draw_cross(
                painter,
                inset(parts.areas[VOWEL].united(parts.areas[CONSONANT]), 24 * scale),
                pen(theme.pencil, 3 * scale),
            )

    def _paint_bar(self, painter: QPainter, bar: QRectF) -> None:
        theme, scale, known = self.look.theme, self.look.scale, self.state.marks.holds_letter
        solid = theme.players[self.state.seat].solid
        small_box = QRectF(bar.right() - 24 * scale, bar.center().y() - 10 * scale, 10 * scale, 20 * scale)
        draw_box(painter, small_box, 3 * scale, solid if known else theme.card, pen(solid, 1.2 * scale))
        if known:
            draw_text(painter, inset(bar, 30 * scale, 0), _("There is a letter"), 13 * scale, theme.muted, align=CENTRE)
        else:
            draw_text(painter, inset(bar, 30 * scale, 0), _("Is there a letter?"), 15 * scale, solid, Face.BOLD, CENTRE)


@lru_cache(maxsize=4)
def _large_parts(language: Language, width: int, whole_height: int, scale: float) -> Parts:
    """Lays out the parts: the small box as a bar along the top, and a heading for each class, to point at."""
    box, groups = QRectF(0, 0, width, whole_height), len(language.groups)
    bar = QRectF(0, 0, box.width(), box.height() * 0.16)
    top, head = bar.bottom() + 3 * scale, box.height() * 0.11
    vowels = QRectF(0, top, box.width() * 0.21, box.bottom() - top)
    consonants = QRectF(QPointF(vowels.right() + 4 * scale, top), box.bottomRight())
    height = (consonants.height() - head) / groups
    rows = [QRectF(consonants.x(), top + head + row * height, consonants.width(), height) for row in range(groups)]
    inner = [row.adjusted(0, 0, -6 * scale, 0) for row in rows]
    letters = lay_out(language, vowels.adjusted(0, head, 0, 0), inner, consonants.width() * 0.1)
    letters |= {in_group(number): row for number, row in enumerate(rows, 1)}
    return Parts(language, {ANY_LETTER: bar} | letters | {VOWEL: vowels, CONSONANT: consonants})
