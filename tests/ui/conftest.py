import json

import pytest
from PySide6.QtWidgets import QApplication

from letterfield.core.chance import Chance
from letterfield.core.table import Player
from letterfield.storage.record import Record
from letterfield.ui.app.window import Window
from letterfield.ui.shell.stage import Pace
from person import Person


@pytest.fixture
def launch(qtbot, home):
    """Opens a window, on a game if one is given. Without a pace there are no pauses.

    The settings are those of two people who have played before; a test of the first start deletes them.
    """
    known = {"format": 1, "opponent": "person", "letraplay_lesson_offered": True, "wordspot_lesson_offered": True}
    (home / "settings.json").write_text(json.dumps(known))
    people = []

    def launch(game=None, *, pace=None, seed=1, size=(1280, 660), players=None, **notes):
        window = Window(Chance(seed), pace or Pace.instant())
        window.resize(*size)
        window.show()
        qtbot.waitUntil(lambda: QApplication.activeWindow() is window and window.started)
        if game:
            window.open_game(Record(game, players or (Player("Ann"), Player("Bo")), **notes))
        people.append(Person(window))
        return people[-1]

    yield launch
    for person in people:
        person.quit()
