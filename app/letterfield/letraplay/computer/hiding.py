"""Hiding a whole sheet as one of the strengths."""

from collections.abc import Sequence
from dataclasses import replace

from letterfield.core.chance import Chance
from letterfield.core.strength import Strength, step_of
from letterfield.letraplay.computer.hiding_cost import place_cost, trap_cost
from letterfield.letraplay.computer.paths import bits_of, zone_of
from letterfield.letraplay.computer.word_choice import dictionary_pools, personal_pool
from letterfield.letraplay.filling import Filler, fill
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.squares import Square
from letterfield.lexicon import open_lexicon

__all__ = ["fill", "hide"]

# A piece goes to the costliest of a few random places, never to the costliest of all, which could be foreseen.
_PLACES_WEIGHED = {Strength.HARD: 2, Strength.EXPERT: 3}


def hide(
    rules: Rules,
    strength: Strength | int,
    seed: int,
    personal: Sequence[str] = (),
    banned: frozenset[str] = frozenset(),
) -> HiddenSheet:
    """Hides a whole sheet. A step hides as the nearest named strength does.

    Personal words come first, as house words where the dictionary refuses them.
    """
    chance, named = Chance(seed), Strength.nearest(step_of(strength))
    pools = [personal_pool(personal, rules, banned), *dictionary_pools(rules, named, banned, chance)]
    weighed = _PLACES_WEIGHED.get(named)
    filler = Filler(rules, chance, weighed, _word_score, _trap_score) if weighed else Filler(rules, chance)
    sheet = filler.fill(HiddenSheet(), pools)
    lexicon = open_lexicon(rules.language, rules.dictionary)
    refused = frozenset(word.text for word in sheet.words if not lexicon.verdict(word.text).letraplay)
    return replace(sheet, house_words=refused)


def _word_score(path: tuple[Square, ...], sheet: HiddenSheet) -> float:
    return place_cost(bits_of(path), zone_of(bits_of(sheet.letters)))


def _trap_score(square: Square, sheet: HiddenSheet) -> float:
    return trap_cost(square.number, zone_of(bits_of(sheet.letters)))
