"""The user's own files: their settings and their personal word list."""

import json
import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import platformdirs

from letterfield.core.errors import NeedsNewerVersion, Unreadable
from letterfield.core.i18n import _
from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary, Language, open_lexicon
from letterfield.lexicon.personal import PersonalList, Vocabulary
from letterfield.storage.document import Document, Fields, parse_document
from letterfield.storage.files import cause_of, read_text, write_text
from letterfield.storage.settings import Settings, read_settings, write_settings

T = TypeVar("T")
_FORMAT = 1
_MAX_MEGABYTES = 100


class Stored(Generic[T]):
    """A value kept in a JSON file. Trouble with the file is told to `warn`, and never stops the app."""

    def __init__(
        self, path: Path, read: Callable[[Fields], T], write: Callable[[T], Document], warn: Callable[[str], None]
    ) -> None:
        self._path, self._write, self._warn = path, write, warn
        self._original: Document = {}
        self._writable = True
        self._failing = False
        self.value = read(Fields({}))
        try:
            if os.path.lexists(path):
                document = parse_document(read_text(path, _MAX_MEGABYTES))
                Fields(document).one_of("format", int, [_FORMAT])
                self.value, self._original = read(Fields(document)), document
        except Unreadable as error:
            self._keep_unreadable(error)

    def set(self, value: T) -> None:
        self.value = value
        if not self._writable:
            return
        document = self._original | {"format": _FORMAT} | self._write(value)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_text(self._path, json.dumps(document, ensure_ascii=False, indent=1) + "\n")
            self._failing = False
        except OSError as error:
            if not self._failing:
                self._warn(_("{file} could not be saved: {cause}.").format(file=self._path, cause=cause_of(error)))
            self._failing = True

    def _keep_unreadable(self, error: Unreadable) -> None:
        names = (self._path.with_suffix(f".damaged-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        message = _("{file}: {cause}. It is left as it is, and changes last only until you quit.")
        self._writable = False
        if not isinstance(error, NeedsNewerVersion):
            try:
                self._path.rename(aside)
            except OSError:
                pass
            else:
                self._writable = True
                message = _("{file}: {cause}. It has been set aside as {aside}.")
        self._warn(message.format(file=self._path, cause=error, aside=aside.name))


class Profile:
    def __init__(self, warn: Callable[[str], None]) -> None:
        home = os.environ.get("LETTERFIELD_HOME")
        config = Path(home) if home else platformdirs.user_config_path("letterfield", appauthor=False)
        data = Path(home) if home else platformdirs.user_data_path("letterfield", appauthor=False)
        self.settings: Stored[Settings] = Stored(config / "settings.json", read_settings, write_settings, warn)
        self.words: Stored[PersonalList] = Stored(
            data / f"words-{DEFAULT_LANGUAGE.code}.json", _read_personal, _write_personal, warn
        )
        self._vocabulary: tuple[tuple[object, ...], Vocabulary] | None = None

    def vocabulary(self, language: Language, dictionary: Dictionary) -> Vocabulary:
        settings, words = self.settings.value, self.words.value
        key = (language, dictionary, words, settings.family_safe, settings.hide_personal)
        if not self._vocabulary or self._vocabulary[0] != key:
            lexicon = open_lexicon(language, dictionary)
            made = Vocabulary(lexicon, words, family_safe=settings.family_safe, hide_personal=settings.hide_personal)
            self._vocabulary = (key, made)
        return self._vocabulary[1]


def _read_personal(fields: Fields) -> PersonalList:
    fold, added = DEFAULT_LANGUAGE.fold, fields.part("added")
    banned = frozenset(map(fold, fields.each("banned", str, [])))
    return PersonalList({fold(word): added.get(word, str, "") for word in added.values}, banned)


def _write_personal(personal: PersonalList) -> Document:
    return {"added": dict(personal.added), "banned": sorted(personal.banned)}
