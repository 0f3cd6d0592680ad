"""The user's own folders, their settings and their personal word list."""

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import platformdirs

from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary, Language, open_lexicon
from letterfield.lexicon.personal import PersonalList, Vocabulary
from letterfield.storage.document import Document, Fields
from letterfield.storage.settings import Settings, read_settings, write_settings
from letterfield.storage.stored import Stored, Troubles


def data_folder() -> Path:
    return Path(os.environ.get("LETTERFIELD_HOME") or platformdirs.user_data_path("letterfield", appauthor=False))


class Profile:
    def __init__(self, warn: Callable[[str], None]) -> None:
        config = os.environ.get("LETTERFIELD_HOME") or platformdirs.user_config_path("letterfield", appauthor=False)
        self.folder = data_folder()
        self.games_folder = self.folder / "games"
        self.troubles = Troubles(warn)
        self.settings: Stored[Settings] = Stored(
            Path(config, "settings.json"), read_settings, write_settings, self.troubles
        )
        self._vocabulary: tuple[tuple[object, ...], Vocabulary] | None = None

    @cached_property
    def words(self) -> Stored[PersonalList]:
        path = self.folder / f"words-{DEFAULT_LANGUAGE.code}.json"
        return Stored(path, _read_personal, _write_personal, self.troubles)

    def autosaves(self) -> list[Path]:
        """The files of unfinished games, unread."""
        try:
            return [path for path in self.games_folder.iterdir() if path.suffix == ".letterfield"]
        except OSError:
            return []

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
