from pathlib import Path

import pytest

from letterfield import __version__
from letterfield.ui.home.about import About, licences, show_about
from person import Key


def open_about(person):
    show_about(person.window.stage)
    return person.visible(About)[0]


def test_it_gives_the_version_and_the_credits(launch):
    person = launch()
    open_about(person)
    for text in (f"Letterfield {__version__}", "Russell Ginns", "SCOWL", "LGPL"):
        assert text in person.reads()
    person.click("Close")
    assert not person.window.stage.panels


def test_the_arrow_keys_reach_every_licence_whole(launch):
    person = launch()
    reader = open_about(person).reader
    assert {"Qt", "Python", "Lexend", "Fraunces", "SCOWL", "WordNet", "wordfreq"} <= set(licences())
    for path in licences().values():
        assert reader.text.toPlainText().split() == path.read_text(encoding="utf-8").split()
        person.press(Key.Key_Down)
    person.press(Key.Key_Tab, Key.Key_Escape)
    assert not person.window.stage.panels


def test_a_click_chooses_a_licence(launch):
    person = launch()
    reader = open_about(person).reader
    person.click(person.at(reader.names.viewport(), reader.names.visualItemRect(reader.names.item(2)).center()))
    assert reader.text.toPlainText().split() == list(licences().values())[2].read_text(encoding="utf-8").split()


@pytest.mark.parametrize("size", [(960, 495), (1280, 660), (2560, 1400)])
def test_it_fits_the_window(launch, size):
    person = launch(size=size)
    about = open_about(person)
    assert person.window.stage.rect().contains(about.geometry())
    assert about.reader.height() > about.height() / 2


def test_the_shipped_copy_of_our_licence_is_current():
    assert licences()["Letterfield"].read_text(encoding="utf-8") == (Path(__file__).parents[2] / "LICENSE").read_text(
        encoding="utf-8"
    )
