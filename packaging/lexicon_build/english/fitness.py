"""Decides which words the computer may use. A word is left out unless something here passes it."""

import re
from collections.abc import Collection, Mapping

from lexicon_build.english import glosses
from lexicon_build.english.meanings import Meaning, Meanings
from lexicon_build.english.morphology import Morphology
from lexicon_build.english.spellings import with_other_spellings
from lexicon_build.english.wordnet import Part, WordNet
from lexicon_build.tables import Tables

# WordNet's lexicographer files in which slurs and slang gather: nouns for the body, for people, for states and
# illnesses, and verbs of the body.
_DELICATE_TOPICS = frozenset({8, 18, 26, 29})
_DERIVED = ((r"ILY$|INESS$", "Y"), (r"(?<=B)LY$", "LE"), (r"ALLY$", ""), (r"LY$|NESS$", ""))
_SHORTEST_ROOT = 4


class Fitness:
    def __init__(
        self,
        wordnet: WordNet,
        morphology: Morphology,
        meanings: Meanings,
        tables: Tables,
        spellings: Mapping[str, str],
        marked: Collection[str],
    ) -> None:
        self._wordnet = wordnet
        self._morphology = morphology
        self._meanings = meanings
        self._barred = {*marked, *with_other_spellings(tables.unfit, spellings)}
        self._marked = marked
        self._written = with_other_spellings(tables.definitions, spellings)
        self._read = with_other_spellings(tables.passed, spellings)

    def is_fit(self, word: str, meaning: Meaning) -> bool:
        """An inflection stands or falls with its base, unless it has a written meaning of its own."""
        if word in self._barred:
            return False
        if meaning.inflection:
            return self._passes(meaning.inflection.base)
        if word not in self._written and any(found.base in self._barred for found in self._morphology.bases(word)):
            return False
        return self._passes(word)

    def _passes(self, word: str) -> bool:
        if word in self._barred:
            return False
        if word in self._written:
            return True
        if word in self._read:
            sense = self._meanings.main_sense(word)
            return sense is None or glosses.is_harmless(sense)
        return self._is_harmless_in_every_sense(word) or self._is_made_from_a_fit_word(word)

    def _is_harmless_in_every_sense(self, word: str) -> bool:
        senses = self._wordnet.senses.get(word, ())
        if not self._wordnet.common(word) or self._holds_a_marked_word(word):
            return False
        return all(glosses.is_harmless(sense) and sense.topic not in _DELICATE_TOPICS for sense in senses)

    def _is_made_from_a_fit_word(self, word: str) -> bool:
        if not all(map(glosses.is_harmless, self._wordnet.common(word))):
            return False
        roots = {re.sub(ending, instead, word) for ending, instead in _DERIVED} - {word}
        return any(Part.ADJECTIVE in self._morphology.parts(root) and self._passes(root) for root in roots)

    def _holds_a_marked_word(self, word: str) -> bool:
        cuts = range(_SHORTEST_ROOT, len(word))
        return any(word[:length] in self._marked or word[-length:] in self._marked for length in cuts)
