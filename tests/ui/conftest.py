import pytest
from person import Person
from PySide6.QtWidgets import QApplication

from letterfield.core.chance import Chance
from letterfield.core.table import Player
from letterfield.storage.record import Record
from letterfield.ui.stage import Pace
from letterfield.ui.window import Window


@pytest.fixture
def launch(qtbot):
    """Opens a window, on a game if one is given. Without a pace there are no pauses."""
    people = []

    def launch(game=None, *, pace=None, seed=1, size=(1280, 660), players=None, **notes):
        window = Window(Chance(seed), pace or Pace.instant())
        window.resize(*size)
        window.show()
        qtbot.waitUntil(lambda: QApplication.activeWindow() is window)
        if game:
            window.open_game(Record(game, players or (Player("Ann"), Player("Bo")), **notes))
        people.append(Person(window))
        return people[-1]

    yield launch
    for person in people:
        person.quit()
