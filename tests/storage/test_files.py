import os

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
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name == "nt", reason="Links and modes are POSIX matters.")
def test_writing_keeps_a_link_and_the_files_mode(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(mode=0o600)
    link.symlink_to(target)
    write_text(link, "new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, "new", 0o600)
