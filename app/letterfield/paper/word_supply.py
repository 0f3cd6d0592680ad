"""The words that a lesson is made from, and what the teacher is told about hers."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable

from letterfield.core.chance import Chance
from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.lexicon.entry import Entry, ListLanguage, alphabetical, without_article
from letterfield.lexicon.word_list import WordList
from letterfield.paper.listing import some_of
from letterfield.paper.order import Order

_MOST_NAMED = 200


class WordSupply:
    """Hands out words by their letters, and turns each into an entry that is ready to print.

    `shown` makes a spelling or a meaning printable. Raises Unreadable if there is no word to use.
    """

    def __init__(self, order: Order, lengths: range, shown: Callable[[str], str]) -> None:
        self._order, self._lengths, self._shown = order, lengths, shown
        self._list = order.words or WordList("", ListLanguage.of(order.language))
        self.listed = bool(self._list.entries)
        self._lexicon = self._list.language.lexicon()
        self.familiar = [word for word in self._lexicon.hideable() if word not in order.banned] if self._lexicon else []
        self._entries: dict[str, list[Entry]] = {}
        for entry in dict.fromkeys(self._list.entries):
            if len(entry.letters) in lengths:
                self._entries.setdefault(entry.letters, []).append(entry)
        self.words = list(self._entries)
        if not self.words and not self.familiar:
            cause = _("this language has no familiar words, so give a list with words of {least} to {most} letters")
            raise Unreadable(cause.format(least=lengths[0], most=lengths[-1]))
        # In a list that has any small letters, capitals are part of a spelling, as in "Paris" and "DVD".
        self._in_capitals = all(entry.spelling.isupper() for entry in self._list.entries)
        self._uses: Counter[str] = Counter()
        self._printed: dict[Entry, Entry] = {}

    def next_in_turn(self, chance: Chance, count: int) -> list[str]:
        """Picks so many words, the least used first, so that every entry comes round."""
        if len(self.words) > 8 * count:
            drawn = dict.fromkeys(chance.choice(self.words) for _draw in range(4 * count))
            if len(unused := [word for word in drawn if not self._rounds(word)]) >= count:
                return unused[:count]
        return sorted(chance.shuffled(self.words), key=self._rounds)[:count]

    def use(self, words: Iterable[str]) -> dict[str, Entry]:
        """The entries for one sheet, in alphabetical order. Those that have the same letters take turns."""
        chosen = {}
        for word in sorted(set(words), key=alphabetical):
            alike = self._entries.get(word) or [self._familiar_entry(word)]
            entry = alike[self._uses[word] % len(alike)]
            self._uses[word] += 1
            if entry not in self._printed:
                self._printed[entry] = self._for_print(entry)
            chosen[word] = self._printed[entry]
        return chosen

    def used(self) -> list[Entry]:
        """Every entry that is on a sheet, in alphabetical order."""
        return sorted(self._printed.values(), key=lambda entry: (alphabetical(entry.letters), entry.spelling))

    def added(self) -> list[str]:
        """The familiar words that made up for a list that was too short."""
        return [entry.spelling for entry in self.used() if self.listed and entry.letters not in self._entries]

    def warnings(self, *, wordspot: bool) -> list[str]:
        entries, lengths, lexicon = self._list.entries, self._lengths, self._lexicon
        verdicts = {
            entry.spelling: lexicon.verdict(without_article(entry.spelling, self._list.language))
            for entry in entries
            if lexicon and entry in self._printed
        }
        return [
            *self._order.notes,
            *self._list.notes(),
            *warning_about(
                _("Left out, because a word needs {least} to {most} letters to fit: {words}"),
                [entry.spelling for entry in entries if len(entry.letters) not in lengths],
                least=lengths[0],
                most=lengths[-1],
            ),
            *warning_about(
                _("Left out, because there was no room on this many sheets: {words}"),
                [entry.spelling for entry in entries if len(entry.letters) in lengths and entry not in self._printed],
            ),
            *warning_about(
                _("Used as you gave them, although the dictionary or the rules would refuse them: {words}"),
                [
                    word
                    for word, verdict in verdicts.items()
                    if not (verdict.wordspot if wordspot else verdict.letraplay)
                ],
            ),
            *warning_about(
                _("Used as you gave them, although they may give offence: {words}"),
                [word for word, verdict in verdicts.items() if verdict.offensive],
            ),
        ]

    def _familiar_entry(self, word: str) -> Entry:
        capitals = self._lexicon.capitals(word) if self._lexicon else word
        return Entry(word, capitals if self._in_capitals else capitals.lower())

    def _rounds(self, word: str) -> int:
        """How often all the entries with these letters have been used."""
        return self._uses[word] // (len(self._entries.get(word, ())) or 1)

    def _for_print(self, entry: Entry) -> Entry:
        meaning = entry.meaning or self._list.meaning(entry).replace("'", "’")
        spelling = entry.spelling.lower() if self._order.lower_case and self._in_capitals else entry.spelling
        return Entry(entry.letters, self._shown(spelling), self._shown(meaning))


def warning_about(message: str, words: Collection[str], **details: int) -> list[str]:
    """The warning, if there is any word to name in it."""
    return [message.format(words=some_of(words, _MOST_NAMED), **details)] if words else []
