"""How soon Continue, Progress, set-up and Daily puzzle open after years of play: python tests/benchmarks/history.py

Each figure is the CPU time from the click to the painted screen, half a second after the window has started.
"""

import datetime
import gc
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict, replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

SIZES = ((200, 2_000), (2_000, 20_000))
BUTTONS = ("Continue", "Progress", "Letraplay", "Daily puzzle")
RUNS = 3


def fill(home, games, results):
    from games import LEXICON, random_letraplay, random_wordspot
    from letterfield.core.chance import Chance
    from letterfield.storage.game_file import to_line
    from letterfield.storage.record import Record, default_players
    from letterfield.storage.results import Result

    played = (game for seed in range(40) for game in (random_letraplay(seed, seats=2), random_wordspot(seed)))
    records = [Record(game, default_players()) for game in played if not game.outcome]
    chance, words = Chance(1), LEXICON.computer_words(wordspot=True)[::4]
    for folder in ("games", "results"):
        (home / folder).mkdir()
    (home / "settings.json").write_text('{"format": 1, "first_name": "Ann", "letraplay_lesson_offered": true}')
    for number in range(games):
        record = replace(records[number % len(records)], id=f"open-{number}")
        (home / f"games/{number}.letterfield").write_text(to_line(record))
    for number in range(results):
        day = str(datetime.date(2020, 1, 1) + datetime.timedelta(number // 10))
        met = tuple(chance.choice(words) for _word in range(10))
        result = Result(str(number), "letraplay", day, "easy", "won", ("Ann", "Computer"), words=met)
        (home / f"results/game-{number}.json").write_text(json.dumps({"format": 1} | asdict(result)))


def click(label):
    """Prints the time that the click takes, and the longest that the window goes without seeing to its events."""
    from PySide6.QtWidgets import QApplication

    from letterfield.core.chance import Chance
    from letterfield.ui.app.window import NAVIGATOR, Window
    from letterfield.ui.kit.lists import ItemList
    from letterfield.ui.kit.progress import Progress
    from letterfield.ui.shell.stage import Pace
    from person import Person

    _application = QApplication([])
    window = Window(Chance(1), Pace.instant())
    window.show()
    gc.freeze()  # As the app does.
    person = Person(window)
    person.wait_for(lambda: NAVIGATOR in sys.modules)
    times = [time.process_time()]
    person.click(label)
    while person.top.findChild(Progress):
        times.append(time.process_time())
        person.settle()
    times.append(time.process_time())
    if label == "Progress":
        person.click("Games")
    if label in ("Continue", "Progress"):
        assert len(person.visible(ItemList)[0].items) >= SIZES[0][0]
    else:
        assert person.window.session or person.button("Start")
    print(times[-1] - times[0], max(map(float.__sub__, times[1:], times)))
    person.quit()


def measure(home, label):
    environment = os.environ | {"LETTERFIELD_HOME": str(home)}
    run = subprocess.run([sys.executable, __file__, label], env=environment, capture_output=True, check=True)
    return [float(figure) for figure in run.stdout.split()]


def main():
    # An installed app has its bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for games, results in SIZES:
        with tempfile.TemporaryDirectory() as name:
            fill(Path(name), games, results)
            for label in BUTTONS:
                shutil.rmtree(Path(name, "cache"), ignore_errors=True)
                first, pause = measure(name, label)
                later = statistics.median(measure(name, label)[0] for _run in range(RUNS))
                print(
                    f"{games:,} games, {results:,} results, {label}: {later:.2f} s; "
                    f"without a cache {first:.2f} s, with no pause over {pause:.2f} s",
                    flush=True,
                )


if __name__ == "__main__":
    click(sys.argv[1]) if sys.argv[1:] else main()
