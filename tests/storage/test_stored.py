import pytest

from letterfield.lexicon.personal import PersonalList
from letterfield.storage import stored
from letterfield.storage.profile import Profile
from letterfield.storage.settings import Settings


def test_a_copy_with_an_old_list_keeps_the_other_copys_changes():
    Profile(pytest.fail).words.set(PersonalList({"OLD": "", "GONE": "", "KEPT": ""}, frozenset({"CAT", "DOG"})))
    one, other = Profile(pytest.fail).words, Profile(pytest.fail).words
    one.set(one.value.adding({"ZORB": "a ball", "BOTH": ""}).without({"OLD", "CAT"}))
    other.set(other.value.adding({"YEET": ""}).without({"GONE"}).banning("BOTH"))
    expected = PersonalList({"KEPT": "", "ZORB": "a ball", "YEET": ""}, frozenset({"DOG", "BOTH"}))
    assert other.value == Profile(pytest.fail).words.value == expected


def test_two_processes_keep_all_their_settings_and_words(copies):
    copies("""
from letterfield.storage.profile import Profile
profile, key = Profile(print), ("first_name", "second_name")[me]
ready()
for length in range(1, 31):
    profile.words.set(profile.words.value.adding({"AB"[me] * length: ""}))
    profile.settings.change(**{key: "x" * length})
    assert getattr(Profile(print).settings.value, key) == "x" * length
""")
    profile = Profile(pytest.fail)
    assert len(profile.words.value.added) == 60
    assert profile.settings.value == Settings(first_name="x" * 30, second_name="x" * 30)


def test_a_file_that_cannot_be_read_for_now_is_neither_set_aside_nor_overwritten(failing, home):
    Profile(pytest.fail).settings.change(level=2)
    warnings = []
    with failing("unreadable"):
        profile = Profile(warnings.append)
        profile.settings.change(words=3)
    assert Profile(pytest.fail).settings.value == Settings(level=2)
    profile.catch_up()
    assert Profile(pytest.fail).settings.value == Settings(level=2, words=3)
    assert (["left as it is" in warning for warning in warnings], list(home.glob("*.damaged-*"))) == ([True], [])


def test_a_change_made_on_a_full_disk_outlasts_another_copys_change(failing):
    warnings = []
    profile = Profile(warnings.append)
    with failing("full"):
        profile.words.set(PersonalList({"ZORB": ""}))
    Profile(pytest.fail).words.set(PersonalList({"YEET": ""}))
    profile.words.reload()
    profile.catch_up()
    assert (sorted(Profile(pytest.fail).words.value.added), len(warnings)) == (["YEET", "ZORB"], 1)


def test_a_damaged_file_in_a_read_only_folder_is_set_aside_once_it_can_be(failing, home):
    (home / "settings.json").write_text("{")
    warnings = []
    with failing("read-only"):
        profile = Profile(warnings.append)
        profile.settings.change(level=2)
    assert len(warnings) == 1
    profile.catch_up()
    assert ((home / "settings.damaged-1").read_text(encoding="utf-8"), Profile(pytest.fail).settings.value.level) == (
        "{",
        2,
    )


def test_a_list_too_large_to_open_again_is_not_written(monkeypatch):
    monkeypatch.setattr(stored, "_MAX_MEGABYTES", 1)
    warnings = []
    words = Profile(warnings.append).words
    words.set(PersonalList({"ZORB": ""}))
    words.set(PersonalList({"ZORB": "x" * 1_000_000}))
    assert Profile(pytest.fail).words.value.added == {"ZORB": ""}
    assert ["limit of 1 MB" in warning for warning in warnings] == [True]


def test_a_warning_quotes_no_control_character(home):
    (home / "words-en.json").write_text('{"format": 1, "added": {"\\u001b[2J": 1}}')
    warnings = []
    assert Profile(warnings.append).words.value == PersonalList()
    assert [warning.isprintable() for warning in warnings] == [True]
