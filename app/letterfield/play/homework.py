"""Homework: one solo game for a whole class, and the table of what comes back."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.listed import hide_listed, rules_for
from letterfield.letraplay.moves import Ask, Say
from letterfield.letraplay.rules import Rules as LetraplayRules
from letterfield.letraplay.squares import border
from letterfield.letraplay.view import Answer
from letterfield.lexicon.word_list import WordList
from letterfield.play.messages import by_message
from letterfield.play.seats import seats_of
from letterfield.storage.message import Purpose
from letterfield.storage.record import AnyGame, Record, default_players
from letterfield.wordspot.dealing import deal_game
from letterfield.wordspot.game import Game as WordSpot
from letterfield.wordspot.rules import Rules as WordSpotRules

_COSTLIEST = 3


def letraplay_homework(word_list: WordList, chance: Chance, *, quick: bool) -> Record[AnyGame]:
    """Raises a Refusal if the list cannot fill a sheet."""
    word_list = word_list.for_game(frozenset(), chance, to_send=True)
    rules = rules_for(word_list, LetraplayRules().quick() if quick else LetraplayRules())
    return _homework(Letraplay.start(rules, (hide_listed(word_list, rules, chance.seed()),)), word_list)


def wordspot_homework(word_list: WordList, chance: Chance) -> Record[AnyGame]:
    """Raises a Refusal if the list cannot be planted."""
    word_list = word_list.for_game(frozenset(), chance, to_send=True)
    return _homework(deal_game(WordSpotRules(), chance, word_list=word_list, solo=True), word_list)


def _homework(game: AnyGame, word_list: WordList) -> Record[AnyGame]:
    return by_message(Record(game, default_players(1), word_list=word_list), Purpose.HOMEWORK)


@dataclass(frozen=True)
class Row:
    """One pupil's game, as its moves show it."""

    # The list's name and the game. Different homework with the same title is numbered.
    homework: str
    game: str
    name: str
    # Misses or turns; None for a game that was given up.
    score: int | None
    hints: int
    # What each word cost, by its spelling: misses in Letraplay, and in WordSpot 1 if it was left on the board.
    costs: Counter[str]

    @property
    def costliest(self) -> list[str]:
        return [word for word, _cost in self.costs.most_common(_COSTLIEST)]


class Marksheet:
    """The results pasted so far. The same one pasted twice is one row, and a pupil's second try is another."""

    def __init__(self) -> None:
        self._records: list[Record[AnyGame]] = []

    def add(self, records: Iterable[Record[AnyGame]]) -> None:
        for record in records:
            if not any((known.players, known.game) == (record.players, record.game) for known in self._records):
                self._records.append(record)

    def rows(self) -> list[Row]:
        openings: list[AnyGame] = []
        rows = []
        for record in self._records:
            if (opening := record.opening) not in openings:
                openings.append(opening)
            rows.append((openings.index(opening), _row(record)))
        if len(openings) > 1:
            rows = [(number, replace(row, homework=f"{number + 1}. {row.homework}")) for number, row in rows]
        return [row for _number, row in sorted(rows, key=lambda pair: (pair[0], pair[1].name.casefold()))]

    def costliest(self) -> list[str]:
        """The words that cost the class most."""
        return [word for word, _cost in sum((row.costs for row in self.rows()), Counter()).most_common(2 * _COSTLIEST)]

    def as_table(self) -> list[list[str]]:
        heads = [_("Homework"), _("Name"), _("Solved"), _("Misses or turns"), _("Hints"), _("Words that cost most")]
        return [heads] + [
            [
                row.homework,
                row.name,
                _("no") if row.score is None else _("yes"),
                "" if row.score is None else str(row.score),
                str(row.hints),
                ", ".join(row.costliest),
            ]
            for row in self.rows()
        ]


def _row(record: Record[AnyGame]) -> Row:
    game, entries = record.game, record.word_list.entries if record.word_list else ()
    spellings = {entry.letters: printable(entry.spelling) for entry in entries}
    costs: Counter[str] = Counter()
    if isinstance(game, Letraplay):
        missed = [e.move.square for e in game.log if e.answer is Answer.NO and isinstance(e.move, Ask | Say)]
        for word in game.sheets[0].words:
            near = border(word.squares).union(word.squares)
            costs[word.text] = sum(square in near for square in missed)
    elif isinstance(game, WordSpot):
        costs.update({line.letters for line in game.board.lines_spelling(spellings)}.difference(record.words))
    title = f"{printable(record.word_list.name)}, {record.title}" if record.word_list else record.title
    written = Counter({spellings.get(word, word): cost for word, cost in sorted(costs.items()) if cost})
    return Row(title, record.name, seats_of(record)[0].name, record.solo_score, record.hints, written)
