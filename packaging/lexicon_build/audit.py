"""Checks a built lexicon from the outside: how many familiar words have a meaning."""

from itertools import islice

from wordfreq import iter_wordlist

from letterfield.lexicon import Lexicon

FAMILIAR = 20_000


def familiar_words(lexicon: Lexicon, *, wordspot: bool, count: int = FAMILIAR) -> list[str]:
    """The words that a game takes, most familiar first. Flagged words are left out: they are never defined."""
    verdicts = (
        lexicon.verdict(word) for word in iter_wordlist(lexicon.language.code) if word == lexicon.spelling(word)
    )
    taken = (one for one in verdicts if (one.wordspot if wordspot else one.letraplay) and not one.offensive)
    return list(islice((verdict.word for verdict in taken if len(verdict.word) >= 3), count))


def undefined(lexicon: Lexicon, words: list[str]) -> list[str]:
    return [word for word in words if lexicon.definition(word) is None]
