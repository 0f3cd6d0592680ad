"""The moves worth making, each with its chance of a YES."""

from collections.abc import Iterator
from typing import NamedTuple

from letterfield.letraplay.computer.belief import Belief
from letterfield.letraplay.computer.paths import numbers, zone_of
from letterfield.letraplay.computer.wordbook import unspeakable
from letterfield.letraplay.moves import ANY_LETTER, Ask, Say
from letterfield.letraplay.squares import SQUARES
from letterfield.lexicon import open_lexicon

# What the odds of each kind of move are multiplied by, beside a question about a letter.
_EXTENDING = 1.0
_CLAIMING = 1.0
_EXPLORING = 1.0
_TRAP_SHYNESS = 1.0
# A run that is in no dictionary is claimed only when it is this likely to be the whole word.
_SURE_ENOUGH = 0.8


class Option(NamedTuple):
    move: Ask | Say
    chance: float
    # Only a NO costs anything, so this is the odds of a YES, less for what may turn out to be wasted.
    worth: float


def following_up(belief: Belief) -> list[Option]:
    """Claims, and questions on and beside the letters that have been hit, in reading order."""
    return [*_claims(belief), *_spelling(belief), *_extending(belief)]


def exploring(belief: Belief) -> list[Option]:
    """Questions on the squares that touch no letter."""
    layout = belief.evidence.layout
    chances = (
        (at, belief.unseen[at] + belief.continuing[at]) for at in numbers(layout.untouched & ~zone_of(layout.lettered))
    )
    return [
        Option(Ask(SQUARES[at], ANY_LETTER), min(chance, 1.0), _EXPLORING * _odds(chance)) for at, chance in chances
    ]


def _odds(chance: float) -> float:
    # Near certainties tie, so that a word that is known is spelt from its first letter to its last.
    chance = min(chance, 0.999)
    return chance / (1 - chance)


def _claims(belief: Belief) -> Iterator[Option]:
    """Only a whole run of resolved squares is claimed. Its word cannot be longer and the same, so L11 never bites."""
    rules, sheet = belief.evidence.rules, belief.evidence.sheet
    for reading in belief.readings:
        slot = reading.slot
        if len(slot.places) == slot.length and (claim := sheet.claim_at(SQUARES[min(slot.places)])):
            certain = sum(bool(other.slot.clusters & slot.clusters) for other in belief.readings) == 1
            plausible = reading.chance >= _SURE_ENOUGH or (
                open_lexicon(rules.language, rules.dictionary).verdict(claim.word).letraplay
            )
            if certain or (plausible and claim.word not in unspeakable(rules.language)):
                chance = 1.0 if certain else reading.chance
                yield Option(claim, chance, _CLAIMING * _odds(chance))


def _spelling(belief: Belief) -> Iterator[Option]:
    language = belief.evidence.rules.language
    for number in numbers(belief.evidence.layout.lettered):
        marks = belief.evidence.sheet.marks[number]
        needed = 0.0 if marks.letter else belief.in_word(number)
        for question in marks.questions(language):
            asked = question.letters(language)
            chance = belief.holds(number, "".join(letter for letter in marks.standing if letter in asked))
            yield Option(Ask(SQUARES[number], question), chance, needed**_TRAP_SHYNESS * _odds(chance))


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
        slots = ((one.slot, one.chance) for one in belief.readings if whole and number in one.slot.places)
        return sum(chance for slot, chance in slots if len(slot.places) == slot.length)
    if move.question == ANY_LETTER:
        return min(1.0, belief.continuing[number] + belief.unseen[number])
    asked = move.question.letters(belief.book.language)
    return belief.holds(number, "".join(letter for letter in sheet[move.square].standing if letter in asked))
