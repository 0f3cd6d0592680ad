"""`letterfield [FILE]`: opens the window, or says in one line why it cannot."""

import gc
import os
import stat
import sys
from pathlib import Path

from letterfield.cli.output import complain
from letterfield.core.errors import Unreadable


def open_window(path: Path | None) -> int:
    from letterfield.ui import lean_qt
    from letterfield.ui.system import obstacle, warm_up_fonts

    status, trouble, record = 0, None, None
    if path:
        from letterfield.storage.game_file import load
        from letterfield.storage.record import BrokenRule

        try:
            record = load(path)
        except (Unreadable, BrokenRule) as error:
            status, trouble = 2 if isinstance(error, Unreadable) else 1, f"{path}: {error}"
            complain(trouble)
    if trouble and not _started_without_terminal():
        return status
    if cause := obstacle():
        if not trouble:
            complain(cause)
        return status or 2

    # Loading makes many objects and no garbage, so collecting would only slow the start. `run` turns it on again.
    gc.disable()
    warm_up_fonts()
    lean_qt.load()
    from letterfield.ui.application import run

    return run(record, path, trouble) or status


def self_test() -> int:
    from letterfield.ui import lean_qt
    from letterfield.ui.system import obstacle

    if cause := obstacle():
        complain(cause)
        return 2

    lean_qt.load()
    from letterfield.ui.self_test import run

    return run()


def _started_without_terminal() -> bool:
    """After a double click nobody reads stderr, so the window has to say what is wrong with the file."""
    if sys.stderr is None:
        return True
    try:
        mode = os.fstat(sys.stderr.fileno()).st_mode
    except (OSError, ValueError):
        return False
    # A desktop sends stderr to the null device or to its journal's socket; a script, to a pipe or a file.
    return stat.S_ISSOCK(mode) or (stat.S_ISCHR(mode) and not sys.stderr.isatty())
