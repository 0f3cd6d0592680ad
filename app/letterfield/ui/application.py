"""Starting Qt."""

import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from letterfield import __version__
from letterfield.core.chance import Chance, fresh_seed
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.window import Window

_SHARE_OF_SCREEN = 0.85


def run(record: Record[AnyGame] | None, path: Path | None, trouble: str | None) -> int:
    # Qt's loop never returns to Python while idle, so Python's own handler would not see Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Letterfield")
    application.setApplicationVersion(__version__)
    application.setStyle("Fusion")
    window = Window(Chance(fresh_seed()))
    room = window.screen().availableSize()
    window.resize(window.size().expandedTo(room * _SHARE_OF_SCREEN).boundedTo(room))
    if record:
        window.open_game(record, path)
    window.show()
    if trouble:
        window.cannot_open(trouble)
    return application.exec()
