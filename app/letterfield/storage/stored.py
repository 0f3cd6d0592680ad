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


class Troubles:
    """Tells the user what went wrong with their files, and each thing once. Safe to call from any thread."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._failing: set[Path] = set()
        self._told: set[Path] = set()

    def attempt(self, folder: Path, write: Callable[[], object]) -> bool:
        """One warning covers a whole spell in which writing fails, whichever files it hits."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            write()
        except OSError as error:
            if not self._failing:
                message = _("Your files in {folder} could not be saved: {cause}. Saving resumes as soon as it can.")
                self._warn(message.format(folder=folder, cause=cause_of(error)))
            self._failing.add(folder)
            return False
        self._failing.discard(folder)
        return True

    def unreadable(self, path: Path, error: Exception) -> bool:
        """Sets a damaged file aside; one from a later release stays. Returns whether its name is now free."""
        aside = None if isinstance(error, NeedsNewerVersion) else set_aside(path)
        if aside:
            message = _("{file}: {cause}. It has been set aside as {aside}.")
            self._warn(message.format(file=path, cause=str(error).rstrip("."), aside=aside.name))
        elif path not in self._told and os.path.lexists(path):
            self._told.add(path)
            self._warn(_("{file}: {cause}. It is left as it is.").format(file=path, cause=str(error).rstrip(".")))
        return not os.path.lexists(path)


def read_stored(path: Path) -> Fields:
    fields = Fields(parse_document(read_text(path, _MAX_MEGABYTES)))
    fields.one_of("format", int, [FORMAT])
    return fields


def write_stored(path: Path, document: Document) -> None:
    write_text(path, json.dumps({"format": FORMAT} | document, ensure_ascii=False, indent=1) + "\n")


class Stored(Generic[T]):
    """A value kept in one file. It follows the file when another running copy changes that."""

    def __init__(
        self, path: Path, read: Callable[[Fields], T], write: Callable[[T], Document], troubles: Troubles
    ) -> None:
        self._path, self._read, self._write, self._troubles = path, read, write, troubles
        self._original: Document = {}
        self._writable = True
        self._stamp: object = None
        self.value = read(Fields({}))
        self.reload()

    def reload(self) -> None:
        stamp = self._file_stamp()
        if stamp in (None, self._stamp):
            return
        self._stamp = stamp
        try:
            fields = read_stored(self._path)
            self.value, self._original = self._read(fields), dict(fields.values)
        except Unreadable as error:
            self._writable = self._troubles.unreadable(self._path, error)

    def set(self, value: T) -> None:
        self.value = value
        document = self._original | self._write(value)
        if self._writable and self._troubles.attempt(self._path.parent, lambda: write_stored(self._path, document)):
            self._stamp = self._file_stamp()

    def change(self, **fields: Any) -> None:
        """Sets these fields alone."""
        self.reload()
        self.set(replace(self.value, **fields))  # type: ignore[type-var]  # Every stored value is a dataclass.

    def _file_stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self._path.lstat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size
