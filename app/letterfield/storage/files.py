"""Reading text as people save it, and writing so that a file is never left half written."""

import codecs
import errno
import fnmatch
import os
import stat
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from itertools import count, islice
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.storage.lock import locked

MEGABYTE = 1_000_000
_PIECE = 10_000
_ASIDE = ".letterfield-{}.tmp"
_STALE_SECONDS = 24 * 60 * 60
_RENAME_PAUSES = (0.01, 0.05, 0.2, 0.25, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5)
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, megabytes: int) -> str:
    """The file as text, in any usual encoding. Raises Unreadable, as `read_bytes` does."""
    return decode(read_bytes(path, megabytes))


def read_bytes(path: Path, megabytes: int) -> bytes:
    """Reads a file of limited size. Raises Unreadable, from an OSError if the system is at fault."""
    try:
        with path.open("rb") as file:
            # In pieces, because one read would reserve the whole limit for the smallest file.
            data = b"".join(islice(iter(lambda: file.read(_PIECE), b""), megabytes * MEGABYTE // _PIECE + 1))
    except FileNotFoundError as error:
        raise Unreadable(_("there is no such file")) from error
    except (OSError, ValueError) as error:
        message = _("the file cannot be read: {cause}")
        if os.path.isdir(path):  # noqa: PTH112  # Never raises.
            raise Unreadable(message.format(cause=_("it is a folder"))) from None
        raise Unreadable(message.format(cause=cause_of(error))) from error
    if len(data) > megabytes * MEGABYTE:
        raise Unreadable(_("the file is larger than the limit of {megabytes} MB").format(megabytes=megabytes))
    return data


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


def encode(text: str) -> bytes:
    # A lone surrogate can only have come from a JSON escape, and goes back as one.
    return text.encode("utf-8", "backslashreplace")


def too_large(megabytes: int) -> OSError:
    message = _("the file would be larger than the limit of {megabytes} MB")
    return OSError(errno.EFBIG, message.format(megabytes=megabytes))


def require_file(path: Path) -> None:
    """Raises OSError if the name is taken by something that a new file must not replace, such as a pipe."""
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113  # These never raise.
        raise OSError(_("it is a folder or a device, not a file"))


def write_text(
    path: Path, text: str, *, megabytes: int | None = None, only_if: Callable[[], bool] | None = None
) -> os.stat_result | None:
    """Writes aside, flushes and renames. Raises OSError, and then the old file is still whole.

    `only_if` is asked just before the rename, while other copies wait. Returns the new file's status, if any.
    """
    data = encode(text)
    if megabytes and len(data) > megabytes * MEGABYTE:
        raise too_large(megabytes)
    require_file(path)
    path = Path(os.path.realpath(path))
    aside = path.parent / _ASIDE.format(os.urandom(6).hex())
    try:
        with aside.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, and a memory stick has no permissions to copy.
            aside.chmod(path.stat().st_mode)
        status = aside.stat()
        with locked(path.parent) if only_if else nullcontext():
            if only_if and not only_if():
                return None
            _rename(aside, path)
    finally:
        _delete(aside)
    _flush_folder(path.parent)
    return status


def _rename(aside: Path, path: Path) -> None:
    """Renames, with retries. WORKAROUND (any Windows): it refuses while a copy or virus scanner reads either file."""
    for pause in _RENAME_PAUSES:
        try:
            aside.replace(path)
        except PermissionError as error:
            # Waiting does not help with somebody else's file, or a read-only one, whose mode ours has taken.
            if error.errno == errno.EPERM or not aside.stat().st_mode & stat.S_IWUSR:
                raise
            time.sleep(pause)
        else:
            return
    aside.replace(path)


def _delete(aside: Path) -> None:
    """Deletes a temporary file, if it can. WORKAROUND (any Windows): a read-only file cannot be deleted."""
    with suppress(OSError):
        try:
            aside.unlink()
        except PermissionError:
            aside.chmod(stat.S_IRUSR | stat.S_IWUSR)
            aside.unlink()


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


def clear_litter(folder: Path) -> None:
    """Removes what writes left behind when they were killed. A recent one may still be going on."""
    with suppress(OSError):
        names = os.listdir(folder)  # noqa: PTH208  # Much quicker than a Path for each of thousands.
        for litter in map(folder.joinpath, fnmatch.filter(names, _ASIDE.format("*"))):
            if litter.stat().st_mtime < time.time() - _STALE_SECONDS:
                _delete(litter)


def cause_of(error: Exception) -> str:
    return _(strerror) if (strerror := getattr(error, "strerror", None)) else str(error)


def file_trouble(file: object, error: Exception) -> str:
    """A sentence that names the file and the cause."""
    return printable(_("{file}: {cause}.").format(file=file, cause=cause_of(error).rstrip(".")))
