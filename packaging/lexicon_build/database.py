"""Writes the lexicon file."""

import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from letterfield.lexicon import Reason
from letterfield.lexicon.forms import Form
from letterfield.lexicon.language import ENGLISH
from letterfield.lexicon.schema import REASONS, TABLES, Flag
from letterfield.lexicon.spelling import by_ear, sound_key


@dataclass(frozen=True)
class Entry:
    word: str
    everyday: Reason
    full: Reason
    flags: Flag
    rarity: int
    base: str | None
    form: Form | None
    definition: str | None


def write_lexicon(entries: list[Entry], corrections: dict[str, list[str]], path: Path) -> None:
    """Builds beside `path` and renames, so that a running game never sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    aside = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with closing(sqlite3.connect(aside)) as database:
            _fill(database, sorted(entries, key=lambda entry: entry.word), corrections)
        aside.replace(path)
    finally:
        aside.unlink(missing_ok=True)


def _fill(database: sqlite3.Connection, entries: list[Entry], corrections: dict[str, list[str]]) -> None:
    texts = dict.fromkeys(entry.definition for entry in entries if entry.definition)
    ids: dict[str | None, int] = {text: number for number, text in enumerate(texts, 1)}
    sounds = []
    for entry in entries:
        if Flag.WORDSPOT_EVERYDAY | Flag.FIT in entry.flags:
            sounds.append((sound_key(entry.word, ENGLISH), entry.rarity, entry.word, by_ear(entry.word, ENGLISH)))
    database.executescript(TABLES)
    database.executemany(
        "INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (
                e.word,
                *map(REASONS.index, (e.everyday, e.full)),
                e.flags,
                e.rarity,
                e.base,
                e.form,
                ids.get(e.definition),
            )
            for e in entries
        ),
    )
    database.executemany("INSERT INTO definitions (text, id) VALUES (?, ?)", ids.items())
    database.executemany("INSERT INTO sounds VALUES (?, ?, ?, ?)", sorted(sounds))
    database.executemany(
        "INSERT INTO corrections VALUES (?, ?)", sorted((key, " ".join(corrections[key])) for key in corrections)
    )
    database.commit()
    database.execute("VACUUM")
