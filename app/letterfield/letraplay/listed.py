"""Hiding the words of a word list, and no others."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.letraplay.filling import fill
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import SHORTEST_WORD, TRAPS_FOR_WORDS, Rules
from letterfield.letraplay.squares import SIZE
from letterfield.lexicon import open_lexicon
from letterfield.lexicon.word_list import WordList

_SEEDS_TRIED = 5
# `rules_for` has shown that this seed fills a sheet, so it is the last resort for a list that barely fits.
_PROVEN_SEED = 0


def hideable_words(word_list: WordList) -> list[str]:
    """The letters of each entry that fits on the grid."""
    letters = dict.fromkeys(entry.letters for entry in word_list.entries)
    return [word for word in letters if SHORTEST_WORD <= len(word) < 2 * SIZE]


def needs_short_words(words: Sequence[str], rules: Rules) -> bool:
    """Whether the limit of one three-letter word would leave out much of the list, or leave a sheet short (L15)."""
    longer = sum(len(word) > SHORTEST_WORD for word in words)
    return len(words) - longer > 1 and (longer < rules.words - 1 or 2 * longer <= len(words))


def rules_for(word_list: WordList, rules: Rules) -> Rules:
    """The rules in the list's alphabet, with Short words and Three words if it needs them. Raises Refusal."""
    words = hideable_words(word_list)
    for count in (count for count in TRAPS_FOR_WORDS if count <= min(rules.words, len(words))):
        fitted = replace(rules, words=count, language=word_list.language.alphabet)
        fitted = replace(fitted, short_words=rules.short_words or needs_short_words(words, fitted))
        with suppress(Refusal):
            fill(HiddenSheet(), fitted, [words], Chance(_PROVEN_SEED))
            return fitted
    raise Refusal("L2", "few-listed", name=f"“{word_list.name}”")


def hide_listed(word_list: WordList, rules: Rules, seed: int) -> HiddenSheet:
    """A whole sheet, under rules that `rules_for` gave. What the dictionary refuses is a house word (L14)."""
    words, chance = hideable_words(word_list), Chance(seed)
    for _try in range(_SEEDS_TRIED):
        with suppress(Refusal):
            return _with_house_words(fill(HiddenSheet(), rules, [words], chance), rules)
    return _with_house_words(fill(HiddenSheet(), rules, [words], Chance(_PROVEN_SEED)), rules)


def _with_house_words(sheet: HiddenSheet, rules: Rules) -> HiddenSheet:
    lexicon = open_lexicon(rules.language, rules.dictionary)
    refused = frozenset(word.text for word in sheet.words if not lexicon.verdict(word.text).letraplay)
    return replace(sheet, house_words=refused)
