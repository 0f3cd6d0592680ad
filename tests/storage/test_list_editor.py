"""Editing word lists, without the window."""

import random
import shutil
from pathlib import Path

import pytest

from letterfield.lexicon.draft import Draft
from letterfield.lexicon.entry import Entry, ListLanguage
from letterfield.lexicon.personal import PersonalList
from letterfield.lexicon.word_list import MAX_ENTRIES
from letterfield.storage.list_editor import BANNED, ListEditor
from letterfield.storage.profile import Profile
from letterfield.storage.settings import PERSONAL


@pytest.fixture
def profile(home):
    return Profile(pytest.fail)


def type_in(editor, *words):
    for word in words:
        editor.change(editor.draft.with_word(len(editor.draft.rows), word))
    editor.save()


def test_a_key_names_any_kind_of_list(profile):
    assert [profile.word_list(key) for key in ("", PERSONAL, BANNED, "gone", "en/gone")] == [None] * 5
    editor = ListEditor(profile)
    type_in(editor, "cat")
    type_in(ListEditor(profile, PERSONAL), "ice cream")
    assert profile.word_list(editor.key).entries == (Entry("CAT", "cat"),)
    assert profile.word_list(PERSONAL).entries == (Entry("ICECREAM", "ice cream"),)
    assert profile.word_list("fr/food").language is ListLanguage.FRENCH


def test_the_released_personal_list_opens_whole_and_an_edit_spares_the_rest(home, profile):
    shutil.copy(Path(__file__).parent / "format1" / "words-en.json", home)
    before, editor = profile.words.value, ListEditor(profile, PERSONAL)
    assert {row.spelling: row.meaning for row in editor.draft.rows} == before.added != {}
    type_in(editor, "quux")
    editor.open(BANNED)
    assert {row.spelling for row in editor.draft.rows} == before.banned != set()
    after = Profile(pytest.fail).words.value
    assert (after.added, after.banned) == ({**before.added, "QUUX": ""}, before.banned)


def test_a_word_is_added_or_banned_but_not_both_and_another_copys_words_stay(profile):
    profile.words.set(PersonalList({"ICE-CREAM": "cold"}, frozenset({"YO-YO"})))
    editor = ListEditor(profile, PERSONAL)
    type_in(ListEditor(Profile(pytest.fail), PERSONAL), "zorb")
    type_in(editor, "yoyo")
    editor.open(BANNED)
    type_in(editor, "ice cream")
    assert (set(profile.words.value.added), profile.words.value.banned) == ({"ZORB", "YO-YO"}, {"ICECREAM"})


def test_a_rude_word_is_marked_while_such_words_are_refused(profile):
    editor = ListEditor(profile, PERSONAL)
    type_in(editor, "shit")
    assert editor.draft.note(0, editor.advice).warning
    profile.settings.change(family_safe=False)
    assert not editor.draft.note(0, editor.advice).warning


def test_typed_words_set_the_language_until_it_is_chosen(profile):
    editor = ListEditor(profile)
    editor.rename("Unit 2")
    editor.save()
    editor = ListEditor(profile)
    type_in(editor, "año")
    assert editor.draft.rows[0].letters == "AÑO"
    editor.change(editor.draft.in_language(ListLanguage.ENGLISH))
    type_in(editor, "el niño", "la piña")
    assert editor.draft.language is ListLanguage.ENGLISH


def test_a_full_list_takes_no_more_but_can_be_changed():
    full = Draft(rows=(Entry("CAT", "cat"),) * MAX_ENTRIES)
    assert full.with_word(MAX_ENTRIES, "dog") == full
    assert full.with_word(0, "dog").rows[0] == Entry("DOG", "dog")


@pytest.mark.parametrize("seed", range(5))
def test_every_change_is_stored_and_undone_in_turn(profile, seed):
    chance, editor, past = random.Random(seed), ListEditor(profile), []
    texts = ["cat", "el año", "r2d2", "", " ", "schön", "schon", "\u200b", "кот"]

    def on_disk():
        editor.save()
        return Profile(pytest.fail).lists.all()

    for _step in range(40):
        before, draft, text = on_disk(), editor.draft, chance.choice(texts)
        at = chance.randrange(len(draft.rows) + 1)
        changes = [draft.with_word(at, text)] * 4 + [draft.with_meaning(at, text), draft.without({at})]
        match chance.randrange(10):
            case 0:
                editor.delete()
            case 1:
                editor.add(draft)
            case 2:
                editor.open(chance.choice(["", *before]))
            case _:
                editor.change(chance.choice(changes))
        if (after := on_disk()) != before:
            past.append(before)
        assert not editor.key or after[editor.key] == editor.draft.word_list
    while editor.can_undo:
        before = on_disk()
        editor.undo()
        assert on_disk() == before or on_disk() == past.pop()
    assert (past, on_disk()) == ([], {})
