"""What a person does and sees in Word lists."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from letterfield.ui.words.entry_table import EntryTable
from letterfield.ui.words.list_menu import ListMenu
from person import CTRL, Key


def table(person):
    return person.visible(EntryTable)[0]


def rows(person):
    """Each row's word, meaning and note, without the blank row."""
    model = table(person).entries
    return [tuple(model.index(row, column).data() for column in range(3)) for row in range(len(model.draft.rows))]


def cell(person, row, column):
    view = table(person)
    return person.at(view.viewport(), view.visualRect(view.model().index(row, column)).center())


def enter(person, *words):
    for word in words:
        person.type(word)
        person.press(Key.Key_Return)


def paste(person, text):
    QApplication.clipboard().setText(text)
    person.press(Key.Key_V, modifiers=CTRL)


def names(person):
    return [item.head for item in person.visible(ListMenu)[0].items]


def pick(person, name):
    menu = person.visible(ListMenu)[0]
    index = menu.model().index(names(person).index(name), 0)
    menu.scrollTo(index)
    person.click(person.at(menu.viewport(), menu.visualRect(index).bottomLeft() + QPoint(40, -8)))
