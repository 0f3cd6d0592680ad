"""`letterfield --self-test`: shows that this copy of the program works, by using it."""

import os
import pkgutil
import subprocess
import sys
import threading
import traceback
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt, QThread, qVersion
from PySide6.QtGui import QFontDatabase, QImage, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

import letterfield
from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.core.resources import resource
from letterfield.core.table import Player
from letterfield.drawing.fonts import Face, font
from letterfield.letraplay import game as letraplay
from letterfield.letraplay.computer.hiding import fill
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.moves import ANY_LETTER, Ask
from letterfield.letraplay.rules import Rules as LetraplayRules
from letterfield.letraplay.squares import SQUARES
from letterfield.lexicon import Reason, familiarity, open_lexicon
from letterfield.paper.order import Kind, Order
from letterfield.paper.output import write_pdf
from letterfield.storage.game_file import load, save, to_document
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.app import system
from letterfield.ui.app.window import Window
from letterfield.ui.home.about import licences
from letterfield.ui.shell.sound import sound_files
from letterfield.ui.shell.speaker import Speaker
from letterfield.ui.shell.stage import Pace
from letterfield.ui.shell.worker import Worker
from letterfield.wordspot import game as wordspot
from letterfield.wordspot.moves import Mark
from letterfield.wordspot.rules import Rules as WordSpotRules
from letterfield.wordspot.tiles import deal

_PATIENCE_SECONDS = 180
_TURNS = 4
_PAUSE_MILLISECONDS = 200
_PLAYERS = (Player("Ann"), Player("Bo"))
# Far enough apart that no two clicks count as a double click.
_timestamps = count(10_000, 10_000)


class Failed(Exception):
    pass


def run() -> int:
    """Prints a line for each step. Returns 0 only if all of them worked."""
    application = QApplication.instance() or QApplication(sys.argv[:1])
    _print(f"Letterfield {letterfield.__version__}, Qt {qVersion()}, {QApplication.platformName()}")
    watchdog = threading.Timer(_PATIENCE_SECONDS, _give_up)
    watchdog.start()
    try:
        with _temporary_home() as home:
            checks = _Checks(home)
            passed = all([checks.attempt(name, step) for name, step in checks.steps()])  # noqa: C419  # Try them all.
    finally:
        watchdog.cancel()
    application.processEvents()
    _print(_("The self-test passed.") if passed else _("The self-test failed."))
    return 0 if passed else 1


def rank(words: list[str]) -> tuple[int, list[str]]:
    """Orders words by familiarity, and says in which process it did so."""
    return os.getpid(), sorted(filter(open_lexicon().definition, words), key=familiarity, reverse=True)


class _Checks:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._faults: list[BaseException] = []

    def steps(self) -> list[tuple[str, Callable[[], None]]]:
        steps = [
            (_("load every module"), _load_modules),
            (_("read the fonts, the icon and the licences"), _read_resources),
            (_("play Letraplay"), self._play_letraplay),
            (_("play WordSpot"), self._play_wordspot),
            (_("look up a word"), _look_up),
            (_("rank words in the worker process"), self._rank_words),
            (_("write a PDF"), self._write_pdf),
            (_("load the sounds"), self._load_sounds),
        ]
        if sys.platform == "linux" and getattr(sys, "frozen", False):
            steps.append((_("start another program without our libraries"), _start_a_program))
        return steps

    def attempt(self, name: str, step: Callable[[], None]) -> bool:
        self._faults.clear()
        # Qt hands an exception in an event handler to this hook, and carries on.
        hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: self._faults.append(error)
        try:
            step()
        except Exception as error:
            self._faults.append(error)
        finally:
            sys.excepthook = hook
        _print((_("FAILED: {step}") if self._faults else _("ok: {step}")).format(step=name))
        if self._faults:
            _print("".join(traceback.format_exception(self._faults[0])))
        return not self._faults

    def _wait_until(self, ready: Callable[[], object]) -> None:
        while not ready() and not self._faults:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            QThread.msleep(5)

    def _picture(self, window: QWidget) -> QImage:
        _settle()
        return window.grab().toImage()

    @contextmanager
    def _playing(self, game: AnyGame) -> Iterator[Any]:
        window: Any = Window(Chance(1), Pace.instant())
        try:
            window.show()
            self._wait_until(window.windowHandle().isExposed)
            window.open_game(Record(game, _PLAYERS))
            before = self._picture(window)
            yield window
            _require(self._picture(window) != before, "the window does not show the moves")
            path = self._home / "self-test.letterfield"
            save(window.session.record, path)
            _require(to_document(load(path)) == to_document(window.session.record), "the saved game differs")
        finally:
            window.close()
            window.hide()
            window.deleteLater()
            _settle()

    def _play_letraplay(self) -> None:
        rules, chance = LetraplayRules(), Chance(1)
        sheets = tuple(fill(HiddenSheet(), rules, [open_lexicon().hideable()], chance) for _seat in _PLAYERS)
        with self._playing(letraplay.Game.start(rules, sheets, 0)) as window:
            for turn in range(_TURNS):
                hidden = sheets[1 - turn % 2].letters
                hit = list(hidden)[turn]
                miss = [square for square in SQUARES if square not in hidden][turn]
                for square in (hit, miss):
                    grid = window.stage.page.grid
                    _click(grid, grid.grid.box_of(square).center())
                    _require_played(window, Ask(square, ANY_LETTER))

    def _play_wordspot(self) -> None:
        words = frozenset(open_lexicon().computer_words(wordspot=True))
        with self._playing(wordspot.Game.start(WordSpotRules(), deal(open_lexicon(), Chance(1)))) as window:
            for _turn in range(_TURNS):
                lines = window.session.record.game.board.lines_spelling(words)
                move = Mark.along(max(lines, key=lambda line: line.cost))
                for spot in (move.first, move.last):
                    board = window.stage.page.board
                    _click(board, board.field.centre(spot))
                _require_played(window, move)

    def _rank_words(self) -> None:
        answers: list[tuple[int, list[str]]] = []
        worker = Worker()
        try:
            worker.submit(partial(rank, ["AARDVARK", "HOUSE", "TIGER"]), answers.append)
            self._wait_until(lambda: answers)
        finally:
            worker.stop()
        for process, ranked in answers:
            _require(process != os.getpid(), "the job ran in the window's process")
            _require(ranked == ["HOUSE", "TIGER", "AARDVARK"], f"the order is {ranked}")

    def _write_pdf(self) -> None:
        path = self._home / "self-test.pdf"
        write_pdf(Order(Kind.RULES), path)
        pdf = path.read_bytes()
        _require(pdf.startswith(b"%PDF") and pdf.rstrip().endswith(b"%%EOF"), "the file is not a whole PDF")
        _require(b"Lexend" in pdf and b"/FontFile" in pdf, "the PDF lacks our font")

    def _load_sounds(self) -> None:
        """Plays them too, if LETTERFIELD_PLAY_SOUNDS is set. Otherwise a system without sound is no fault."""
        lengths = {file: _seconds_of(file) for file in sound_files()}
        speaker = Speaker(list(lengths))
        try:
            while (report := speaker.report) is None:
                QThread.msleep(5)
            lacking = [library for library in system.SOUND if library in report.error]
            _require(lacking or not report.error, report.error)
            if lacking:
                _print(_("There is no sound, because the system lacks {library}.").format(library=lacking[0]))
            elif not report.has_device:
                _print(_("There is no sound, because no audio device was found."))
            if os.environ.get("LETTERFIELD_PLAY_SOUNDS"):
                _require(report.has_device, "the sounds cannot be played")
                for file, seconds in lengths.items():
                    speaker.play(file)
                    QThread.msleep(round(seconds * 1000) + _PAUSE_MILLISECONDS)
        finally:
            speaker.close()


def _seconds_of(file: Path) -> float:
    with wave.open(str(file)) as sound:
        frames, frame_size = sound.getnframes(), sound.getnchannels() * sound.getsampwidth()
        _require(len(sound.readframes(frames)) == frames * frame_size > 0, f"{file.name} is cut short")
        return float(frames / sound.getframerate())


def _load_modules() -> None:
    """Imports every module, as the window does with much of the program only when it is needed."""
    names = [module.name for module in pkgutil.walk_packages(letterfield.__path__, "letterfield.")]
    _require(__name__ in names, "the modules cannot be listed")
    for name in names:
        if not name.endswith("__main__"):
            import_module(name)


def _read_resources() -> None:
    for face in Face:
        families = font(12, face).families()
        _require(any(map(QFontDatabase.hasFamily, families)), f"{face.value} is not loaded")
    _require(not QImage(str(resource("icons", "letterfield.png"))).isNull(), "the icon cannot be read")
    texts = {name: path.read_text(encoding="utf-8") for name, path in licences().items()}
    for name in ("Letterfield", "Qt", "Python", "Lexend", "Fraunces", "SCOWL", "WordNet", "wordfreq"):
        _require(texts.get(name), f"the licence of {name} is missing")


def _look_up() -> None:
    lexicon = open_lexicon()
    _require(lexicon.verdict("TIGER").letraplay and lexicon.definition("TIGER"), "TIGER is not known")
    _require(lexicon.verdict("EATEN").reason is Reason.VERB_FORM, "EATEN is not known as a verb form")


def _start_a_program() -> None:
    inherited = subprocess.run(["/usr/bin/env"], capture_output=True, check=True).stdout
    libraries = os.fsencode(Path(letterfield.__file__).parent.parent)
    leaks = [line for line in inherited.splitlines() if libraries in line]
    _require(not leaks, f"it inherits {leaks}")


def _click(widget: QWidget, point: QPointF) -> None:
    """Clicks with events that enter at the top, as a real mouse's do."""
    window, left, none = widget.window(), Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    place = widget.mapTo(window, point)
    for kind, held in ((QEvent.Type.MouseButtonPress, left), (QEvent.Type.MouseButtonRelease, none)):
        event = QMouseEvent(kind, place, place, window.mapToGlobal(place), left, held, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(next(_timestamps))
        QApplication.sendEvent(window.windowHandle(), event)
    _settle()


def _settle() -> None:
    for _round in range(3):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _require_played(window: Any, move: object) -> None:
    _require(list(window.session.record.game.moves)[-1:] == [move], f"the click did not play “{move}”")


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failed(otherwise)


@contextmanager
def _temporary_home() -> Iterator[Path]:
    usual = os.environ.get("LETTERFIELD_HOME")
    with TemporaryDirectory(prefix="letterfield-", ignore_cleanup_errors=True) as folder:
        os.environ["LETTERFIELD_HOME"] = folder
        try:
            yield Path(folder)
        finally:
            del os.environ["LETTERFIELD_HOME"]
            if usual is not None:
                os.environ["LETTERFIELD_HOME"] = usual


def _give_up() -> None:
    """Ends the test as failed. Another thread calls it, because the window's may be the one that is stuck."""
    _print(_("The self-test failed: it did not finish in {seconds} seconds.").format(seconds=_PATIENCE_SECONDS))
    os._exit(1)


def _print(text: str) -> None:
    if sys.stdout:  # A windowed program on Windows has no console.
        encoding = sys.stdout.encoding or "utf-8"
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
