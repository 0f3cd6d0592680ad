"""The options that the players agree on before a game (L3, L14-L16)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from letterfield.core.table import Referee
from letterfield.letraplay.squares import Square, bends
from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary, Language

LEVELS = (1, 2)
TRAPS_FOR_WORDS = {5: 2, 3: 1}
SHORTEST_WORD = 3


@dataclass(frozen=True)
class Rules:
    level: int = 1
    referee: Referee = Referee.FRIENDLY
    dictionary: Dictionary = Dictionary.EVERYDAY
    words: int = 5
    revealed: tuple[bool, ...] = (False, False)
    language: Language = DEFAULT_LANGUAGE
    short_words: bool = False
    apart: bool = False

    @property
    def traps(self) -> int:
        return TRAPS_FOR_WORDS[self.words]

    @property
    def friendly(self) -> bool:
        return self.referee is Referee.FRIENDLY

    def quick(self) -> "Rules":
        return replace(self, words=3, revealed=(True, True))

    def shortest_beside(self, lengths: Iterable[int]) -> int:
        """The fewest letters that a word may have, on a sheet with words of these lengths (L2, L15)."""
        return SHORTEST_WORD + (not self.short_words and SHORTEST_WORD in lengths)

    def allows_shape(self, path: Sequence[Square]) -> bool:
        return self.level > 1 or bends(path) <= 1
