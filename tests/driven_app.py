"""The real app in a process of its own, with someone at the window who reports on stdout.

Used by the tests that kill it. `python driven_app.py SCRIPT [ARGUMENT]` runs one of the functions below.
"""

import sys
from unittest.mock import Mock

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from letterfield.cli import main
from letterfield.letraplay.moves import Ask
from letterfield.letraplay.squares import SQUARES
from letterfield.ui.app.window import Window
from letterfield.ui.kit import voice
from letterfield.ui.shell.stage import Pace
from person import Key, Person


def report(*facts):
    print(*facts, flush=True)


def resume(person, title):
    person.click("Continue")
    person.wait_for(lambda: hasattr(person.top.focusProxy(), "list"))
    titles = [entry.head for entry in person.top.focusProxy().list.items]
    assert sorted(titles) == sorted(set(titles)), titles
    person.press(*[Key.Key_Down] * titles.index(title), Key.Key_Return)


def play_on(person, title):
    """Reports the number of moves on reopening, and again after each move."""
    resume(person, title)
    while True:
        report(len(person.moves))
        if title == "WordSpot":
            person.click("Pass")
            continue
        sheet, language = person.game.searches[person.game.turn], person.game.rules.language
        person.ask_by_mouse(next(Ask(at, q) for at in SQUARES for q in sheet[at].questions(language)))


def think(person, title):
    resume(person, title)
    person.wait_for(lambda: person.game.turn == 0)
    report(person.window.stage.worker.process.pid)


def read_screen(person):
    report(repr(person.reads()))


def drive():
    window = next(widget for widget in QApplication.topLevelWidgets() if isinstance(widget, Window))
    window.stage.pace = Pace.instant()
    try:
        globals()[sys.argv[1]](Person(window), *sys.argv[2:])
    except Exception as error:
        report("failed", repr(error))


if __name__ == "__main__":
    # No test speaks, nor starts the system's speech server.
    voice.SideProcess = Mock()
    event_loop = QApplication.exec
    QApplication.exec = lambda _application: (QTimer.singleShot(0, drive), event_loop())[1]
    sys.exit(main([]))
