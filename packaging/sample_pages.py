"""Makes docs/pictures/print-*.png from real PDFs: python packaging/sample_pages.py (needs the `test` extra)."""

import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pypdfium2  # type: ignore[import-untyped]
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from letterfield.paper.order import Kind, Order, Paper
from letterfield.paper.output import write_pdf
from letterfield.storage.word_list import WordList

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
WORDS = "island harbour anchor whale coral sailor tide shell wave crab seaweed beach"
LESSON = Order(
    Kind.CLASS, Paper.A4, 4, seed=3, title="At the seaside", words=WordList(dict.fromkeys(WORDS.upper().split(), ""))
)
PAGES = {
    "class": [(replace(LESSON, quick=True), 1), (replace(LESSON, quick=True), 2)],
    "more": [
        (replace(LESSON, kind=Kind.PUZZLES), 0),
        (Order(Kind.RULES, Paper.A4), 0),
        (Order(Kind.WORDSPOT, Paper.A4), 0),
    ],
}
OVERSAMPLING = 4
WIDTH, GAP, DESK = 1600, 24, 0xDDDDDD


def render(order: Order, index: int, width: int) -> QImage:
    with tempfile.TemporaryDirectory() as folder:
        write_pdf(order, Path(folder, "pages.pdf"))
        with closing(pypdfium2.PdfDocument(Path(folder, "pages.pdf"))) as document:
            page = document[index]
            bitmap = page.render(scale=OVERSAMPLING * width / page.get_width(), grayscale=True)
            data = bytes(bitmap.buffer)
            image = QImage(data, bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_Grayscale8)
            return image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


def main() -> None:
    for name, pages in PAGES.items():
        step = (WIDTH - GAP) // len(pages)
        images = [render(order, index, step - GAP) for order, index in pages]
        picture = QImage(WIDTH, images[0].height() + 2 * GAP, QImage.Format.Format_RGB32)
        picture.fill(DESK)
        with QPainter(picture) as painter:
            for place, image in enumerate(images):
                painter.drawImage(GAP + place * step, GAP, image)
        picture.convertToFormat(QImage.Format.Format_Grayscale8).save(str(PICTURES / f"print-{name}.png"))


if __name__ == "__main__":
    main()
