"""The log file, and the trace that a native crash leaves for the next start to find."""

import faulthandler
import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import TextIO

_LARGEST_LOG = 1_000_000
_STALE_SECONDS = 7 * 24 * 60 * 60
# WORKAROUND (Python 3.11 on Windows): faulthandler also notes the errors that COM raises and handles itself, as in
# a file dialog. Their codes start with 8. So do a few real faults, from 0x80000001 up.
_FATAL = re.compile(r"^(Fatal Python error|Windows (fatal )?exception): (?!code 0x8(?!000000))", re.MULTILINE)
# An exception's text may quote a name, and logs are read in terminals.
_ESCAPED = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) not in "\n\t"}


class CrashLog:
    """Logs errors and native crashes. Never raises: a folder that cannot be written only means no log."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.path = folder / "letterfield.log"
        self._trace: TextIO | None = None

    def write(self, text: str) -> bool:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and self.path.stat().st_size > _LARGEST_LOG:
                self.path.replace(self.path.with_suffix(".old.log"))
            with self.path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text.rstrip().translate(_ESCAPED)}\n")
            return True
        return False

    def collect_crashes(self) -> bool:
        """Moves the traces of earlier crashes into the log. Returns whether there were any."""
        found = False
        traces: list[Path] = []
        with suppress(OSError):
            traces += self._folder.glob("crash-*.txt")
        for trace in traces:
            with suppress(OSError):
                text = trace.read_text(encoding="utf-8", errors="replace")
                crashed = _FATAL.search(text)
                # Any other trace may belong to a copy that is still running.
                if crashed and self.write(f"Crash:\n{text}"):
                    trace.unlink()
                    found = True
                elif not crashed and trace.stat().st_mtime < time.time() - _STALE_SECONDS:
                    trace.unlink()
        return found

    def watch(self) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._trace = (self._folder / f"crash-{os.getpid()}.txt").open("a", encoding="utf-8")
            faulthandler.enable(self._trace)

    def close(self) -> None:
        """Stops watching, and deletes the trace."""
        trace, self._trace = self._trace, None
        if trace:
            faulthandler.disable()
            trace.close()
            with suppress(OSError):
                Path(trace.name).unlink()
