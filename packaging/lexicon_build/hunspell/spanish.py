"""Reads hunspell-es, which has no word classes: a stem's flags tell a verb from the rest. wspanish adds base words."""

from collections.abc import Iterator
from pathlib import Path

from letterfield.lexicon import Reason
from letterfield.lexicon.forms import Form
from letterfield.lexicon.language import SPANISH
from lexicon_build.hunspell.affixes import Hunspell
from lexicon_build.hunspell.source import Reading, capitalised

_CONJUGATIONS, _PARTICIPLES, _PLURALS, _FEMININES = "REIX", "D", "S", "G"
_FLAGS_OF_KIND = {"N": "S", "A": "SG", "V": "RED"}
_INFINITIVES = ("ar", "er", "ir", "ír")


class Spanish:
    language = SPANISH

    def __init__(self, share: Path) -> None:
        self._hunspell = Hunspell(share / "hunspell" / "es_ES.dic")
        self._base_words = (share / "dict" / "spanish").read_text(encoding="utf-8").split()

    def readings(self) -> Iterator[Reading]:
        known = set()
        for reading in self._from_hunspell():
            known.add(reading.spelling)
            yield reading
        for word in self._base_words:
            for reading in self.inflect(word, "N") if word not in known else [Reading(word, word)]:
                yield reading._replace(rare=True)

    def inflect(self, word: str, kind: str) -> Iterator[Reading]:
        return self._forms(word, tuple(_FLAGS_OF_KIND[kind]))

    def _from_hunspell(self) -> Iterator[Reading]:
        for word, flags, _tags in self._hunspell.stems:
            if not word.islower():
                yield capitalised(word)
                continue
            prefixed = [longer for flag in flags for longer, _affix in self._hunspell.prefixed(word, flag)]
            for base in (word, *prefixed):
                yield from self._forms(base, flags)

    def _forms(self, word: str, flags: tuple[str, ...]) -> Iterator[Reading]:
        yield Reading(word, word)
        if word.endswith(_INFINITIVES) and not set(flags).isdisjoint(_CONJUGATIONS):
            yield Reading(word + "se", word, Form.REFLEXIVE)
        for flag in flags:
            for made, affix in self._hunspell.suffixed(word, flag):
                if flag in _CONJUGATIONS:
                    yield Reading(made, word, Form.CONJUGATED, Reason.VERB_FORM)
                elif flag == _PARTICIPLES:
                    yield Reading(made, word, Form.PAST_PARTICIPLE, Reason.VERB_FORM)
                elif flag == _PLURALS:
                    yield Reading(made, word, Form.PLURAL)
                elif flag == _FEMININES:
                    yield Reading(made, word, Form.FEMININE_PLURAL if made.endswith("s") else Form.FEMININE)
                elif flag.isascii():
                    # A word of its own, such as a noun in -CIÓN or a diminutive.
                    yield from self._forms(made, affix.flags)
                else:
                    yield Reading(made, word, Form.WITH_PRONOUN, Reason.VERB_FORM)
