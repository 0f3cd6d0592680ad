import json

import pytest

from letterfield.lexicon import open_lexicon, unsuitable_words
from letterfield.lexicon.entry import Entry, ListLanguage
from letterfield.lexicon.word_list import MAX_ENTRIES, WordList
from letterfield.storage.lists.store import themed_lists
from letterfield.storage.profile import Profile

YEAR = WordList("Año", ListLanguage.SPANISH, (Entry("AÑO", "el año", "year"),))


def names():
    return [word_list.name for word_list in Profile(pytest.fail).lists.all().values()]


def test_lists_are_made_renamed_duplicated_deleted_and_brought_back():
    lists = Profile(pytest.fail).lists
    key = lists.add(YEAR)
    copy = lists.duplicate(key)
    assert names() == ["Año", "Año (2)"]
    lists.rename(copy, " ../a\n/b ")
    deleted = lists.delete(key)
    assert names() == ["../a /b"]
    lists.put(key, deleted)
    assert Profile(pytest.fail).lists.get(key) == YEAR


def test_another_copy_sees_changes_and_unknown_keys_are_kept(home):
    one, other = Profile(pytest.fail).lists, Profile(pytest.fail).lists
    key = one.add(YEAR)
    path = home / "lists" / f"{key}.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"colour": "red"}))
    other.rename(key, "Time")
    assert (one.get(key).name, json.loads(path.read_bytes())["colour"]) == ("Time", "red")
    other.delete(key)
    assert one.all() == {}


def test_a_damaged_list_is_set_aside_and_a_later_one_is_left(home):
    warnings = []
    lists = Profile(warnings.append).lists
    key = lists.add(YEAR)
    (home / "lists/torn.json").write_text('{"format": 1, "na')
    (home / "lists/later.json").write_text('{"format": 2}')
    assert lists.all() == lists.all() == {key: YEAR}
    assert {path.name for path in (home / "lists").iterdir()} == {f"{key}.json", "torn.damaged-1", "later.json"}
    assert len(warnings) == 2


def test_a_list_that_cannot_be_saved_is_kept_until_it_can(home):
    warnings = []
    profile = Profile(warnings.append)
    (home / "lists").touch()
    key = profile.lists.add(YEAR)
    assert (profile.lists.all(), len(warnings)) == ({key: YEAR}, 1)
    (home / "lists").unlink()
    profile.catch_up()
    assert names() == ["Año"]


def test_the_personal_list_opens_whole_and_gains_spellings(home):
    added = {"YO-YO": "a toy", "Z" * 500: ""} | {f"W{number}": "" for number in range(MAX_ENTRIES)}
    (home / "words-en.json").write_text(json.dumps({"format": 1, "added": added, "banned": ["CAFE"]}))
    words = Profile(pytest.fail).words
    words.set(words.value.adding_entries([Entry("CAFE", "café"), Entry("YOYO", "yo-yo")]))
    later = Profile(pytest.fail).words.value
    assert (later.added, later.banned) == (added | {"CAFE": ""}, frozenset())
    assert (later.entries()["YO-YO"], later.entries()["CAFE"].spelling) == (Entry("YOYO", "yo-yo", "a toy"), "café")
    assert later.banning("CAFE").spellings == {"YO-YO": "yo-yo"}


def test_themed_lists_are_fit_to_play():
    assert {word_list.language for word_list in themed_lists().values()} == {"en", "es", "fr"}
    lexicon = open_lexicon()
    for word_list in themed_lists().values():
        assert len(word_list.entries) >= 20
        assert not word_list.notes()
        assert all(map(word_list.meaning, word_list.entries))
        if word_list.language is ListLanguage.ENGLISH:
            words = {entry.letters for entry in word_list.entries}
            assert {word for word in words if not lexicon.verdict(word).letraplay} == set()
            assert words & unsuitable_words(lexicon) == set()
