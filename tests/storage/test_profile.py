import json

import platformdirs
import pytest

from games import ENGLISH
from letterfield.lexicon import Dictionary
from letterfield.lexicon.personal import PersonalList
from letterfield.storage.profile import Profile
from letterfield.storage.settings import Settings


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "profile"
    folder.mkdir()
    monkeypatch.setenv("LETTERFIELD_HOME", str(folder))
    return folder


def test_a_first_run_has_the_defaults_and_writes_nothing(home):
    profile = Profile(pytest.fail)
    assert (profile.settings.value, profile.words.value, list(home.iterdir())) == (Settings(), PersonalList(), [])


def test_settings_and_words_are_remembered(home):
    settings, words = Settings(first_name="Zoë", level=2), PersonalList({"ZORB": "a ball"}, frozenset({"TREE"}))
    profile = Profile(pytest.fail)
    profile.settings.set(settings)
    profile.words.set(words)
    later = Profile(pytest.fail)
    assert (later.settings.value, later.words.value) == (settings, words)


def test_without_a_home_the_platforms_folders_are_used(tmp_path, monkeypatch):
    monkeypatch.delenv("LETTERFIELD_HOME", raising=False)
    monkeypatch.setattr(platformdirs, "user_config_path", lambda name, **_options: tmp_path / "config" / name)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_options: tmp_path / "data" / name)
    profile = Profile(pytest.fail)
    profile.settings.set(Settings())
    profile.words.set(PersonalList())
    assert (tmp_path / "config/letterfield/settings.json").exists()
    assert (tmp_path / "data/letterfield/words-en.json").exists()


def test_a_senseless_setting_falls_back_alone_and_an_unknown_one_is_kept(home):
    stored = {"format": 1, "level": 9, "words": 3, "family_safe": "no", "first_name": "x" * 99, "sound": "loud"}
    (home / "settings.json").write_text(json.dumps(stored))
    profile = Profile(pytest.fail)
    assert profile.settings.value == Settings(words=3, first_name="x" * 40, language="en")
    profile.settings.set(Settings())
    assert json.loads((home / "settings.json").read_text(encoding="utf-8"))["sound"] == "loud"


@pytest.mark.parametrize("name", ["settings", "words-en"])
def test_each_damaged_file_is_set_aside(home, name):
    warnings = []
    for damage in ("{", "[]"):
        (home / f"{name}.json").write_text(damage)
        assert Profile(warnings.append).words.value == PersonalList()
    assert {path.name: path.read_text(encoding="utf-8") for path in home.iterdir()} == {
        f"{name}.damaged-1": "{",
        f"{name}.damaged-2": "[]",
    }
    assert [f"{name}.damaged-" in warning for warning in warnings] == [True, True]


def test_a_file_from_a_newer_version_is_left_untouched(home):
    (home / "settings.json").write_text('{"format": 2}')
    warnings = []
    profile = Profile(warnings.append)
    profile.settings.set(Settings(level=2))
    assert ((home / "settings.json").read_text(encoding="utf-8"), profile.settings.value.level) == ('{"format": 2}', 2)
    assert ["newer version" in warning for warning in warnings] == [True]


def test_a_folder_that_cannot_be_written_warns_once_and_saving_resumes(home):
    warnings = []
    profile = Profile(warnings.append)
    home.rmdir()
    home.touch()
    profile.settings.set(Settings(level=2))
    profile.settings.set(Settings(words=3))
    home.unlink()
    profile.settings.set(Settings(games=4))
    assert (len(warnings), Profile(pytest.fail).settings.value) == (1, Settings(games=4))


def test_the_vocabulary_follows_the_personal_list(home):
    profile = Profile(pytest.fail)
    assert not profile.vocabulary(ENGLISH, Dictionary.EVERYDAY).is_personal("ZORB")
    profile.words.set(PersonalList({"ZORB": ""}))
    assert profile.vocabulary(ENGLISH, Dictionary.EVERYDAY).is_personal("ZORB")
