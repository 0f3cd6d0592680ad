"""Guessing a list's language from its articles, and from which dictionary has its words as they are written."""

import re
from collections.abc import Iterable

from letterfield.lexicon.entry import ListLanguage, without_article
from letterfield.lexicon.language import DEFAULT_LANGUAGE
from letterfield.lexicon.lexicon import Lexicon
from letterfield.lexicon.verdict import Reason

# The points that one entry gives. A language that has no dictionary wins if no other knows over half of them.
_ARTICLE, _KNOWN, _LIKELY, _DOUBTFUL, _NO_DICTIONARY, _OTHER_ACCENTS = 10, 10, 7, 6, 5, 3
_MOST_WORDS = 4
_SHORTEST_SLIP = 6


def guess_language(spellings: Iterable[str]) -> ListLanguage:
    """The likeliest language. English wins a tie."""
    texts = [spelling.lower() for spelling in spellings]
    phrases = [words for text in texts if (words := _words(text))]
    best, most = ListLanguage.ENGLISH, -1
    for language in ListLanguage:
        points = sum(_article_points(text, language) for text in texts)
        # An English list seldom has to open another dictionary.
        if points + _KNOWN * len(phrases) > most:
            lexicon = language.lexicon()
            for words in phrases:
                points += min(_points(word, lexicon) for word in words) if lexicon else _NO_DICTIONARY
            best, most = (language, points) if points > most else (best, most)
    return best


def _words(text: str) -> list[str]:
    bare = min((without_article(text, language) for language in ListLanguage), key=len)
    return re.findall(r"[^\W\d_]{2,}", bare)[:_MOST_WORDS]


def _article_points(text: str, language: ListLanguage) -> int:
    article = text.removesuffix(without_article(text, language)).strip()
    # A lone letter may be a bullet.
    return 0 if not article else _ARTICLE if len(article) > 1 else _ARTICLE // 2


def _points(word: str, lexicon: Lexicon) -> int:
    reason = lexicon.verdict(word).reason
    if reason is Reason.UNKNOWN:
        # A list of misspellings is still English.
        return _LIKELY if lexicon.language == DEFAULT_LANGUAGE and _is_slip(word, lexicon) else 0
    if word not in lexicon.spellings(word):
        return _OTHER_ACCENTS if lexicon.language.has_accents and not word.isascii() else _DOUBTFUL
    if reason is Reason.VERB_FORM and lexicon.language != DEFAULT_LANGUAGE:
        return _LIKELY  # There are so many that they match other languages' words by chance.
    return _DOUBTFUL if reason in (Reason.PROPER_NOUN, Reason.ABBREVIATION) else _KNOWN


def _is_slip(word: str, lexicon: Lexicon) -> bool:
    slips = lexicon.suggestions(word, wordspot=True, limit=1) if word.isascii() and len(word) >= _SHORTEST_SLIP else []
    return bool(slips) and set(slips[0].lower()) == set(word) and slips[0][-1] == word[-1].upper()
