"""What holds for every page of every kind, on both papers."""

import re
from dataclasses import replace

import pytest

from games import WORDS, finding, letraplay, wordspot
from letterfield.core.table import MAX_NAME, Player
from letterfield.paper.order import MAX_TITLE, Part
from letterfield.storage.record import Record
from paper import pdfs
from paper.lists import FRENCH, LONG_WORDS, PHONICS, SPANISH, listed

SIZES = {"a4": (595, 842), "letter": (612, 792)}
PLAYERS = (Player("W" * MAX_NAME), Player("Zoë"))
LONG = "WWWWWWWWWWWWWWWWWWW MISUNDERSTANDING ENVIRONMENT ACCOMMODATE WENT ICE-CREAM NECESSARY CAT RHYTHM QUEUE YACHT"
WORDY = listed(dict.fromkeys(LONG.split(), ("a meaning that goes on and on " * 7)[:200]))
TWENTY_FOUR = listed(dict.fromkeys(LONG_WORDS.split(), WORDY.entries[0].meaning))
MID_GAME = Record(letraplay(*finding(WORDS[0]), "letter C1", "consonant C1", "letter J9"), PLAYERS)
ORDERS = {
    "letraplay": ("letraplay", {"count": 1, "level": 2}, 2),
    "letraplay large": ("letraplay", {"count": 1, "large": True, "level": 2, "quick": True}, 3),
    "wordspot": ("wordspot", {}, 4),
    "rules": ("rules", {}, 2),
    "class": ("class", {"count": 3, "quick": True}, 9),
    "class wordy": ("class", {"count": 2, "words": WORDY}, 7),
    "class large": ("class", {"count": 3, "large": True, "quick": True}, 15),
    "class of 24 words": ("class", {"count": 5, "words": TWENTY_FOUR, "pupils": frozenset({"2C"})}, 2),
    "class plan": ("class", {"count": 41, "words": listed(FRENCH, "fr"), "parts": {Part.PLAN, Part.BANK}}, 2),
    "class large wordy": ("class", {"count": 5, "large": True, "words": TWENTY_FOUR, "pupils": frozenset({"2C"})}, 4),
    "class Spanish": ("class", {"count": 2, "words": listed(SPANISH, "es"), "lower_case": True}, 7),
    "junior": ("class", {"count": 3, "junior": True, "words": WORDY, "single_sided": True}, 6),
    "puzzles of 24 clues": ("puzzles", {"count": 1, "words": TWENTY_FOUR, "clues": True, "single_sided": True}, 4),
    "puzzles large": ("puzzles", {"count": 2, "words": listed(SPANISH, "es"), "large": True, "lower_case": True}, 3),
    "puzzles": ("puzzles", {"count": 4}, 5),
    "puzzles wordy": ("puzzles", {"count": 2, "words": WORDY}, 5),
    "game": ("game", {"record": MID_GAME}, 4),
    "game large": ("game", {"record": MID_GAME, "large": True}, 6),
    "game wordspot": ("game", {"record": replace(MID_GAME, game=wordspot("mark GAME 0,0 3,0", "pass"))}, 4),
}


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("name", ORDERS)
def test_pages_are_black_on_white_inside_the_margins_and_legible(printed, name, paper):
    kind, options, count = ORDERS[name]
    path, _warnings = printed(kind, paper, title=("A long title " * 9)[:MAX_TITLE], **options)
    sheets = pdfs.read(path)
    assert len(sheets) == count
    for index, sheet in enumerate(sheets):
        sideways = (options.get("large") and " Rows " in sheet.text) or "Every hidden word" in sheet.text
        assert sheet.size == SIZES[paper][:: -1 if sideways else 1]
        assert f"{index + 1} / {count}" in sheet.text
        assert sheet.text.isprintable()
        found = pdfs.characters(path, index)
        assert min(char.points for char in found) >= 6, index
        assert not list(pdfs.overlapping(found)), index
        width, height, data = pdfs.pixels(path, index)
        grey, margin = data[::3], int(10 * pdfs.MM)
        assert grey == data[1::3] == data[2::3]
        edges = [grey[: margin * width], grey[(height - margin) * width :]]
        edges += [grey[column::width] for column in (*range(margin), *range(width - margin, width))]
        assert set(b"".join(edges)) == {255}, index
        assert 1 - sum(grey) / 255 / len(grey) < 0.13, "light on ink"


def test_fonts_are_embedded_and_nothing_is_a_picture(printed):
    data = printed("rules")[0].read_bytes()
    assert len(re.findall(rb"/Type\s*/FontDescriptor", data)) == data.count(b"/FontFile2") == 3
    assert not re.search(rb"/Subtype\s*/Image", data)


@pytest.mark.parametrize(("large", "least"), [(False, 6), (True, 9.5)])
def test_l1_l7_every_square_has_its_coordinate_and_all_the_letters(printed, large, least):
    path, _warnings = printed("letraplay", count=1, large=large)
    pages = range(1, 3 if large else 2)
    text = "".join(char.text for index in pages for char in pdfs.characters(path, index))
    assert text.count("BCDFG") == text.count("TVWXYZ") == 100
    assert all(f"{column}{row}" in text for column in "ABCDEFGHIJ" for row in range(1, 11))
    assert min(char.points for char in pdfs.characters(path, 1) if char.text == "Z") >= least


@pytest.mark.parametrize("kind", ["class", "puzzles"])
def test_the_same_seed_gives_the_same_pages(printed, kind):
    first, other, again = (printed(kind, count=2, seed=seed)[0] for seed in (5, 6, 5))
    assert pdfs.read(first) == pdfs.read(again) != pdfs.read(other)
    assert pdfs.pixels(first, 1) == pdfs.pixels(again, 1) != pdfs.pixels(other, 1)


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize(
    "words",
    [listed(PHONICS), TWENTY_FOUR, listed({f"de la {'W ' * 17}{a} {b}": "" for a in "ABCD" for b in "MNOPQR"}, "fr")],
    ids=["phonics", "long", "widest"],
)
def test_no_type_on_a_junior_sheet_is_under_9_points(printed, paper, words):
    path, _warnings = printed("class", paper, count=9, junior=True, words=words, title="W" * MAX_TITLE, pupils={"4C"})
    found = pdfs.characters(path, 0)
    assert min(char.points for char in found) >= 9
    assert not list(pdfs.overlapping(found))
