"""The words that each strength chooses to hide."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from letterfield.core.chance import Chance
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.hiding_cost import word_cost
from letterfield.letraplay.computer.word_filter import is_unsuitable
from letterfield.letraplay.hidden import letters_of
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import Dictionary, Language, Lexicon, Reason, open_lexicon, unsuitable_words

# Enough to choose from when some do not fit.
_PICKED = 12
_MOST_DRAWS = 400


@dataclass(frozen=True)
class _WordPreference:
    longest: int
    # It takes the costliest of this many words of one length, so that lengths stay varied.
    rivals: int
    # Under Full: how many words in four are rare ones, and the dictionary that they come from.
    rare: int
    rare_from: Dictionary


_PREFERENCES = {
    Strength.EASY: _WordPreference(6, rivals=1, rare=1, rare_from=Dictionary.EVERYDAY),
    Strength.MEDIUM: _WordPreference(8, rivals=1, rare=2, rare_from=Dictionary.EVERYDAY),
    Strength.HARD: _WordPreference(10, rivals=2, rare=3, rare_from=Dictionary.FULL),
    Strength.EXPERT: _WordPreference(10, rivals=5, rare=4, rare_from=Dictionary.FULL),
}


def personal_pool(personal: Sequence[str], rules: Rules, banned: frozenset[str]) -> list[str]:
    language = rules.language
    clean = {letters_of(word) for word in map(language.fold, personal) if not is_unsuitable(word, language)}
    return sorted(clean - _barred(language, banned))


def dictionary_pools(rules: Rules, strength: Strength, banned: frozenset[str], chance: Chance) -> list[list[str]]:
    """The words to hide: a short list picked for one sheet; then any familiar word, in case those do not fit."""
    preference, language = _PREFERENCES[strength], rules.language
    barred = _barred(language, banned)
    familiar = [
        word for word in open_lexicon(language).hideable() if len(word) <= preference.longest and word not in barred
    ]
    picked = []
    for _word in range(_PICKED if familiar else 0):
        like = chance.choice(familiar)
        if rules.dictionary is Dictionary.FULL and chance.below(4) < preference.rare:
            source = open_lexicon(language, preference.rare_from)
            pool = _by_length(source, hideable=False)[len(like)]
        else:
            source, pool = None, _by_length(open_lexicon(language), hideable=True)[len(like)]
        rivals = []
        for _draw in range(_MOST_DRAWS):
            word = chance.choice(pool)
            if word not in barred and (source is None or _is_fair(word, source)):
                rivals.append(word)
                if len(rivals) == preference.rivals:
                    break
        picked.append(max(rivals, key=lambda word: word_cost(word, language), default=like))
    return [picked, familiar]


def _is_fair(word: str, lexicon: Lexicon) -> bool:
    """Whether a rare word has a meaning to show, and is neither an inflection nor better known as a name."""
    everyday = open_lexicon(lexicon.language).verdict(word).reason
    return everyday in (Reason.OK, Reason.UNKNOWN) and not lexicon.verdict(word).base and bool(lexicon.definition(word))


def _barred(language: Language, banned: frozenset[str]) -> frozenset[str]:
    return unsuitable_words(open_lexicon(language)) | {letters_of(language.fold(word)) for word in banned}


@cache
def _by_length(lexicon: Lexicon, hideable: bool) -> dict[int, list[str]]:
    lengths: dict[int, list[str]] = {}
    for word in lexicon.hideable() if hideable else lexicon.computer_words():
        lengths.setdefault(len(word), []).append(word)
    return lengths
