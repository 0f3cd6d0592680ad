"""Chooses each word's definition: the project's own if there is one, else WordNet's most everyday sense."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from letterfield.lexicon import Reason
from lexicon_build.classes import Classifier
from lexicon_build.morphology import Morphology
from lexicon_build.tables import Tables
from lexicon_build.wordnet import Part, Sense, WordNet

_LONGEST = 140

_RUDE_USAGES = frozenset({"obscenity", "ethnic_slur", "disparagement", "derogation"})
_RUDE_GLOSS = re.compile(
    r"\b(obscene|vulgar|offensive|derogatory|disparaging|pejorative) (term|word|slang|name)|\bslur\b|^street name", re.I
)
_SEXUAL = (
    r"sexual(?! maturity| reproduction)\w*|sex (acts?|organs?|appeal|partners?)|ha(ve|s|ving) sex|intercourse"
    r"|copulat(?!ive)\w+|coit\w+|masturbat\w+|genital\w*|penis|phall(us|ic)|vagina\w*|vulva|clitor\w+|testic\w+"
    r"|scrotum|anus|anal(?! (and dorsal )?fins?)|semen|orgasm\w*|erotic\w*|porno\w*|prostitut\w+|brothel|pimp|harem"
    r"|lewd\w*|lascivious\w*|lust(ful)?|lecher\w*|libid\w+|carnal|promiscu\w+|unchaste|rape[sd]?|incest\w*"
    r"|adulter(y|er|ess|ous)|fornicat\w+|seduc(e[sr]?|tive|tion)|voluptuous\w*|bosom(ed)?|nudity|striptease"
)
_DEMEANING = (
    r"mental(ly)? (retard|defici|defect)\w+|subnormal (intell|mental)\w+|feebleminded\w*|lunatics?|insane person"
    r"|effemina\w+|uncivili[sz]ed|savages|primitive (people|person)s?|heathens?|eskimos?|gyps(y|ies)|mixed blood"
    r"|(ugly|unattractive|untidy|scolding|tempered|looking|feeble) (old )?(woman|girl)|practices homosexuality"
    r"|homosexuality between|mental age of|illegitimate offspring|colored (person|people)"
)
# No such gloss is shipped. The familiar words that lose theirs have a discreet one in the tables.
_WITHHELD = re.compile(rf"\b({_SEXUAL}|{_DEMEANING})\b", re.I)
_GRIM = re.compile(r"\b(heroin|cocaine|marijuana|amphetamine|suicide|homosexual\w*|pubic|buttocks)\b", re.I)
_RELATING = re.compile(
    r"^(of or )?(relating|pertaining) to( or (of the nature of|characteristic of|involving|resembling))? (?!or )"
)
# What some glosses open with in place of a meaning: "used of meat; cut into pieces".
_USAGE_NOTE = re.compile(
    r"^((used|especially|used especially) of [^;]*|informal terms?); "
    r"|^(informal|archaic|alternative) (terms?|names?) (for|referring to) "
)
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
    text: str
    part: Part | None


class Meanings:
    def __init__(
        self,
        wordnet: WordNet,
        morphology: Morphology,
        classifier: Classifier,
        tables: Tables,
        offensive: Collection[str],
    ) -> None:
        self._wordnet = wordnet
        self._morphology = morphology
        self._classifier = classifier
        self._written = tables.definitions
        self._verbs = tables.verbs
        self._own_texts = {*tables.definitions.values(), *tables.verbs.values()}
        self._offensive = offensive

    def definition(self, word: str, reason: Reason) -> str | None:
        if word in self._written:
            return self._written[word]
        if reason in _OF_CLASS:
            # WordNet has no such classes, so most of what it says about these words is about another word.
            fitting = [s for s in self._wordnet.common(word) if _NOISE.search(_shorten(s)) and self._is_fit(s)]
            return _shorten(fitting[0]) if fitting and reason is not Reason.PRONOUN else _OF_CLASS[reason]
        inflection = self._classifier.inflection(word)
        meaning = self._of_base(word, inflection.base, inflection.part) if inflection else None
        meaning = meaning or self._own(word)
        for other in self._morphology.bases(word):
            meaning = meaning or self._of_base(word, other.base, other.part)
        return meaning.text if meaning else None

    def is_for_adults(self, word: str, definition: str | None) -> bool:
        """Whether WordNet's meaning is one not to show a child unasked, or had to be withheld altogether."""
        if definition:
            return definition not in self._own_texts and bool(_GRIM.search(definition))
        words = [word, *(found.base for found in self._morphology.bases(word))]
        return any(_WITHHELD.search(_shorten(sense)) for each in words for sense in self._wordnet.common(each))

    def is_clean(self, text: str) -> bool:
        return not any(word in self._offensive for word in re.findall(r"[A-Z]+", text.upper()))

    def _of_base(self, word: str, base: str, part: Part) -> Meaning | None:
        """The base's meaning, unless it is of the wrong part of speech: TRAINED has nothing to do with railways."""
        if base in self._offensive:
            return None
        if part is Part.VERB and base in self._verbs:
            return Meaning(self._verbs[base], part)
        meaning = self._own(base)
        fitting = {found.part for found in self._morphology.bases(word) if found.base == base} | {part}
        if meaning and (meaning.part in fitting or (meaning.part is None and part is not Part.VERB)):
            return meaning
        return self._from_wordnet(base, part) or meaning

    def _own(self, word: str) -> Meaning | None:
        if word not in self._written:
            return self._from_wordnet(word)
        text = self._written[word]
        first = text.split()[0].lower()
        return Meaning(text, Part.VERB if first == "to" else Part.NOUN if first in ("a", "an", "the") else None)

    def _from_wordnet(self, word: str, *parts: Part) -> Meaning | None:
        senses = [sense for sense in self._wordnet.common(word, *parts) if self._is_fit(sense)]
        if not senses:
            return None
        best = max(senses, key=lambda sense: (not _GRIM.search(_shorten(sense)), _weight(sense, senses)))
        return Meaning(_shorten(best), best.part)

    def _is_fit(self, sense: Sense) -> bool:
        text = _shorten(sense)
        rude = sense.usages & _RUDE_USAGES or _RUDE_GLOSS.search(sense.gloss) or _WITHHELD.search(text)
        return bool(text) and self.is_clean(text) and not rude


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


def _shorten(sense: Sense) -> str:
    text = re.split(r'[;:,]? *"', sense.gloss)[0]
    text = _USAGE_NOTE.sub("", re.sub(r" *\([^()]*\)", "", text).strip())
    text = text.split(";")[0].replace("`", "'").strip(" ,:.")
    text = _RELATING.sub("to do with ", text)
    if sense.part is Part.VERB and text and not text.startswith("to "):
        text = f"to {text}"
    if len(text) > _LONGEST:
        breaks = [m.start() for m in re.finditer(r"[,:]| (that|which|with|and|used|having|especially|usually) ", text)]
        cut = max((place for place in breaks if 50 <= place <= _LONGEST), default=None)
        text = text[:cut].rstrip(",") if cut else text[: _LONGEST - 1].rsplit(" ", 1)[0] + "…"
    return text
