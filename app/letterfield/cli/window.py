"""`letterfield [FILE]`: opens the window, or says in one line why it cannot."""

import gc
import os
import stat
import sys
from pathlib import Path

from letterfield.cli.output import complain, status_of
from letterfield.core.errors import Unreadable


def open_window(path: Path | None) -> int:
    from letterfield.ui.app.system import obstacle, warm_up_fonts

    status, trouble, record = 0, None, None
    # Asked first, because a stderr that fails is then sent to the null device.
    unseen = bool(path) and _started_without_terminal()
    if path:
        from letterfield.storage.game_file import load
        from letterfield.storage.record import BrokenRule

        try:
            record = load(path)
        except (Unreadable, BrokenRule) as error:
            status, trouble = status_of(error), f"{path}: {error}"
            complain(trouble)
    if trouble and not unseen:
        return status
    if cause := obstacle():
        if not trouble:
            complain(cause)
        return status or 2

    # Loading makes many objects and no garbage, so collecting would only slow the start. `run` turns it on again.
    gc.disable()
    warm_up_fonts()
    from letterfield.ui.app.application import run

    return run(record, path, trouble) or status


def self_test() -> int:
    from letterfield.ui.app.system import obstacle

    if cause := obstacle():
        complain(cause)
        return 2

    from letterfield.ui.app.self_test import run

    return run()


def _started_without_terminal() -> bool:
    """Whether nobody reads stderr, as after a double click. The window then has to say what is wrong."""
    if sys.stderr is None:
        return True
    try:
        status = os.fstat(sys.stderr.fileno())
    except (OSError, ValueError):
        return False
    # A desktop sends stderr to the null device or to its journal's socket; a script, to a pipe or a file.
    if sys.platform != "win32" and stat.S_ISCHR(status.st_mode):
        return status.st_rdev == Path(os.devnull).stat().st_rdev
    return stat.S_ISSOCK(status.st_mode) or (stat.S_ISCHR(status.st_mode) and not sys.stderr.isatty())
