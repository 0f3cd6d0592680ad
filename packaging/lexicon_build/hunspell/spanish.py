"""Reads hunspell-es, which has no word classes: a stem's flags tell a verb from the rest. wspanish adds base words."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from letterfield.lexicon import Reason
from letterfield.lexicon.forms import Form
from letterfield.lexicon.language import SPANISH
from lexicon_build.hunspell.affixes import Hunspell
from lexicon_build.hunspell.source import Reading, capitalised
from lexicon_build.hunspell.spanish_verbs import INFINITIVE_ENDINGS, Verbs, is_unusual, without_accents
from lexicon_build.tables import FOLDER, lines_of

_CONJUGATIONS, _PARTICIPLES, _PLURALS, _FEMININES = "REIX", "D", "S", "G"
_FLAGS_OF_KIND = {"N": "S", "A": "SG", "V": "RED"}
# The source gives each common verb only some of its forms with a pronoun. These flags add the usual ones: those of the
# infinitive, and for a regular verb those of the gerund and the imperative.
_PRONOUNS_OF_ANY_VERB, _PRONOUNS_OF_REGULAR_VERB, _REGULAR = "ÀÁÂ", "ÄÅÆÌÍÎòô", "E"
_MISSING_VERB_FORMS = ("jugás", "andás", "vámonos", "permíteme", "permítame", "recuérdame", "recuérdalo", "pruébalo")
# wspanish has no word classes, so its verbs and adverbs are known by their endings, and are left uninflected.
_NO_PLURAL = (*INFINITIVE_ENDINGS, "rse", "mente")
# A word in -O or -A after a consonant, unless its ending is an abstract noun's or already a diminutive's.
_TAKES_DIMINUTIVE = re.compile(r"(?!.*(?:ismo|ista|miento|eza|anza|it[oa]|iv[oa])$)(.{2,}[^aeiouáéíóú])([oa])")
_BEFORE_I = {"c": "qu", "g": "gu", "z": "c"}
_IMPERATIVE_WITH_PRONOUN = re.compile(r"(.+(?<!ndo)(?<![rd])(?<![ae]n))[mt]e")
_LAST_VOWEL, _ACUTE = re.compile(r"[aeiou](?=[^aeiou]*$)"), "\u0301"


class Spanish:
    language = SPANISH

    def __init__(self, share: Path) -> None:
        self._hunspell = Hunspell(share / "hunspell" / "es_ES.dic")
        self._base_words = (share / "dict" / "spanish").read_text(encoding="utf-8").split()
        tables = FOLDER / SPANISH.code
        self._no_feminine = {word for line in lines_of(tables / "no_feminine.txt") for word in line.split()}
        self._familiar = {line.split()[0] for line in lines_of(tables / "hideable.tsv")}

    def readings(self) -> Iterator[Reading]:
        known, derived = set(), []
        for reading in self._from_hunspell():
            known.add(reading.spelling)
            unusual = reading.form is Form.CONJUGATED and is_unusual(reading.spelling, reading.base)
            yield reading._replace(unusual=True) if unusual else reading
            if reading.base in self._familiar:
                derived += [*self._diminutives(reading), *_with_second_pronoun(reading)]
        yield from (reading for reading in dict.fromkeys(derived) if reading.spelling not in known)
        for word in self._base_words:
            has_plural = word not in known and not word.endswith(_NO_PLURAL)
            for reading in self.inflect(word, "N") if has_plural else [Reading(word, word)]:
                yield reading._replace(rare=True)

    def inflect(self, word: str, kind: str) -> Iterator[Reading]:
        return self._forms(word, tuple(_FLAGS_OF_KIND[kind]))

    def _from_hunspell(self) -> Iterator[Reading]:
        unmarked, conjugated = list(_MISSING_VERB_FORMS), []
        for word, flags, _tags in self._hunspell.stems:
            if not word.islower():
                yield capitalised(word)
            elif not flags:
                unmarked.append(word)
            else:
                prefixed = [longer for flag in flags for longer, _affix in self._hunspell.prefixed(word, flag)]
                for base in (word, *prefixed):
                    yield from self._forms(base, _with_pronouns(flags))
                    if _is_verb(base, flags):
                        conjugated.append(base)
        yield from _unmarked_readings(unmarked, conjugated)

    def _forms(self, word: str, flags: tuple[str, ...]) -> Iterator[Reading]:
        yield Reading(word, word)
        if _is_verb(word, flags):
            yield Reading(word + "se", word, Form.REFLEXIVE)
        for flag in flags:
            for made, affix in self._hunspell.suffixed(word, flag):
                if flag in _CONJUGATIONS:
                    yield Reading(made, word, Form.CONJUGATED, Reason.VERB_FORM)
                elif flag == _PARTICIPLES:
                    yield Reading(made, word, Form.PAST_PARTICIPLE, Reason.VERB_FORM)
                elif flag == _PLURALS:
                    # The source's rule drops the accent, which PAÍSES keeps.
                    yield Reading(word + "es" if word.endswith("aís") else made, word, Form.PLURAL)
                elif flag == _FEMININES:
                    yield self._feminine(made, word)
                elif flag.isascii():
                    # A word of its own, such as a noun in -CIÓN or a diminutive.
                    yield from self._forms(made, affix.flags)
                else:
                    yield Reading(made, word, Form.WITH_PRONOUN, Reason.VERB_FORM)

    def _diminutives(self, reading: Reading) -> Iterator[Reading]:
        if reading.form in (None, Form.FEMININE) and (match := _TAKES_DIMINUTIVE.fullmatch(reading.spelling)):
            root, vowel = without_accents(match[1]), match[2]
            yield from self.inflect(root[:-1] + _BEFORE_I.get(root[-1], root[-1]) + "it" + vowel, "N")

    def _feminine(self, spelling: str, masculine: str) -> Reading:
        singular = spelling.removesuffix("s")
        if masculine in self._no_feminine:
            return Reading(spelling, singular, None if spelling == singular else Form.PLURAL)
        return Reading(spelling, masculine, Form.FEMININE if spelling == singular else Form.FEMININE_PLURAL)


def _with_second_pronoun(reading: Reading) -> Iterator[Reading]:
    """PONTE gives PÓNTELO and PÓNSELA. Only the commonest such imperatives are made, to keep the file small."""
    if reading.form is Form.WITH_PRONOUN and (match := _IMPERATIVE_WITH_PRONOUN.fullmatch(reading.spelling)):
        verb = match[1]
        if verb == without_accents(verb):
            verb = _LAST_VOWEL.sub(lambda vowel: unicodedata.normalize("NFC", vowel[0] + _ACUTE), verb)
        for first, second in product(("me", "te", "se"), ("lo", "la")):
            yield reading._replace(spelling=verb + first + second)


def _is_verb(word: str, flags: tuple[str, ...]) -> bool:
    return word.endswith(INFINITIVE_ENDINGS) and not set(flags).isdisjoint(_CONJUGATIONS)


def _with_pronouns(flags: tuple[str, ...]) -> tuple[str, ...]:
    if "".join(flags).isascii():
        return flags
    more = _PRONOUNS_OF_ANY_VERB + (_PRONOUNS_OF_REGULAR_VERB if _REGULAR in flags else "")
    return tuple(dict.fromkeys((*flags, *more)))


def _unmarked_readings(words: list[str], conjugated: list[str]) -> Iterator[Reading]:
    """A stem without flags is an invariable word, an infinitive, or a verb form. added.txt keeps the look-alikes."""
    verbs = Verbs(words, conjugated)
    for word in words:
        if word.endswith(INFINITIVE_ENDINGS) or not (parsed := verbs.parse(word)):
            yield Reading(word, word)
        elif word == parsed[0] + "se":
            yield Reading(word, parsed[0], Form.REFLEXIVE)
        else:
            yield Reading(word, *parsed, Reason.VERB_FORM)
