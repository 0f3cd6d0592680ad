"""A word list while it is edited: its rows, the changes that can be made to them, and the note beside each."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.lexicon.entry import Entry, ListLanguage, make_entry, tidy, tidy_meaning
from letterfield.lexicon.language import without_invisible
from letterfield.lexicon.language_guess import guess_language
from letterfield.lexicon.word_list import MAX_ENTRIES, WordList, find_slip

_FEWEST_GUESSED_FROM, _MOST_GUESSED_FROM = 3, 20


@dataclass(frozen=True)
class Note:
    """What is said beside a row. `cure` is the spelling that it offers. A warning means that the row is not played."""

    text: str = ""
    cure: str = ""
    warning: bool = False


@dataclass(frozen=True)
class Advice:
    """What a table may say of its rows."""

    # Meanings and "Did you mean" are a look-up, which Strict bars during a game (L14).
    dictionary: bool = True
    rude_refused: bool = False
    # The list is always on, and so holds one entry for the same letters.
    always_on: bool = False


@dataclass(frozen=True)
class Draft:
    """Rows in the order that they are shown. A refused row is an entry without letters."""

    name: str = ""
    language: ListLanguage = ListLanguage.ENGLISH
    rows: tuple[Entry, ...] = ()
    # Nobody has chosen the language yet, so it follows what is typed.
    guessing: bool = False

    @classmethod
    def of(cls, word_list: WordList) -> "Draft":
        return cls(word_list.name, word_list.language, word_list.refused + word_list.entries)

    @cached_property
    def word_list(self) -> WordList:
        entries = tuple(row for row in self.rows if row.letters)
        return WordList(self.name, self.language, entries, tuple(row for row in self.rows if not row.letters))

    @property
    def full(self) -> bool:
        return len(self.rows) >= MAX_ENTRIES

    def with_word(self, at: int, text: str) -> "Draft":
        """The draft with this spelling in a row. The row after the last is a new one."""
        draft = self._with_row(at, self._typed(text, self.row(at).meaning))
        return draft._guessed() if self.guessing else draft

    def with_meaning(self, at: int, text: str) -> "Draft":
        return self._with_row(at, replace(self.row(at), meaning=tidy_meaning(text)))

    def without(self, rows: Collection[int]) -> "Draft":
        return replace(self, rows=tuple(row for at, row in enumerate(self.rows) if at not in rows))

    def in_language(self, language: ListLanguage) -> "Draft":
        draft = replace(self, language=language, guessing=False)
        if language is self.language:
            return draft
        return replace(draft, rows=tuple(draft._typed(row.spelling, row.meaning) for row in self.rows))

    def adding(self, rows: Iterable[Entry]) -> "Draft":
        """The draft with more rows, in its own language. A repeat can only bring a meaning. Raises Unreadable."""
        kept = list(self.rows)
        places = {row.spelling.lower(): at for at, row in enumerate(kept)}
        for row in rows:
            at = places.get(row.spelling.lower())
            if at is None or (row.meaning and kept[at].meaning not in ("", row.meaning)):
                kept.append(self._typed(row.spelling, row.meaning))
            elif row.meaning:
                kept[at] = replace(kept[at], meaning=row.meaning)
        if len(kept) > max(MAX_ENTRIES, len(self.rows)):
            raise Unreadable(
                _("the list would have more entries than the limit of {limit:,}").format(limit=MAX_ENTRIES)
            )
        return replace(self, rows=tuple(kept), guessing=False)

    def row(self, at: int) -> Entry:
        return self.rows[at] if at < len(self.rows) else Entry("", "")

    def meaning(self, at: int, advice: Advice) -> str:
        """The row's own meaning, else the dictionary's if that may be shown."""
        row = self.row(at)
        return self.word_list.meaning(row) if row.letters and advice.dictionary else row.meaning

    def note(self, at: int, advice: Advice) -> Note:
        if at >= len(self.rows):
            return Note()
        row = self.rows[at]
        if not row.letters:
            return Note(self._refusal(row), warning=True)
        if advice.rude_refused and (lexicon := self.language.lexicon()) and lexicon.verdict(row.letters).offensive:
            return Note(_("This is refused while “Refuse rude words” is ticked."), warning=True)
        if other := next((other for other in self._alike.get(row.letters, ()) if other is not row), None):
            if other.spelling == row.spelling:
                text = _("This is in the list more than once.")
            elif advice.always_on:
                text = _("Same letters as “{other}”. This list keeps only one of them.")
            else:
                text = _("Same letters as “{other}”, so they never share a sheet.")
            return Note(text.format(other=excerpt(other.spelling)))
        if advice.dictionary and (slip := find_slip(row, self.language)):
            return Note(_("Did you mean {word}?").format(word=slip.meant), slip.mended)
        return Note()

    @cached_property
    def _alike(self) -> dict[str, list[Entry]]:
        return {group[0].letters: group for group in self.word_list.alike()}

    def _guessed(self) -> "Draft":
        spellings = [entry.spelling for entry in self.word_list.entries]
        # One or two plain words that the dictionary lacks are more often slips than another language.
        if len(spellings) < _FEWEST_GUESSED_FROM and all(map(str.isascii, spellings)):
            return self
        return replace(self.in_language(guess_language(spellings)), guessing=len(spellings) < _MOST_GUESSED_FROM)

    def _typed(self, spelling: str, meaning: str) -> Entry:
        try:
            return make_entry(spelling, meaning, self.language)
        except Unreadable:
            return Entry("", tidy(without_invisible(spelling)), meaning)

    def _refusal(self, row: Entry) -> str:
        try:
            make_entry(row.spelling, "", self.language)
        except Unreadable as refusal:
            return str(refusal)
        return _("This was refused when it was typed. Type it again.")

    def _with_row(self, at: int, row: Entry) -> "Draft":
        if at >= len(self.rows) and self.full:
            return self
        filled = (row,) if row.spelling or row.meaning else ()
        return replace(self, rows=self.rows[:at] + filled + self.rows[at + 1 :])
