import sys
from array import array
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtGui import QImageReader

from installers import icons, macos, project, shell
from installers.project import Project, staged, within_budget
from installers.shell import BuildError
from installers.sound_check import likeness, samples_of
from letterfield import __version__

ICONS = Path(__file__).parents[2] / "resources/icons"


@pytest.mark.parametrize(("kind", "sizes"), [("ico", {16, 32, 48, 256}), ("icns", {32, 128, 256, 512})])
def test_qt_reads_the_icon_files(qapp, tmp_path, kind, sizes):
    path = tmp_path / f"icon.{kind}"
    path.write_bytes(getattr(icons, kind)(ICONS))
    reader = QImageReader(str(path))
    widths = {reader.read().width() for index in range(reader.imageCount()) if reader.jumpToImage(index)}
    assert sizes <= widths


def test_the_installers_take_the_programs_version(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERFIELD_BUILD_CACHE", str(tmp_path))
    with staged(None) as staging:
        assert staging.version == __version__
    assert not list(tmp_path.iterdir())


def test_a_tool_is_prepared_once_unless_that_was_cut_short(tmp_path):
    made = []

    def make(folder):
        folder.mkdir()
        made.append(folder)
        shell.require(len(made) > 1, "cut short")

    building = Project(tmp_path, tmp_path, tmp_path)
    with pytest.raises(BuildError):
        building.cached("tool", 1, make)
    assert building.cached("tool", 1, make) == building.cached("tool", 1, make) != building.cached("tool", 2, make)
    assert len(made) == 3


@pytest.mark.parametrize("limit", ["MAX_DOWNLOAD_MB", "MAX_INSTALLED_MB"])
def test_an_installer_that_is_too_large_fails_the_build(tmp_path, monkeypatch, limit):
    (tmp_path / "setup").write_bytes(bytes(2000))
    within_budget(tmp_path / "setup", tmp_path)
    monkeypatch.setattr(project, limit, 0.001)
    with pytest.raises(BuildError, match="limits"):
        within_budget(tmp_path / "setup", tmp_path)


def test_a_failing_program_fails_the_build_with_its_output():
    with pytest.raises(BuildError, match="status 1:\nno room"):
        shell.run(sys.executable, "-c", "raise SystemExit('no room')")


def test_a_silent_program_does_not_pass_for_a_self_test():
    with pytest.raises(BuildError):
        shell.self_test("nothing", "")


def test_a_sound_is_found_only_in_a_recording_that_holds_it():
    sounds = {name: samples_of(ICONS.parent / f"sounds/{name}.wav") for name in ("yes-0", "yes-1", "no", "token")}
    silence = array("h", bytes(20_000))
    recording = silence + sounds["yes-0"] + silence + sounds["no"] + silence
    found = [name for name, sound in sounds.items() if likeness(sound, recording) > 0.5]
    assert found == ["yes-0", "no"]
    assert likeness(sounds["no"], silence) == 0
    assert likeness(sounds["no"], silence + sounds["no"][:6000] + silence) == 0


@pytest.mark.parametrize(
    ("answers", "tries", "outcome"),
    [
        (["Resource busy"] * 2, 3, nullcontext()),
        (["Resource busy"] * 9, 6, pytest.raises(BuildError, match="busy")),
        (["No space left"], 1, pytest.raises(BuildError, match="space")),
    ],
)
def test_hdiutil_is_tried_again_only_while_it_is_busy(monkeypatch, answers, tries, outcome):
    hdiutil = Mock(side_effect=[*map(BuildError, answers), "created"])
    monkeypatch.setattr(macos, "run", hdiutil)
    monkeypatch.setattr(macos, "time", Mock())
    with outcome:
        macos._hdiutil("create")
    assert hdiutil.call_count == tries
