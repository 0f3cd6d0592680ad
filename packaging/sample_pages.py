"""Makes docs/pictures/print-*.png from real PDFs: python packaging/sample_pages.py (needs the `test` extra).

With --all FOLDER it makes a picture of every kind of page instead, in any pages' language and any words' language.
"""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pypdfium2  # type: ignore[import-untyped]
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from letterfield.core.chance import Chance
from letterfield.core.i18n import set_language
from letterfield.letraplay.computer.hiding import hide
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, Language
from letterfield.paper.order import Kind, Order, Paper, Part
from letterfield.paper.output import write_pdf
from letterfield.storage.lists.reader import read_list
from letterfield.storage.record import AnyGame, Record, default_players
from letterfield.wordspot import rules as wordspot_rules
from letterfield.wordspot.dealing import deal_game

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
PAGE_WIDTH = 900


def every_kind(language: Language) -> Iterator[tuple[str, Order, list[int]]]:
    """Orders that hold every kind of page between them, each with its name and the pages that are new."""
    order, rules = Order(Kind.RULES, Paper.A4, seed=3, language=language, single_sided=True), Rules(language=language)
    lesson, puzzles = replace(order, kind=Kind.CLASS, count=3), replace(order, kind=Kind.PUZZLES)
    letraplay: AnyGame = Letraplay.start(rules, (hide(rules, 6, 1), hide(rules, 6, 2)), 0)
    wordspot: AnyGame = deal_game(wordspot_rules.Rules(language=language), Chance(1))
    yield "rules", order, [0, 1]
    yield "letraplay", replace(order, kind=Kind.LETRAPLAY, level=2), [0, 1]
    yield "letraplay-large", replace(order, kind=Kind.LETRAPLAY, large=True, quick=True), [0, 1, 2]
    yield "wordspot", replace(order, kind=Kind.WORDSPOT), [0, 2, 3]
    yield "class", lesson, [0, 1, 2, 3, -1]
    yield "class-large", replace(lesson, large=True, quick=True, pupils=frozenset({"1A"})), [0, 1, 2, 3]
    yield "junior", replace(lesson, junior=True, lower_case=True, parts=frozenset({Part.PLAN, Part.SHEETS})), [0, 1]
    yield "puzzles", puzzles, [0, -1]
    yield "clues", replace(puzzles, count=1, clues=True, lower_case=True), [0]
    yield "game-letraplay", replace(order, kind=Kind.GAME, record=Record(letraplay, default_players(2))), [0, 2]
    yield "game-wordspot", replace(order, kind=Kind.GAME, record=Record(wordspot, default_players(2))), [0, 1, -1]


def render(order: Order, indices: list[int], width: int) -> Iterator[QImage]:
    with tempfile.TemporaryDirectory() as folder:
        write_pdf(order, Path(folder, "pages.pdf"))
        with closing(pypdfium2.PdfDocument(Path(folder, "pages.pdf"))) as document:
            for index in indices:
                page = document[index % len(document)]
                bitmap = page.render(scale=OVERSAMPLING * width / page.get_width(), grayscale=True)
                data = bytes(bitmap.buffer)
                image = QImage(data, bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_Grayscale8)
                yield image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


def save_all(folder: Path, language: Language, paper: Paper) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, order, indices in every_kind(language):
        for number, image in enumerate(render(replace(order, paper=paper), indices, PAGE_WIDTH), 1):
            image.save(str(folder / f"{name}-{number}.png"))


def save_for_the_manual() -> None:
    for name, pages in PAGES.items():
        step = (WIDTH - GAP) // len(pages)
        images = [image for order, index in pages for image in render(order, [index], step - GAP)]
        picture = QImage(WIDTH, images[0].height() + 2 * GAP, QImage.Format.Format_RGB32)
        picture.fill(DESK)
        with QPainter(picture) as painter:
            for place, image in enumerate(images):
                painter.drawImage(GAP + place * step, GAP, image)
        picture.convertToFormat(QImage.Format.Format_Grayscale8).save(str(PICTURES / f"print-{name}.png"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="a picture of every kind of page")
    parser.add_argument("--language", default=DEFAULT_LANGUAGE.code, help="the pages' own language")
    parser.add_argument("--words", choices=list(LANGUAGES), help="with --all: the words' language, if it is another")
    parser.add_argument("--paper", type=Paper, choices=list(Paper), default=Paper.A4, help="with --all")
    args = parser.parse_args()
    set_language(args.language)
    if args.all:
        save_all(args.all, LANGUAGES.get(args.words or args.language, DEFAULT_LANGUAGE), args.paper)
    else:
        save_for_the_manual()


if __name__ == "__main__":
    main()
