"""The pages of one order, ready to be drawn on a printer, in a PDF or in a preview."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from letterfield.core.i18n import N_, _
from letterfield.drawing.shapes import kept
from letterfield.paper.canvas import Canvas, type_area
from letterfield.paper.measures import size_of
from letterfield.paper.order import Paper
from letterfield.paper.typesetting import SMALLEST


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
    # No type on the page is smaller, in points.
    smallest: float = SMALLEST


BLANK_BACK = Page(N_("Blank back"), lambda _canvas: None)


@dataclass(frozen=True)
class Pack:
    pages: Sequence[Page]
    paper: Paper
    title: str = ""
    large: bool = False
    # Printed at the foot, so that a key can be matched to its cards, and a lost page made again.
    seed: int | None = None
    warnings: Sequence[str] = ()
    lower_case: bool = False
    # Whether it is safe to print the whole pack on both sides of the paper.
    two_sided: bool = False

    def size(self, index: int) -> QSizeF:
        return size_of(self.paper, landscape=self.pages[index].landscape)

    def draw(self, painter: QPainter, index: int) -> None:
        page = self.pages[index]
        if page is BLANK_BACK:
            return
        with kept(painter):
            canvas = Canvas(
                painter, type_area(self.size(index)), self.title, self.large, self.lower_case, page.smallest
            )
            seed = "" if self.seed is None else "  ·  " + _("Seed {seed}").format(seed=self.seed)
            canvas.foot("Letterfield" + seed, f"{index + 1} / {len(self.pages)}")
            page.draw(canvas)


def with_blank_backs(handouts: Iterable[Sequence[Page]]) -> list[Page]:
    """The pages in one run, in which each handout starts on the front of a sheet."""
    pages: list[Page] = []
    for handout in filter(None, handouts):
        pages += [*[BLANK_BACK] * (len(pages) % 2), *handout]
    return pages
