"""Puts each word in its class under L5 and W10."""

from collections.abc import Mapping
from dataclasses import dataclass

from letterfield.lexicon import Reason
from lexicon_build.english.morphology import Inflection, Morphology
from lexicon_build.english.scowl import EVERYDAY_SIZE, FULL_SIZE, Scowl
from lexicon_build.english.wordnet import Part, WordNet
from lexicon_build.tables import Tables

ORDINARY = frozenset({Reason.OK, Reason.VERB_FORM, Reason.PRONOUN, Reason.INTERJECTION, Reason.SOUND})
# The SCOWL size up to which a name or an abbreviation is one that most people know.
_WELL_KNOWN = 50


@dataclass(frozen=True)
class Ruling:
    reason: Reason
    wordspot: bool


class Classifier:
    def __init__(
        self, scowl: Scowl, wordnet: WordNet, morphology: Morphology, tables: Tables, spellings: Mapping[str, str]
    ) -> None:
        self._scowl = scowl
        self._wordnet = wordnet
        self._morphology = morphology
        self._tables = tables
        self._spellings = spellings

    def ruling(self, word: str, size: int) -> Ruling:
        """Both games' verdicts in the dictionary of this SCOWL size."""
        reason = self._reason(word, size)
        return Ruling(self._tables.printed.get(word, reason), reason in ORDINARY)

    def inflection(self, word: str) -> Inflection | None:
        """What the word is a form of, unless it is first of all a word in its own right."""
        if word not in self._scowl.words:
            return None
        if base := self._tables.bases.get(word):
            linked = (found.part for found in self.bases(word) if found.base == base and found.part is not Part.VERB)
            part = Part.VERB if self._is_verb_form(word) else next(linked, Part.NOUN)
            return None if base == word else Inflection(base, part)
        if self._is_verb_form(word):
            return next(iter(self.bases(word, Part.VERB)), None)
        size = self._scowl.words[word]
        for found in self.bases(word, Part.NOUN, Part.ADJECTIVE, Part.ADVERB):
            if not self._wordnet.common(word):
                if self._scowl.words[found.base] <= size + 30:
                    return found
            elif self._inflection_outweighs(word, found):
                return found
        return None

    def bases(self, word: str, *parts: Part) -> list[Inflection]:
        """What the word may be a form of. A base that is refused where the word is listed comes last."""
        return sorted(self._morphology.bases(word, *parts), key=lambda found: not self.is_as_ordinary(found.base, word))

    def is_as_ordinary(self, base: str, word: str) -> bool:
        """Whether every dictionary that lists the word takes the base."""
        size = EVERYDAY_SIZE if self._scowl.words[word] <= EVERYDAY_SIZE else FULL_SIZE
        return self._is_common_word(base, size) and self._tables.classes.get(base, Reason.OK) in ORDINARY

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
        inflection = self.inflection(word)
        if inflection and (refusal := self._refusal_of_family(word, inflection.base, size)):
            return refusal
        if self._is_verb_form(word):
            return Reason.VERB_FORM
        # MOOS is as much a sound as MOO, but NOTHINGS and BRAVOS are nouns.
        plural = inflection if word not in self._tables.own_right else None
        if plural and self._tables.classes.get(plural.base) is Reason.SOUND:
            return Reason.SOUND
        return Reason.OK

    def _refusal_of_family(self, word: str, base: str, size: int) -> Reason | None:
        """A form goes out with its base: TOMS is no more a word than TOM. Where SCOWL alone splits them, none does."""
        by_table = base in self._tables.classes or base in self._tables.full_only
        if not by_table and self._scowl.words[word] <= EVERYDAY_SIZE:
            return None
        reason = self._reason(base, size)
        if reason in ORDINARY:
            return None
        return reason if word.endswith("S") or reason is Reason.BRAND else Reason.UNKNOWN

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
        if (american := self._spellings.get(word)) and self._morphology.bases(word, Part.VERB):
            return self._is_verb_form(american)
        verbs = self._morphology.bases(word, Part.VERB)
        if not verbs or Part.VERB in self._morphology.parts(word):
            return False
        if word.endswith("S"):
            nouns = [plural.base for plural in self._morphology.bases(word, Part.NOUN)]
            # WOLFS is no plural, because WOLVES is.
            if nouns and all(word == noun + "S" and self._morphology.has_irregular_plural(noun) for noun in nouns):
                return True
            return not self._wordnet.common(word) and not any(map(self._is_everyday_noun, nouns))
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
