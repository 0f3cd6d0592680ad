"""Paper sizes, and the unit that pages are laid out in."""

import os

from PySide6.QtCore import QLocale, QSizeF
from PySide6.QtGui import QPageSize

from letterfield.paper.order import Paper

# Fonts come in whole pixels, so the unit is a tenth of a point.
PT = 10
DOTS_PER_INCH = 72 * PT
MM = DOTS_PER_INCH / 25.4
MARGIN = 10 * MM

PAGE_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}
_LETTER_TERRITORIES = frozenset(
    {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"},
)


def size_of(paper: Paper, *, landscape: bool = False) -> QSizeF:
    size = QSizeF(QPageSize.sizePoints(PAGE_SIZES[paper])) * PT
    return size.transposed() if landscape else size


def local_paper() -> Paper:
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    territory = (QLocale(name) if name else QLocale.system()).territory()
    return Paper.LETTER if QLocale.territoryToCode(territory) in _LETTER_TERRITORIES else Paper.A4
