"""Starting Qt."""

import gc
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from letterfield import __version__
from letterfield.core.chance import Chance, fresh_seed
from letterfield.core.resources import resource
from letterfield.ui.app.crash_report import reporting_errors
from letterfield.ui.app.window import Window
from letterfield.ui.kit.errors import ReportsErrors

if TYPE_CHECKING:
    from letterfield.storage.record import AnyGame, Record


class _FileOpener(ReportsErrors, QObject):
    """Opens a double-clicked file on macOS, which hands it over as an event, not as an argument."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_file(Path(event.file()))
        return False


def run(record: "Record[AnyGame] | None", path: Path | None, trouble: str | None) -> int:
    # Qt's loop never returns to Python while idle, so Python's own handler would not see Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Quicker than setStyle, which first builds every enum of QStyle.
    application = QApplication([*sys.argv[:1], "-style", "fusion"])
    application.setApplicationName("Letterfield")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("letterfield")
    application.setWindowIcon(QIcon(str(resource("icons", "letterfield.png"))))
    window = Window(Chance(fresh_seed()))
    if sys.platform == "darwin":
        application.installEventFilter(_FileOpener(window))
    with reporting_errors(window):
        window.take_place()
        window.show()
        window.ready.connect(lambda: window.stage.sounds.load())
        if record and path:
            window.navigator.documents.remember(path)
            window.open_game(record, path)
        if trouble:
            window.navigator.documents.cannot_open(trouble)
        gc.freeze()
        gc.enable()
        return application.exec()
