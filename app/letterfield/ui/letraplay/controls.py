"""From the part of a square under the pointer, or from a key, to the question that it stands for."""

from typing import Protocol

from letterfield.letraplay.marks import Marks
from letterfield.letraplay.moves import ANY_LETTER, CONSONANT, VOWEL, Question, in_group, is_letter
from letterfield.letraplay.squares import Square
from letterfield.lexicon import Language
from letterfield.ui.shell.keys import AZERTY_DIGITS


class Searcher(Protocol):
    """What the grid and the large square report to. A part is named by its own question; None is no part."""

    def point_at(self, square: Square | None, part: Question | None) -> None: ...
    def press(self, square: Square, part: Question | None) -> None: ...
    def pencil_in(self, square: Square, part: Question | None) -> None: ...
    def drag_over(self, square: Square) -> None: ...


def question_for(part: Question, marks: Marks, language: Language) -> Question:
    """The open question that takes in this part: a letter stands for its class, then its group, then itself."""
    if marks.holds_letter:
        letters = set(part.letters(language))
        for question in marks.questions(language):
            if letters.issubset(question.letters(language)):
                return question
    return part


def question_for_key(char: str, marks: Marks, language: Language) -> Question | None:
    """The question that a key asks. V and C ask for a vowel and a consonant, until it is known which the square has."""
    key = _key_for(char, marks, language)
    if key == " ":
        return ANY_LETTER
    if len(key) == 1 and key.isascii() and key.isdigit():
        return in_group(int(key))
    if char.upper() in ("V", "C") and (marks.untouched or VOWEL in marks.questions(language)):
        return VOWEL if key == "V" else CONSONANT
    return is_letter(key) if key in language.alphabet else None


def pencil_part_for_key(char: str, marks: Marks, language: Language) -> Question | None:
    """The part that a key crosses out. V and C are letters here, so the classes take the next two numbers."""
    numbered = [*(in_group(index + 1) for index in range(len(language.groups))), VOWEL, CONSONANT]
    parts = {str(number): part for number, part in enumerate(numbered, 1)} | {" ": ANY_LETTER}
    key = _key_for(char, marks, language)
    return is_letter(key) if key in language.alphabet else parts.get(key)


def _key_for(char: str, marks: Marks, language: Language) -> str:
    """The capital or digit that a character stands for. In a language without accents, an accent is taken for a slip.

    É is on the key of 2 in France, so it is a letter only where a group cannot be meant.
    """
    digit = char.translate(AZERTY_DIGITS)
    if digit != char and not (char.isalpha() and language.has_accents and marks.within(language.vowels)):
        return digit
    return language.fold(char) if language.has_accents and char[:1].isalpha() else char.upper()
