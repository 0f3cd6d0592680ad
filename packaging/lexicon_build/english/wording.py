"""Tells whether a meaning leans on the word that it should explain."""

import re
from functools import cache

# Longest first. What is left of a word is compared without its last E, I or Y, and without a doubled letter.
_ENDING = re.compile(
    r"(?<=...)(ICALLY|ATIONS?|NESS|MENTS?|ABLE|ABLY|IBLE|[AE]NC[EY]|[AE]NT|ATE|ICAL|I[SZ]E|INGS?|IONS?|ISTS?|ISM|ITY|IVE|OUS"
    r"|FUL|ISH|EST|ERY|ERS?|ORS?|ED|ES|LY|AL|IC|(?<!S)S)$"
)
_LITTLE_WORDS = frozenset({"THE", "AND", "FOR", "NOT", "ONE", "THAT", "WITH", "OFF", "OUT", "ARE", "HAS", "ITS"})
_SHORTEST_STEM = 4


def words_of(text: str) -> list[str]:
    return re.findall(r"[A-Z]+", text.upper())


def echo(headword: str, meaning: str) -> str | None:
    """The word of the meaning that is the headword again, or has its stem: BRAVE in a meaning of BRAVERY."""
    for word in words_of(meaning):
        if word == headword or (word not in _LITTLE_WORDS and _are_akin(headword, word)):
            return word
    return None


def _are_akin(one: str, other: str) -> bool:
    shared = _stems(one) & _stems(other)
    # A short stem is too often chance (CAR and CARE), unless one word is the other with a plain ending.
    short, long = sorted((one, other), key=len)
    plain = re.fullmatch(rf"{short}(S|{short[-1]}?(ED|ING))", long) and len(short) > 2
    return bool(plain) or any(len(stem) >= _SHORTEST_STEM for stem in shared)


@cache
def _stems(word: str) -> frozenset[str]:
    once = _ENDING.sub("", word)
    return frozenset(re.sub(r"(.)\1$", r"\1", stem.rstrip("EIY")) for stem in (word, once, _ENDING.sub("", once)))
