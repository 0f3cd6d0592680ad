import subprocess
import sys

import pytest

from letterfield.storage.crash_log import CrashLog

_WATCHING = """
import faulthandler, pathlib, sys
from letterfield.storage.crash_log import CrashLog
log = CrashLog(pathlib.Path(sys.argv[1]))
log.watch()
"""


@pytest.mark.parametrize(("ending", "crashed"), [("faulthandler._sigsegv()", True), ("log.close()", False)])
def test_a_native_crash_is_found_once_by_the_next_start(tmp_path, ending, crashed):
    subprocess.run([sys.executable, "-c", _WATCHING + ending, tmp_path], capture_output=True, timeout=120)
    log = CrashLog(tmp_path)
    assert (log.collect_crashes(), log.collect_crashes()) == (crashed, False)
    assert list(tmp_path.iterdir()) == [log.path] * crashed


def test_the_log_has_names_as_typed_but_no_control_characters(tmp_path):
    log = CrashLog(tmp_path)
    log.write("<b>ليلى</b> 👩‍💻\n\x1b[2J\ud800")
    assert log.path.read_text(encoding="utf-8").endswith("<b>ليلى</b> 👩‍💻\n\\x1b[2J\\ud800\n")


def test_a_long_log_makes_way_for_a_new_one(tmp_path):
    log = CrashLog(tmp_path)
    log.write("x" * 1_000_000)
    log.write("later")
    assert (log.path.stat().st_size < 100, (tmp_path / "letterfield.old.log").exists()) == (True, True)


def test_a_folder_that_cannot_be_written_only_means_no_log(tmp_path):
    (tmp_path / "file").touch()
    log = CrashLog(tmp_path / "file" / "logs")
    log.watch()
    log.close()
    assert (log.write("lost"), log.collect_crashes()) == (False, False)


@pytest.mark.parametrize(
    ("faults", "crashed"),
    [
        (["code 0x8001010d"], False),
        (["code 0x80004005", "code 0x80070005"], False),
        (["code 0x8001010d", "access violation"], True),
        (["code 0xc0000374"], True),
        (["code 0x80000003"], True),
    ],
)
def test_an_exception_that_windows_handles_itself_is_no_crash(tmp_path, faults, crashed):
    trace = "".join(f"Windows fatal exception: {fault}\n\nCurrent thread 0x00001a2c:\n" for fault in faults)
    (tmp_path / "crash-7.txt").write_text(trace)
    assert CrashLog(tmp_path).collect_crashes() == crashed
