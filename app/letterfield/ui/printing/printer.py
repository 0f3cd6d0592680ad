"""Asking for a printer, and for the pages to print on it."""

import re
import sys
from pathlib import Path

from PySide6.QtCore import QDir
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from letterfield.paper.measures import PAGE_SIZES
from letterfield.paper.order import Work
from letterfield.paper.output import drawing
from letterfield.paper.pack import BLANK_BACK, Pack


def choose_printer(window: QWidget, pack: Pack) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # macOS names the file for Preview after it.
    printer.setDocName(re.sub("[/:]", "-", pack.title) or "Letterfield")
    printer.setPageSize(QPageSize(PAGE_SIZES[pack.paper]))
    _keep_secrets_apart(printer, pack)
    dialog = QPrintDialog(printer, window)
    dialog.setMinMax(1, len(pack.pages))
    accepted = dialog.exec()
    dialog.deleteLater()
    # Choosing another printer in the dialog brings in that printer's own setting.
    _keep_secrets_apart(printer, pack)
    return printer if accepted else None


def needs_a_printer() -> bool:
    """Whether the dialog cannot open: on Windows and macOS it does not unless a printer is installed."""
    return sys.platform in ("win32", "darwin") and not QPrinterInfo.availablePrinterNames()


def _keep_secrets_apart(printer: QPrinter, pack: Pack) -> None:
    """Allows both sides only for a pack that is made for it, and is printed whole and in order."""
    if not pack.two_sided or _asked_for(printer, pack) != list(range(len(pack.pages))):
        printer.setDuplex(QPrinter.DuplexMode.DuplexNone)


def chosen_file(printer: QPrinter) -> Path | None:
    """The PDF to write instead of printing. `FILE:` is none: Windows asks for a name itself once printing starts."""
    name = printer.outputFileName()
    return Path(name) if name and name != "FILE:" else None


def is_for_preview(path: Path) -> bool:
    """Whether this may be the temporary file of macOS's "Open in Preview"."""
    return path.resolve().is_relative_to(Path(QDir.tempPath()).resolve())


def chosen_pages(printer: QPrinter, pack: Pack) -> list[int]:
    """The pages to send. Blank backs are left out for a printer that uses one side; a file keeps them."""
    one_side = printer.duplex() is QPrinter.DuplexMode.DuplexNone and not chosen_file(printer)
    return [index for index in _asked_for(printer, pack) if not (one_side and pack.pages[index] is BLANK_BACK)]


def _asked_for(printer: QPrinter, pack: Pack) -> list[int]:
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
