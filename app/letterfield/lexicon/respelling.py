"""Finds the words that a misspelling may have been meant for."""

from letterfield.lexicon.language import Language
from letterfield.lexicon.spelling import by_ear, distance, one_edit_away, sound_key
from letterfield.lexicon.store import Store

_MOST_COMPARED = 80
_ONE_SLIP = 0.65
_COST_OF_EAR = 0.3


def respellings(typed: str, language: Language, store: Store, slips_only: bool) -> dict[str, float]:
    """Nearby words of any class, each with how far it is from what was typed."""
    slips = store.rows_among("SELECT word FROM words WHERE word IN", one_edit_away(typed, language.alphabet))
    candidates = {word for (word,) in slips}
    if not slips_only:
        candidates.update(_sounding_alike(typed, language, store))
    heard = by_ear(typed, language)
    farthest = _ONE_SLIP if slips_only else 0.7 + 0.15 * len(typed)
    costs = {}
    for word in candidates:
        cost = distance(typed, word, language)
        if not slips_only:
            # Both measures count, the nearer one most.
            near, far = sorted((cost, _COST_OF_EAR + distance(heard, by_ear(word, language), language)))
            cost = 0.8 * near + 0.2 * far
        if cost <= farthest:
            costs[word] = cost
    for (words,) in store.rows("SELECT words FROM corrections WHERE mistake = ?", (typed,)):
        costs.update(dict.fromkeys(words.split(), 0.0))
    return costs


def _sounding_alike(typed: str, language: Language, store: Store) -> list[str]:
    key = sound_key(typed, language)
    keys = one_edit_away(key, language.consonants) | {key}
    letters = set(typed)
    # The distance is too slow to work out for them all, so a rough likeness picks the few to measure.
    rough = sorted(
        (len(letters.symmetric_difference(word)) + abs(len(word) - len(typed)) + 4 * (other != key), word)
        for other, words in store.rows_among("SELECT key, words FROM sounds WHERE key IN", keys)
        for word in words.split()
    )
    return [word for _unlikeness, word in rough[:_MOST_COMPARED]]
