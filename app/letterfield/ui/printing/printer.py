"""Asking for a printer, and for the pages to print on it."""

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from letterfield.paper.measures import PAGE_SIZES
from letterfield.paper.order import Work
from letterfield.paper.output import drawing
from letterfield.paper.pack import Pack


def choose_printer(window: QWidget, pack: Pack) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(pack.title or "Letterfield")
    printer.setPageSize(QPageSize(PAGE_SIZES[pack.paper]))
    # On both sides, a secret would be on the back of a public page.
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    dialog = QPrintDialog(printer, window)
    dialog.setMinMax(1, len(pack.pages))
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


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
