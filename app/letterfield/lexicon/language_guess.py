"""Guessing a list's language from its articles, its accents, the shapes of its words, and which words are known."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from letterfield.core.resources import resource
from letterfield.lexicon.entry import ListLanguage, without_article
from letterfield.lexicon.lexicon import open_lexicon
from letterfield.lexicon.verdict import Reason

_EN, _ES, _FR, _OTHER = ListLanguage
# What a word of the language never holds, what few other languages' words hold, and how its words often end.
_NEVER = {
    _ES: re.compile(r"[^a-záéíóúüñ ¿?¡!/-]|[kw]|([bdfgmpstz])\1|[sptg]h|sch|(?<!g)ü|^s[^aeiouáéíóú]|[bcfgmptvx]$|ou"),
    _FR: re.compile(r"[^a-zàâæçéèêëîïôœùûüÿ '’?!/()-]|[kw]|sch|zz|aa|ij|(?<![ga])ü"),
}
_TELLTALE = {
    _ES: re.compile(r"[ñ¿¡áíóú]|gü"),
    _FR: re.compile(r"[àâçèêëîïôœùû]|é(?![ns]$)|eaux?$|eux$|^[cdjmns]['’]|^se "),
}
_ENDING = {
    _ES: re.compile(r"(?:[ao]s?|[aei]r(?:se)?|dad|[eo]z|[aeo]l|or|[nt]te|je|[bl]re|che)$"),
    _FR: re.compile(r"(?:es?|[eio]r|eur|[aeo]u|[aeiou]n|[aeiou][tsx]|[ae]nt|[aei]l|ard|oi)$"),
}


def guess_language(spellings: Iterable[str]) -> ListLanguage:
    """The likeliest language. English wins a tie."""
    scores: Counter[ListLanguage] = Counter()
    for spelling in spellings:
        scores.update(_evidence(spelling.lower()))
    return max(ListLanguage, key=scores.__getitem__)


def _evidence(text: str) -> dict[ListLanguage, int]:
    """Points for each language: 10 for a word that it is known to have, and more for an article."""
    bare = {language: without_article(text, language) for language in ListLanguage}
    words = re.findall(r"[^\W\d_]{2,}", min(bare.values(), key=len))[:4]
    if not words:
        return {}
    english = min(map(_english_points, words))
    points = {_EN: english, _OTHER: 0 if english > 5 else 5}
    for language in (_ES, _FR):
        word = bare[language]
        if _NEVER[language].search(word):
            points[language] = 0
        elif _common_words(language).issuperset(words):
            points[language] = 10 if english > 5 else 14
        elif _TELLTALE[language].search(word):
            points[language] = 12 if english < 10 else 3
        else:
            points[language] = (7 if english < 7 else 4) if _ENDING[language].search(word) else 2
    if english < 7 and not points[_ES] and not points[_FR]:
        points[_OTHER] = 12 if not text.isascii() else 8
    for language, word in bare.items():
        if word != text:
            points[language] += 10
    return points


def _english_points(word: str) -> int:
    lexicon = open_lexicon()
    verdict = lexicon.verdict(word)
    if verdict.reason is Reason.UNKNOWN:
        # A list of misspellings is still English.
        slips = lexicon.suggestions(word, wordspot=True, limit=1) if word.isascii() and len(word) > 5 else []
        return 7 if slips and set(slips[0].lower()) == set(word) and slips[0][-1] == word[-1].upper() else 0
    if not word.isascii():
        return 6
    return 6 if verdict.reason in (Reason.PROPER_NOUN, Reason.ABBREVIATION) else 10


@cache
def _common_words(language: ListLanguage) -> frozenset[str]:
    return frozenset(resource(language, "common_words.txt").read_text(encoding="utf-8").split())
