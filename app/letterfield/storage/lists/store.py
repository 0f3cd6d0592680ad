"""The user's named word lists, one file each, and the themed lists that ship with the app."""

import os
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _, current_language
from letterfield.core.resources import resource
from letterfield.core.text import printable
from letterfield.lexicon.entry import Entry, ListLanguage, make_entry, tidy
from letterfield.lexicon.word_list import WordList
from letterfield.storage.document import Document, Fields
from letterfield.storage.files import clear_litter
from letterfield.storage.stored import Troubles, read_stored, write_stored

MAX_LIST_NAME = 60


class ListStore:
    """Lists by key, which a rename does not change. Trouble with a file is told, and never raised."""

    def __init__(self, folder: Path, troubles: Troubles) -> None:
        self._folder, self._troubles = folder, troubles
        # Each file as it was last read, with the keys that this release does not know.
        self._read: dict[str, tuple[object, WordList, Document]] = {}
        # Changes that the disk has not taken yet. None is a deletion.
        self._unsaved: dict[str, WordList | None] = {}
        clear_litter(folder)

    def all(self) -> dict[str, WordList]:
        """Every list, in order of name, with what other running copies have changed."""
        keys = {path.stem for path in self._folder.glob("*.json") if not path.name.startswith(".")}
        lists = [(key, found) for key in keys | self._unsaved.keys() if (found := self.get(key))]
        return dict(sorted(lists, key=lambda pair: (pair[1].name.casefold(), pair[0])))

    def get(self, key: str) -> WordList | None:
        if key in self._unsaved:
            return self._unsaved[key]
        path = self._path(key)
        try:
            stamp = _stamp(path.stat())
            if key not in self._read or self._read[key][0] != stamp:
                fields = read_stored(path)
                unknown = {name: value for name, value in fields.values.items() if name not in ("entries", "refused")}
                self._read[key] = stamp, read_list_document(fields), unknown
        except (OSError, Unreadable) as error:
            self._troubles.unreadable(path, error)
            return None
        return self._read[key][1]

    def add(self, word_list: WordList) -> str:
        """Keeps a new list, under a name that no other has. Returns its key."""
        key = os.urandom(8).hex()
        self.put(key, replace(word_list, name=self.free_name(word_list.name, key)))
        return key

    def put(self, key: str, word_list: WordList) -> None:
        """Keeps a changed list, or brings back a deleted one."""
        self._unsaved[key] = word_list
        self.catch_up(quietly=False)

    def rename(self, key: str, name: str) -> None:
        if word_list := self.get(key):
            self.put(key, replace(word_list, name=self.free_name(name, key)))

    def duplicate(self, key: str) -> str | None:
        """Returns the copy's key, or None if the list has gone."""
        word_list = self.get(key)
        return self.add(word_list) if word_list else None

    def delete(self, key: str) -> WordList | None:
        """Returns the list. To undo, `put` it back under its key."""
        if word_list := self.get(key):
            self._unsaved[key] = None
            self.catch_up(quietly=False)
        return word_list

    def catch_up(self, *, quietly: bool = True) -> None:
        """Saves whatever is not saved yet."""
        for key, word_list in list(self._unsaved.items()):
            if self._troubles.attempt(self._folder, partial(self._save, key, word_list), quietly=quietly):
                del self._unsaved[key]

    def _save(self, key: str, word_list: WordList | None) -> None:
        if word_list is None:
            self._path(key).unlink(missing_ok=True)
        else:
            unknown = self._read[key][2] if key in self._read else {}
            if status := write_stored(self._path(key), unknown | list_document(word_list)):
                self._read[key] = _stamp(status), word_list, unknown

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"

    def free_name(self, name: str, key: str) -> str:
        """The name made fit for the list with this key, with a number after it if another list has it."""
        name = printable(tidy(name[:MAX_LIST_NAME])) or _("New list")
        taken = {other.name.casefold() for other_key, other in self.all().items() if other_key != key}
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(one for one in names if one.casefold() not in taken)


def _stamp(status: os.stat_result) -> object:
    return status.st_ino, status.st_mtime_ns, status.st_size


def list_document(word_list: WordList) -> Document:
    entries = [{"letters": one.letters, "spelling": one.spelling, "meaning": one.meaning} for one in word_list.entries]
    document: Document = {"name": word_list.name, "language": word_list.language.value, "entries": entries}
    if word_list.refused:
        document["refused"] = [{"spelling": one.spelling, "meaning": one.meaning} for one in word_list.refused]
    return document


def read_list_document(fields: Fields) -> WordList:
    """The list that `list_document` wrote. Raises Unreadable."""
    language = ListLanguage(fields.one_of("language", str, [language.value for language in ListLanguage]))
    entries = []
    for part in fields.parts("entries"):
        entries.append(Entry(part.get("letters", str), part.get("spelling", str), part.get("meaning", str, "")))
        if not language.alphabet.spells(entries[-1].letters):
            raise Unreadable(_("“{key}” should be capital letters of the alphabet").format(key=part.name("letters")))
    parts = fields.parts("refused") if "refused" in fields.values else []
    refused = tuple(Entry("", part.get("spelling", str), part.get("meaning", str, "")) for part in parts)
    return WordList(fields.get("name", str), language, tuple(entries), refused)


def themed_lists() -> dict[str, WordList]:
    """The built-in lists, by keys such as "en/animals". They have translations only if the app is in English."""
    return _themed_lists(translated=current_language() == ListLanguage.ENGLISH)


@cache
def _themed_lists(*, translated: bool) -> dict[str, WordList]:
    """A file has the list's name, then an entry on each line, with any meaning in English after a tab."""
    lists = {}
    for language in ListLanguage:
        meanings = translated or language is ListLanguage.ENGLISH
        for path in sorted(resource(language, "lists").glob("*.txt")):
            name, *lines = path.read_text(encoding="utf-8").splitlines()
            parts = (line.partition("\t") for line in lines)
            entries = tuple(make_entry(word, meaning if meanings else "", language) for word, _tab, meaning in parts)
            lists[f"{language}/{path.stem}"] = WordList(name.removeprefix("# "), language, entries)
    return lists
