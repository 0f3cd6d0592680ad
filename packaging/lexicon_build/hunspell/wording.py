"""Finds written meanings that break the tables' rules."""

import re
from collections.abc import Collection

from letterfield.lexicon import Language
from lexicon_build.tables import Tables

# A shorter word, such as an article, can hardly be kept out of its own meaning.
_SHORTEST_ECHO = 4


def faults_of_meanings(tables: Tables, language: Language, offensive: Collection[str]) -> list[str]:
    faults = []
    for spelling, text in tables.definitions.items():
        words = re.findall(r"\w+", text.lower())
        if spelling in words and len(spelling) >= _SHORTEST_ECHO:
            faults.append(f"meaning of {spelling}: it uses the word")
        if any(language.fold(word) in offensive for word in words):
            faults.append(f"meaning of {spelling}: it holds an offensive word")
        if spelling not in tables.translations:
            faults.append(f"meaning of {spelling}: it has no translation")
    return faults
