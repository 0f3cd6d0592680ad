"""Reading a PDF back, with a reader that shares no code with Qt's writer."""

import ctypes
import math
from contextlib import closing
from dataclasses import dataclass

import pypdfium2
from pypdfium2 import raw

MM = 72 / 25.4


@dataclass(frozen=True)
class Character:
    text: str
    points: float
    # Left, bottom, right and top of its ink.
    box: tuple


@dataclass(frozen=True)
class Sheet:
    size: tuple
    text: str


def read(path):
    with closing(pypdfium2.PdfDocument(path)) as document:
        return [
            Sheet(tuple(map(round, page.get_size())), " ".join(page.get_textpage().get_text_bounded().split()))
            for page in document
        ]


def characters(path, index):
    with closing(pypdfium2.PdfDocument(path)) as document:
        text, found, matrix = document[index].get_textpage(), [], raw.FS_MATRIX()
        for at in range(text.count_chars()):
            if not (char := chr(raw.FPDFText_GetUnicode(text, at))).isspace():
                raw.FPDFText_GetMatrix(text, at, ctypes.byref(matrix))
                points = raw.FPDFText_GetFontSize(text, at) * math.hypot(matrix.c, matrix.d)
                found.append(Character(char, round(points, 2), text.get_charbox(at)))
        return found


def pixels(path, index, scale=1):
    """The width, the height, and three bytes for each pixel."""
    with closing(pypdfium2.PdfDocument(path)) as document:
        bitmap = document[index].render(scale=scale)
        data, row = bytes(bitmap.buffer), bitmap.width * bitmap.n_channels
        rows = (data[start : start + row] for start in range(0, len(data), bitmap.stride))
        return bitmap.width, bitmap.height, b"".join(rows)


def overlapping(found):
    """Pairs of characters whose boxes share more than kerning would."""
    ordered = sorted(found, key=lambda char: char.box[0])
    for index, one in enumerate(ordered):
        for at in range(index + 1, len(ordered)):
            other = ordered[at]
            if other.box[0] >= one.box[2]:
                break
            across = min(one.box[2], other.box[2]) - other.box[0]
            down = min(one.box[3], other.box[3]) - max(one.box[1], other.box[1])
            if down > 0.3 and across > 0.22 * max(one.points, other.points):
                yield one, other
