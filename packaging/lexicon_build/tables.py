"""Reads the project's own tables. Each file says at its top what belongs in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from letterfield.lexicon import Reason
from letterfield.lexicon.language import ENGLISH

FOLDER = Path(__file__).parent / "tables" / ENGLISH.code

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
    classes: dict[str, Reason]
    # The printed examples of L5, which Letraplay refuses whatever else they mean.
    printed: dict[str, Reason]
    # Each word with its marks: N for a noun, V for a verb.
    added: dict[str, str]
    full_only: frozenset[str]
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
    # What a word means as a verb, for its verb forms, where its main meaning is something else.
    verbs: dict[str, str]


def read_tables(folder: Path = FOLDER) -> Tables:
    hideable = _pairs(folder / "hideable.tsv")
    return Tables(
        classes={word: reason for name, reason in _CLASSES.items() for word in _words(folder / f"{name}.txt")},
        printed={word: Reason(reason) for word, reason in _pairs(folder / "printed.tsv").items()},
        added=_marked_words(folder / "added.txt"),
        full_only=_words(folder / "full_only.txt"),
        own_right=_words(folder / "own_right.txt"),
        verb_forms=_words(folder / "verb_forms.txt"),
        bases=_pairs(folder / "bases.tsv"),
        offensive=_pairs(folder / "offensive.tsv"),
        innocent=_words(folder / "innocent.txt"),
        sensitive=_words(folder / "sensitive.txt"),
        unfit=_words(folder / "unfit.txt"),
        passed=_words(folder / "passed.txt"),
        first_words=_words(folder / "first_words.txt"),
        spellings=_pairs(folder / "spellings.tsv"),
        hideable=tuple(hideable),
        definitions=_pairs(folder / "definitions.tsv") | hideable,
        verbs=_pairs(folder / "verbs.tsv"),
    )


def _lines(path: Path) -> Iterator[str]:
    if path.exists():
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.strip() and not line.startswith("#"):
                yield line


def _words(path: Path) -> frozenset[str]:
    return frozenset(_checked(word, path) for line in _lines(path) for word in line.split())


def _marked_words(path: Path) -> dict[str, str]:
    marks: dict[str, str] = {}
    for line in _lines(path):
        for entry in line.split():
            word, _slash, mark = entry.partition("/")
            marks[_checked(word, path)] = marks.get(word, "") + mark
    return marks


def _pairs(path: Path) -> dict[str, str]:
    pairs = {}
    for line in _lines(path):
        word, _tab, value = line.partition("\t")
        if not value.strip():
            raise TableError(f"{path.name}: {line!r} needs a tab and a second column")
        pairs[_checked(word, path)] = value.strip()
    return pairs


def _checked(entry: str, path: Path) -> str:
    word = ENGLISH.fold(entry)
    if not ENGLISH.spells(word):
        raise TableError(f"{path.name}: {entry!r} is not letters alone")
    return word
