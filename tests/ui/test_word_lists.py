"""The Word lists panel, and the control that chooses a list."""

import os
import zipfile

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAccessible, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from games import LEXICON, STRICT, letraplay
from letterfield.lexicon import LANGUAGES
from letterfield.lexicon.entry import Entry, ListLanguage
from letterfield.lexicon.word_list import MAX_ENTRIES, WordList
from letterfield.storage.lists.reader import read_list
from letterfield.storage.profile import Profile
from letterfield.ui.kit.boxes import Card, column
from letterfield.ui.kit.inputs import TextField
from letterfield.ui.words.list_picker import ListPicker
from monkey import Monkey
from person import CTRL, SHIFT, Key
from teacher import cell, enter, names, paste, pick, rows, table

FRENCH = "le chat\tcat\nl'école\tschool\nun œuf\tegg\npêche\tpeach\npéché\tsin\nr2d2\trobot"
# Older Qt has no other constructor.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


@pytest.fixture
def person(launch):
    person = launch()
    person.click("Word lists")
    return person


def test_each_language_has_its_own_added_and_banned_words(person):
    pick(person, "Added words")
    person.click("Spanish")
    enter(person, "ñandú")
    pick(person, "Banned words")
    enter(person, "el árbol")
    person.click("French")
    assert rows(person) == []
    person.click("Close")
    kept = [Profile(pytest.fail).personal(language).value for language in LANGUAGES.values()]
    assert [(list(one.added), one.banned) for one in kept[:3]] == [([], set()), (["ÑANDU"], {"ARBOL"}), ([], set())]


def stored():
    return {one.name: one for one in Profile(pytest.fail).lists.all().values()}


def spellings(word_list):
    return [entry.spelling for entry in word_list.entries]


def notes(person):
    return " ".join(item.text for item in person.top.focusProxy().notes.items)


def rename(person, name):
    person.click(person.at(person.visible(TextField)[0]))
    person.press(Key.Key_A, modifiers=CTRL)
    enter(person, name)


def drop(person, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(person.handle, QDragEnterEvent(person.at(person.top), *how))
    QApplication.sendEvent(person.handle, QDropEvent(QPointF(person.at(person.top)), *how))


def test_a_pasted_list_is_shown_before_it_is_kept(person):
    paste(person, FRENCH)
    assert rows(person)[1] == ("l'école", "school", "")
    assert "Same letters as “péché”" in rows(person)[3][2]
    assert "guessed to be French" in notes(person) and "“r2d2” has a digit" in notes(person)
    person.press(Key.Key_Escape)
    assert stored() == {}
    person.click("Paste")
    person.press(Key.Key_Return)
    assert stored()["New list"].language is ListLanguage.FRENCH
    assert stored()["New list"].entries[1] == Entry("ECOLE", "l'école", "school")


def test_columns_and_language_are_switched_and_edits_are_not_lost_unasked(person):
    paste(person, "cat\tdog\naño\tpig")
    person.click("All words")
    assert sorted(row[0] for row in rows(person)) == ["año", "cat", "dog", "pig"]
    person.click("Word and meaning")
    person.click(cell(person, 0, 1))
    enter(person, "gato")
    person.click("All words")
    person.click("Cancel")
    person.click("Spanish")
    person.click("Keep")
    assert stored()["New list"].entries == (Entry("CAT", "cat", "gato"), Entry("AÑO", "año", "pig"))


def test_words_and_meanings_are_typed_and_the_dictionary_fills_the_gaps(person):
    enter(person, "island")
    person.type("comet")
    person.press(Key.Key_Tab)
    enter(person, "ice, with a tail")
    person.type("moon")
    person.click("Close")
    assert [(entry.spelling, entry.meaning) for entry in stored()["New list"].entries] == [
        ("island", ""),
        ("comet", "ice, with a tail"),
        ("moon", ""),
    ]
    person.click("Word lists")
    assert rows(person)[0][1] == LEXICON.definition("ISLAND")
    person.click(cell(person, 0, 1))
    enter(person, "land at sea")
    person.press(Key.Key_Delete)
    assert [row[1] for row in rows(person)[:2]] == ["land at sea", LEXICON.definition("COMET")]
    person.click("French")
    assert [row[1] for row in rows(person)] == ["land at sea", "", ""]


def test_a_list_pasted_into_a_cell_is_read_as_a_list_and_can_join_the_open_one(person):
    enter(person, "cat")
    person.press(Key.Key_Return)
    paste(person, "dog, cat, pig")
    person.click("Add to")
    assert spellings(stored()["New list"]) == ["cat", "dog", "pig"]


def test_a_slip_is_cured_by_a_double_click_or_by_keys(person):
    enter(person, "Beleive", "went", "my freind")
    assert [row[2] for row in rows(person)] == ["Did you mean BELIEVE?", "", "Did you mean FRIEND?"]
    person.double_click(cell(person, 0, 2))
    person.click(cell(person, 2, 0))
    person.press(Key.Key_Right, Key.Key_Right, Key.Key_Return)
    assert spellings(stored()["New list"]) == ["Believe", "went", "my friend"]


def test_a_refused_entry_waits_with_its_reason_until_it_is_mended(person, launch):
    enter(person, "cat", "d0g")
    person.click("Close")
    assert spellings(stored()["New list"]) == ["cat"]
    person = launch()
    person.click("Word lists")
    assert rows(person)[0] == ("d0g", "", "“d0g” has a digit in it, and squares take only letters.")
    person.double_click(cell(person, 0, 0))
    enter(person, "dog")
    assert (spellings(stored()["New list"]), stored()["New list"].refused) == (["dog", "cat"], ())


def test_lists_are_renamed_duplicated_exported_deleted_and_brought_back(person, tmp_path):
    enter(person, "cat", "=dog")
    rename(person, "Week 1/2")
    person.double_click("Duplicate")
    assert list(stored()) == ["Week 1/2", "Week 1/2 (2)"]
    person.answer_file_dialog(tmp_path / "out", lambda: person.click("Export"))
    assert read_list(tmp_path / "out.csv").word_list.entries == stored()["Week 1/2"].entries
    before = stored()
    person.double_click("Delete list")
    assert list(stored()) == ["Week 1/2"]
    person.click("Undo")
    assert stored() == before


def test_removed_words_come_back_and_a_held_key_removes_one(person):
    enter(person, "ant", "bee", "cat", "dog")
    person.press(Key.Key_Up)
    person.press(Key.Key_Up, modifiers=SHIFT)
    person.press(Key.Key_Delete)
    assert spellings(stored()["New list"]) == ["ant", "bee"]
    person.press(Key.Key_Z, modifiers=CTRL)
    person.click(cell(person, 0, 0))
    person.hold(Key.Key_Delete)
    assert spellings(stored()["New list"]) == ["bee", "cat", "dog"]


def test_a_built_in_list_is_changed_only_in_a_copy(person):
    pick(person, "Animals")
    before = rows(person)
    enter(person, "yak")
    person.press(Key.Key_Delete)
    assert (rows(person), stored()) == (before, {})
    person.click("Duplicate")
    enter(person, "yak")
    assert spellings(stored()["Animals"]) == [*(row[0] for row in before), "yak"]


def test_a_dropped_file_opens_here_from_any_screen(launch, tmp_path):
    body = "".join(f"<w:p><w:r><w:t>{word}</w:t></w:r></w:p>" for word in ("apple", "pear", "plum"))
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(tmp_path / "Fruit.DOCX", "w") as file:
        file.writestr("word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>')
    person = launch(letraplay())
    drop(person, tmp_path / "Fruit.DOCX")
    assert "Reading Fruit.DOCX…" in person.reads()
    person.wait_for(lambda: "3 words were read" in person.reads())
    person.click("Keep")
    assert spellings(stored()["Fruit"]) == ["apple", "pear", "plum"]
    (tmp_path / "words.pdf").write_bytes(b"%PDF-1.4")
    drop(person, tmp_path / "words.pdf")
    person.wait_for(lambda: "words.pdf: this is a PDF" in person.reads())
    assert len(person.window.stage.panels) == 2


def test_l14_strict_shows_no_meaning_and_no_suggestion(launch):
    person = launch(letraplay(referee=STRICT))
    person.menu("Word lists")
    paste(person, "island\nbeleive")
    assert rows(person) == [("island", "", ""), ("beleive", "", "")]
    person.click("Keep")
    assert rows(person) == [("island", "", ""), ("beleive", "", "")]


def test_typing_stops_at_the_limit_and_a_long_list_is_saved_when_the_window_closes(launch):
    person = launch()
    almost = WordList("Long", ListLanguage.OTHER, (Entry("CAT", "cat"),) * (MAX_ENTRIES - 1))
    person.window.profile.lists.add(almost)
    person.click("Word lists")
    enter(person, "dog", "cow")
    assert "The list is full" in person.reads()
    paste(person, "pig\nhen")
    person.click("Add to")
    assert "limit of 20,000" in person.reads()
    person.window.close()
    assert spellings(stored()["Long"])[-2:] == ["cat", "dog"]


def test_the_keys_reach_everything_and_a_screen_reader_hears_the_notes(person):
    enter(person, "beleive")
    first = QAccessible.queryAccessibleInterface(table(person)).childAt(
        *person.window.mapToGlobal(cell(person, 0, 0)).toTuple()
    )
    assert [first.text(kind) for kind in (QAccessible.Text.Name, QAccessible.Text.Description)] == [
        "beleive",
        "Did you mean BELIEVE?",
    ]
    for label in ("Paste", "Load", "Undo", "Close", "Duplicate", "Export", "Delete list", "French", "New list"):
        person.tab_to(label)
    person.press(Key.Key_Backtab, Key.Key_Down, Key.Key_Return)
    enter(person, "zorb")
    assert person.window.profile.words.value.added == {"ZORB": ""}


def test_random_input_raises_nothing_and_leaves_what_is_shown_on_disk(person):
    monkey = Monkey(person, int(os.environ.get("MONKEY_SEED", 0)))
    QApplication.clipboard().setText(FRENCH)
    for _act in range(200):
        if not person.window.stage.panels:
            person.menu("Word lists")
        panel = person.window.stage.panels[0].focusProxy()
        if editor := getattr(panel, "editor", None):
            assert not editor.own or not editor.key or stored()[editor.draft.name] == editor.draft.word_list
        monkey.act()


def test_the_picker_offers_every_list_and_follows_its_own(launch):
    person, told = launch(), []
    stage, profile = person.window.stage, person.window.profile
    picker = ListPicker(stage, profile, "gone", told.append)
    stage.open_panel(Card(stage.look, column(stage.look, picker), width=300))
    person.click("Familiar words")
    assert names(person)[:2] == ["Familiar words", "Animals"]
    pick(person, "La comida")
    assert (told, picker.label) == (["es/food"], "La comida")

    def edit(action):
        person.click(person.at(picker))
        person.click("Make or edit")
        action()
        person.click("Close")

    edit(lambda: (person.click("New list"), enter(person, "cat")))
    (key,) = profile.lists.all()
    edit(lambda: enter(person, "dog"))
    edit(lambda: (pick(person, "Added words"), enter(person, "zorb")))
    edit(lambda: person.click("Delete list"))
    assert (told[1:], picker.label) == ([key, key, ""], "Familiar words")
    person.press(Key.Key_Tab, Key.Key_Return, Key.Key_Down, Key.Key_Return)
    assert (told[-1], picker.label) == ("personal", "Added words")


def test_a_long_list_is_shown_from_its_top(person):
    paste(person, "\n".join(sorted(LEXICON.hideable())[:40]))
    assert table(person).rowAt(0) == 0
