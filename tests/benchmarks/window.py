"""How quick and how small the window is. Needs a screen of 1920x1080, and Linux for the memory figures.

xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python tests/benchmarks/window.py [start] [click] [idle] [memory]
"""

import gc
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

# Both programs end as soon as a first frame has been painted and handed to the screen.
_EVENT = """
import os
def event(self, event):
    from PySide6.QtWidgets import QMainWindow
    if event.type() == event.Type.Paint:
        self.startTimer(0)
    elif event.type() == event.Type.Timer:
        os._exit(0)
    return QMainWindow.event(self, event)
"""
EMPTY = f"""{_EVENT}
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = type("Empty", (QMainWindow,), dict(event=event))()
window.resize(1632, 918)
window.show()
application.exec()
"""
# The app starts as it always does, and its window class is given the same handler at the moment that it is made.
OURS = f"""{_EVENT}
import builtins
def build_class(body, name, *bases, build=builtins.__build_class__, **options):
    made = build(body, name, *bases, **options)
    if name == "Window":
        made.event, builtins.__build_class__ = event, build
    return made
builtins.__build_class__ = build_class
from letterfield.cli import main
main([])
"""


def start(runs=30):
    # An installed app has its bytecode; the first, uncounted, run writes it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    times = {EMPTY: [], OURS: []}
    for _run in range(runs + 1):
        for program, taken in times.items():
            began = time.perf_counter()
            subprocess.run([sys.executable, "-c", program], check=True)
            taken.append(time.perf_counter() - began)
    empty, ours = (statistics.median(taken[1:]) * 1000 for taken in times.values())
    print(f"start: {ours:.0f} ms against {empty:.0f} ms for an empty window: {ours / empty:.2f}x (medians of {runs})")


def open_window(pace=None):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from letterfield.core.chance import Chance
    from letterfield.ui.app.window import Window
    from person import Person

    if not QApplication.instance():
        QApplication([]).setStyle("Fusion")
    window = Window(Chance(1), pace)
    window.resize(1920, 1080)
    window.show()
    QTest.qWaitForWindowExposed(window)
    return Person(window)


def open_questions(game):
    from letterfield.letraplay.moves import Ask
    from letterfield.letraplay.squares import SQUARES

    sheet = game.searches[game.turn]
    return [Ask(square, question) for square in SQUARES for question in sheet[square].questions(game.rules.language)]


def late_game(seed, moves=230):
    from games import letraplay
    from letterfield.core.chance import Chance
    from letterfield.storage.record import Record, default_players

    game, chance = letraplay(), Chance(seed)
    for _move in range(moves):
        game = game.play(chance.choice(open_questions(game)))
    return Record(game, default_players())


def click():
    from PySide6.QtTest import QTest

    from letterfield.letraplay.moves import ANY_LETTER
    from person import LEFT, PLAIN

    person, times = open_window(), []
    for seed in range(5):
        person.window.open_game(late_game(seed))
        for _question in range(40):
            move, count = open_questions(person.game)[0], len(person.game.log)
            if move.question != ANY_LETTER and person.page.grid.selected != move.square:
                person.click(person.square(move.square))
            point = person.square(move.square) if move.question == ANY_LETTER else person.large_part(move.question)
            person.hover(point)
            began = time.perf_counter()
            QTest.mousePress(person.handle, LEFT, PLAIN, point)
            person.settle()
            times.append(time.perf_counter() - began)
            person.let_go(point)
            assert len(person.game.log) == count + 1
            person.window.stage.guard.release()
            QTest.qWait(300)
    person.quit()
    cuts = statistics.quantiles(times, n=20)
    print(
        f"click to painted answer: median {cuts[9] * 1000:.1f} ms, p95 {cuts[18] * 1000:.1f} ms ({len(times)} clicks)"
    )


def idle(seconds=5):
    from PySide6.QtCore import QEventLoop, QTimer

    person = open_window()
    person.window.open_game(late_game(0))
    for wait in (1, seconds):
        loop, began = QEventLoop(), time.process_time()
        QTimer.singleShot(wait * 1000, loop.quit)
        loop.exec()
    print(f"idle: {(time.process_time() - began) * 1000:.1f} ms of CPU in {seconds} s")
    person.quit()


def megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text(encoding="utf-8").split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory(games=50):
    """Each game is set up from the home screen, played against the computer for a while, and given up."""
    from letterfield.ui.shell.stage import Pace

    person, sizes = open_window(Pace.instant()), []
    person.window.profile.settings.change(letraplay_lesson_offered=True, wordspot_lesson_offered=True)
    for number in range(games):
        person.click("WordSpot" if number % 2 else "Letraplay")
        person.click("Start")
        if not number % 2:
            person.click("Fill the rest")
            person.click("Done")
            person.wait_for(lambda: "starts" in person.reads())
            person.click("Start asking")
        for _turn in range(3 if number % 2 else 15):
            person.wait_for(lambda: person.game.turn != 1)
            if not person.game.outcome:
                person.click("Pass") if number % 2 else person.ask_by_mouse(open_questions(person.game)[0])
        if not person.game.outcome:
            person.page.offer_resign()
            person.click("Player 1 gives up")
        sizes.append(megabytes())
        person.click("Home")
    person.quit()
    print(f"memory: {sizes[9]:.0f} MB after 10 games, {sizes[-1]:.0f} MB after {games}, at most {max(sizes):.0f} MB")


if __name__ == "__main__":
    if len(sys.argv) == 2:
        with tempfile.TemporaryDirectory() as home:
            os.environ["LETTERFIELD_HOME"] = home
            globals()[sys.argv[1]]()
    else:
        for name in sys.argv[1:] or ["start", "click", "idle", "memory"]:
            subprocess.run([sys.executable, __file__, name], check=True)
