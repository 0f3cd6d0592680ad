"""Works out which words are inflections, and of what."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from letterfield.lexicon.forms import Form
from lexicon_build.english.scowl import Scowl
from lexicon_build.english.wordnet import Part, WordNet

_SHORT_SYLLABLE = re.compile(r"[^AEIOU]*(QU)?[AEIOU][^AEIOUWXY]")
_OLD_PLURALS = ((r"FE?$", "VES"), (r"MAN$", "MEN"), (r"OO(?=SE$|TH?$)", "EE"), (r"OUSE$", "ICE"))
_PRESENT = re.compile(r"AM|ARE|CANST|HAS|.*[^A]S")
_PARTICIPLE = re.compile(r".*(EN|WN|RN|AIN|[DG]ONE|BORNE)")


@dataclass(frozen=True)
class Inflection:
    base: str
    part: Part


def s_forms(base: str) -> list[str]:
    if re.search(r"[^AEIOU]Y$", base):
        return [base[:-1] + "IES"]
    if re.search(r"(S|X|Z|SH)$", base):
        return [base + "ES", base + base[-1] + "ES"] if re.search(r"[AEIOU][SZ]$", base) else [base + "ES"]
    return [base + "ES", base + "S"] if base.endswith(("O", "CH")) else [base + "S"]


def suffixed(base: str, suffix: str) -> list[str]:
    """The ways to spell a word with ED, ING, ER or EST."""
    if base.endswith("E"):
        if suffix != "ING":
            return [base[:-1] + suffix]
        if base.endswith("IE"):
            return [base[:-2] + "YING"]
        if base.endswith("EE") or len(base) < 3:
            return [base + suffix]
        return [base[:-1] + suffix, base + suffix] if base[-2:-1] in "AEGOUY" else [base[:-1] + suffix]
    if re.search(r"[^AEIOU]Y$", base) and suffix != "ING":
        return [base[:-1] + "I" + suffix]
    doubled = base + ("K" if base.endswith("C") else base[-1]) + suffix
    if _SHORT_SYLLABLE.fullmatch(base):
        return [doubled]
    return [base + suffix, doubled] if re.search(r"([^AEIOU]|QU)[AEIOU][^AEIOUWXY]$", base) else [base + suffix]


class Morphology:
    def __init__(self, scowl: Scowl, wordnet: WordNet, known_forms: Iterable[tuple[str, str, Part]]) -> None:
        self._sizes = scowl.words
        self._wordnet = wordnet
        self._parts: dict[str, set[Part]] = defaultdict(set)
        self._inflections: dict[str, set[Inflection]] = defaultdict(set)
        for word in self._sizes:
            self._parts[word].update(sense.part for sense in wordnet.common(word))
        for form, base, part in [*known_forms, *wordnet.irregular]:
            if base in self._sizes:
                self._parts[base].add(part)
                self._link(form, base, part)
        for word in self._sizes:
            self._inflect(word, self._parts[word])
        # Shortest first, so that a word is known to be an inflection before it is tried as a base.
        for word in sorted(self._sizes, key=lambda word: (len(word), word)):
            self._guess_parts(word, listed_as_noun=word in scowl.nouns)

    def parts(self, word: str) -> set[Part]:
        """The parts of speech that the word has as it stands, uninflected."""
        return self._parts.get(word, set())

    def bases(self, word: str, *parts: Part) -> list[Inflection]:
        """What the word is an inflection of, the commonest base first."""
        found = [each for each in self._inflections.get(word, ()) if not parts or each.part in parts]
        return sorted(found, key=lambda e: (-self._wordnet.count(e.base, e.part), self._sizes[e.base], e.base, e.part))

    def form(self, word: str, inflection: Inflection) -> Form:
        """Which of its base's forms the word is."""
        if inflection.part is Part.NOUN:
            return Form.PLURAL
        if inflection.part is not Part.VERB:
            return Form.SUPERLATIVE if word.endswith("ST") else Form.COMPARATIVE
        if word.endswith("ING"):
            return Form.ING
        if _PRESENT.fullmatch(word):
            return Form.PRESENT
        # SUNG is a participle because there is SANG, but FLUNG is the past.
        beside_past = "U" in word and inflection in self.bases(word.replace("U", "A"))
        return Form.PAST_PARTICIPLE if beside_past or _PARTICIPLE.fullmatch(word) else Form.PAST

    def has_irregular_plural(self, noun: str) -> bool:
        """Only the old English plurals. A Latin or Greek one leaves the regular plural right too: INDEXES."""
        plurals = {re.sub(ending, instead, noun) for ending, instead in _OLD_PLURALS}
        return any(Inflection(noun, Part.NOUN) in self.bases(plural) for plural in plurals)

    def regularised(self, form: str) -> list[str]:
        """How a learner would spell an irregular form: RUNNED for RAN, CHILDS for CHILDREN."""
        guesses = []
        for found in self.bases(form):
            if found.part is Part.NOUN:
                guesses += [found.base + "S", *s_forms(found.base)]
            elif found.part is Part.VERB and not form.endswith(("S", "ING")):
                guesses += suffixed(found.base, "ED")
            elif found.part is Part.ADJECTIVE:
                guesses += suffixed(found.base, "EST" if form.endswith("ST") else "ER")
        return [guess for guess in dict.fromkeys(guesses) if guess != form]

    def _link(self, form: str, base: str, part: Part) -> None:
        if form != base and form in self._sizes:
            self._inflections[form].add(Inflection(base, part))

    def _inflect(self, base: str, parts: set[Part]) -> None:
        if len(base) < 2:
            return
        for part in parts:
            for form in _regular_forms(base, part):
                self._link(form, base, part)

    def _guess_parts(self, word: str, listed_as_noun: bool) -> None:
        """SCOWL lists every inflection, so the forms that it has give away a word that the other sources lack."""

        def unexplained(forms: list[str]) -> bool:
            return any(form in self._sizes and form not in self._inflections for form in forms)

        def listed(forms: list[str]) -> bool:
            return any(form in self._sizes for form in forms)

        if len(word) < 3:
            return
        guessed = set()
        past, present = suffixed(word, "ED"), suffixed(word, "ING")
        if listed(past) and listed(present) and listed(s_forms(word)) and unexplained(past + present):
            guessed.add(Part.VERB)
        # HONEST and MODEST are words of their own, and no sign that HONE and MODE are adjectives.
        superlatives = [form for form in suffixed(word, "EST") if not self._wordnet.common(form)]
        if listed(suffixed(word, "ER")) and unexplained(superlatives):
            guessed.add(Part.ADJECTIVE)
        if listed_as_noun or (Part.VERB not in guessed and unexplained(s_forms(word))):
            guessed.add(Part.NOUN)
        self._inflect(word, guessed - self._parts[word])
        if word not in self._inflections or Part.VERB in guessed:
            self._parts[word] |= guessed


def _regular_forms(base: str, part: Part) -> list[str]:
    match part:
        case Part.NOUN:
            return s_forms(base) + ([base[:-3] + "MEN"] if base.endswith("MAN") else [])
        case Part.VERB:
            return s_forms(base) + suffixed(base, "ED") + suffixed(base, "ING")
        case Part.ADJECTIVE:
            return suffixed(base, "ER") + suffixed(base, "EST")
    return []
