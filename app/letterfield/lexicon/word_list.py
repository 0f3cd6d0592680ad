"""A named list of entries in one language, and what is worth telling its owner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.lexicon.entry import Entry, ListLanguage, headword, letters_in, tidy, without_article
from letterfield.lexicon.lexicon import Lexicon
from letterfield.lexicon.verdict import Dictionary, Reason

# A limit on importing and typing. A stored list opens whatever its length.
MAX_ENTRIES = 20_000
MOST_IN_A_GAME, MOST_IN_A_CODE = 500, 40
_MOST_LOOKED_INTO = 50
_MOST_NAMED = 5
_SHORTEST_SLIP = 3


@dataclass(frozen=True)
class WordList:
    name: str
    language: ListLanguage
    entries: tuple[Entry, ...] = ()
    # What was typed but cannot be played, kept for its owner to mend. These have no letters.
    refused: tuple[Entry, ...] = ()

    def in_language(self, language: ListLanguage) -> "WordList":
        """The same spellings and meanings, with the letters that they have in another language."""
        alphabet, entries = language.alphabet, []
        for entry in self.entries:
            letters = letters_in(entry.spelling, language)
            entries.append(
                replace(entry, letters=letters if alphabet.spells(letters) else alphabet.fold(entry.letters))
            )
        return replace(self, language=language, entries=tuple(entries))

    def meaning(self, entry: Entry) -> str:
        """The entry's own meaning, else the one in the dictionary of the list's language, else nothing."""
        lexicon = self.language.lexicon()
        if entry.meaning or not lexicon or _is_other_word(headword(entry.spelling, self.language), lexicon):
            return entry.meaning
        return lexicon.meaning(entry.letters) or ""

    def for_game(self, banned: frozenset[str], chance: Chance, *, to_send: bool = False) -> "WordList":
        """The entries that one game may use and carry: one for any letters, none banned or rude, and not too many."""
        lexicon = self.language.lexicon()
        barred = banned | lexicon.offensive_words() if lexicon else frozenset()
        entries = {entry.letters: entry for entry in chance.shuffled(self.entries) if entry.letters not in barred}
        chosen = set(islice(entries.values(), MOST_IN_A_CODE if to_send else MOST_IN_A_GAME))
        return replace(self, entries=tuple(dict.fromkeys(entry for entry in self.entries if entry in chosen)))

    def alike(self) -> list[list[Entry]]:
        """The groups of entries that have the same letters, and so must never share a sheet."""
        groups: dict[str, list[Entry]] = {}
        for entry in self.entries:
            groups.setdefault(entry.letters, []).append(entry)
        return [group for group in groups.values() if len(group) > 1]

    def notes(self) -> list[str]:
        """Sentences about entries that have the same letters, and about the first that look like slips."""
        same = _("These have the same letters, {letters}, so they never share a sheet: {spellings}.")
        notes = [
            same.format(letters=group[0].letters, spellings=", ".join(entry.spelling for entry in group[:_MOST_NAMED]))
            for group in self.alike()
        ]
        slip = _("“{text}” is not in the dictionary. Did you mean {word}?")
        unknown = (entry for entry in self.entries if any(_unknown_words(entry, self.language)))
        for entry in islice(unknown, _MOST_LOOKED_INTO):
            if word := did_you_mean(entry, self.language):
                notes.append(slip.format(text=entry.spelling, word=word))
        return notes


@dataclass(frozen=True)
class Slip:
    """The word that was probably meant, in capitals, and the entry's spelling with that word put right."""

    meant: str
    mended: str


def did_you_mean(entry: Entry, language: ListLanguage) -> str | None:
    """The word, in capitals, that an entry seems to be a slip for. A real verb form is no slip."""
    slip = find_slip(entry, language)
    return slip.meant if slip else None


@lru_cache(maxsize=512)
def find_slip(entry: Entry, language: ListLanguage) -> Slip | None:
    if not (lexicon := language.lexicon()):
        return None
    text = without_article(entry.spelling, language)
    for word in _unknown_words(entry, language):
        unaccented = [word] if _lacks_accents(word, lexicon) else []
        for letters in unaccented or lexicon.suggestions(word, wordspot=True, limit=1):
            meant = lexicon.capitals(letters)
            written = meant if word.isupper() else meant.capitalize() if word[0].isupper() else meant.lower()
            mended = " ".join(written if part == word else part for part in text.split())
            return Slip(meant, entry.spelling.removesuffix(text) + mended)
    return None


def same_letters_note(typed: str, lexicon: Lexicon) -> str:
    """A sentence for a look-up, if the dictionary explains these letters as another word than the one typed."""
    word = tidy(typed)
    note = _("{typed} has the same letters as {word}.") if _is_other_word(word, lexicon) else ""
    return note.format(typed=word.upper(), word=lexicon.capitals(word))


def _is_other_word(written: str, lexicon: Lexicon) -> bool:
    """Whether its accents make it another word than the one that the dictionary explains, as côte is beside côté."""
    return not (written.isupper() and written.isascii()) and written.lower() in lexicon.spellings(written)[1:]


def _lacks_accents(word: str, lexicon: Lexicon) -> bool:
    """Whether the dictionary has these letters, but never with these accents. Capitals often go without."""
    if not lexicon.language.has_accents or word.isupper():
        return False
    return lexicon.is_fit(word) and word.lower() not in lexicon.spellings(word)


def _unknown_words(entry: Entry, language: ListLanguage) -> Iterator[str]:
    if not (lexicon := language.lexicon(Dictionary.FULL)):
        return
    for word in without_article(entry.spelling, language).split():
        if len(word) >= _SHORTEST_SLIP and word.isalpha():
            reason = lexicon.verdict(word).reason
            # Many a slip happens to be somebody's name.
            if (
                reason is Reason.UNKNOWN
                or (reason is Reason.PROPER_NOUN and word.islower())
                or _lacks_accents(word, lexicon)
            ):
                yield word
