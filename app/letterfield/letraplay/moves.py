"""Letraplay's moves, and how they are written in a game file."""

from dataclasses import dataclass
from enum import StrEnum

from letterfield.core.notation import RESIGN, Grammar, read_move
from letterfield.core.table import Accept, Resign
from letterfield.letraplay.squares import SQUARE_PATTERN, Square
from letterfield.lexicon import Language


class Rung(StrEnum):
    """The questions of the ladder (L8), by their verbs."""

    LETTER = "letter"
    VOWEL = "vowel"
    CONSONANT = "consonant"
    GROUP = "group"
    IS = "is"


@dataclass(frozen=True)
class Question:
    """A question about any square. `about` is the group's number or the letter."""

    rung: Rung
    about: str = ""

    def letters(self, language: Language) -> str:
        """The letters for which the answer is YES."""
        match self.rung:
            case Rung.LETTER:
                return language.vowels + language.consonants
            case Rung.VOWEL:
                return language.vowels
            case Rung.CONSONANT:
                return language.consonants
            case Rung.GROUP:
                return language.groups[int(self.about) - 1]
            case Rung.IS:
                return self.about


ANY_LETTER = Question(Rung.LETTER)
VOWEL = Question(Rung.VOWEL)
CONSONANT = Question(Rung.CONSONANT)


def in_group(number: int) -> Question:
    return Question(Rung.GROUP, str(number))


def is_letter(letter: str) -> Question:
    return Question(Rung.IS, letter)


@dataclass(frozen=True)
class Ask:
    square: Square
    question: Question

    def __str__(self) -> str:
        return f"{self.question.rung} {self.square} {self.question.about}".rstrip()


@dataclass(frozen=True)
class Say:
    square: Square
    word: str

    def __str__(self) -> str:
        return f"say {self.square} {self.word}"


@dataclass(frozen=True)
class Reject:
    word: str

    def __str__(self) -> str:
        return f"reject {self.word}"


Move = Ask | Say | Accept | Reject | Resign

_SQUARE = f"({SQUARE_PATTERN})"
_GRAMMAR: Grammar[Move] = {
    "letter": ("letter D3", _SQUARE, lambda at: Ask(Square.parse(at), ANY_LETTER)),
    "vowel": ("vowel D3", _SQUARE, lambda at: Ask(Square.parse(at), VOWEL)),
    "consonant": ("consonant D3", _SQUARE, lambda at: Ask(Square.parse(at), CONSONANT)),
    "group": ("group D3 3", _SQUARE + " ([0-9]{1,9})", lambda at, n: Ask(Square.parse(at), in_group(int(n)))),
    "is": ("is D3 S", _SQUARE + r" (\S)", lambda at, letter: Ask(Square.parse(at), is_letter(letter))),
    "say": ("say D3 GAME", _SQUARE + r" (\S+)", lambda at, word: Say(Square.parse(at), word)),
    "accept": ("accept ZORB", r"(\S+)", Accept),
    "reject": ("reject ZORB", r"(\S+)", Reject),
    "resign": RESIGN,
}


def parse_move(text: str, language: Language) -> Move:
    return read_move(text, _GRAMMAR, language.fold)
