"""Pairs British and other spellings with American ones, so that they share a meaning and a mark."""

import re
from collections.abc import Iterable, Mapping
from itertools import combinations

from lexicon_build.english.scowl import Scowl

_CHANGES = (
    (r"(?<=..)OUR", "OR"),
    (r"(?<=..[IY])S(?=E|ING|A)", "Z"),
    (r"(?<=[BGHTV])RE(?=S?$|[B-CF-Z])", "ER"),
    (r"(?<=[BTV])R(?=ED$|ING$)", "ER"),
    (r"(?<=..[AEIOU])LL(?=ED|ING|ER|OR|OUS|IST|EN)", "L"),
    (r"(?<=[AIO])L(?=S?$|MENT|FUL)", "LL"),
    (r"[AO]E(?=[B-Z].)", "E"),
    (r"(?<=EN)C(?=E)", "S"),
    (r"(?<=OG)UE", ""),
    (r"(?<=M)OUL", "OL"),
    (r"(?<=GRAM)ME", ""),
    (r"(?<=[GKVZ])E(?=MENT|ABLE|ING)", ""),
    (r"PLOUGH", "PLOW"),
    (r"SULPH", "SULF"),
    (r"SCEPTI", "SKEPTI"),
    (r"GREY", "GRAY"),
)


def american_spellings(scowl: Scowl, listed: Mapping[str, str]) -> dict[str, str]:
    """Each other spelling with the American one. `listed` holds the irregular pairs, and undoes false ones."""
    pairs = {}
    for word in sorted(scowl.variants):
        found = (other for other in _respelt(word) if other in scowl.words and other not in scowl.variants)
        if american := next(found, None):
            pairs[word] = american
    return {word: american for word, american in (pairs | dict(listed)).items() if word != american}


def with_other_spellings(words: Iterable[str], spellings: Mapping[str, str]) -> set[str]:
    american = {spellings.get(word, word) for word in words}
    return american | {word for word, other in spellings.items() if other in american}


def _respelt(word: str) -> Iterable[str]:
    fitting = [change for change in _CHANGES if re.search(change[0], word)]
    for changes in (*combinations(fitting, 1), *combinations(fitting, 2)):
        other = word
        for pattern, replacement in changes:
            other = re.sub(pattern, replacement, other)
        yield other
