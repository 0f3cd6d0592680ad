"""The players' own say in what is a word: their personal list, and the family-safe setting."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from letterfield.core.errors import Refusal
from letterfield.lexicon.lexicon import Lexicon


@dataclass(frozen=True)
class PersonalList:
    """Words are folded. Each added word maps to its meaning, which may be empty."""

    added: Mapping[str, str] = field(default_factory=dict)
    banned: frozenset[str] = frozenset()

    def adding(self, words: Mapping[str, str]) -> "PersonalList":
        added = {**self.added, **{word: meaning or self.added.get(word, "") for word, meaning in words.items()}}
        return PersonalList(added, self.banned.difference(words))

    def banning(self, word: str) -> "PersonalList":
        return replace(self.without({word}), banned=self.banned | {word})

    def without(self, words: set[str]) -> "PersonalList":
        return PersonalList({word: text for word, text in self.added.items() if word not in words}, self.banned - words)


class Vocabulary:
    """A dictionary as one household uses it. None of this is a rule: it never changes how a game file is judged."""

    def __init__(
        self, lexicon: Lexicon, personal: PersonalList, *, family_safe: bool = True, hide_personal: bool = False
    ) -> None:
        self.lexicon = lexicon
        self._family_safe = family_safe
        self._hide_personal = hide_personal
        # No game has a square or a tile for a hyphen, so ICE-CREAM on the list stands for ICECREAM.
        self._added = {word.replace("-", ""): meaning for word, meaning in personal.added.items()}
        self.banned = frozenset(word.replace("-", "") for word in personal.banned)

    def bar(self, word: str, rule: str) -> Refusal | None:
        """Why the household refuses the word, at no cost and under either referee."""
        if self._family_safe and self.lexicon.verdict(word).offensive:
            return Refusal(rule, "offensive-word")
        if word in self.banned:
            return Refusal(rule, "banned-word", word=word)
        return None

    def is_personal(self, word: str) -> bool:
        return word in self._added

    def meaning(self, word: str) -> str | None:
        return self._added.get(word) or self.lexicon.definition(word)

    def suggestions(self, word: str, *, wordspot: bool = False, limit: int = 3) -> list[str]:
        found = self.lexicon.suggestions(word, wordspot=wordspot, limit=2 * limit)
        return [other for other in found if other not in self.banned][:limit]

    def words_to_hide(self) -> list[list[str]]:
        """The personal list first, if it is to be used; then familiar words, for what it cannot fill."""
        flagged = self.lexicon.offensive_words() if self._hide_personal else frozenset()
        personal = sorted(self._added.keys() - flagged - self.banned) if self._hide_personal else []
        return [personal, [word for word in self.lexicon.hideable() if word not in self.banned]]
