"""One square of a SEARCH sheet: what is crossed out (L10), and what may be asked next (L8)."""

from dataclasses import dataclass

from letterfield.core.errors import Refusal
from letterfield.letraplay.moves import ANY_LETTER, CONSONANT, VOWEL, Question, Rung, in_group, is_letter
from letterfield.letraplay.squares import Square
from letterfield.lexicon import Language


@dataclass(frozen=True)
class Marks:
    """What is known of one square. `standing` is the letters not crossed out, so the last one left is settled."""

    standing: str
    holds_letter: bool = False

    @classmethod
    def blank(cls, language: Language) -> "Marks":
        return cls(ANY_LETTER.letters(language))

    @property
    def empty(self) -> bool:
        return not self.standing

    @property
    def untouched(self) -> bool:
        return not self.holds_letter and not self.empty

    @property
    def letter(self) -> str | None:
        """The letter, once the square is resolved."""
        return self.standing if self.holds_letter and len(self.standing) == 1 else None

    def within(self, letters: str) -> bool:
        return self.holds_letter and all(letter in letters for letter in self.standing)

    def excludes(self, letters: str) -> bool:
        return not any(letter in letters for letter in self.standing)

    def group(self, language: Language) -> int | None:
        return next((number for number, group in enumerate(language.groups, 1) if self.within(group)), None)

    def answered(self, question: Question, yes: bool, language: Language) -> "Marks":
        asked = question.letters(language)
        standing = "".join(letter for letter in self.standing if (letter in asked) == yes)
        return Marks(standing, holds_letter=bool(standing))

    def questions(self, language: Language) -> list[Question]:
        """All that may be asked now."""
        if self.untouched:
            return [ANY_LETTER]
        if self.empty or self.letter:
            return []
        if self.within(language.vowels) or self.group(language):
            return [is_letter(letter) for letter in self.standing]
        if self.within(language.consonants):
            return [in_group(number) for number, group in enumerate(language.groups, 1) if not self.excludes(group)]
        return [VOWEL, CONSONANT]

    def refusal(self, question: Question, square: Square, language: Language) -> Refusal | None:
        if question in self.questions(language):
            return None
        if question.rung is Rung.GROUP and not 1 <= int(question.about) <= len(language.groups):
            return Refusal("L7", "no-such-group", group=question.about, groups=len(language.groups))
        if question.rung is Rung.IS and question.about not in language.alphabet:
            return Refusal("L7", "no-such-letter", letter=question.about)
        rule = "L10" if self._reached(question, language) else "L8"
        code = self._why_not(question, language)
        return Refusal(rule, code, square=square, letter=self.letter, group=self.group(language))

    def _reached(self, question: Question, language: Language) -> bool:
        """Whether the ladder has been climbed as far as this question."""
        match question.rung:
            case Rung.LETTER:
                return True
            case Rung.VOWEL | Rung.CONSONANT:
                return self.holds_letter
            case Rung.GROUP:
                return self.within(language.consonants)
            case Rung.IS:
                return self.within(next(row for row in (language.vowels, *language.groups) if question.about in row))

    def _why_not(self, question: Question, language: Language) -> str:
        if self.empty:
            return "empty-square"
        if self.untouched:
            return "letter-first"
        if self.letter:
            return "is-resolved"
        if question.rung is Rung.LETTER:
            return "is-a-letter"
        if self.within(language.vowels):
            return "crossed-out" if question.about in set(language.vowels) else "is-a-vowel"
        if not self.within(language.consonants):
            return "class-first"
        if question.rung in (Rung.VOWEL, Rung.CONSONANT) or question.about in set(language.vowels):
            return "is-a-consonant"
        if self.excludes(question.letters(language)):
            return "crossed-out"
        return "is-in-group" if question.rung is Rung.GROUP else "group-first"
