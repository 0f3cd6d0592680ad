"""Checks a built lexicon from the outside: nothing lost, and how many familiar words have a meaning."""

import sqlite3
from contextlib import closing
from itertools import islice
from pathlib import Path

from wordfreq import iter_wordlist

from letterfield.lexicon import Lexicon
from lexicon_build.scowl import Scowl

FAMILIAR = 20_000


def lost_words(scowl: Scowl, path: Path) -> set[str]:
    """Words that were read from SCOWL, and dropped by no rule, but are not in the file."""
    with closing(sqlite3.connect(path)) as database:
        stored = {word for (word,) in database.execute("SELECT word FROM words")}
    return {*scowl.words, *scowl.names, *scowl.abbreviations} - stored


def familiar_words(lexicon: Lexicon, *, wordspot: bool, count: int = FAMILIAR) -> list[str]:
    """The words that a game takes, most familiar first. Flagged words are left out: they are never defined."""
    allowed = set(lexicon.wordspot_words() if wordspot else lexicon.letraplay_words())
    by_frequency = (word.upper() for word in iter_wordlist(lexicon.language.code) if word.isascii())
    return list(islice((word for word in by_frequency if word in allowed), count))


def undefined(lexicon: Lexicon, words: list[str]) -> list[str]:
    return [word for word in words if lexicon.definition(word) is None]
