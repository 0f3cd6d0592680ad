"""A fault of ours goes to the log, and the player gets one short message."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType

from PySide6.QtCore import QCoreApplication

from letterfield import __version__
from letterfield.core.i18n import _
from letterfield.storage.crash_log import CrashLog
from letterfield.ui.app.window import Window


@contextmanager
def reporting_errors(window: Window) -> Iterator[None]:
    log, told = CrashLog(window.profile.folder / "logs"), set()

    def report(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        import traceback

        text = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting comes again with every frame, and would never let its own message close.
        place = (kind, *[(frame.filename, frame.lineno) for frame in traceback.extract_tb(trace)][-1:])
        if place not in told:
            told.add(place)
            tell(_("Something went wrong"), log.write(f"Letterfield {__version__}: {text}"))

    def tell(title: str, logged: bool) -> None:
        safe = _("Your game is safe: it is kept after every move, and Continue on the home screen brings it back.")
        window.news.emit(title, f"{safe}\n{_('The details are in {file}').format(file=log.path) if logged else ''}")

    if log.collect_crashes():
        tell(_("Letterfield closed unexpectedly last time"), True)
    log.watch()
    # When Windows shuts down, it ends the process straight after this signal: the event loop never returns.
    if application := QCoreApplication.instance():
        application.aboutToQuit.connect(log.close)
    hooks = sys.excepthook, threading.excepthook
    sys.excepthook = report
    threading.excepthook = lambda fault: report(fault.exc_type, fault.exc_value, fault.exc_traceback)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = hooks
        log.close()
