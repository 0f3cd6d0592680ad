"""Finds what stops the build: written meanings that break the tables' rules, and families that are split."""

from collections.abc import Iterable, Mapping

from letterfield.lexicon import Reason
from letterfield.lexicon.schema import Flag
from lexicon_build.database import Entry
from lexicon_build.english.scowl import EVERYDAY_SIZE, FULL_SIZE, Scowl
from lexicon_build.english.wording import echo
from lexicon_build.tables import Tables

_DICTIONARIES = {"Everyday": Flag.WORDSPOT_EVERYDAY, "Full": Flag.WORDSPOT_FULL}


def faults_of_meanings(tables: Tables, spellings: Mapping[str, str]) -> list[str]:
    faults = []
    for table in (tables.definitions, tables.verbs):
        first_spelling: dict[str, str] = {}
        for word, text in table.items():
            if repeated := echo(word, text):
                faults.append(f"meaning of {word}: it uses {repeated}")
            if (other := first_spelling.setdefault(spellings.get(word, word), word)) != word:
                faults.append(f"meaning of {word}: {other} has one too, and two spellings share a row")
    return faults


def split_families(entries: Mapping[str, Entry], source: Scowl) -> list[str]:
    """A form must not count without its base, nor a common plural be called a name while its singular counts."""
    faults = []
    for word, entry in entries.items():
        if entry.base is None:
            continue
        base = entries[entry.base]
        faults += [
            f"split family in {name}: {word} counts but {base.word} does not"
            for name, taken in _DICTIONARIES.items()
            if taken in entry.flags and taken not in base.flags
        ]
        is_common = source.words.get(word, FULL_SIZE) <= EVERYDAY_SIZE
        if is_common and entry.everyday is Reason.PROPER_NOUN and base.everyday is Reason.OK:
            faults.append(f"split family in Everyday: {base.word} counts but {word} is called a name")
    return faults


def lost_words(scowl: Scowl, entries: Iterable[Entry]) -> set[str]:
    """Words that were read from SCOWL, and dropped by no rule, but have no entry."""
    return {*scowl.words, *scowl.names, *scowl.abbreviations} - {entry.word for entry in entries}
