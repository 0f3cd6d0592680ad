"""Plain text for paper: set on baselines, made smaller when it is too long, and cut short only as a last resort."""

from dataclasses import dataclass, replace
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption

from letterfield.drawing.fonts import Face, font
from letterfield.drawing.text import shortened
from letterfield.paper.ink import BLACK
from letterfield.paper.measures import PT

SMALLEST = 6
ENDLESS = 1e6
_LEADING = 1.36
_CAPITALS = 0.7
_SHORTEST_LAST_LINE = 0.13
_MOST_CHARACTERS = 3000
# So many lines of the smallest type may spill over a box rather than be cut.
_SPILLED_LINES = 4
LINE_BREAK = "\u2028"


@dataclass(frozen=True)
class Style:
    points: float
    face: Face = Face.PLAIN

    @property
    def leading(self) -> float:
        return self.points * PT * _LEADING

    @property
    def capitals(self) -> float:
        return self.points * PT * _CAPITALS

    @property
    def bold(self) -> "Style":
        return replace(self, face=Face.BOLD)


@dataclass(frozen=True)
class Block:
    """Set text. It reaches from the top of its first line's capitals to the foot of its last line's descenders."""

    layout: QTextLayout
    style: Style

    @property
    def width(self) -> float:
        return max(self.layout.lineAt(line).naturalTextWidth() for line in range(self.layout.lineCount()))

    @property
    def height(self) -> float:
        return (self.layout.lineCount() - 1) * self.style.leading + self.style.points * PT

    def draw(self, painter: QPainter, x: float, baseline: float) -> None:
        painter.setPen(QColor(BLACK))
        self.layout.draw(painter, QPointF(x, baseline))


def set_text(text: str, style: Style, width: float = ENDLESS) -> Block:
    return _set(shortened(text, _MOST_CHARACTERS), style, width)


@lru_cache(maxsize=512)
def _set(text: str, style: Style, width: float) -> Block:
    chosen = QFont(font(style.points * PT, style.face))
    # WORKAROUND (Qt 6): ligatures and alternate shapes get no character in the PDF, so they are copied as rubbish.
    for feature in ("liga", "clig", "calt", "rvrn"):
        chosen.setFeature(QFont.Tag(feature), 0)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    option.setUseDesignMetrics(True)
    layout = QTextLayout(text, chosen)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, line.lineNumber() * style.leading - line.ascent()))
    layout.endLayout()
    return Block(layout, style)


def set_paragraph(text: str, style: Style, width: float) -> Block:
    """Sets a paragraph: a little narrower, if that keeps a word from standing alone on the last line."""
    block = set_text(text, style, width)
    lines = block.layout.lineCount()
    if lines > 1 and block.layout.lineAt(lines - 1).naturalTextWidth() < width * _SHORTEST_LAST_LINE:
        narrower = set_text(text, style, width * (1 - _SHORTEST_LAST_LINE))
        return narrower if narrower.layout.lineCount() == lines else block
    return block


def set_to_fit(text: str, style: Style, width: float, height: float = 0, smallest: float = SMALLEST) -> Block:
    """Sets the text in smaller type until it fits the height or, without a height, one line."""
    text = shortened(text, _MOST_CHARACTERS)
    block = set_paragraph(text, style, width)
    while block.layout.lineCount() > 1 and block.height > height and style.points > smallest:
        style = replace(style, points=max(smallest, style.points - 0.5))
        block = set_paragraph(text, style, width)
    lines = max(_SPILLED_LINES, int(height / style.leading) + 1)
    if block.layout.lineCount() > lines:
        last = block.layout.lineAt(lines - 1)
        # Qt counts in UTF-16.
        kept = text.encode("utf-16-le", "replace")[: 2 * (last.textStart() + last.textLength() // 2)]
        return set_text(kept.decode("utf-16-le", "ignore") + "…", style, width)
    return block
