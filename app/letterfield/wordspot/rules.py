"""The options that the players agree on before a game (W2, W10)."""

from dataclasses import dataclass

from letterfield.core.table import Referee
from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary, Language

TOKEN_RANGE = range(5, 41)
PRINTED_TOKENS = (26, 25)
EVEN_CASUAL_TOKENS = (26, 24)
EVEN_STRONG_TOKENS = (26, 23)
PASS_TOKENS = 2
IDLE_PASSES_TO_END = 4


@dataclass(frozen=True)
class Rules:
    # The starter's, then the other player's.
    tokens: tuple[int, int] = PRINTED_TOKENS
    referee: Referee = Referee.FRIENDLY
    dictionary: Dictionary = Dictionary.EVERYDAY
    language: Language = DEFAULT_LANGUAGE

    @property
    def friendly(self) -> bool:
        return self.referee is Referee.FRIENDLY
