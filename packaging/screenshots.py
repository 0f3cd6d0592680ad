"""Pictures of the real window: those in the manual, or with --all, every screen.

python packaging/screenshots.py
python packaging/screenshots.py --all FOLDER --size 1920x1080
python packaging/screenshots.py --all FOLDER --language es --words fr --only help wordspot
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from PySide6.QtWidgets import QApplication  # noqa: E402

from letterfield.core.i18n import SOURCE_LANGUAGE, available_languages  # noqa: E402
from letterfield.drawing.theme import THEMES  # noqa: E402
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES  # noqa: E402
from reader import catalogue_of  # noqa: E402
from tour import PARTS, tour  # noqa: E402

# For each file: the part of the tour, whose screen has the same name, and the languages of the app and of the words.
IN_THE_MANUAL = {
    "letraplay": ("letraplay", "en", "en"),
    "wordspot": ("wordspot", "en", "en"),
    "home-spanish": ("home", "es", "es"),
    "wordspot-french": ("wordspot", "en", "fr"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="write every screen into this folder")
    parser.add_argument("--only", nargs="+", choices=list(PARTS), default=list(PARTS), help="with --all: these parts")
    parser.add_argument("--language", choices=available_languages(), default=SOURCE_LANGUAGE, help="of the app")
    parser.add_argument("--words", choices=list(LANGUAGES), help="the language of the words (default: the app's)")
    parser.add_argument("--size", default="1280x660", help="the window's size (default %(default)s)")
    parser.add_argument("--theme", choices=list(THEMES), default="light")
    parser.add_argument("--zoom", default="1", help="the screen's scale: 2 for 200%%")
    parser.add_argument("--larger-text", action="store_true")
    args = parser.parse_args()
    folder = args.all or ROOT / "docs" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["QT_SCALE_FACTOR"] = args.zoom
    QApplication([]).setStyle("Fusion")
    if args.all:
        for part in args.only:
            for name, person in screens(part, args.language, args.words or args.language, args):
                person.picture().save(str(folder / f"{name}.png"))
    else:
        for file, (part, language, words) in IN_THE_MANUAL.items():
            for name, person in screens(part, language, words, args):
                if name == part:
                    person.picture().save(str(folder / f"{file}.png"))


def screens(part: str, language: str, words: str, args: argparse.Namespace) -> Iterator[tuple[str, Any]]:
    size = tuple(map(int, args.size.split("x")))
    settings = {"theme": args.theme, "larger_text": args.larger_text, "plain_squares": args.larger_text}
    with tempfile.TemporaryDirectory() as home:
        os.environ["LETTERFIELD_HOME"] = home
        played_in = LANGUAGES.get(words, DEFAULT_LANGUAGE)
        yield from tour(part, catalogue_of(language), played_in, size, app_language=language, **settings)


if __name__ == "__main__":
    main()
