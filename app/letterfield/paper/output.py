"""Sending pages to a PDF file or a printer."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSaveFile, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from letterfield import __version__
from letterfield.core.i18n import _
from letterfield.drawing.shapes import kept
from letterfield.paper.measures import DOTS_PER_INCH, PAGE_SIZES
from letterfield.paper.order import Order, Work, finish
from letterfield.paper.pack import Pack
from letterfield.paper.planning import plan
from letterfield.storage.files import require_file


def write_pdf(order: Order, path: Path) -> Pack:
    """Writes the order as a PDF, without a screen. Raises OSError or Unreadable, and then `path` is as it was."""
    if QApplication.instance() is None:
        _start_qt()
    pack = finish(plan(order))
    finish(saving(pack, path))
    return pack


def _start_qt() -> None:
    def only_fatal(kind: QtMsgType, _context: object, text: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            print(text, file=sys.stderr)

    # Elsewhere Qt starts without a screen as it is, and its offscreen platform would find no system fonts.
    offscreen = ["-platform", "offscreen", "-platformtheme", "offscreen"] if sys.platform == "linux" else []
    # WORKAROUND (Qt 6): Qt would bury our warnings under a long one about the C locale.
    before = qInstallMessageHandler(only_fatal)
    QApplication(["letterfield", *offscreen])
    qInstallMessageHandler(before)


def saving(pack: Pack, path: Path, indices: Sequence[int] | None = None) -> Work[None]:
    """Writes a PDF, a page a step. Raises OSError. The file appears whole at the last step, or not at all."""
    # Opened once to fail early, and again at the end, so that being killed meanwhile leaves nothing behind.
    _abandon(_opened(path))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(DOTS_PER_INCH)
    writer.setTitle(pack.title or "Letterfield")
    writer.setCreator(f"Letterfield {__version__}")
    writer.setPageSize(QPageSize(PAGE_SIZES[pack.paper]))
    writer.setPageMargins(QMarginsF())
    yield from drawing(pack, writer, range(len(pack.pages)) if indices is None else indices)
    file = _opened(path)
    if file.write(buffer.data()) != buffer.size() or not file.flush():
        _abandon(file)
        raise OSError(_("there is no room for the whole file"))
    if not file.commit():
        raise OSError(file.errorString())


def _opened(path: Path) -> QSaveFile:
    require_file(path)
    try:
        file = QSaveFile(os.fsencode(path).decode())
    except UnicodeError:
        raise OSError(_("its name is not valid UTF-8")) from None
    if not file.open(QIODevice.OpenModeFlag.WriteOnly):
        raise OSError(file.errorString())
    return file


def _abandon(file: QSaveFile) -> None:
    file.cancelWriting()
    file.commit()


def drawing(pack: Pack, device: QPagedPaintDevice, indices: Sequence[int]) -> Work[None]:
    """Draws pages, shrunk to fit if need be, on a device whose origin is the corner of its paper. Raises OSError."""
    painter = QPainter()
    try:
        for done, index in enumerate(indices):
            wide = pack.pages[index].landscape
            device.setPageOrientation(QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait)
            if not (device.newPage() if done else painter.begin(device)):
                raise OSError(_("the printer did not take the page"))
            size, paper = pack.size(index), device.pageLayout().fullRectPixels(device.logicalDpiX())
            scale = min(
                device.logicalDpiX() / DOTS_PER_INCH, paper.width() / size.width(), paper.height() / size.height()
            )
            with kept(painter):
                painter.scale(scale, scale)
                pack.draw(painter, index)
            yield (done + 1) / len(indices)
    finally:
        if painter.isActive():
            painter.end()
