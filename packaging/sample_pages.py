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
from letterfield.storage.lists.reader import read_list

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
WORDS = read_list("island\nharbour\nanchor\nwhale\ncoral\nsailor\ntide\nshell\nwave\ncrab\nseaweed\nbeach").word_list
PHONICS = read_list("ship\nshop\nfish\ndish\nshed\nshell").word_list
LESSON = Order(Kind.CLASS, Paper.A4, 28, seed=3, quick=True, title="At the seaside", words=WORDS)
PAGES = {
    "class": [(LESSON, 2), (LESSON, 3)],
    "more": [
        (replace(LESSON, junior=True, lower_case=True, title="The sound sh", words=PHONICS), 2),
        (LESSON, 0),
        (replace(LESSON, kind=Kind.PUZZLES, count=4, forwards=True), 0),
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
