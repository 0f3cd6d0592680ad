"""Writes the lexicon file."""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from letterfield.lexicon import Language, Reason
from letterfield.lexicon.forms import Form
from letterfield.lexicon.language import ENGLISH
from letterfield.lexicon.schema import REASONS, TABLES, Flag
from letterfield.lexicon.spelling import by_ear, sound_key
from lexicon_build.folding import quick_fold

_LONGEST_HIDDEN = 19
# The length of an infinitive's own ending, such as -AR.
_INFINITIVE_ENDING = 2


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    everyday: Reason
    full: Reason
    flags: Flag
    rarity: int
    base: str | None
    form: Form | None
    definition: str | None
    # Empty in English.
    spellings: tuple[str, ...] = ()
    translation: str | None = None


@dataclass(frozen=True)
class Assembly:
    entries: list[Entry]
    # Wrongly regular forms, each with the right ones.
    corrections: dict[str, list[str]] = field(default_factory=dict)
    # Rows of the hideable and definition tables that were not used, and why.
    refused: list[str] = field(default_factory=list)
    # What must be put right in the tables before the lexicon is written.
    faults: list[str] = field(default_factory=list)


def why_not_hideable(entry: Entry | None) -> str | None:
    if entry is None:
        return str(Reason.UNKNOWN)
    if Flag.OFFENSIVE in entry.flags:
        return "offensive"
    if Flag.SENSITIVE in entry.flags:
        return "sensitive"
    if entry.everyday is not Reason.OK:
        return str(entry.everyday)
    if Flag.FIT not in entry.flags:
        return "unfit"
    if not 3 <= len(entry.word) <= _LONGEST_HIDDEN:
        return "does not fit the grid"
    return None if entry.definition else "no definition"


def write_lexicon(
    entries: list[Entry], corrections: dict[str, list[str]], path: Path, language: Language = ENGLISH
) -> None:
    """Builds beside `path` and renames, so that a running game never sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    aside = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with closing(sqlite3.connect(aside)) as database:
            _fill(database, sorted(entries, key=lambda entry: entry.word), corrections, language)
        aside.replace(path)
    finally:
        aside.unlink(missing_ok=True)


def _fill(
    database: sqlite3.Connection, entries: list[Entry], corrections: dict[str, list[str]], language: Language
) -> None:
    meanings = dict.fromkeys((entry.definition, entry.translation) for entry in entries if entry.definition)
    ids = {meaning: number for number, meaning in enumerate(meanings, 1)}
    whole = [entry for entry in entries if not _is_kept_in_parts(entry)]
    fit = [entry for entry in whole if Flag.WORDSPOT_EVERYDAY | Flag.FIT in entry.flags]
    stems, endings = _stems_and_endings(filter(_is_kept_in_parts, entries), ids, language)
    rows = {
        "words": [_row(entry, ids) for entry in whole],
        "definitions": [(number, *meaning) for meaning, number in ids.items()],
        "sounds": sorted((sound_key(e.word, language), e.rarity, e.word, by_ear(e.word, language)) for e in fit),
        "corrections": sorted((mistake, " ".join(words)) for mistake, words in corrections.items()),
        "stems": stems,
        "endings": endings,
    }
    database.executescript(TABLES)
    for table, values in rows.items():
        if values:
            database.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(values[0]))})", values)
    database.commit()
    database.execute("VACUUM")


def _row(entry: Entry, ids: dict) -> tuple:
    reasons = REASONS.index(entry.everyday), REASONS.index(entry.full)
    spelling = " ".join(entry.spellings) if entry.spellings not in ((), (entry.word.lower(),)) else None
    meaning = ids.get((entry.definition, entry.translation))
    return entry.word, *reasons, entry.flags, entry.rarity, entry.base, entry.form, meaning, spelling


def _is_kept_in_parts(entry: Entry) -> bool:
    is_verb_form = entry.everyday is entry.full is Reason.VERB_FORM
    return bool(is_verb_form and entry.spellings and entry.base and Flag.FIT not in entry.flags)


def _stems_and_endings(entries: Iterable[Entry], ids: dict, language: Language) -> tuple[list[tuple], list[tuple]]:
    """A stem is what a form shares with its infinitive. Stems that take the same endings share a pattern."""
    fold = quick_fold(language)
    families = defaultdict(list)
    for entry in entries:
        stem = entry.spellings[0][: len(entry.base) - _INFINITIVE_ENDING]
        while not (entry.base.startswith(fold(stem)) and all(one.startswith(stem) for one in entry.spellings)):
            stem = stem[:-1]
        endings = [spelling[len(stem) :] for spelling in entry.spellings]
        meaning = ids.get((entry.definition, entry.translation))
        family = families[stem, entry.base, entry.flags, meaning, entry.form]
        family.append((fold(endings[0]), entry.form, " ".join(endings)))
    patterns: dict[tuple, int] = {}
    stems = [
        (fold(stem), base, flags, patterns.setdefault(tuple(endings), len(patterns)), meaning, stem)
        for (stem, base, flags, meaning, _form), endings in families.items()
    ]
    return stems, [(number, *ending) for endings, number in patterns.items() for ending in endings]
