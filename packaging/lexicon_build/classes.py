"""Puts each word in its class under L5 and W10."""

from dataclasses import dataclass

from letterfield.lexicon import Reason
from lexicon_build.morphology import Inflection, Morphology
from lexicon_build.scowl import EVERYDAY_SIZE, FULL_SIZE, Scowl
from lexicon_build.tables import Tables
from lexicon_build.wordnet import Part, WordNet

ORDINARY = frozenset({Reason.OK, Reason.VERB_FORM, Reason.PRONOUN, Reason.INTERJECTION, Reason.SOUND})
_PASSED_ON = frozenset({Reason.SOUND, Reason.BRAND, Reason.ABBREVIATION})
# The SCOWL size up to which a name or an abbreviation is one that most people know.
_WELL_KNOWN = 50


@dataclass(frozen=True)
class Ruling:
    reason: Reason
    wordspot: bool


class Classifier:
    def __init__(self, scowl: Scowl, wordnet: WordNet, morphology: Morphology, tables: Tables) -> None:
        self._scowl = scowl
        self._wordnet = wordnet
        self._morphology = morphology
        self._tables = tables

    def ruling(self, word: str, size: int) -> Ruling:
        """Both games' verdicts in the dictionary of this SCOWL size."""
        reason = self._reason(word, size)
        return Ruling(self._tables.printed.get(word, reason), reason in ORDINARY)

    def inflection(self, word: str) -> Inflection | None:
        """What the word is a form of, unless it is first of all a word in its own right."""
        if word not in self._scowl.words:
            return None
        if self._is_verb_form(word):
            if word in self._tables.bases:
                return Inflection(self._tables.bases[word], Part.VERB)
            return next(iter(self._morphology.bases(word, Part.VERB)), None)
        if word in self._tables.bases:
            base = self._tables.bases[word]
            return None if base == word else Inflection(base, Part.NOUN)
        size = self._scowl.words[word]
        for found in self._morphology.bases(word, Part.NOUN, Part.ADJECTIVE, Part.ADVERB):
            if not self._wordnet.common(word):
                if self._scowl.words[found.base] <= size + 30:
                    return found
            elif self._inflection_outweighs(word, found):
                return found
        return None

    def _inflection_outweighs(self, word: str, found: Inflection) -> bool:
        """CATS is first a plural, and BIGGER a comparative, but NEWS and NUMBER are not."""
        own = self._wordnet.count(word)
        if word.endswith("ICS") and not self._wordnet.count(found.base, Part.NOUN):
            return False
        if found.part is Part.NOUN:
            return self._wordnet.count(found.base, Part.NOUN) > own or (
                own == 0 and self._scowl.words[found.base] <= self._scowl.words[word]
            )
        return not self._wordnet.common(word, Part.NOUN, Part.VERB)

    def _reason(self, word: str, size: int) -> Reason:
        if word in self._tables.classes:
            return self._tables.classes[word]
        if not self._is_common_word(word, size):
            return self._kind_of_name(word)
        if self._is_verb_form(word):
            return Reason.VERB_FORM
        # MOOS is as much a sound as MOO, but NOTHINGS and BRAVOS are nouns.
        plural = self.inflection(word)
        if plural and word not in self._tables.own_right and self._tables.classes.get(plural.base) in _PASSED_ON:
            return self._tables.classes[plural.base]
        return Reason.OK

    def _is_common_word(self, word: str, size: int) -> bool:
        """Whether the dictionary has it in lower case, and that is more than a curiosity beside a well-known name."""
        listed = self._scowl.words.get(word, FULL_SIZE + 1)
        if listed > size:
            return False
        if listed <= EVERYDAY_SIZE or word in self._tables.full_only:
            return True
        # Scrabble players know their three-letter words by heart, whoever else bears the name.
        name = self._scowl.names.get(word, FULL_SIZE) if len(word) > 3 else FULL_SIZE
        if min(name, self._scowl.abbreviations.get(word, FULL_SIZE)) > _WELL_KNOWN:
            return True
        return any(map(self._wordnet.common, [word, *(found.base for found in self._morphology.bases(word))]))

    def _kind_of_name(self, word: str) -> Reason:
        senses = [sense for sense in self._wordnet.senses.get(word, ()) if not sense.written.islower()]
        name = self._scowl.names.get(word, 100)
        abbreviation = self._scowl.abbreviations.get(word, 100)
        if self._scowl.words.get(word, 101) <= min(name, abbreviation):
            return Reason.UNKNOWN
        if senses and all("trade_name" in sense.usages or "trademark" in sense.usages for sense in senses):
            return Reason.BRAND
        if abbreviation < 100 and (abbreviation < name or len(word) < 4 or (name == abbreviation and not senses)):
            return Reason.ABBREVIATION
        if name < 100:
            return Reason.PROPER_NOUN
        if senses and word not in self._scowl.words:
            return Reason.ABBREVIATION if senses[0].written.isupper() else Reason.PROPER_NOUN
        if word.endswith("S") and self._tables.classes.get(word[:-1]) in (Reason.BRAND, Reason.ABBREVIATION):
            return self._tables.classes[word[:-1]]
        return Reason.UNKNOWN

    def _is_verb_form(self, word: str) -> bool:
        if word in self._tables.verb_forms:
            return True
        if word in self._tables.own_right:
            return False
        verbs = self._morphology.bases(word, Part.VERB)
        if not verbs or Part.VERB in self._morphology.parts(word):
            return False
        if word.endswith("S"):
            return not self._wordnet.common(word) and not any(
                self._is_everyday_noun(plural.base) for plural in self._morphology.bases(word, Part.NOUN)
            )
        return not self._names_thing_or_quality(word)

    def _is_everyday_noun(self, word: str) -> bool:
        if self._wordnet.common(word, Part.NOUN) or word in self._scowl.nouns:
            return True
        # SCOWL's larger sizes mark few nouns, so a rare word gets the benefit of the doubt.
        return not self._wordnet.common(word) and self._scowl.words[word] > EVERYDAY_SIZE

    def _names_thing_or_quality(self, word: str) -> bool:
        if self._morphology.bases(word, Part.NOUN) or self._wordnet.common(word, Part.ADJECTIVE, Part.ADVERB):
            return True
        nouns = self._wordnet.common(word, Part.NOUN)
        if not word.endswith("ING"):
            return bool(nouns) or (not word.endswith("ED") and word in self._scowl.nouns)
        countable = self._scowl.words.get(word + "S", 100) <= EVERYDAY_SIZE
        return any(countable or not sense.gloss.startswith(("the act of", "the action of")) for sense in nouns)
