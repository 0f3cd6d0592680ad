"""`letterfield --self-test`: shows that this copy of the program works, by using it."""

import os
import pkgutil
import subprocess
import sys
import threading
import traceback
import wave
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QLibraryInfo, QThread, QTranslator, qVersion
from PySide6.QtGui import QFontDatabase, QImage
from PySide6.QtWidgets import QApplication

import letterfield
from letterfield.core.i18n import SOURCE_LANGUAGE, _, available_languages, catalogue
from letterfield.core.resources import resource
from letterfield.drawing.fonts import Face, font
from letterfield.lexicon import LANGUAGES, Language, Reason, familiarity, open_lexicon
from letterfield.paper.order import Kind, Order
from letterfield.paper.output import write_pdf
from letterfield.storage.game_file import load, save, to_document
from letterfield.ui.app import system
from letterfield.ui.app.self_test_games import WaitUntil, require, whole_letraplay, whole_wordspot
from letterfield.ui.app.window import Window
from letterfield.ui.home.about import licences
from letterfield.ui.kit.voice import Voice
from letterfield.ui.shell.sound import sound_files
from letterfield.ui.shell.speaker import Speaker
from letterfield.ui.shell.worker import Worker

_PATIENCE_SECONDS = 300
_PAUSE_MILLISECONDS = 200
_WORD_MILLISECONDS = 1500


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
        steps: list[tuple[str, Callable[[], None]]] = [
            (_("load every module"), _load_modules),
            (_("read the fonts, the icon and the licences"), _read_resources),
            *(
                (f"{name} ({language.name})", partial(self._play, game, language))
                for language in LANGUAGES.values()
                for name, game in ((_("play Letraplay"), whole_letraplay), (_("play WordSpot"), whole_wordspot))
            ),
            (_("look up a word"), _look_up),
            (_("rank words in the worker process"), self._rank_words),
            (_("write a PDF"), self._write_pdf),
            (_("load the sounds"), self._load_sounds),
            (_("load the translations"), _load_translations),
            (_("look for voices"), self._look_for_voices),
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
        while not ready():
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            require(not self._faults, "the window failed")
            QThread.msleep(5)

    def _play(self, game: Callable[[Language, WaitUntil], AbstractContextManager[Window]], language: Language) -> None:
        with game(language, self._wait_until) as window:
            assert window.session
            record, path = window.session.record, self._home / "self-test.letterfield"
            save(record, path)
            require(to_document(load(path)) == to_document(record), "the saved game differs")

    def _rank_words(self) -> None:
        answers: list[tuple[int, list[str]]] = []
        worker = Worker()
        try:
            worker.submit(partial(rank, ["AARDVARK", "HOUSE", "TIGER"]), answers.append)
            self._wait_until(lambda: answers)
        finally:
            worker.stop()
        for process, ranked in answers:
            require(process != os.getpid(), "the job ran in the window's process")
            require(ranked == ["HOUSE", "TIGER", "AARDVARK"], f"the order is {ranked}")

    def _write_pdf(self) -> None:
        path = self._home / "self-test.pdf"
        write_pdf(Order(Kind.RULES), path)
        pdf = path.read_bytes()
        require(pdf.startswith(b"%PDF") and pdf.rstrip().endswith(b"%%EOF"), "the file is not a whole PDF")
        require(b"Lexend" in pdf and b"/FontFile" in pdf, "the PDF lacks our font")

    def _load_sounds(self) -> None:
        """Plays them too, if LETTERFIELD_PLAY_SOUNDS is set. Otherwise a system without sound is no fault."""
        lengths = {file: _seconds_of(file) for file in sound_files()}
        speaker = Speaker(list(lengths))
        try:
            while (report := speaker.report) is None:
                QThread.msleep(5)
            lacking = [library for library in system.SOUND if library in report.error]
            require(lacking or not report.error, report.error)
            if lacking:
                _print(_("There is no sound, because the system lacks {library}.").format(library=lacking[0]))
            elif not report.has_device:
                _print(_("There is no sound, because no audio device was found."))
            if os.environ.get("LETTERFIELD_PLAY_SOUNDS"):
                require(report.has_device, "the sounds cannot be played")
                for file, seconds in lengths.items():
                    speaker.play(file)
                    QThread.msleep(round(seconds * 1000) + _PAUSE_MILLISECONDS)
        finally:
            speaker.close()

    def _look_for_voices(self) -> None:
        """Speaks too, if LETTERFIELD_PLAY_SOUNDS is set. A system without voices is no fault."""
        voice = Voice()
        try:
            voice.speaks(SOURCE_LANGUAGE)
            self._wait_until(lambda: voice.languages is not None)
            # A speech engine that crashes, as under Wine, is the system's fault. A missing Qt library is ours.
            missing = str(voice.error) if isinstance(voice.error, ImportError) else ""
            require(not missing or any(library in missing for library in system.SOUND), missing)
            spoken = [language for language in LANGUAGES.values() if voice.speaks(language.code)]
            names = ", ".join(language.name for language in spoken)
            _print(_("There are voices for: {names}.").format(names=names) if spoken else _("No voice was found."))
            for language in spoken if os.environ.get("LETTERFIELD_PLAY_SOUNDS") else ():
                voice.say(language.name, language.code)
                QThread.msleep(_WORD_MILLISECONDS)
        finally:
            voice.close()


def _seconds_of(file: Path) -> float:
    with wave.open(str(file)) as sound:
        frames, frame_size = sound.getnframes(), sound.getnchannels() * sound.getsampwidth()
        require(len(sound.readframes(frames)) == frames * frame_size > 0, f"{file.name} is cut short")
        return float(frames / sound.getframerate())


def _load_modules() -> None:
    """Imports every module, as the window does with much of the program only when it is needed."""
    names = [module.name for module in pkgutil.walk_packages(letterfield.__path__, "letterfield.")]
    require(__name__ in names, "the modules cannot be listed")
    for name in names:
        if not name.endswith("__main__"):
            import_module(name)


def _read_resources() -> None:
    for face in Face:
        families = font(12, face).families()
        require(any(map(QFontDatabase.hasFamily, families)), f"{face.value} is not loaded")
    require(not QImage(str(resource("icons", "letterfield.png"))).isNull(), "the icon cannot be read")
    texts = {name: path.read_text(encoding="utf-8") for name, path in licences().items()}
    for name in ("Letterfield", "Qt", "Python", "Lexend", "Fraunces", "SCOWL", "WordNet", "wordfreq"):
        require(texts.get(name), f"the licence of {name} is missing")


def _look_up() -> None:
    lexicon = open_lexicon()
    require(lexicon.verdict("TIGER").letraplay and lexicon.definition("TIGER"), "TIGER is not known")
    require(lexicon.verdict("EATEN").reason is Reason.VERB_FORM, "EATEN is not known as a verb form")


def _load_translations() -> None:
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for code in set(available_languages()) - {SOURCE_LANGUAGE}:
        require(catalogue(code).info(), f"our translation into {code} cannot be read")
        require(QTranslator().load(f"qtbase_{code}", folder), f"Qt's translation into {code} is missing")


def _start_a_program() -> None:
    inherited = subprocess.run(["/usr/bin/env"], capture_output=True, check=True).stdout
    libraries = os.fsencode(Path(letterfield.__file__).parent.parent)
    leaks = [line for line in inherited.splitlines() if libraries in line]
    require(not leaks, f"it inherits {leaks}")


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
