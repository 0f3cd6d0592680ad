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

_COST_OF_EAR = 0.4
_SHARE_OF_NEARER = 0.9
_COST_OF_RARITY = 0.014
# The words that children meet are the ones that were given a written meaning.
_COST_OF_NO_WRITTEN_MEANING = 0.4
_COST_OF_OTHER_START = 0.15
_COST_OF_STRAY_LETTER = 0.12
# Children leave letters out more often than they put them in.
_COST_OF_SHORTER = 0.1

_SMALL_SLIP = 1.35
_NEAR = 0.8
_NEAR_PER_LETTER = 0.115


def respellings(typed: str, language: Language, store: Store, slips_only: bool) -> dict[str, float]:
    """Nearby fit words, each with a cost: the lower, the likelier that a child meant it."""
    heard = by_ear(typed, language)
    sounds = _sounding_alike(typed, heard, language, store)
    query = f"SELECT word, rarity, flags & {Flag.WRITTEN:d} FROM words WHERE flags & {Flag.FIT:d} AND word IN"
    costs, any_near = {}, False
    for word, rarity, written in store.rows_among(query, one_edit_away(typed, language.alphabet).union(sounds)):
        sound = sounds.get(word) or by_ear(word, language)
        # Both measures count, the nearer one most.
        near, far = sorted((distance(typed, word, language), _COST_OF_EAR + distance(heard, sound, language)))
        slip = _SHARE_OF_NEARER * near + (1 - _SHARE_OF_NEARER) * far + _cost_of_looks(typed, word, sound)
        if not slips_only or slip + _COST_OF_RARITY * rarity <= _SMALL_SLIP:
            costs[word] = slip + _COST_OF_RARITY * rarity + (0.0 if written else _COST_OF_NO_WRITTEN_MEANING)
            any_near |= near <= _NEAR + _NEAR_PER_LETTER * len(typed)
    # A far word may fill a place, but is no reason to take the text for a misspelling.
    if not any_near:
        costs.clear()
    for (words,) in store.rows("SELECT words FROM corrections WHERE mistake = ?", (typed,)):
        costs.update(dict.fromkeys(words.split(), 0.0))
    return costs


def _cost_of_looks(typed: str, word: str, sound: str) -> float:
    """Beyond edit distance: a child mostly has the first letter right, and few that are neither seen nor heard."""
    return (
        _COST_OF_OTHER_START * (typed[0] != word[0])
        + _COST_OF_STRAY_LETTER * len(set(typed).difference(word, sound))
        + _COST_OF_SHORTER * (len(typed) - len(word))
    )


def _sounding_alike(typed: str, heard: str, language: Language, store: Store) -> dict[str, str]:
    """Words with the same consonant sounds, or all but one. Each has its spelling by ear."""
    key = sound_key(typed, language)
    query = "SELECT word, heard, rarity, key FROM sounds WHERE"
    rows = store.rows(f"{query} key = ?", (key,))
    neighbours = (one_edit_away(key, language.consonants) | {language.vowels[0] + key}) - {key}
    rows += store.rows_among(f"{query} rarity <= {_RAREST_NEIGHBOUR} AND key IN", neighbours)
    letters, pairs = set(typed), set(pairwise(f" {heard} "))

    def unlikeness(row: tuple[str, str, int, str]) -> tuple[float, str]:
        word, sound, rarity, other = row
        unshared = len(letters.symmetric_difference(word)) + len(pairs.symmetric_difference(pairwise(f" {sound} ")))
        return unshared + 2 * (other != key) + 0.08 * rarity, word

    # The distance is too slow to work out for them all, so a rough likeness picks the few to measure.
    return {word: sound for word, sound, _rarity, _key in nsmallest(_MOST_COMPARED, rows, key=unlikeness)}
