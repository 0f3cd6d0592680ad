"""Small JSON files of the user's, whose troubles never stop the app."""

import json
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from letterfield.core.errors import NeedsNewerVersion, Unreadable
from letterfield.core.i18n import _
from letterfield.storage.document import Document, Fields, parse_document
from letterfield.storage.files import cause_of, read_text, set_aside, write_text

T = TypeVar("T")
FORMAT = 1
_MAX_MEGABYTES = 100
_MOST_RACES = 100


class Troubles:
    """Tells the user what went wrong with their files, and each thing once. Safe to call from any thread."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._failing: set[Path] = set()
        self._last_failed = False
        self._told: set[tuple[Path, type]] = set()

    def attempt(self, folder: Path, write: Callable[[], object], *, quietly: bool = False) -> bool:
        """Runs a write, and returns whether it worked. One warning covers a whole spell of failures, in any files."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            write()
        except OSError as error:
            if not quietly:
                self.failed(folder, error)
            return False
        self._failing.discard(folder)
        self._last_failed = False
        return True

    def failed(self, folder: Path, error: OSError) -> None:
        known, self._last_failed = self._last_failed or folder in self._failing, True
        self._failing.add(folder)
        if not known:
            message = _("Your files in {folder} could not be saved: {cause}. Saving resumes as soon as it can.")
            self._warn(message.format(folder=folder, cause=cause_of(error)))

    def unreadable(self, path: Path, error: Exception, topic: Path | None = None) -> bool:
        """Sets a damaged file aside. Returns whether its name is now free.

        One from a later release stays, as does one that the system will not read for now. Those are told once a topic.
        """
        sound = isinstance(error, NeedsNewerVersion | OSError) or isinstance(error.__cause__, OSError)
        aside = None if sound else set_aside(path)
        cause, told = cause_of(error).rstrip("."), (topic or path, type(error))
        if aside:
            message = _("{file}: {cause}. It has been set aside as {aside}.")
            self._warn(message.format(file=path, cause=cause, aside=aside.name))
        elif told not in self._told and os.path.lexists(path) and not isinstance(error.__cause__, FileNotFoundError):
            self._told.add(told)
            self._warn(_("{file}: {cause}. It is left as it is.").format(file=path, cause=cause))
        return not os.path.lexists(path)


def read_stored(path: Path) -> Fields:
    fields = Fields(parse_document(read_text(path, _MAX_MEGABYTES)))
    fields.one_of("format", int, [FORMAT])
    return fields


def write_stored(path: Path, document: Document, only_if: Callable[[], bool] | None = None) -> os.stat_result | None:
    text = json.dumps({"format": FORMAT} | document, ensure_ascii=False, indent=1) + "\n"
    return write_text(path, text, megabytes=_MAX_MEGABYTES, only_if=only_if)


class Stored(Generic[T]):
    """A value kept in one file. What another running copy changes there is merged with what this one changes."""

    def __init__(
        self, path: Path, read: Callable[[Fields], T], write: Callable[[T], Document], troubles: Troubles
    ) -> None:
        self._path, self._read, self._write, self._troubles = path, read, write, troubles
        self._original: Document = {}
        self._stamp: object = None
        self._unsaved = False
        # The value as the file last had it.
        self._base = self.value = read(Fields({}))
        self.reload()

    def reload(self) -> None:
        self._follow()

    def set(self, value: T) -> None:
        self.value, self._unsaved = value, True
        self.catch_up(quietly=False)

    def change(self, **fields: Any) -> None:
        """Sets these fields alone."""
        self.reload()
        self.set(replace(self.value, **fields))  # type: ignore[type-var]  # Every stored value is a dataclass.

    def catch_up(self, *, quietly: bool = True) -> None:
        """Saves whatever is not saved yet."""
        for _race in range(_MOST_RACES):
            if not self._unsaved or not self._follow():
                return
            if not self._troubles.attempt(self._path.parent, self._save, quietly=quietly):
                return

    def _save(self) -> None:
        document = self._original | self._write(self.value)
        if status := write_stored(self._path, document, only_if=lambda: self._file_stamp() == self._stamp):
            self._base, self._stamp, self._unsaved = self.value, _stamp_of(status), False

    def _follow(self) -> bool:
        """Takes in the file's changes. Returns whether it may be written, which an unread file may not."""
        stamp = self._file_stamp()
        if stamp not in (None, self._stamp):
            try:
                fields = read_stored(self._path)
                theirs = self._read(fields)
            except Unreadable as error:
                # Another copy may just have set it aside, and written a sound one.
                if self._file_stamp() != stamp or not self._troubles.unreadable(self._path, error):
                    return False
                stamp = None
            else:
                if self._unsaved:
                    self.value = self._read(Fields(_merged(*map(self._write, (self._base, self.value, theirs)))))
                else:
                    self.value = theirs
                self._base, self._original = theirs, dict(fields.values)
        self._stamp = stamp
        return True

    def _file_stamp(self) -> object:
        try:
            return _stamp_of(self._path.stat())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:  # It may well be there.
            return error.errno


def _stamp_of(status: os.stat_result) -> object:
    return status.st_ino, status.st_mtime_ns, status.st_size


def _merged(base: Any, ours: Any, theirs: Any) -> Any:
    """Applies our changes since the base to theirs. A list is a set of words, and None is a key left out."""
    if isinstance(base, dict):
        values = {key: _merged(base.get(key), ours.get(key), theirs.get(key)) for key in theirs | ours}
        return {key: value for key, value in values.items() if value is not None}
    if isinstance(base, list):
        return sorted(set(theirs) - set(base).difference(ours) | set(ours).difference(base))
    return theirs if ours == base else ours
