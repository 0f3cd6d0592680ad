"""What is to be printed. No Qt, so that the command can check its arguments first."""

from dataclasses import dataclass, field
from enum import StrEnum

from letterfield.core.chance import fresh_seed
from letterfield.core.work import Work as Work
from letterfield.core.work import finish as finish
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import DEFAULT_LANGUAGE, Language
from letterfield.storage.record import AnyGame, Record
from letterfield.storage.word_list import WordList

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


DEFAULT_COUNTS = {Kind.LETRAPLAY: 2, Kind.CLASS: 30, Kind.PUZZLES: 4}
# The kinds that each field of an order has an effect on. The paper and the title suit them all.
APPLIES_TO = {
    "count": frozenset(DEFAULT_COUNTS),
    "level": frozenset({Kind.LETRAPLAY, Kind.CLASS}),
    "quick": frozenset({Kind.LETRAPLAY, Kind.CLASS}),
    "large": frozenset({Kind.LETRAPLAY, Kind.CLASS, Kind.GAME}),
    "words": frozenset({Kind.CLASS, Kind.PUZZLES}),
    "seed": frozenset({Kind.CLASS, Kind.PUZZLES}),
    "record": frozenset({Kind.GAME}),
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
    words: WordList = field(default_factory=WordList)
    record: Record[AnyGame] | None = None
    # Never chosen as familiar words.
    banned: frozenset[str] = frozenset()
    language: Language = DEFAULT_LANGUAGE

    @property
    def how_many(self) -> int:
        return self.count or DEFAULT_COUNTS.get(self.kind, 1)

    @property
    def rules(self) -> Rules:
        rules = Rules(level=self.level, language=self.language)
        return rules.quick() if self.quick else rules


def short_seed() -> int:
    """A new seed, short enough to copy from the foot of a page."""
    return fresh_seed() % 1_000_000
