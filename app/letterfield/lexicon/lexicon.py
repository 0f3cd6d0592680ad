"""One dictionary of one language: verdicts, meanings, suggestions, and the words that the computer may use."""

import atexit
from functools import cache

from letterfield.core.resources import resource
from letterfield.lexicon.language import DEFAULT_LANGUAGE, Language
from letterfield.lexicon.schema import FILE_NAME, REASONS, Flag
from letterfield.lexicon.spelling import distance, one_edit_away, sound_key
from letterfield.lexicon.store import Store
from letterfield.lexicon.verdict import Dictionary, Reason, Verdict

_SHORTEST = 3
_LONGEST_MISSPELLING = 32
_UNSUITABLE = Flag.OFFENSIVE | Flag.SENSITIVE
# Suggestions are ranked by spelling distance, adjusted by these.
_COST_OF_RARITY = 0.012
_BONUS_FOR_SOUND = 0.35
_WORSE_THAN_BEST = 0.6
_MOST_COMPARED = 120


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
        rows = self._store.rows(f"SELECT {self._column}, flags, base FROM words WHERE word = ?", (word,))
        if not rows:
            return Verdict(word, Reason.UNKNOWN, wordspot=False)
        reason, flags, base = rows[0]
        known = bool(flags & self._wordspot)
        return Verdict(word, REASONS[reason], known, bool(flags & Flag.OFFENSIVE), base if known else None)

    def definition(self, word: str) -> str | None:
        """The everyday meaning; for an inflection, its base's. Only for words that one of the games takes."""
        word = self.language.fold(word)
        if not self.language.spells(word):
            return None
        rows = self._store.rows(
            "SELECT text FROM words JOIN definitions ON definition = id WHERE word = ? AND flags & ?",
            (word, int(self._wordspot)),
        )
        return str(rows[0][0]) if rows else None

    def suggestions(self, word: str, *, wordspot: bool = False, limit: int = 3) -> list[str]:
        """What to try instead of a word that the game refuses, likeliest first."""
        verdict = self.verdict(word)
        if limit < 1 or verdict.offensive or (verdict.wordspot if wordspot else verdict.letraplay):
            return []
        if verdict.reason is Reason.VERB_FORM and verdict.base:
            return list(self._suitable({verdict.base}, wordspot))
        letters = "".join(self._runs_of_letters(verdict.word))
        if not 1 < len(letters) <= _LONGEST_MISSPELLING:
            return []
        if verdict.reason is Reason.HYPHEN:
            joined = self._suitable({letters}, wordspot)
            return list(joined or self._suitable(set(self._runs_of_letters(verdict.word)), wordspot))[:limit]
        if verdict.reason in (Reason.UNKNOWN, Reason.PROPER_NOUN):
            # Many a misspelling happens to be somebody's name.
            return self._respellings(letters, wordspot)[:limit]
        return []

    def hideable(self) -> tuple[str, ...]:
        """The familiar words that the computer hides, each with a definition written for a child."""
        return self._words(f"flags & {Flag.HIDEABLE:d}")

    def wordspot_words(self) -> tuple[str, ...]:
        """Every word of three letters or more that WordSpot takes, except the offensive ones."""
        return self._words(self._takes(wordspot=True, without=Flag.OFFENSIVE))

    def letraplay_words(self) -> tuple[str, ...]:
        """Every word of three letters or more that an opponent may have hidden, except the offensive ones."""
        return self._words(self._takes(wordspot=False, without=Flag.OFFENSIVE))

    def computer_words(self, *, wordspot: bool = False) -> tuple[str, ...]:
        """The words that the computer may play or hint: never sensitive, and under Everyday always with a meaning."""
        defined = " AND definition IS NOT NULL" if self.dictionary is Dictionary.EVERYDAY else ""
        return self._words(self._takes(wordspot=wordspot, without=_UNSUITABLE) + defined)

    def offensive_words(self) -> frozenset[str]:
        """Every flagged form, whether or not the dictionary has it."""
        return frozenset(self._words(f"flags & {Flag.OFFENSIVE:d}"))

    def sensitive_words(self) -> frozenset[str]:
        """Words that players may use but the computer does not: grim, sexual, or rude in a second sense."""
        return frozenset(self._words(f"flags & {Flag.SENSITIVE:d}"))

    def _words(self, condition: str) -> tuple[str, ...]:
        if condition not in self._lists:
            # One string rather than a row for each word: a third of the memory and of the time.
            ((text,),) = self._store.rows(f"SELECT group_concat(word, ' ') FROM words WHERE {condition}")
            self._lists[condition] = tuple(sorted((text or "").split()))
        return self._lists[condition]

    def _takes(self, *, wordspot: bool, without: Flag) -> str:
        game = f"flags & {self._wordspot:d}" if wordspot else f"{self._column} = {REASONS.index(Reason.OK)}"
        return f"{game} AND NOT flags & {without:d} AND length(word) >= {_SHORTEST}"

    def _suitable(self, words: set[str], wordspot: bool) -> dict[str, int]:
        """Those of the words that may be suggested, each with its rarity."""
        suitable = self._takes(wordspot=wordspot, without=_UNSUITABLE)
        return dict(self._store.rows_among(f"SELECT word, rarity FROM words WHERE {suitable} AND word IN", words))

    def _respellings(self, typed: str, wordspot: bool) -> list[str]:
        key = sound_key(typed, self.language)
        slips = one_edit_away(typed, self.language.alphabet)
        alike: set[str] = set()
        near: list[str] = []
        keys = one_edit_away(key, self.language.consonants)
        for other, words in self._store.rows_among("SELECT key, words FROM sounds WHERE key IN", keys):
            (alike.update if other == key else near.extend)(words.split())
        letters = set(typed)

        def unlikeness(word: str) -> tuple[int, str]:
            return len(letters.symmetric_difference(word)) + abs(len(word) - len(typed)) - 3 * (word in alike), word

        candidates = slips.union(sorted([*alike, *near], key=unlikeness)[:_MOST_COMPARED])
        farthest = 1.0 + 0.15 * len(typed)
        ranked = []
        for word, rarity in self._suitable(candidates, wordspot).items():
            gap = distance(typed, word, self.language)
            if word in alike:
                gap = gap * 0.8 - _BONUS_FOR_SOUND / 2
            if gap <= farthest:
                ranked.append((gap + _COST_OF_RARITY * rarity, word))
        ranked.sort()
        return [word for cost, word in ranked if cost <= ranked[0][0] + _WORSE_THAN_BEST]

    def _runs_of_letters(self, text: str) -> list[str]:
        return "".join(char if char in self.language.alphabet else " " for char in text).split()

    def _hides_offence(self, text: str) -> bool:
        runs = self._runs_of_letters(text)
        query = f"SELECT 1 FROM words WHERE flags & {Flag.OFFENSIVE:d} AND word IN"
        return bool(self._store.rows_among(query, {*runs, "".join(runs)}))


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
