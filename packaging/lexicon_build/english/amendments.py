"""Brings SCOWL up to date from the project's tables: new words in, name-like words up to Full."""

from dataclasses import replace

from lexicon_build.english.classes import ORDINARY
from lexicon_build.english.morphology import s_forms, suffixed
from lexicon_build.english.scowl import EVERYDAY_SIZE, Scowl
from lexicon_build.tables import Tables

_ADDED_SIZE = 40


def amend(scowl: Scowl, tables: Tables) -> Scowl:
    words, nouns = dict(scowl.words), dict(scowl.nouns)
    added = {word for word, reason in tables.classes.items() if reason in ORDINARY}
    for word, marks in tables.added.items():
        added.add(word)
        if marks:
            added.add(_s_form(word, scowl))
        if "N" in marks:
            nouns.setdefault(word, _ADDED_SIZE)
        if "V" in marks:
            added.update((suffixed(word, "ED")[0], suffixed(word, "ING")[0]))
    for word in added:
        words[word] = min(_ADDED_SIZE, words.get(word, _ADDED_SIZE))
    for word in tables.full_only:
        words[word] = max(EVERYDAY_SIZE + 10, words.get(word, 0))
    return replace(scowl, words=words, nouns=nouns)


def _s_form(word: str, scowl: Scowl) -> str:
    if word.endswith("MAN"):
        return word[:-3] + "MEN"
    # New words in O take a plain S.
    spellings = [word + "S"] if word.endswith("O") else s_forms(word)
    return min(spellings, key=lambda form: scowl.words.get(form, 100))
