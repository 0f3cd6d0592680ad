"""Reads hunspell-fr-comprehensive, which has word classes, and both traditional and reformed spellings."""

from collections.abc import Iterator
from pathlib import Path

from letterfield.lexicon import Reason
from letterfield.lexicon.forms import Form
from letterfield.lexicon.language import FRENCH
from lexicon_build.hunspell.affixes import Hunspell, Stem
from lexicon_build.hunspell.source import Reading, capitalised

_NEEDS_AFFIX, _FORBIDDEN, _KEEPS_CASE, _UNIT = "()", "{}", "||", ("Um", "Ui")
_NO_WORD = {"po:err", "po:pfx", "po:sfx", "po:sign", "po:ponc", "po:div"}
_PRONOUNS = ("po:proper", "po:prodem", "po:proind", "po:prorel", "po:proint", "po:proneg", "po:proadv")
_ORDINARY = ("po:nom", "po:adj", "po:adv", "po:det", "po:prep", "po:cj", "po:nb")
# The source lists these apart from their singulars.
_IRREGULAR_PLURALS = {
    "aïeux": "aïeul",
    "bonshommes": "bonhomme",
    "cieux": "ciel",
    "finaux": "final",
    "gentilshommes": "gentilhomme",
    "mesdames": "madame",
    "mesdemoiselles": "mademoiselle",
    "messieurs": "monsieur",
    "yeux": "œil",
}


class French:
    language = FRENCH

    def __init__(self, share: Path) -> None:
        self._hunspell = Hunspell(share / "hunspell" / "fr.dic")

    def readings(self) -> Iterator[Reading]:
        for stem in self._hunspell.stems:
            if _FORBIDDEN in stem.flags or _NO_WORD.intersection(stem.tags):
                continue
            if not stem.word.islower():
                yield capitalised(stem.word)
            elif _KEEPS_CASE in stem.flags or len(stem.word) == 1:
                yield Reading(stem.word, stem.word, reason=Reason.ABBREVIATION)
            elif stem.word in _IRREGULAR_PLURALS:
                yield Reading(stem.word, _IRREGULAR_PLURALS[stem.word], Form.PLURAL)
            elif units := [flag for flag in stem.flags if flag in _UNIT]:
                for word, _affix in self._hunspell.prefixed(stem.word, units[0]):
                    yield from self.inflect(word, "N")
            else:
                yield from self._forms(stem)

    def inflect(self, word: str, kind: str) -> Iterator[Reading]:
        if kind == "V":
            return self._forms(Stem(word, ("a0", "p+"), ("po:v1",)))
        noun = "X." if word.endswith(("au", "eu")) else "S."
        return self._forms(Stem(word, ("F." if kind == "A" else noun,), ("po:nom",)))

    def _forms(self, stem: Stem) -> Iterator[Reading]:
        word, reason = stem.word, _reason(stem.tags)
        base = next((tag.removeprefix("st:") for tag in stem.tags if tag.startswith("st:")), word)
        is_verb = any(tag.startswith("po:v") for tag in stem.tags)
        if _NEEDS_AFFIX not in stem.flags:
            # The source does not trouble to conjugate the verbs that have fallen out of use.
            rare = is_verb and "po:infi" in stem.tags
            yield Reading(word, base, _agreement(stem.tags) if base != word else None, reason, rare)
        for flag in stem.flags:
            for made, affix in self._hunspell.suffixed(word, flag):
                if made == word:
                    yield Reading(word, word, None, reason)
                elif made.endswith("è"):
                    # Such a form stands only before a hyphen: "chantè-je".
                    continue
                elif is_verb and "po:infi" not in affix.tags:
                    form = Form.PAST_PARTICIPLE if "po:ppas" in affix.tags else Form.CONJUGATED
                    yield Reading(made, word, form, Reason.VERB_FORM)
                else:
                    form = _agreement(affix.tags)
                    yield Reading(made, word if form else made, form, reason)


def _reason(tags: tuple[str, ...]) -> Reason:
    if any(tag.startswith(_ORDINARY) for tag in tags):
        return Reason.OK
    if any(tag.startswith(_PRONOUNS) for tag in tags):
        return Reason.PRONOUN
    return Reason.INTERJECTION if "po:interj" in tags else Reason.OK


def _agreement(tags: tuple[str, ...]) -> Form | None:
    if "is:fem" in tags:
        return Form.FEMININE_PLURAL if "is:pl" in tags else Form.FEMININE
    return Form.PLURAL if "is:pl" in tags else None
