"""Reading text as people save it, and writing so that a file is never left half written."""

import codecs
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _

MEGABYTE = 1_000_000
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, megabytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except FileNotFoundError:
        raise Unreadable(_("there is no such file")) from None
    except (OSError, ValueError) as error:
        cause = _("it is a folder") if os.path.isdir(path) else cause_of(error)  # noqa: PTH112  # Never raises.
        raise Unreadable(_("the file cannot be read: {cause}").format(cause=cause)) from None
    if len(data) > megabytes * MEGABYTE:
        raise Unreadable(_("the file is larger than the limit of {megabytes} MB").format(megabytes=megabytes))
    return decode(data)


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _BOMS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    for name in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            text = data.decode(name)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise Unreadable(_("this is not a text file"))


def write_text(path: Path, text: str) -> None:
    """Writes aside, flushes and renames. Raises OSError, and then the old file is still whole."""
    path = Path(os.path.realpath(path))
    aside = path.with_name(f".letterfield-{os.urandom(6).hex()}.tmp")
    try:
        with aside.open("xb") as file:
            # A lone surrogate can only have come from a JSON escape, and goes back as one.
            file.write(text.encode("utf-8", "backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            with suppress(OSError):  # A memory stick has no permissions to copy.
                aside.chmod(path.stat().st_mode)
        aside.replace(path)
    finally:
        with suppress(OSError):
            aside.unlink()
    _flush_folder(path.parent)


def _flush_folder(folder: Path) -> None:
    """Makes the rename itself outlast a power cut. Windows cannot open a folder, and needs no such step."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def set_aside(path: Path) -> Path | None:
    """Renames a damaged file, so that it is kept but no longer read. None if that cannot be done."""
    names = (path.with_suffix(f".damaged-{number}") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    try:
        return path.rename(aside)
    except OSError:
        return None


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
