"""The rules that printed sheets are played by, which go beyond those of the screen."""

from dataclasses import dataclass

from letterfield.letraplay.rules import TRAPS_FOR_WORDS, Rules


@dataclass(frozen=True)
class PackRules(Rules):
    """Rules for paper. A card may hold only one or two words, if a list has no more that fit together."""

    # No traps, and a letter is guessed directly, without the ladder of questions.
    junior: bool = False

    @property
    def traps(self) -> int:
        return 0 if self.junior else TRAPS_FOR_WORDS.get(self.words, 1)
