"""What is to be printed. No Qt, so that the command can check its arguments first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from letterfield.core.chance import fresh_seed
from letterfield.core.work import Work as Work
from letterfield.core.work import finish as finish
from letterfield.lexicon import DEFAULT_LANGUAGE, Language
from letterfield.lexicon.word_list import WordList
from letterfield.paper.pack_rules import PackRules
from letterfield.storage.record import AnyGame, Record

MAX_COUNT = 1000
MAX_TITLE = 80


class Kind(StrEnum):
    LETRAPLAY = "letraplay"
    WORDSPOT = "wordspot"
    RULES = "rules"
    CLASS = "class"
    PUZZLES = "puzzles"
    GAME = "game"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Part(StrEnum):
    """A part of a lesson. Puzzles have only sheets and a key."""

    PLAN = "plan"
    BANK = "bank"
    SHEETS = "sheets"
    KEY = "key"


DEFAULT_COUNTS = {Kind.LETRAPLAY: 2, Kind.CLASS: 30, Kind.PUZZLES: 4}
LESSONS = frozenset({Kind.CLASS, Kind.PUZZLES})
# The kinds that each field of an order has an effect on. The paper and the title suit them all.
APPLIES_TO = {
    "count": frozenset(DEFAULT_COUNTS),
    "level": frozenset({Kind.LETRAPLAY, Kind.CLASS}),
    "quick": frozenset({Kind.LETRAPLAY, Kind.CLASS}),
    "large": LESSONS | {Kind.LETRAPLAY, Kind.GAME},
    "record": frozenset({Kind.GAME}),
    "language": frozenset(Kind) - {Kind.GAME},
    **dict.fromkeys(("words", "seed", "lower_case", "single_sided", "parts"), LESSONS),
    **dict.fromkeys(("junior", "word_bank", "pupils"), frozenset({Kind.CLASS})),
    **dict.fromkeys(("forwards", "clues"), frozenset({Kind.PUZZLES})),
}


@dataclass(frozen=True)
class Order:
    kind: Kind
    # None leaves the paper to the locale, and the count to the kind.
    paper: Paper | None = None
    count: int | None = None
    seed: int = 0
    level: int = 1
    quick: bool = False
    large: bool = False
    title: str = ""
    words: WordList | None = None
    record: Record[AnyGame] | None = None
    # Never chosen as familiar words.
    banned: frozenset[str] = frozenset()
    # A list's own language goes before this.
    language: Language = DEFAULT_LANGUAGE
    # What was left out or guessed when the list was read.
    notes: Sequence[str] = ()
    junior: bool = False
    lower_case: bool = False
    # Whether the pupils' own pages have the word bank.
    word_bank: bool = True
    # Puzzles: words run only right and down; meanings stand in place of the words.
    forwards: bool = False
    clues: bool = False
    # Leaves out the blank backs that make double-sided printing safe.
    single_sided: bool = False
    parts: frozenset[Part] = frozenset(Part)
    # Labels such as "3B". If there are any, only these pupils' pages are printed.
    pupils: frozenset[str] = frozenset()

    def takes(self, option: str) -> bool:
        """Whether the field of this name has an effect on the pages."""
        if self.kind is Kind.CLASS and self.junior and option == "large":
            return False
        return self.kind in APPLIES_TO[option]

    @property
    def how_many(self) -> int:
        return self.count or DEFAULT_COUNTS.get(self.kind, 1)

    @property
    def rules(self) -> PackRules:
        language = self.words.language.alphabet if self.words else self.language
        junior = self.junior and self.takes("junior")
        rules = PackRules(level=self.level, language=language, short_words=junior, junior=junior)
        return replace(rules, words=3, revealed=(True, True)) if self.quick or junior else rules


def pupil_labels(text: str) -> frozenset[str]:
    """The labels in text such as "3b, 4A"."""
    return frozenset(text.upper().replace(",", " ").split())


def short_seed() -> int:
    """A new seed, short enough to copy from the foot of a page."""
    return fresh_seed() % 1_000_000
