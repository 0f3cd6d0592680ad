"""The pages of one order, ready to be drawn on a printer, in a PDF or in a preview."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from letterfield.core.i18n import _
from letterfield.drawing.shapes import inset, kept
from letterfield.paper.canvas import Canvas
from letterfield.paper.measures import MARGIN, MM, size_of
from letterfield.paper.order import Paper


class Secrecy(Enum):
    PUBLIC = auto()
    # Cards and keys: the teacher may look, but perhaps not with the class watching.
    ANSWERS = auto()
    # A player's own, in a game that is under way.
    SECRET = auto()


@dataclass(frozen=True)
class Page:
    # What the page is, which gives nothing away.
    name: str
    draw: Callable[[Canvas], None]
    secrecy: Secrecy = Secrecy.PUBLIC
    landscape: bool = False


@dataclass(frozen=True)
class Pack:
    pages: Sequence[Page]
    paper: Paper
    title: str = ""
    large: bool = False
    # Printed at the foot, so that a key can be matched to its cards, and a lost page made again.
    seed: int | None = None
    warnings: Sequence[str] = ()

    def size(self, index: int) -> QSizeF:
        return size_of(self.paper, landscape=self.pages[index].landscape)

    def draw(self, painter: QPainter, index: int) -> None:
        with kept(painter):
            canvas = Canvas(painter, type_area(self.size(index)), self.title, self.large)
            seed = "" if self.seed is None else "  ·  " + _("Seed {seed}").format(seed=self.seed)
            canvas.foot("Letterfield" + seed, f"{index + 1} / {len(self.pages)}")
            self.pages[index].draw(canvas)


def type_area(size: QSizeF) -> QRectF:
    """The area to draw in: a little inside the margins, because a stroke reaches beyond the shape it outlines."""
    return inset(QRectF(QPointF(), size), MARGIN + 0.3 * MM)
