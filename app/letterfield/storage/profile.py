"""The user's own folders, with the players, the settings and the word lists."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from letterfield.core.i18n import _, current_language
from letterfield.storage.document import Document, Fields
from letterfield.storage.folders import data_folder, settings_file
from letterfield.storage.players import Players
from letterfield.storage.settings import PERSONAL, Settings, read_settings, write_settings
from letterfield.storage.stored import Stored, Troubles

# The lexicon is imported where it is used, so that the window can open before it has loaded.
if TYPE_CHECKING:
    from letterfield.lexicon import Dictionary, Language
    from letterfield.lexicon.personal import PersonalList, Vocabulary
    from letterfield.lexicon.word_list import WordList
    from letterfield.storage.lists.store import ListStore


def language_of(settings: Settings) -> Language:
    """The language of the words: the one that was chosen, else the app's if it can be played in, else English."""
    from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES

    return LANGUAGES.get(settings.language or current_language(), DEFAULT_LANGUAGE)


def added_words_key(language: Language) -> str:
    """The key under which `Profile.word_list` gives a language's added words."""
    from letterfield.lexicon import DEFAULT_LANGUAGE

    return PERSONAL if language == DEFAULT_LANGUAGE else f"{language.code}/{PERSONAL}"


class Profile:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self.folder = data_folder()
        self.games_folder = self.folder / "games"
        self.troubles = Troubles(warn)
        self.settings: Stored[Settings] = Stored(settings_file(), read_settings, write_settings, self.troubles)
        self.players = Players(self.folder / "players.json", self.settings, self.troubles)
        self._personal: dict[Language, Stored[PersonalList]] = {}
        self._vocabulary: tuple[tuple[object, ...], Vocabulary] | None = None

    @property
    def language(self) -> Language:
        """The language of the current player's words, wherever no game or list brings its own."""
        return language_of(self.settings.value)

    def personal(self, language: Language) -> Stored[PersonalList]:
        """The added and banned words of a language."""
        if language not in self._personal:
            path, read = self.folder / f"words-{language.code}.json", partial(_read_personal, language)
            self._personal[language] = Stored(path, read, _write_personal, self.troubles)
        return self._personal[language]

    @property
    def words(self) -> Stored[PersonalList]:
        """The added and banned English words."""
        from letterfield.lexicon import DEFAULT_LANGUAGE

        return self.personal(DEFAULT_LANGUAGE)

    @cached_property
    def lists(self) -> ListStore:
        from letterfield.storage.lists.store import ListStore

        return ListStore(self.folder / "lists", self.troubles)

    def word_list(self, key: str) -> WordList | None:
        """One of the user's lists, a themed one, or the added words if there are any. The key "" names no list."""
        from letterfield.lexicon import LANGUAGES
        from letterfield.lexicon.entry import ListLanguage
        from letterfield.lexicon.word_list import WordList
        from letterfield.storage.lists.store import themed_lists

        for language in LANGUAGES.values():
            if key == added_words_key(language):
                entries = tuple(entry for _word, entry in sorted(self.personal(language).value.entries().items()))
                return WordList(_("Added words"), ListLanguage(language.code), entries) if entries else None
        return (themed_lists().get(key) or self.lists.get(key)) if key else None

    def catch_up(self) -> None:
        """Saves changes to the players, settings and word lists that could not be saved when they were made."""
        self.players.catch_up()
        self.settings.catch_up()
        for personal in list(self._personal.values()):
            personal.catch_up()
        if "lists" in vars(self):
            self.lists.catch_up()

    def autosaves(self) -> list[Path]:
        """The files of unfinished games, unread."""
        try:
            return [path for path in self.games_folder.iterdir() if path.suffix == ".letterfield"]
        except OSError:
            return []

    def vocabulary(self, language: Language, dictionary: Dictionary, word_list: WordList | None = None) -> Vocabulary:
        from letterfield.lexicon import open_lexicon
        from letterfield.lexicon.personal import Vocabulary

        settings, words = self.settings.value, self.personal(language).value
        key = (language, dictionary, words, settings.family_safe, word_list)
        if not self._vocabulary or self._vocabulary[0] != key:
            lexicon = open_lexicon(language, dictionary)
            made = Vocabulary(lexicon, words, family_safe=settings.family_safe, word_list=word_list)
            self._vocabulary = (key, made)
        return self._vocabulary[1]


def _read_personal(language: Language, fields: Fields) -> PersonalList:
    from letterfield.lexicon.personal import PersonalList

    fold, added = language.fold, fields.part("added")
    banned = frozenset(map(fold, fields.each("banned", str, [])))
    meanings = {fold(word): added.get(word, str, "") for word in added.values}
    # One copy may add a word while another bans it.
    meanings = {word: meaning for word, meaning in meanings.items() if word not in banned}
    # An older release keeps the spellings of words that it removes, and reads the file whatever this key holds.
    written = fields.values.get("spellings")
    written = written if isinstance(written, dict) else {}
    spellings = {word: text for word, text in written.items() if word in meanings and isinstance(text, str)}
    return PersonalList(meanings, banned, spellings)


def _write_personal(personal: PersonalList) -> Document:
    return {"added": dict(personal.added), "banned": sorted(personal.banned), "spellings": dict(personal.spellings)}
