"""The words that a lesson is made from, and what the teacher is told about hers."""

from collections import Counter
from collections.abc import Collection

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.letraplay.hidden import letters_of
from letterfield.lexicon import Reason, open_lexicon
from letterfield.paper.listing import some_of
from letterfield.paper.order import Order

_MOST_NAMED = 200
_SAMPLE = 100


class WordSupply:
    def __init__(self, order: Order, lengths: range) -> None:
        self.lexicon = open_lexicon(order.language)
        self.listed = bool(order.words.words)
        self.familiar = [word for word in self.lexicon.hideable() if word not in order.banned]
        self.uses: Counter[str] = Counter()
        self._list, self._lengths = order.words, lengths
        # ICE-CREAM and ICECREAM take the same squares.
        spellings: dict[str, str] = {}
        for word in order.words.words:
            if len(letters_of(word)) in lengths:
                spellings.setdefault(letters_of(word), word)
        self.words = list(spellings.values())
        self._spellings = spellings
        # In a list of another language, a word that the dictionary happens to know means something else.
        sample = self.words[:_SAMPLE]
        self._foreign = 2 * sum(self.lexicon.verdict(word).reason is Reason.UNKNOWN for word in sample) > len(sample)

    def meaning(self, word: str) -> str:
        """The word's meaning, after its spelling with accents if it has any, since squares take none."""
        return ": ".join(filter(None, (self._list.accented.get(word), self._definition(word))))

    def _definition(self, word: str) -> str:
        given = self._list.words.get(word)
        if given or (self._foreign and given is not None):
            return given or ""
        return (self.lexicon.definition(word) or "").replace("'", "’")

    def next_in_turn(self, chance: Chance, count: int) -> list[str]:
        """Picks so many words, the least used first, so that every word comes round."""
        if len(self.words) > 8 * count:
            drawn = dict.fromkeys(chance.choice(self.words) for _draw in range(4 * count))
            if len(unused := [word for word in drawn if not self.uses[word]]) >= count:
                return unused[:count]
        return sorted(chance.shuffled(self.words), key=self.uses.__getitem__)[:count]

    def warnings(self, *, wordspot: bool) -> list[str]:
        if not self.listed:
            return []
        listed, lengths = self._list.words, self._lengths
        verdicts = [self.lexicon.verdict(word) for word in self.words if self.uses[word]]
        misfits = [word for word in listed if len(letters_of(word)) not in lengths]
        return [
            *self._list.notes,
            *warning_about(
                _("Left out, because a word needs {least} to {most} letters to fit: {words}"),
                misfits,
                least=lengths[0],
                most=lengths[-1],
            ),
            *warning_about(
                _("Left out, because the same letters come earlier in the list: {words}"),
                [word for word in listed if self._spellings.get(letters_of(word), word) != word],
            ),
            *warning_about(
                _("Left out, because there was no room on this many sheets: {words}"),
                [word for word in self.words if not self.uses[word]],
            ),
            *warning_about(
                _("Used as you gave them, although the dictionary or the rules would refuse them: {words}"),
                [verdict.word for verdict in verdicts if not (verdict.wordspot if wordspot else verdict.letraplay)],
            ),
            *warning_about(
                _("Used as you gave them, although they may give offence: {words}"),
                [verdict.word for verdict in verdicts if verdict.offensive],
            ),
        ]

    def added(self) -> list[str]:
        """The familiar words that made up for a list that was too short."""
        return sorted(self.uses.keys() - self._list.words.keys()) if self.listed else []


def warning_about(message: str, words: Collection[str], **details: int) -> list[str]:
    """The warning, if there is any word to name in it."""
    return [message.format(words=some_of(words, _MOST_NAMED), **details)] if words else []
