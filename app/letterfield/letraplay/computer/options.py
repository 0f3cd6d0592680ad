"""The moves worth making, each with its chance of a YES."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain
from operator import or_
from typing import NamedTuple

from letterfield.letraplay.computer.belief import Belief
from letterfield.letraplay.computer.paths import numbers, zone_of
from letterfield.letraplay.computer.word_filter import is_unsuitable
from letterfield.letraplay.moves import ANY_LETTER, Ask, Say
from letterfield.letraplay.squares import SQUARES
from letterfield.lexicon import open_lexicon

# Learning where a word ends tells more than learning about one of its letters, so it is worth slightly worse odds.
_EXTENDING = 1.4
# A move this sure is made without a look at the others, so a word that is known is spelt from first to last.
_SURE = 0.998
# A run that is in no dictionary is claimed only when it is this likely to be the whole word.
_SURE_ENOUGH = 0.8


class Option(NamedTuple):
    move: Ask | Say
    chance: float
    # Only a NO costs anything, so this is the odds of a YES, less for what may turn out to be wasted.
    worth: float


def best_lead(belief: Belief) -> Option | None:
    """The best of the claims, and of the questions on and beside the letters that have been hit."""
    best = None
    for option in chain(_claims(belief), _spelling(belief), _extending(belief)):
        if option.chance >= _SURE and option.worth >= 1:
            return option
        if best is None or option.worth > best.worth:
            best = option
    return best


def exploring(belief: Belief) -> list[Option]:
    """Questions on the squares that touch no letter."""
    layout = belief.evidence.layout
    chances = (
        (at, belief.unseen[at] + belief.continuing[at]) for at in numbers(layout.untouched & ~zone_of(layout.lettered))
    )
    return [Option(Ask(SQUARES[at], ANY_LETTER), min(chance, 1.0), _odds(chance)) for at, chance in chances]


def _odds(chance: float) -> float:
    chance = min(chance, _SURE)
    return chance / (1 - chance)


def _claims(belief: Belief) -> Iterator[Option]:
    """The claims of whole runs of resolved squares. Such a word cannot be longer and the same, so L11 is met."""
    rules, sheet = belief.evidence.rules, belief.evidence.sheet
    lexicon = open_lexicon(rules.language, rules.dictionary)
    for candidate in belief.candidates:
        slot = candidate.slot
        if len(slot.places) == slot.length and (claim := sheet.claim_at(SQUARES[min(slot.places)])):
            run = slot.paths[0].bits
            longer = (
                path.bits for one in belief.candidates if one.slot.clusters & slot.clusters for path in one.slot.paths
            )
            beyond = zone_of(run) & belief.evidence.layout.untouched & reduce(or_, longer)
            if not beyond:
                yield Option(claim, 1.0, _odds(1.0))
            elif is_unsuitable(claim.word, rules.language):
                # It is said only once nothing else is possible, so its ends are checked in place of a claim.
                end = max(numbers(beyond), key=belief.continuing.__getitem__)
                yield Option(Ask(SQUARES[end], ANY_LETTER), belief.continuing[end], _odds(candidate.chance))
            elif candidate.chance >= _SURE_ENOUGH or lexicon.verdict(claim.word).letraplay:
                yield Option(claim, candidate.chance, _odds(candidate.chance))


def _spelling(belief: Belief) -> Iterator[Option]:
    for number in numbers(belief.evidence.layout.lettered):
        yield from spelling(belief, number)


def spelling(belief: Belief, number: int) -> Iterator[Option]:
    """The questions about one square's letter, in the order of the printed sheet."""
    questions = belief.evidence.sheet.marks[number].questions(belief.book.language)
    needed, rest = belief.in_word(number) if questions else 0.0, 1.0
    for question in questions:
        move = Ask(SQUARES[number], question)
        # Exactly one of them is true, which saves working out the last.
        chance = max(rest, 0.0) if question is questions[-1] else belief.holds(number, belief.standing(move))
        rest -= chance
        yield Option(move, chance, needed**2 * _odds(chance))


def _extending(belief: Belief) -> Iterator[Option]:
    layout = belief.evidence.layout
    for number in numbers(layout.untouched & zone_of(layout.lettered)):
        chance = min(1.0, belief.continuing[number])
        yield Option(Ask(SQUARES[number], ANY_LETTER), chance, _EXTENDING * _odds(chance))


def chance_of(belief: Belief, move: Ask | Say) -> float:
    """The chance that any legal move, however poor, is answered YES by a word."""
    number, sheet = move.square.number, belief.evidence.sheet
    if isinstance(move, Say):
        whole = sheet.claim_at(move.square) == move
        slots = ((one.slot, one.chance) for one in belief.candidates if whole and number in one.slot.places)
        return sum(chance for slot, chance in slots if len(slot.places) == slot.length)
    if move.question == ANY_LETTER:
        return min(1.0, belief.continuing[number] + belief.unseen[number])
    return belief.holds(number, belief.standing(move))
