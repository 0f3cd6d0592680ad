"""One dictionary of one language: verdicts, meanings, suggestions, and the words that the computer may use."""

import atexit
import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache, cached_property
from typing import Any

from letterfield.core.i18n import _, current_language
from letterfield.core.resources import resource
from letterfield.lexicon.forms import Form, form_in_words
from letterfield.lexicon.language import DEFAULT_LANGUAGE, ENGLISH, Language
from letterfield.lexicon.respelling import respellings
from letterfield.lexicon.schema import FILE_NAME, REASONS, Flag
from letterfield.lexicon.store import Store
from letterfield.lexicon.verdict import Dictionary, Mark, Reason, Verdict

_SHORTEST = 3
_LONGEST_MISSPELLING = 32
_LONGEST_STEM = 32
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
# These are in the costs that `respellings` gives.
_COST_OF_OTHER_FORM = 0.1
_WORSE_THAN_BEST = 1.2


class Lexicon:
    def __init__(self, language: Language, dictionary: Dictionary, store: Store) -> None:
        self.language = language
        self.dictionary = Dictionary(dictionary)
        self._store = store
        self._column = self.dictionary.value
        self._wordspot = Flag.WORDSPOT_FULL if self.dictionary is Dictionary.FULL else Flag.WORDSPOT_EVERYDAY
        self._lists: dict[str, tuple[str, ...]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        # A connection cannot cross to the worker process, so the worker opens its own.
        return open_lexicon, (self.language, self.dictionary)

    def verdict(self, word: str) -> Verdict:
        """Judges any text. `word` in the result is the folded text."""
        word = self.language.fold(word)
        if not self.language.spells(word):
            reason = Reason.HYPHEN if "-" in word else Reason.UNKNOWN
            return Verdict(word, reason, wordspot=False, offensive=self._hides_offence(word))
        row = self._find(word, f"{self._column}, flags, base, spelling")
        if not row:
            return Verdict(word, Reason.UNKNOWN, wordspot=False, offensive=self._coins_offence(word))
        reason, flags, base, spelling = row
        known = bool(flags & self._wordspot)
        base = base if known else None
        accented, accented_base = spelling and spelling.split()[0].upper(), base and self.capitals(base)
        return Verdict(
            word,
            REASONS[reason],
            known,
            bool(flags & Flag.OFFENSIVE),
            base,
            accented if accented != word else None,
            accented_base if accented_base != base else None,
        )

    def spellings(self, word: str) -> list[str]:
        """Each way in which people write these letters, in lower case and likeliest first: côté, côte, cote."""
        row = self._row(word, "spelling") if self.language.has_accents else None
        return str(row[0]).split() if row and row[0] else [self.language.fold(word).lower()]

    def spelling(self, word: str) -> str:
        return self.spellings(word)[0]

    def capitals(self, word: str) -> str:
        """The word in capitals, with its accents. `word` is folded."""
        return self.spelling(word).upper() if self.language.has_accents else word

    def definition(self, word: str) -> str | None:
        """The everyday meaning; for an inflection, its base's. Only for words that one of the games takes."""
        return self._texts(word)[0]

    def translation(self, word: str) -> str | None:
        """The word, or an inflection's base, in English."""
        return self._texts(word)[1]

    def form(self, word: str) -> str | None:
        """What an inflection is, such as "past of FEED". None for a word with a meaning of its own, such as TIRED."""
        row = self._row(word, "form, base", self._wordspot)
        return form_in_words(Form(row[0]), self.capitals(row[1])) if row and row[0] else None

    def meaning(self, word: str) -> str | None:
        """The line to show to people: any form, the translation if the app is in English, and the definition."""
        form, (definition, translation) = self.form(word), self._texts(word)
        if translation and current_language() == ENGLISH.code:
            definition = f"{translation} ({definition})"
        if form and definition:
            return _("{form}: {definition}").format(form=form, definition=definition)
        return form or definition

    def is_fit(self, word: str) -> bool:
        """Whether this dictionary has the word, and it was passed for the computer to use."""
        return self._row(word, "word", self._wordspot | Flag.FIT) is not None

    def mark(self, word: str) -> Mark | None:
        if self.verdict(word).offensive:
            return Mark.OFFENSIVE
        return Mark.SENSITIVE if self._row(word, "word", Flag.SENSITIVE) else None

    def suggestions(self, word: str, *, wordspot: bool = False, limit: int = 3) -> list[str]:
        """What to try instead of a word that the game refuses, likeliest first."""
        verdict = self.verdict(word)
        if limit < 1 or verdict.offensive or (verdict.wordspot if wordspot else verdict.letraplay):
            return []
        if verdict.reason is Reason.VERB_FORM and verdict.base:
            return list(self._suitable({verdict.base}, wordspot))
        parts = self._runs_of_letters(verdict.word)
        letters = "".join(parts)
        if not 1 < len(letters) <= _LONGEST_MISSPELLING:
            return []
        if verdict.reason is Reason.HYPHEN:
            found = self._suitable({letters, *parts}, wordspot)
            return [letters] if letters in found else [part for part in dict.fromkeys(parts) if part in found][:limit]
        if verdict.wordspot:
            return []
        # Many a misspelling happens to be a name or an abbreviation, but a name is seldom a wild misspelling.
        slips_only = verdict.reason is not Reason.UNKNOWN
        return self._instead_of(respellings(letters, self.language, self._store, slips_only), wordspot)[:limit]

    def hideable(self) -> tuple[str, ...]:
        """The familiar words that the computer hides, each with a definition written for a child."""
        return self._words(f"flags & {Flag.HIDEABLE:d}")

    def wordspot_words(self) -> tuple[str, ...]:
        """Every word of three letters or more that WordSpot takes, except the offensive ones."""
        return self._words(f"{self._takes(wordspot=True)} AND NOT flags & {Flag.OFFENSIVE:d}")

    def letraplay_words(self) -> tuple[str, ...]:
        """Every word of three letters or more that an opponent may have hidden, except the offensive ones."""
        return self._words(f"{self._takes(wordspot=False)} AND NOT flags & {Flag.OFFENSIVE:d}")

    def computer_words(self, *, wordspot: bool = False) -> tuple[str, ...]:
        """The words that the computer may play or hint: always fit, and under Everyday always with a meaning."""
        defined = " AND definition IS NOT NULL" if self.dictionary is Dictionary.EVERYDAY else ""
        return self._words(self._fit(wordspot=wordspot) + defined)

    def explained_words(self) -> frozenset[str]:
        """The fit words of WordSpot whose meaning, or whose base's, was written for a child."""
        return self._explained

    def offensive_words(self) -> frozenset[str]:
        """Every flagged form, whether or not the dictionary has it."""
        return frozenset(self._words(f"flags & {Flag.OFFENSIVE:d}"))

    def sensitive_words(self) -> frozenset[str]:
        """Words that players may use but the computer does not: grim, sexual, or rude in a second sense."""
        return frozenset(self._words(f"flags & {Flag.SENSITIVE:d}"))

    def accented_words(self) -> Mapping[str, str]:
        """The `spelling` of each word that has an accent, but for the verb forms that are not fit."""
        return self._accented

    def rude_english_words(self) -> frozenset[str]:
        """The worst English words, but for those that are everyday words of this language. English marks its own."""
        return frozenset(self._words(f"flags & {Flag.RUDE_IN_ENGLISH:d}") if self.language != ENGLISH else ())

    @cached_property
    def _accented(self) -> dict[str, str]:
        rows = self._store.rows("SELECT word, spelling FROM words WHERE spelling IS NOT NULL")
        return {word: spellings.partition(" ")[0] for word, spellings in rows}

    @cached_property
    def _has_stems(self) -> bool:
        return bool(self._store.rows("SELECT 1 FROM stems LIMIT 1"))

    @cached_property
    def _explained(self) -> frozenset[str]:
        return frozenset(self._words(f"{self._fit(wordspot=True)} AND flags & {Flag.WRITTEN:d}"))

    def _texts(self, word: str) -> tuple[str | None, str | None]:
        """The word's definition and its translation. There is no translation without a definition."""
        columns = (f"(SELECT {column} FROM definitions WHERE id = definition)" for column in ("text", "translation"))
        definition, translation = self._row(word, ", ".join(columns), self._wordspot) or (None, None)
        return definition, translation

    def _row(self, text: str, columns: str, flags: int = 0) -> Any:
        """These columns of any text's row, if it has all these flags."""
        word = self.language.fold(text)
        row = self._find(word, f"flags, {columns}") if self.language.spells(word) else None
        return row[1:] if row and row[0] & flags == flags else None

    def _find(self, word: str, columns: str) -> Any:
        rows = self._store.rows(f"SELECT {columns} FROM words WHERE word = ?", (word,))
        if not rows and self._has_stems:
            stems = [word[:length] for length in range(min(len(word), _LONGEST_STEM) + 1)]
            match = f"stem IN ({','.join('?' * len(stems))}) AND ending = substr(?, length(stem) + 1)"
            rows = self._store.rows(f"SELECT {columns} FROM conjugated WHERE {match}", (*stems, word))
        return rows[0] if rows else None

    def _words(self, condition: str) -> tuple[str, ...]:
        if condition not in self._lists:
            # One string rather than a row for each word: a third of the memory and of the time.
            query = f"SELECT group_concat(word, ' ') FROM {{}} WHERE {condition}"
            rows = self._store.rows(f"{query.format('words')} UNION ALL {query.format('conjugated')}")
            self._lists[condition] = tuple(sorted(word for (text,) in rows if text for word in text.split()))
        return self._lists[condition]

    def _flags_of(self, words: Iterable[str]) -> list[int]:
        return [row[0] for word in words if (row := self._find(word, "flags"))]

    def _takes(self, *, wordspot: bool) -> str:
        game = f"flags & {self._wordspot:d}" if wordspot else f"{self._column} = {REASONS.index(Reason.OK)}"
        return f"{game} AND length(word) >= {_SHORTEST}"

    def _fit(self, *, wordspot: bool) -> str:
        return f"{self._takes(wordspot=wordspot)} AND flags & {Flag.FIT:d}"

    def _instead_of(self, costs: dict[str, float], wordspot: bool) -> list[str]:
        """The suitable words among these, cheapest first. For Letraplay a verb form gives way to its infinitive."""
        ordinary = self._fit(wordspot=True)
        query = f"SELECT word, {self._column}, base FROM words WHERE {ordinary} AND word IN"
        ranked = []
        for word, reason, base in self._store.rows_among(query, costs):
            cost = costs[word]
            if base and not wordspot and REASONS[reason] is Reason.VERB_FORM:
                word, cost = base, cost + _COST_OF_OTHER_FORM
            ranked.append((cost, word))
        suitable = self._suitable({word for _cost, word in ranked}, wordspot)
        ranked = sorted((cost, word) for cost, word in ranked if word in suitable)
        return list(dict.fromkeys(word for cost, word in ranked if cost <= ranked[0][0] + _WORSE_THAN_BEST))

    def _suitable(self, words: Collection[str], wordspot: bool) -> set[str]:
        query = f"SELECT word FROM words WHERE {self._fit(wordspot=wordspot)} AND word IN"
        return {word for (word,) in self._store.rows_among(query, words)}

    def _runs_of_letters(self, text: str) -> list[str]:
        return "".join(char if char in self.language.alphabet else " " for char in text).split()

    def _hides_offence(self, text: str) -> bool:
        """Judges the letters as one word if they make one, else a pair by its halves. TIT-FOR-TAT is neither."""
        runs = self._runs_of_letters(text)
        known = self._flags_of(["".join(runs)])
        if not known and len(runs) == 2:
            known = self._flags_of(runs)
        if not known:
            return any(self.verdict(run).offensive for run in runs if self._coins_offence(run))
        return any(flags & Flag.OFFENSIVE for flags in known)

    def _coins_offence(self, letters: str) -> bool:
        """For words that no list can hold, which could else become house words: new compounds, and drawn-out ones."""
        if any(root in letters for root in self.language.rude_roots):
            return True
        if not _DRAWN_OUT.search(letters):
            return False
        shortened = {_DRAWN_OUT.sub(kept, letters) for kept in (r"\1", r"\1\1")}
        known = self._flags_of(shortened)
        return bool(known) and all(flags & Flag.OFFENSIVE for flags in known)


@cache
def unsuitable_words(lexicon: Lexicon) -> frozenset[str]:
    """All that the app never chooses, nor lets a board spell by chance."""
    return lexicon.offensive_words() | lexicon.sensitive_words() | lexicon.rude_english_words()


def open_lexicon(language: Language = DEFAULT_LANGUAGE, dictionary: Dictionary = Dictionary.EVERYDAY) -> Lexicon:
    """The shipped dictionary. Cheap: there is one of each, and its file opens at the first question."""
    return _lexicon(language, Dictionary(dictionary))


@cache
def _lexicon(language: Language, dictionary: Dictionary) -> Lexicon:
    return Lexicon(language, dictionary, _store(language.code))


@cache
def _store(code: str) -> Store:
    store = Store(resource(code, FILE_NAME))
    atexit.register(store.close)
    return store
