"""The pictures of Progress. Each also says in words what it shows, for a screen reader."""

import math
from collections.abc import Mapping, Sequence
from itertools import islice

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from letterfield.core.i18n import _
from letterfield.core.strength import STEPS
from letterfield.core.text import excerpt, printable
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_badge, draw_box, inset, painting, pen
from letterfield.drawing.text import CENTRE, LEFT, RIGHT, draw_text, text_width
from letterfield.play.progress import Point, Tally
from letterfield.ui.game.phrases import date_in_words
from letterfield.ui.kit.boxes import Pane, Policy
from letterfield.ui.kit.look import Look
from letterfield.ui.progress import phrases

MOST_POINTS = 40
_GRID_LINES = 4
_MOST_RIVALS = 5


class Picture(Pane):
    """Draws itself in the colour of a `seat`, or else says why it is empty. Tab stops on it, so that it is read out."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._seat, self._empty = 0, ""
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _describe(self, seat: int, sentences: Sequence[str], if_empty: str = "") -> None:
        self._seat, self._empty = seat, "" if sentences else if_empty
        self.setAccessibleDescription(" ".join(sentences) or if_empty)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale = self.look.theme, self.look.scale
        with painting(self) as painter:
            if self._empty:
                draw_box(painter, self.box, 10 * scale, theme.empty)
                draw_text(
                    painter, inset(self.box, 36 * scale), self._empty, self.look.pixels(15), theme.muted, align=CENTRE
                )
            else:
                self._draw(painter, inset(self.box, 4 * scale))
            if self.hasFocus() and self.look.keyboard_in_use:
                draw_box(painter, inset(self.box, scale), 10 * scale, None, pen(theme.ink, 2 * scale))

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    @property
    def _solid(self) -> str:
        return self.look.theme.players[self._seat].solid

    @property
    def _line(self) -> float:
        """The height of a line of small text."""
        return self.look.pixels(12) * 1.5

    def _note(self, painter: QPainter, box: QRectF, text: str, align: Qt.AlignmentFlag) -> None:
        draw_text(painter, box, text, self.look.pixels(12), self.look.theme.muted, align=align)


class SoloChart(Picture):
    """Misses or turns over time, as a line, with par dashed beside it."""

    _points: Sequence[Point] = ()

    def show_points(self, seat: int, points: Sequence[Point]) -> None:
        self._points = points
        empty = _("Solo games and daily puzzles are drawn here, against par.")
        self._describe(seat, [phrases.point_in_words(point) for point in reversed(points)], empty)

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        theme, scale, line, points = self.look.theme, self.look.scale, self._line, self._points
        unit = math.ceil(max(1, *(max(point.score, point.par or 0) for point in points)) / _GRID_LINES)
        plot = box.adjusted(line * 1.7, line / 2, 0, -line - 6 * scale)
        for number in range(_GRID_LINES + 1):
            y = plot.bottom() - plot.height() * number / _GRID_LINES
            painter.setPen(pen(theme.line, scale))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            self._note(painter, QRectF(box.x(), y - line / 2, line * 1.4, line), str(number * unit), RIGHT)

        def at(index: int, value: float) -> QPointF:
            x = plot.left() + plot.width() * (index + 0.5) / len(points)
            return QPointF(x, plot.bottom() - plot.height() * value / (unit * _GRID_LINES))

        pars = [at(index, point.par) for index, point in enumerate(points) if point.par is not None]
        scores = [at(index, point.score) for index, point in enumerate(points)]
        self._series(painter, pars, par=True)
        self._series(painter, scores, par=False)
        foot = QRectF(plot.left(), box.bottom() - line, plot.width(), line)
        if points[0].date != points[-1].date:
            self._note(painter, foot, date_in_words(points[0].date), LEFT)
        self._note(painter, foot, date_in_words(points[-1].date), RIGHT)
        self._key(painter, foot)

    def _series(self, painter: QPainter, places: list[QPointF], *, par: bool) -> None:
        theme, scale = self.look.theme, self.look.scale
        painter.setPen(pen(theme.muted, 1.4 * scale, Qt.PenStyle.DashLine) if par else pen(self._solid, 2.4 * scale))
        painter.drawPolyline(places)
        for place in places:
            if par:
                draw_badge(painter, around(place, 6 * scale), 0, theme.card, pen(theme.muted, 1.4 * scale))
            else:
                draw_badge(painter, around(place, 8 * scale), self._seat, self._solid)

    def _key(self, painter: QPainter, foot: QRectF) -> None:
        scale, labels = self.look.scale, ((_("You"), False), (_("Par"), True))
        widths = [text_width(label, self.look.pixels(12)) + 16 * scale for label, _par in labels]
        x, y = foot.center().x() - sum(widths) / 2 - 24 * scale, foot.center().y()
        for (label, par), width in zip(labels, widths, strict=True):
            self._series(painter, [QPointF(x, y), QPointF(x + 20 * scale, y)], par=par)
            self._note(painter, QRectF(x + 29 * scale, foot.y(), width, foot.height()), label, LEFT)
            x += width + 32 * scale


class Stairs(Picture):
    """The twelve steps, filled up to the one reached, with the games won at each."""

    _reached, _tallies = STEPS[0], dict[int, Tally]()

    def show_steps(self, seat: int, reached: int, tallies: dict[int, Tally]) -> None:
        self._reached, self._tallies = reached, tallies
        steps = [
            _("Step {step}: won {won} of {played}.").format(step=step, won=tally.won, played=tally.played)
            for step, tally in tallies.items()
        ]
        self._describe(seat, [phrases.step_in_words(reached), *steps])

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        theme, scale, line = self.look.theme, self.look.scale, self._line
        width, lowest = box.width() / len(STEPS), line * 1.5
        rise = (box.height() - line * 2 - lowest) / (len(STEPS) - 1)
        for index, step in enumerate(STEPS):
            height = lowest + rise * index
            stair = QRectF(box.x() + index * width, box.bottom() - line - height, width, height)
            here, below = step == self._reached, step < self._reached
            fill = self._solid if here else theme.players[self._seat].tint if below else theme.empty
            edge = pen(self._solid if here or below else theme.line, scale)
            draw_box(painter, inset(stair, 2 * scale, 0), 6 * scale, fill, edge)
            number, ink = QRectF(stair.x(), stair.y(), width, lowest), theme.on_solid if here else theme.ink
            draw_text(painter, number, str(step), self.look.pixels(14), ink, Face.BOLD, CENTRE)
            if tally := self._tallies.get(step):
                above = QRectF(stair.x(), stair.y() - line, width, line)
                self._note(painter, above, f"{tally.won}/{tally.played}", CENTRE)
            if name := _(phrases.STEP_NAMES.get(step, "")):
                under = QRectF(stair.center().x() - width, stair.bottom(), width * 2, line)
                under.moveRight(min(under.right(), self.box.right()))
                self._note(painter, under, name, RIGHT if step == STEPS[-1] else CENTRE)


class Rivals(Picture):
    """A bar for each of the people most played against: wins, then draws, then losses."""

    _tallies: Mapping[str, Tally] = dict[str, Tally]()

    @property
    def has_draws(self) -> bool:
        return any(tally.drawn for tally in self._tallies.values())

    def show_tallies(self, seat: int, tallies: Mapping[str, Tally]) -> None:
        self._tallies = tallies
        text = _("Against {name}: won {won}, drawn {drawn}, lost {lost}.")
        sentences = [text.format(name=printable(name), **tally._asdict()) for name, tally in tallies.items()]
        self._describe(seat, sentences, _("Play against another person, and your score is kept here."))

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        theme, scale, size = self.look.theme, self.look.scale, self.look.pixels(14)
        height = box.height() / _MOST_RIVALS
        for index, (name, tally) in enumerate(islice(self._tallies.items(), _MOST_RIVALS)):
            strip = QRectF(box.x(), box.y() + index * height, box.width(), height)
            draw_text(painter, strip.adjusted(0, 0, -box.width() * 0.74, 0), excerpt(name, 16), size, theme.ink)
            score = strip.adjusted(box.width() * 0.76, 0, 0, 0)
            counts = tally if self.has_draws else (tally.won, tally.lost)
            draw_text(painter, score, " – ".join(map(str, counts)), size, theme.ink, Face.BOLD, RIGHT)
            bar = inset(strip.adjusted(box.width() * 0.28, 0, -box.width() * 0.25, 0), 0, height * 0.24)
            for games, fill in ((tally.played, theme.empty), (tally.won + tally.drawn, theme.faint)):
                self._bar(painter, bar, games / max(1, tally.played), fill)
            self._bar(painter, bar, tally.won / max(1, tally.played), self._solid)
            draw_box(painter, bar, 5 * scale, None, pen(theme.border, scale))

    def _bar(self, painter: QPainter, bar: QRectF, share: float, fill: str) -> None:
        if share:
            draw_box(painter, QRectF(bar.x(), bar.y(), bar.width() * share, bar.height()), 5 * self.look.scale, fill)
