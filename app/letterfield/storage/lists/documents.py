"""The paragraphs, lists and tables of a .docx or .odt document."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal
from xml.etree.ElementTree import Element, fromstring

# A heading, a paragraph or an item of a list has one text. A row of a table has one for each cell.
Block = tuple[Literal["title", "line", "item", "row"], list[str]]

# Deleted text, comments, footnotes, tab stops, field codes, and the second copy of a text box.
_NOT_CONTENT = frozenset(
    ("del", "moveFrom", "tracked-changes", "annotation", "note", "pPr", "instrText", "Fallback", "table-of-content")
)
_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "noBreakHyphen": "-"}
_PARAGRAPHS = ("p", "h")


@dataclass(frozen=True)
class _Tags:
    table: str
    row: str
    cell: str
    # The only element whose text counts, or None if all do.
    text: str | None


def read_docx(xml: bytes) -> list[Block]:
    return list(_blocks(fromstring(xml), _Tags("tbl", "tr", "tc", "t")))


def read_odt(xml: bytes) -> list[Block]:
    return list(_blocks(fromstring(xml), _Tags("table", "table-row", "table-cell", None)))


def _blocks(parent: Element, tags: _Tags, *, listed: bool = False) -> Iterator[Block]:
    for element in parent:
        name = _name(element)
        if name == tags.table:
            yield from _table(element, tags)
        elif name not in _NOT_CONTENT:
            if name in _PARAGRAPHS:
                style = _style(element)
                first, *rest = "".join(_text(element, tags)).split("\n")
                if name == "h" or style.startswith(("heading", "title", "subtitle", "titre", "ttulo", "berschrift")):
                    yield "title", [first]
                else:
                    numbered = element.find("{*}pPr/{*}numPr") is not None or style.startswith(("listb", "listn"))
                    yield "item" if listed or numbered else "line", [first]
                yield from (("line", [line]) for line in rest)
            # A paragraph may hold text boxes.
            yield from _blocks(element, tags, listed=listed or name == "list-item")


def _table(table: Element, tags: _Tags) -> Iterator[Block]:
    rows = [[list(_blocks(cell, tags)) for cell in _find(row, tags.cell)] for row in _find(table, tags.row)]
    for row in rows:
        if len(rows) == 1 and any(len(cell) > 1 for cell in row):  # The table only sets lists side by side.
            yield from (block for cell in row for block in cell)
        else:
            yield "row", [" ".join(text for _kind, texts in cell for text in texts) for cell in row]


def _find(parent: Element, name: str) -> Iterator[Element]:
    """The outermost elements of that name."""
    for element in parent:
        if _name(element) == name:
            yield element
        elif _name(element) not in _NOT_CONTENT:
            yield from _find(element, name)


def _text(parent: Element, tags: _Tags) -> Iterator[str]:
    if tags.text in (None, _name(parent)):
        yield (parent.text or "").replace("\n", " ")
    for element in parent:
        name = _name(element)
        if name in _MARKS:
            yield _MARKS[name]
        elif name == "s":  # Spaces, with a count if there are several.
            yield "  " if _attribute(element, "c") not in ("", "1") else " "
        elif name not in _NOT_CONTENT and name not in _PARAGRAPHS:
            yield from _text(element, tags)
        if tags.text is None:
            yield (element.tail or "").replace("\n", " ")


def _style(paragraph: Element) -> str:
    style = paragraph.find("{*}pPr/{*}pStyle")
    return (_attribute(paragraph, "style-name") if style is None else _attribute(style, "val")).lower()


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
