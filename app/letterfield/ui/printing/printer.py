"""Asking for a printer, and for the pages to print on it."""

import re
from pathlib import Path

from PySide6.QtCore import QDir
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from letterfield.paper.measures import PAGE_SIZES
from letterfield.paper.order import Work
from letterfield.paper.output import drawing
from letterfield.paper.pack import Pack


def choose_printer(window: QWidget, pack: Pack) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # macOS names the file for Preview after it.
    printer.setDocName(re.sub("[/:]", "-", pack.title) or "Letterfield")
    printer.setPageSize(QPageSize(PAGE_SIZES[pack.paper]))
    # On both sides, a secret would be on the back of a public page.
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    dialog = QPrintDialog(printer, window)
    dialog.setMinMax(1, len(pack.pages))
    accepted = dialog.exec()
    dialog.deleteLater()
    # Choosing another printer in the dialog brings in that printer's own setting.
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    return printer if accepted else None


def chosen_file(printer: QPrinter) -> Path | None:
    """The PDF to write instead of printing. `FILE:` is none: Windows asks for a name itself once printing starts."""
    name = printer.outputFileName()
    return Path(name) if name and name != "FILE:" else None


def is_for_preview(path: Path) -> bool:
    """Whether this may be the temporary file of macOS's "Open in Preview"."""
    return path.resolve().is_relative_to(Path(QDir.tempPath()).resolve())


def chosen_pages(printer: QPrinter, pack: Pack) -> list[int]:
    ranges = printer.pageRanges()
    indices = [index for index in range(len(pack.pages)) if ranges.isEmpty() or ranges.contains(index + 1)]
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        indices.reverse()
    return indices * (1 if printer.supportsMultipleCopies() else printer.copyCount())


def printing(pack: Pack, printer: QPrinter, indices: list[int]) -> Work[None]:
    printer.setFullPage(True)
    pages = drawing(pack, printer, indices)
    try:
        for share in pages:  # noqa: UP028  # With `yield from`, the job would be ended before it could be aborted.
            yield share
    except GeneratorExit:
        printer.abort()
        raise
    finally:
        pages.close()
