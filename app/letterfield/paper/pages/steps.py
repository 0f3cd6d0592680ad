"""The layout of a page of rules: steps one under the other, each with its diagram."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from letterfield.paper.canvas import Canvas, below
from letterfield.paper.measures import MM
from letterfield.paper.typesetting import ENDLESS, Style, set_text

_TEXT_SHARE = 0.6
_BETWEEN_PARAGRAPHS = 3.2 * MM
_OVER_DIAGRAM = 4 * MM
_HEADING = 6.4 * MM

Diagram = Callable[[Canvas, QRectF], None]


@dataclass(frozen=True)
class Step:
    heading: str
    paragraphs: Sequence[str]
    beside: Diagram | None = None
    # The least height that the diagram beside the text needs.
    least: float = 0
    # A diagram of the page's full width, and its height.
    under: tuple[Diagram, float] | None = None


def draw_steps(canvas: Canvas, steps: Sequence[Step]) -> None:
    """Draws the steps in the largest type that fits, and shares out the spare room between them."""
    canvas.take(3 * MM)
    for points in (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7):
        style = Style(points)
        heights = [_height(step, style, canvas.room.width()) for step in steps]
        gap = (canvas.room.height() - sum(heights)) / (len(steps) - 0.5)
        if gap >= 5.5 * MM:
            break
    for step, height in zip(steps, heights, strict=True):
        box = canvas.section(canvas.take(height), step.heading)
        canvas.take(gap)
        if step.under:
            diagram, tall = step.under
            diagram(canvas, below(box, box.height() - tall))
            box.adjust(0, 0, 0, -tall - _OVER_DIAGRAM)
        text = QRectF(box.x(), box.y(), _text_width(step, box.width()), ENDLESS)
        if step.beside:
            step.beside(canvas, box.adjusted(text.width() + 7 * MM, 0, 0, 0))
        for paragraph in step.paragraphs:
            text = below(text, canvas.paragraph(text, paragraph, style) + _BETWEEN_PARAGRAPHS)


def draw_caption(canvas: Canvas, box: QRectF, text: str) -> QRectF:
    """Draws a caption at the foot of the box. Returns the room over it."""
    block = set_text(text, canvas.small, box.width())
    block.draw(canvas.painter, box.center().x() - block.width / 2, box.bottom() - block.height + canvas.small.capitals)
    return box.adjusted(0, 0, 0, -block.height - 2 * MM)


def _text_width(step: Step, width: float) -> float:
    return width * (_TEXT_SHARE if step.beside else 1)


def _height(step: Step, style: Style, width: float) -> float:
    text = sum(set_text(one, style, _text_width(step, width)).height + _BETWEEN_PARAGRAPHS for one in step.paragraphs)
    return _HEADING + max(text - _BETWEEN_PARAGRAPHS, step.least) + (_OVER_DIAGRAM + step.under[1] if step.under else 0)
