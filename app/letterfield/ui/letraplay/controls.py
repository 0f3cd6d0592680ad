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
    """The question that a key asks. An accented letter asks none: it may be a digit's key, or a slip."""
    char = char.translate(AZERTY_DIGITS)
    if char == " ":
        return ANY_LETTER
    if len(char) == 1 and char.isascii() and char.isdigit():
        return in_group(int(char))
    letter = char.upper()
    if letter in ("V", "C") and (marks.untouched or VOWEL in marks.questions(language)):
        return VOWEL if letter == "V" else CONSONANT
    return is_letter(letter) if letter in language.alphabet else None


def pencil_part_for_key(char: str, language: Language) -> Question | None:
    """The part that a key crosses out. V and C are letters here, so the classes take the next two numbers."""
    numbered = [*(in_group(index + 1) for index in range(len(language.groups))), VOWEL, CONSONANT]
    parts = {str(number): part for number, part in enumerate(numbered, 1)} | {" ": ANY_LETTER}
    return is_letter(char.upper()) if char.upper() in language.alphabet else parts.get(char.translate(AZERTY_DIGITS))
