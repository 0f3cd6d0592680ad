import errno
import os
from pathlib import Path

import pytest

from letterfield.core.errors import Unreadable
from letterfield.storage.files import MEGABYTE, decode, read_text, write_text

TEXT = "{Zoë’s café}\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_text_is_read_as_people_save_it(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("data", [b"PK\x03\x04\x14\x00\x00\x00", b"\x81\x8d", b"\xff\xfea"])
def test_other_files_are_not_text(data):
    with pytest.raises(Unreadable, match="not a text file"):
        decode(data)


@pytest.mark.parametrize(("name", "cause"), [("missing", "no such file"), (".", "folder"), ("a\0b", "cannot be read")])
def test_an_unusable_path_names_the_cause(tmp_path, name, cause):
    with pytest.raises(Unreadable, match=cause):
        read_text(tmp_path / name, 1)


def test_the_size_limit_is_exact(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(b"a" * MEGABYTE)
    assert len(read_text(path, 1)) == MEGABYTE
    path.write_bytes(b"a" * (MEGABYTE + 1))
    with pytest.raises(Unreadable, match="1 MB"):
        read_text(path, 1)


def test_a_failed_write_leaves_the_old_file_whole_and_nothing_else(tmp_path, monkeypatch):
    def disk_full(_descriptor):
        raise OSError("disk full")

    path = tmp_path / "jeu é"
    write_text(path, "old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="disk full"):
        write_text(path, "new")
    assert (path.read_text(encoding="utf-8"), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name == "nt", reason="Links and modes are POSIX matters.")
def test_writing_keeps_a_link_and_the_files_mode(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(mode=0o600)
    link.symlink_to(target)
    write_text(link, "new")
    assert (link.is_symlink(), target.read_text(encoding="utf-8"), target.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


@pytest.mark.skipif(os.name == "nt", reason="Needs a named pipe.")
def test_a_pipe_is_not_replaced_nor_a_link_to_one(tmp_path):
    pipe, link = tmp_path / "pipe", tmp_path / "link"
    os.mkfifo(pipe)
    link.symlink_to(pipe)
    for path in (pipe, link):
        with pytest.raises(OSError, match="not a file"):
            write_text(path, "new")
    assert (pipe.is_fifo(), sorted(tmp_path.iterdir())) == (True, [link, pipe])


@pytest.fixture
def like_windows(monkeypatch):
    """Refuses to replace or delete a read-only file, and any rename for two seconds. Gives the pauses taken."""
    pauses, replace, unlink = [], Path.replace, Path.unlink

    def refuse_if(refused):
        if refused:
            raise PermissionError(errno.EACCES, "Access is denied")

    def read_only(path):
        return path.exists() and not path.stat().st_mode & 0o200

    monkeypatch.setattr("time.sleep", pauses.append)
    monkeypatch.setattr(
        Path, "replace", lambda old, new: refuse_if(read_only(new) or sum(pauses) < 2) or replace(old, new)
    )
    monkeypatch.setattr(Path, "unlink", lambda path: refuse_if(read_only(path)) or unlink(path))
    return pauses


def test_a_write_outwaits_a_virus_scanner(tmp_path, like_windows):
    write_text(tmp_path / "game", "new")
    assert (tmp_path / "game").read_text(encoding="utf-8") == "new"


def test_a_read_only_file_is_refused_at_once_and_leaves_no_litter(tmp_path, like_windows):
    path = tmp_path / "game"
    path.touch(mode=0o444)
    with pytest.raises(PermissionError):
        write_text(path, "new")
    assert (list(tmp_path.iterdir()), like_windows) == ([path], [])
