from pathlib import Path

import pytest

from installers.frozen.bundle_contents import modules_in, unlicensed, wanted
from installers.frozen.bundle_environment import restore

ROOT = Path(__file__).parents[2]


def test_other_programs_get_the_players_own_library_path():
    environment = {"LD_LIBRARY_PATH": "/app/_internal:/opt/lib", "LD_LIBRARY_PATH_ORIG": "/opt/lib", "LANG": "C"}
    restore(environment)
    assert environment == {"LD_LIBRARY_PATH": "/opt/lib", "LANG": "C"}


def test_other_programs_get_none_if_the_player_had_none():
    environment = {"LD_LIBRARY_PATH": "/app/_internal", "_PYI_ARCHIVE_FILE": "/app/letterfield"}
    restore(environment)
    assert environment == {}


@pytest.mark.parametrize(
    ("platform", "path", "kept"),
    [
        ("linux", "libpython3.11.so.1.0", True),
        ("linux", "libstdc++.so.6", False),
        ("linux", "PySide6/Qt/lib/libicudata.so.73", True),
        ("linux", "PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("linux", "PySide6/Qt/plugins/platforminputcontexts/libcomposeplatforminputcontextplugin.so", True),
        ("linux", "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("win32", r"PySide6\plugins\platforms\qwindows.dll", True),
        ("win32", r"PySide6\opengl32sw.dll", False),
        ("win32", r"letterfield_resources\licences\QtExtra.txt", True),
        ("win32", "libexpat.dll", True),
        ("win32", r"PySide6\Qt6Multimedia.dll", True),
        ("win32", r"PySide6\avcodec-61.dll", False),
        ("linux", "PySide6/Qt/lib/libavutil.so.59", False),
        ("linux", "PySide6/Qt/lib/libQt6FFmpegStub-ssl.so.3", False),
        ("linux", "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so", False),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("darwin", "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        ("darwin", "PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist", False),
        ("darwin", "QtQml", False),
        ("linux", "PySide6/Qt/lib/libQt6TextToSpeech.so.6", True),
        ("linux", "PySide6/Qt/plugins/texttospeech/libqtexttospeech_speechd.so", True),
        ("linux", "PySide6/Qt/plugins/texttospeech/libqtexttospeech_mock.so", False),
        ("win32", r"PySide6\plugins\texttospeech\qtexttospeech_sapi.dll", True),
        ("win32", r"PySide6\translations\qtbase_es.qm", True),
        ("win32", r"PySide6\translations\qtbase_de.qm", False),
        ("linux", "PySide6/Qt/translations/qtmultimedia_es.qm", False),
    ],
)
def test_what_is_bundled(platform, path, kept):
    assert wanted(path, "BINARY", platform, ["es"]) is kept


def test_modules_that_are_imported_by_name_are_bundled():
    modules = modules_in(ROOT / "app")
    assert {"letterfield", "letterfield.cli.print", "letterfield.ui.app.self_test"} <= set(modules)
    assert "letterfield.__main__" not in modules


def test_a_package_without_a_licence_is_noticed():
    modules = ["json.decoder", "letterfield.ui", "PySide6.support", "wordfreq.tokens", "yaml.reader"]
    assert unlicensed(modules, ROOT / "resources/licences") == ["yaml"]
