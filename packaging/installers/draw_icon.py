"""Draws resources/icons/. Run it with the Python of .venv."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from letterfield.drawing.shapes import around, draw_box, draw_raised
from letterfield.drawing.text import draw_capitals
from letterfield.drawing.theme import PAPER

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "icons"
SIZES = (16, 32, 48, 64, 128, 256, 512)
SIDE = 1024
SMALLEST_WITH_LETTERS = 32


def draw(lettered: bool) -> QImage:
    """One WordSpot tile that spells WORD, with a token of each player on it."""
    image = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    draw_raised(painter, QRectF(40, 32, 944, 960), 190, PAPER.tile, PAPER.tile_edge, 48)
    first, second = (player.solid for player in PAPER.players)
    centres = [QPointF(x, y) for y in (292, 684) for x in (312, 712)]
    draw_box(painter, around(centres[0], 410), 205, QColor(first))
    draw_box(painter, around(centres[3], 370), 76, QColor(second))
    if lettered:
        inks = (PAPER.on_solid, PAPER.tile_ink, PAPER.tile_ink, PAPER.on_solid)
        for centre, letter, ink in zip(centres, "WORD", inks, strict=True):
            draw_capitals(painter, centre, letter, 290, ink)
    painter.end()
    return image


def main() -> None:
    QGuiApplication(["draw_icon", "-platform", "offscreen"])
    for size in SIZES:
        image = draw(size >= SMALLEST_WITH_LETTERS)
        small = image.scaled(size, size, mode=Qt.TransformationMode.SmoothTransformation)
        small.save(str(FOLDER / ("letterfield.png" if size == 256 else f"letterfield-{size}.png")))


if __name__ == "__main__":
    main()
