"""Finds the words that a misspelling may have been meant for."""

from heapq import nsmallest
from itertools import pairwise

from letterfield.lexicon.language import Language
from letterfield.lexicon.schema import Flag
from letterfield.lexicon.spelling import by_ear, distance, one_edit_away, sound_key
from letterfield.lexicon.store import Store

_MOST_COMPARED = 50
# A word that does not quite sound like what was typed is tried only if it is no rarer than this.
_RAREST_NEIGHBOUR = 66
_COST_OF_EAR = 0.15
_COST_OF_RARITY = 0.012
_SMALL_SLIP = 1.25
_SHARE_OF_NEARER = 0.85


def respellings(typed: str, language: Language, store: Store, slips_only: bool) -> dict[str, float]:
    """Nearby fit words, each with a cost: the lower, the likelier that a child meant it."""
    heard = by_ear(typed, language)
    query = f"SELECT word, rarity FROM words WHERE flags & {Flag.FIT:d} AND word IN"
    slips = store.rows_among(query, one_edit_away(typed, language.alphabet))
    candidates = {word: (by_ear(word, language), rarity) for word, rarity in slips}
    candidates |= _sounding_alike(typed, heard, language, store)
    farthest = 0.8 + 0.15 * len(typed)
    costs = {}
    for word, (sound, rarity) in candidates.items():
        # Both measures count, the nearer one most.
        near, far = sorted((distance(typed, word, language), _COST_OF_EAR + distance(heard, sound, language)))
        cost = _SHARE_OF_NEARER * near + (1 - _SHARE_OF_NEARER) * far
        if cost <= farthest:
            costs[word] = cost + _COST_OF_RARITY * rarity
    for (words,) in store.rows("SELECT words FROM corrections WHERE mistake = ?", (typed,)):
        costs.update(dict.fromkeys(words.split(), 0.0))
    return {word: cost for word, cost in costs.items() if not slips_only or cost <= _SMALL_SLIP}


def _sounding_alike(typed: str, heard: str, language: Language, store: Store) -> dict[str, tuple[str, int]]:
    """Each word with its sound and its rarity."""
    key = sound_key(typed, language)
    query = "SELECT word, heard, rarity, key FROM sounds WHERE"
    rows = store.rows(f"{query} key = ?", (key,))
    neighbours = one_edit_away(key, language.consonants) - {key}
    rows += store.rows_among(f"{query} rarity <= {_RAREST_NEIGHBOUR} AND key IN", neighbours)
    letters, pairs = set(typed), set(pairwise(f" {heard} "))

    def unlikeness(row: tuple[str, str, int, str]) -> tuple[float, str]:
        word, sound, rarity, other = row
        unshared = len(letters.symmetric_difference(word)) + len(pairs.symmetric_difference(pairwise(f" {sound} ")))
        return unshared + 2 * (other != key) + 0.08 * rarity, word

    # The distance is too slow to work out for them all, so a rough likeness picks the few to measure.
    return {word: (sound, rarity) for word, sound, rarity, _key in nsmallest(_MOST_COMPARED, rows, key=unlikeness)}
