"""Speaks words with the system's voices."""

from contextlib import suppress

from PySide6.QtCore import QLocale, QObject, Qt, Signal

from letterfield.ui.kit.side_process import SideProcess

# Qt's engine for its own tests, which makes no sound.
_SILENT_ENGINE = "mock"
# A little slower than talking, from -1 to 1.
_RATE = -0.2


class Voice(QObject):
    """Looks for voices when it is first asked, which can take seconds. Until `changed`, it speaks no language."""

    changed = Signal()
    _reported = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        # The codes of the languages that have a voice; None until they are known.
        self.languages: frozenset[str] | None = None
        self.error: Exception | None = None
        self._process: SideProcess | None = None
        # A process that cannot start says so at once, while `speaks` is still making it.
        self._reported.connect(self._take, Qt.ConnectionType.QueuedConnection)

    def speaks(self, language: str) -> bool:
        if language and self._process is None:
            self._process = SideProcess("letterfield-speech", _Speech, self._report)
        return language in (self.languages or ())

    def say(self, text: str, language: str) -> None:
        if self.speaks(language) and self._process:
            # A voice may spell out a word in capitals.
            self._process.send((text.lower(), language))

    def close(self) -> None:
        if self._process:
            self._process.close()

    def _report(self, report: object) -> None:
        with suppress(RuntimeError):  # The window has closed meanwhile.
            self._reported.emit(report)

    def _take(self, report: frozenset[str] | Exception) -> None:
        self.languages, self.error = (frozenset(), report) if isinstance(report, Exception) else (report, None)
        if not self.languages:
            self.close()
        self.changed.emit()


def best_locales(offered: list[QLocale], preferred: list[str]) -> dict[str, QLocale]:
    """For each language, the user's own region's if that is offered, else its usual one, else any."""
    best: dict[str, QLocale] = {}
    for locale in sorted(offered, key=lambda one: (one.name() not in preferred, one != QLocale(one.language()))):
        best.setdefault(locale.name().partition("_")[0], locale)
    return best


def usual_voice(chosen: str, offered: list[str]) -> str:
    """WORKAROUND (Qt 6): espeak-ng's Caribbean English is filed under the United States, where it comes first."""
    return next((name for name in (chosen, *offered) if "(Caribbean)" not in name), chosen)


class _Speech:
    def __init__(self) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech

        names = [name for name in QTextToSpeech.availableEngines() if name != _SILENT_ENGINE]
        # On Windows this puts winrt, which has the newer voices, before sapi.
        self._engines = [QTextToSpeech(name) for name in sorted(names, reverse=True)]
        self._voices: dict[str, tuple[QTextToSpeech, QLocale]] = {}

    def report(self) -> frozenset[str]:
        preferred = QLocale.system().uiLanguages(QLocale.TagSeparator.Underscore)
        for engine in self._engines:
            if engine.state() is not engine.State.Error:
                for language, locale in best_locales(engine.availableLocales(), preferred).items():
                    self._voices.setdefault(language, (engine, locale))
        return frozenset(self._voices)

    def handle(self, request: tuple[str, str]) -> None:
        text, language = request
        engine, locale = self._voices[language]
        engine.stop()
        engine.setLocale(locale)
        voices = {voice.name(): voice for voice in engine.availableVoices()}
        if (name := usual_voice(engine.voice().name(), list(voices))) in voices:
            engine.setVoice(voices[name])
        engine.setRate(_RATE)
        engine.say(text)
