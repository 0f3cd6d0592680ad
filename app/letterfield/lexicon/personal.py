"""The players' own say in what is a word: their personal list, and the family-safe setting."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from letterfield.core.errors import Refusal
from letterfield.core.text import printable
from letterfield.lexicon.entry import Entry
from letterfield.lexicon.lexicon import Lexicon
from letterfield.lexicon.word_list import WordList

_WORD = re.compile(r"\w{3,}")


@dataclass(frozen=True)
class PersonalList:
    """The list that is always on. Words are folded. Each added word maps to its meaning, which may be empty."""

    added: Mapping[str, str] = field(default_factory=dict)
    banned: frozenset[str] = frozenset()
    # How added words are written, where that is known.
    spellings: Mapping[str, str] = field(default_factory=dict)

    def adding(self, words: Mapping[str, str]) -> "PersonalList":
        added = {**self.added, **{word: meaning or self.added.get(word, "") for word, meaning in words.items()}}
        return replace(self, added=added, banned=self.banned.difference(words))

    def adding_entries(self, entries: Iterable[Entry]) -> "PersonalList":
        """The list with these entries. Each takes the place of any word with its letters, added or banned."""
        known = {word.replace("-", ""): word for word in (*self.banned, *self.added)}
        new = {known.get(entry.letters, entry.letters): entry for entry in entries}
        spellings = {**self.spellings, **{word: entry.spelling for word, entry in new.items()}}
        return replace(self.adding({word: entry.meaning for word, entry in new.items()}), spellings=spellings)

    def entries(self) -> dict[str, Entry]:
        """Each added word's entry. A word that was stored without its spelling is written in capitals."""
        return {
            word: Entry(word.replace("-", ""), self.spellings.get(word, word), meaning)
            for word, meaning in self.added.items()
        }

    def banning(self, word: str) -> "PersonalList":
        return replace(self.without({word}), banned=self.banned | {word})

    def without(self, words: set[str]) -> "PersonalList":
        added = {word: meaning for word, meaning in self.added.items() if word not in words}
        spellings = {word: spelling for word, spelling in self.spellings.items() if word not in words}
        return PersonalList(added, self.banned - words, spellings)


class Vocabulary:
    """A dictionary as one household uses it. None of this is a rule: it never changes how a game file is judged."""

    def __init__(
        self,
        lexicon: Lexicon,
        personal: PersonalList,
        *,
        family_safe: bool = True,
        hide_personal: bool = False,
        word_list: WordList | None = None,
    ) -> None:
        """`word_list` is the list that a game is played from. `personal` is in the language of the lexicon."""
        self.lexicon, self.word_list = lexicon, word_list
        self._family_safe = family_safe
        self._hide_personal = hide_personal
        self._listed = {entry.letters: entry for entry in word_list.entries} if word_list else {}
        same_language = word_list is None or word_list.language == lexicon.language.code
        # What the dictionary says of a listed word holds only if the two are in one language.
        self._foreign = frozenset(() if same_language else self._listed)
        self._added = {entry.letters: entry for entry in personal.entries().values()} if same_language else {}
        self.banned = frozenset(word.replace("-", "") for word in personal.banned if same_language)

    def bar(self, word: str, rule: str) -> Refusal | None:
        """Why the household refuses the word, at no cost and under either referee."""
        if self._family_safe and word not in self._foreign and self.lexicon.verdict(word).offensive:
            return Refusal(rule, "offensive-word")
        if word in self.banned:
            return Refusal(rule, "banned-word", word=word)
        return None

    def is_personal(self, word: str) -> bool:
        """Whether the word is on the personal list or the game's, and so counts whatever the dictionary says."""
        return word in self._added or word in self._listed

    def spelling(self, word: str) -> str:
        """The word as a list writes it, or else in capitals with its accents."""
        entry = self._listed.get(word) or self._added.get(word)
        return printable(entry.spelling) if entry else self.lexicon.capitals(word)

    def language(self, word: str) -> str:
        """The code of the word's language. That of a list in some other language is "other"."""
        return self.word_list.language if self.word_list and word in self._listed else self.lexicon.language.code

    def respell(self, text: str) -> str:
        """A message, with each word that it names in capitals written as a list has it, or else with its accents."""
        if not self._listed and not self.lexicon.language.has_accents:
            return text
        return _WORD.sub(lambda found: self._respelt(found[0]) if found[0].isupper() else found[0], text)

    def meaning(self, word: str) -> str | None:
        own = next((one[word].meaning for one in (self._listed, self._added) if word in one and one[word].meaning), "")
        return printable(own) or (None if word in self._foreign else self.lexicon.meaning(word))

    def suggestions(self, word: str, *, wordspot: bool = False, limit: int = 3) -> list[str]:
        found = self.lexicon.suggestions(word, wordspot=wordspot, limit=2 * limit)
        return [other for other in found if other not in self.banned][:limit]

    def words_to_hide(self) -> list[list[str]]:
        """The game's list alone; or else the personal list, if it is to be used, and then familiar words."""
        if self._listed:
            return [list(self._listed)]
        flagged = self.lexicon.offensive_words() if self._hide_personal else frozenset()
        personal = sorted(self._added.keys() - flagged - self.banned) if self._hide_personal else []
        return [personal, [word for word in self.lexicon.hideable() if word not in self.banned]]

    def _respelt(self, word: str) -> str:
        letters = self.lexicon.language.fold(word)
        return self.spelling(letters) if letters == word or self.is_personal(letters) else word
