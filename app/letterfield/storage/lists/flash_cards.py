"""What Anki's and Quizlet's text exports add to a plain list."""

import html
import re
from dataclasses import dataclass

_HEADER = re.compile(r"#(separator|html|tags|columns|deck|notetype|if matches|(?:notetype|deck|tags|guid) column):(.*)")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_MARKUP = re.compile(r"&nbsp;|\[sound:|<(?:br|div|/b|/i|/u|/span|img)\b", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>|\[sound:[^\[\]]*+\]")
_SAMPLE = 200


@dataclass(frozen=True)
class AnkiFormat:
    header_lines: int
    separator: str
    html: bool
    # The columns that hold a deck's name, tags and the like, counted from 1.
    other_columns: frozenset[str]

    def fields(self, cells: list[str]) -> list[str]:
        """A card's own fields, as plain text."""
        kept = [cell for number, cell in enumerate(cells, 1) if str(number) not in self.other_columns]
        return [_plain(cell) if self.html else _TAG.sub("", cell) if "[sound:" in cell else cell for cell in kept]


def anki_format(lines: list[str]) -> AnkiFormat | None:
    """How the cards are laid out, if Anki wrote them. Its older versions wrote no header."""
    headers = []
    for line in lines[:_SAMPLE]:
        if not (header := _HEADER.fullmatch(line)):
            break
        headers.append((header[1], header[2].strip().lower() or header[2]))
    settings = dict(headers)
    marked_up = any("\t" in line and _MARKUP.search(line) for line in lines[:_SAMPLE])
    if not marked_up and not settings.keys() - {"tags", "deck"}:
        return None
    first_card = "".join(lines[len(headers) : len(headers) + 1])
    named = settings.get("separator", next((mark for mark in "\t;|," if mark in first_card), "tab"))
    separator = _SEPARATORS.get(named, named if named in _SEPARATORS.values() else "\t")
    columns = frozenset(value for key, value in headers if key.endswith(" column"))
    return AnkiFormat(len(headers), separator, settings.get("html") != "false", columns)


def quizlet_cards(line: str) -> list[str]:
    """The cards of an export that has semicolons between them, or else just the line."""
    pieces = line.rstrip("; ").split(";")
    mark = next((mark for mark in ("\t", " - ", ",") if mark in pieces[0]), None)
    if mark is None or 3 * sum(mark in piece for piece in pieces) < 2 * len(pieces):
        return [line]
    cards: list[list[str]] = []
    for piece in pieces:
        if mark in piece:
            cards.append([])
        cards[-1].append(piece)
    return [";".join(card) for card in cards]


def _plain(cell: str) -> str:
    # Python refuses to convert a number of thousands of digits, which an entity could hold.
    return html.unescape(_TAG.sub("", _BREAK.sub(" ", cell))[:2000])
