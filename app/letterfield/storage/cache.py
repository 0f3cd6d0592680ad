"""Remembers what a folder's files hold, so that only new and changed ones have to be read."""

import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from letterfield import __version__
from letterfield.core.work import Work
from letterfield.storage.files import clear_litter, write_text

T = TypeVar("T")
# When a file was written and when it last changed in any way, in nanoseconds, and its size.
Stamp = tuple[int, int, int]


class FolderCache(Generic[T]):
    """One value for each of a folder's files: a dataclass of text, numbers and flat tuples of them.

    The files are the truth. A value is used only while its file has the same stamp, so it does not matter who else
    writes there, nor which copy of the app saved the cache last.
    """

    def __init__(self, folder: Path, wanted: Callable[[str], bool], kind: type[T]) -> None:
        self._folder, self._wanted = folder, wanted
        self._path = folder.parent / "cache" / folder.name
        self._kind = kind
        self._fields = [field.name for field in fields(cast(Any, kind))]
        self._known: dict[str, tuple[Stamp, T]] = {}
        self._unsaved = False

    def reading(self, read: Callable[[Path], T | None]) -> Work[dict[str, tuple[Stamp, T]]]:
        """Gives each file's stamp and value, by its name. One for which `read` gives None is tried again next time."""
        stamps = self._stamps()
        before = self._known or self._load()
        self._known = known = {name: entry for name, entry in before.items() if entry[0] == stamps.get(name)}
        self._unsaved |= len(known) < len(before)
        unread = [name for name in stamps if name not in known]
        for done, name in enumerate(unread):
            yield done / len(unread)
            # The stamp is older than the reading, so a change in between is noticed next time.
            if (value := read(self._folder / name)) is not None:
                known[name], self._unsaved = (stamps[name], value), True
        if self._unsaved:
            self._save()
        return dict(known)

    def _stamps(self) -> dict[str, Stamp]:
        stamps = {}
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                if self._wanted(entry.name):
                    try:
                        status = entry.stat()
                    except OSError:  # Reading it will tell the user why, unless it has gone.
                        stamps[entry.name] = (0, 0, -1)
                    else:
                        stamps[entry.name] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        return stamps

    def _load(self) -> dict[str, tuple[Stamp, T]]:
        try:
            head, body = self._path.read_text(encoding="ascii").split("\n", 1)
        except (OSError, ValueError):
            return {}
        if head != self._head(body):
            return {}
        names, *columns = json.loads(body)
        stamps, *parts = ([tuple(cell) if type(cell) is list else cell for cell in column] for column in columns)
        return dict(zip(names, zip(stamps, map(self._kind, *parts), strict=True), strict=True))

    def _save(self) -> None:
        # A list for each field is quicker to read than one for each file.
        parts = [[getattr(value, field) for _stamp, value in self._known.values()] for field in self._fields]
        stamps = [stamp for stamp, _value in self._known.values()]
        body = json.dumps([list(self._known), stamps, *parts], separators=(",", ":"))
        with suppress(OSError):  # Only time is lost.
            self._path.parent.mkdir(exist_ok=True)
            write_text(self._path, f"{self._head(body)}\n{body}")
            self._unsaved = False
        clear_litter(self._path.parent)

    def _head(self, body: str) -> str:
        """The first line, which will not match if the rest is damaged, or was written by another release."""
        return f"Letterfield {__version__} {','.join(self._fields)} {zlib.crc32(body.encode())}"
