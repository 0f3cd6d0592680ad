"""Reads the project's own tables. Each file says at its top what belongs in it."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from letterfield.lexicon import Reason
from letterfield.lexicon.language import ENGLISH, Language

FOLDER = Path(__file__).parent / "tables"

_CLASSES = {
    "names": Reason.PROPER_NOUN,
    "brands": Reason.BRAND,
    "abbreviations": Reason.ABBREVIATION,
    "pronouns": Reason.PRONOUN,
    "interjections": Reason.INTERJECTION,
    "sounds": Reason.SOUND,
}


class TableError(ValueError):
    pass


@dataclass(frozen=True)
class Tables:
    """English words are folded. Those of a language with accents are as they are written, in lower case."""

    classes: dict[str, Reason]
    # The printed examples of L5, which Letraplay refuses whatever else they mean.
    printed: dict[str, Reason]
    # Each word with its marks: N for a noun, V for a verb, A for an adjective with four forms.
    added: dict[str, str]
    full_only: frozenset[str]
    dropped: frozenset[str]
    own_right: frozenset[str]
    verb_forms: frozenset[str]
    bases: dict[str, str]
    offensive: dict[str, str]
    innocent: frozenset[str]
    sensitive: frozenset[str]
    unfit: frozenset[str]
    passed: frozenset[str]
    first_words: frozenset[str]
    # Spellings that the rules pair wrongly or not at all, each with the American one.
    spellings: dict[str, str]
    hideable: tuple[str, ...]
    definitions: dict[str, str]
    translations: dict[str, str]
    # What a word means as a verb, for its verb forms, where its main meaning is something else.
    verbs: dict[str, str]


def read_tables(folder: Path | None = None, language: Language = ENGLISH) -> Tables:
    """The tables in a folder, by default the language's own. A file that is missing is an empty table."""
    read = _Folder(folder or FOLDER / language.code, language)
    hideable = read.pairs("hideable.tsv")
    written = {word: row.partition("\t") for word, row in (read.pairs("definitions.tsv") | hideable).items()}
    return Tables(
        classes={word: reason for name, reason in _CLASSES.items() for word in read.words(f"{name}.txt")},
        printed={word: Reason(reason) for word, reason in read.pairs("printed.tsv").items()},
        added=read.marked_words("added.txt"),
        full_only=read.words("full_only.txt"),
        dropped=read.words("dropped.txt"),
        own_right=read.words("own_right.txt"),
        verb_forms=read.words("verb_forms.txt"),
        bases=read.pairs("bases.tsv"),
        offensive=read.pairs("offensive.tsv"),
        innocent=read.words("innocent.txt"),
        sensitive=read.words("sensitive.txt"),
        unfit=read.words("unfit.txt"),
        passed=read.words("passed.txt"),
        first_words=read.words("first_words.txt"),
        spellings=read.pairs("spellings.tsv"),
        hideable=tuple(hideable),
        definitions={word: text.strip() for word, (text, _tab, _english) in written.items()},
        translations={word: english.strip() for word, (_text, _tab, english) in written.items() if english},
        verbs=read.pairs("verbs.tsv"),
    )


def notorious_words() -> frozenset[str]:
    return _Folder(FOLDER / ENGLISH.code, ENGLISH).words("notorious.txt")


def banned_words(language: Language) -> frozenset[str]:
    """The language's strongly offensive words, and the notorious English ones."""
    tiers = _Folder(FOLDER / language.code, language).pairs("offensive.tsv")
    return notorious_words().union(language.fold(word) for word, tier in tiers.items() if tier == "strong")


def lines_of(path: Path) -> Iterator[str]:
    if path.exists():
        for line in unicodedata.normalize("NFC", path.read_text(encoding="utf-8")).splitlines():
            if line.strip() and not line.startswith("#"):
                yield line


@dataclass(frozen=True)
class _Folder:
    path: Path
    language: Language

    def words(self, name: str) -> frozenset[str]:
        return frozenset(self._checked(word, name) for line in lines_of(self.path / name) for word in line.split())

    def marked_words(self, name: str) -> dict[str, str]:
        marks: dict[str, str] = {}
        for line in lines_of(self.path / name):
            for entry in line.split():
                text, _slash, mark = entry.partition("/")
                word = self._checked(text, name)
                marks[word] = marks.get(word, "") + mark
        return marks

    def pairs(self, name: str) -> dict[str, str]:
        pairs = {}
        for line in lines_of(self.path / name):
            word, _tab, value = line.partition("\t")
            if not value.strip():
                raise TableError(f"{name}: {line!r} needs a tab and a second column")
            pairs[self._checked(word, name)] = value.strip()
        return pairs

    def _checked(self, entry: str, name: str) -> str:
        word = self.language.fold(entry)
        if not self.language.spells(word):
            raise TableError(f"{name}: {entry!r} is not letters alone")
        return entry.strip().lower() if self.language.has_accents else word
