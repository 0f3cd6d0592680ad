"""Chooses each word's meaning: the project's own if there is one, else WordNet's most everyday sense, else none."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from letterfield.lexicon import Reason
from lexicon_build.english import glosses
from lexicon_build.english.classes import Classifier
from lexicon_build.english.morphology import Inflection, Morphology
from lexicon_build.english.scowl import Scowl
from lexicon_build.english.wording import words_of
from lexicon_build.english.wordnet import Part, Sense, WordNet
from lexicon_build.tables import Tables

_ALSO = "; also "
_NOISE = re.compile(r"\b(sounds?|noises?|cry|cheer|shout|greeting|farewell)\b")
_OF_CLASS = {
    Reason.PRONOUN: "a word that stands in for a person or a thing",
    Reason.INTERJECTION: "a word called out to show a feeling or to get attention",
    Reason.SOUND: "a word that copies a sound",
}
# Lexicographer files: animals, artefacts, the body, food, natural objects, plants.
_CONCRETE = frozenset({5, 6, 8, 13, 17, 20})
_PERSON = 18


@dataclass(frozen=True)
class Meaning:
    text: str | None = None
    written: bool = False
    # What the word is a form of, unless the meaning is its own.
    inflection: Inflection | None = None


class Meanings:
    def __init__(
        self,
        scowl: Scowl,
        wordnet: WordNet,
        morphology: Morphology,
        classifier: Classifier,
        tables: Tables,
        spellings: Mapping[str, str],
        offensive: Collection[str],
    ) -> None:
        self._sizes = scowl.words
        self._wordnet = wordnet
        self._morphology = morphology
        self._classifier = classifier
        self._spellings = spellings
        self._other_spelling = {american: word for word, american in spellings.items() if wordnet.common(word)}
        self._written = {self._american(word): text for word, text in tables.definitions.items()}
        self._verbs = {self._american(word): text for word, text in tables.verbs.items()}
        self._offensive = offensive

    def meaning(self, word: str, reason: Reason) -> Meaning:
        if text := self._written.get(self._american(word)):
            return Meaning(text, written=True)
        inflection = self._classifier.inflection(word)
        if inflection and (borrowed := self._of_base(word, inflection)):
            return borrowed
        if reason in _OF_CLASS:
            # WordNet has no such classes, so most of what it says about these words is about another word.
            noises = (self._text(word, sense) for sense in self._senses(word) if reason is not Reason.PRONOUN)
            return Meaning(next((text for text in noises if text and _NOISE.search(text)), _OF_CLASS[reason]))
        if reason is not Reason.VERB_FORM and (text := self._from_wordnet(word)):
            return Meaning(text)
        if not inflection and word.endswith(("ED", "ING")):
            for verb in self._classifier.bases(word, Part.VERB)[:1]:
                if self._classifier.is_as_ordinary(verb.base, word):
                    return self._of_base(word, verb) or Meaning()
        return Meaning(inflection=inflection if inflection and inflection.base not in self._offensive else None)

    def main_sense(self, word: str, *parts: Part) -> Sense | None:
        senses = [sense for sense in self._senses(word, *parts) if not glosses.is_rude(sense)]
        return max(senses, key=lambda sense: _weight(sense, senses), default=None)

    def is_for_adults(self, word: str, meaning: Meaning) -> bool:
        """Whether WordNet's meaning was withheld as sexual, grim or demeaning, and the word has no harmless one."""
        if meaning.text:
            return False
        words = [word, *(found.base for found in self._morphology.bases(word))]
        senses = [sense for each in words for sense in self._senses(each)]
        return any(map(glosses.is_for_adults, senses)) and not any(map(glosses.is_harmless, senses))

    def is_clean(self, text: str) -> bool:
        return not any(word in self._offensive for word in words_of(text))

    def _american(self, word: str) -> str:
        return self._spellings.get(word, word)

    def _senses(self, word: str, *parts: Part) -> list[Sense]:
        word = self._american(word)
        return self._wordnet.common(word, *parts) or self._wordnet.common(self._other_spelling.get(word, ""), *parts)

    def _of_base(self, word: str, inflection: Inflection) -> Meaning | None:
        """The base's meaning in the fitting part of speech: TRAINED has nothing to do with railways."""
        base = inflection.base
        if base in self._offensive:
            return None
        # JUMPS is a plural, but is best explained by the verb.
        others = [found for found in self._morphology.bases(word) if found.base == base and found != inflection]
        for reading in (inflection, *others):
            if text := self._written_as(base, reading.part):
                return Meaning(text, written=True, inflection=reading)
        if inflection.part is not Part.VERB and (text := self._written.get(self._american(base))):
            return Meaning(text, written=True, inflection=inflection)
        sense = self.main_sense(base)
        reading = replace(inflection, part=sense.part) if sense else inflection
        reading = reading if reading in others else inflection
        text = self._from_wordnet(base, reading.part)
        return Meaning(text, inflection=reading) if text else None

    def _written_as(self, base: str, part: Part) -> str | None:
        base = self._american(base)
        if part is Part.VERB and base in self._verbs:
            return self._verbs[base]
        senses = self._written[base].split(_ALSO) if base in self._written else []
        fitting = [sense for sense in senses if part in _parts_of(sense)]
        if part is Part.NOUN and fitting[:1] == senses[:1]:
            fitting = senses
        return _ALSO.join(fitting) or None

    def _from_wordnet(self, word: str, *parts: Part) -> str | None:
        """Only the main sense will do: where that is withheld, the next is seldom what a player meant."""
        sense = self.main_sense(word, *parts)
        return self._text(word, sense) if sense else None

    def _text(self, word: str, sense: Sense) -> str | None:
        text = glosses.shortened(sense)
        helpful = glosses.is_helpful(self._american(word), text, self._sizes)
        return text if helpful and glosses.is_harmless(sense) and self.is_clean(text) else None


def _parts_of(written: str) -> set[Part]:
    """What a written sense can be, by how it opens."""
    if re.match(r"to (?!do with|the |an? |some )", written):
        return {Part.VERB}
    return {Part.NOUN} if re.match(r"(an?|the|some(one|thing)) ", written) else {Part.NOUN, Part.ADJECTIVE, Part.ADVERB}


def _weight(sense: Sense, senses: list[Sense]) -> float:
    """The corpus count, leaning to things that one can touch: a TIGER is a cat before it is a fierce person."""
    weight = (sense.count + 1.5) / (1 + 0.15 * (sense.number - 1))
    if sense.part is Part.NOUN:
        weight *= 1.05
        if sense.topic in _CONCRETE:
            weight *= 1.4
        if sense.topic == _PERSON and any(other.topic in (5, 13, 20) and other.number <= 2 for other in senses):
            weight *= 0.6
    return weight * (0.5 if sense.usages - {"plural"} or sense.gloss.startswith("(") else 1)
