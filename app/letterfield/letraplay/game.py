"""A game of Letraplay from the first question to the end (L9-L16), as an immutable value."""

from dataclasses import dataclass, field, replace

from letterfield.core.errors import Refusal
from letterfield.core.table import Accept, Ending, Outcome, Resign
from letterfield.core.trail import Trail
from letterfield.letraplay.faults import require_legal, require_players
from letterfield.letraplay.hidden import HiddenSheet, letters_of
from letterfield.letraplay.moves import Ask, Move, Reject, Say
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.view import Answer, Event, View
from letterfield.lexicon import Lexicon


@dataclass(frozen=True)
class _Dispute:
    """Unknown words that have come out, and the ending that waits on them, if any."""

    words: tuple[str, ...]
    judge: int
    ending: Outcome | None


@dataclass(frozen=True)
class Game:
    """A game's state. `sheets[i]` is what seat i hid, and `searches[i]` what it knows. Solo has one of each."""

    rules: Rules
    sheets: tuple[HiddenSheet, ...]
    first: int
    searches: tuple[SearchSheet, ...]
    asker: int
    # By sheet: unknown words that nobody has accepted.
    faulty: tuple[frozenset[str], ...]
    dispute: _Dispute | None = None
    outcome: Outcome | None = None
    log: Trail[Event] = field(default_factory=Trail)
    previous: "Game | None" = field(default=None, compare=False, repr=False)

    @classmethod
    def start(
        cls, rules: Rules, sheets: tuple[HiddenSheet, ...], first: int = 0, lexicon: Lexicon | None = None
    ) -> "Game":
        """Starts a game. Raises Refusal for an illegal sheet; without a lexicon its words are taken on trust."""
        require_players(rules, len(sheets))
        for sheet in sheets:
            require_legal(sheet, rules, lexicon)
        searches = []
        for seat, target in enumerate(reversed(sheets)):
            search = SearchSheet.blank(rules.language)
            for word in target.words if rules.revealed[seat] else ():
                search = search.revealing(word)
            searches.append(search)
        faulty = tuple(
            frozenset(word.text for word in sheet.words if word.text in sheet.unknown and not sheet.is_house_word(word))
            if not rules.friendly
            else frozenset()
            for sheet in sheets
        )
        return cls(rules, sheets, first, tuple(searches), 1 if rules.apart else first, faulty)

    @property
    def turn(self) -> int | None:
        if self.outcome:
            return None
        return self.dispute.judge if self.dispute else self.asker

    @property
    def solo(self) -> bool:
        return len(self.sheets) == 1

    @property
    def moves(self) -> list[Move]:
        return [event.move for event in self.log]

    def view(self, seat: int | None) -> View:
        """What the seat may know; for None, what everyone may."""
        own = None if self.solo else seat
        return View(
            self.rules,
            self.turn,
            self.outcome,
            self.searches,
            self.log,
            self.dispute.words if self.dispute else (),
            tuple(any(map(sheet.is_house_word, sheet.words)) for sheet in self.sheets),
            tuple(
                # Strict keeps silent about unknown words, to their hider too.
                sheet if self.outcome else replace(sheet, unknown=frozenset()) if hider == own else None
                for hider, sheet in enumerate(self.sheets)
            ),
        )

    def taken_back(self) -> "Game | None":
        return self.previous

    def turn_about(self) -> "Game":
        """The same questions as a game in which the players take turns. Only one played apart is different (L16)."""
        if not self.rules.apart:
            return self
        game = Game.start(replace(self.rules, apart=False), self.sheets, self.first)
        asked = [(event.seat, event.move) for event in self.log if event.answer]
        left = [iter([move for asker, move in asked if asker == seat]) for seat in (0, 1)]
        while game.turn is not None and (move := next(left[game.turn], None)):
            game = game.play(move)
        resigned = self.outcome and self.outcome.ending is Ending.RESIGNED and self.log.last
        return game.play(Resign(resigned.seat)) if resigned and not game.outcome else game

    def play(self, move: Move) -> "Game":
        seat = self.turn
        if seat is None:
            raise Refusal("L13", "game-over")
        answer = None
        if isinstance(move, Resign):
            seat = move.by(seat, len(self.sheets), "L13")
            game = self._lost_by(seat, Ending.RESIGNED)
        elif isinstance(move, Accept | Reject):
            game = self._decide(move)
        elif self.dispute:
            raise Refusal("L14", "decide-first", word=self.dispute.words[0])
        elif refusal := self.searches[seat].refusal(move, self.rules):
            raise refusal
        else:
            game, answer = self._ask(move) if isinstance(move, Ask) else self._say(move)
        return replace(game, log=self.log.then(Event(seat, move, answer)), previous=self)

    def _other(self, seat: int) -> int:
        """The opponent, whose sheet this seat searches. Solo, there is only the one sheet."""
        return len(self.sheets) - 1 - seat

    def _searching(self, search: SearchSheet) -> "Game":
        return replace(self, searches=tuple(search if i == self.asker else old for i, old in enumerate(self.searches)))

    def _missed(self, search: SearchSheet) -> "Game":
        return replace(
            self._searching(replace(search, misses=search.misses + 1)),
            asker=self.asker if self.rules.apart else self._other(self.asker),
        )

    def _ask(self, move: Ask) -> tuple["Game", Answer]:
        search, language = self.searches[self.asker], self.rules.language
        truth = self.sheets[self._other(self.asker)].letters.get(move.square)
        yes = truth is not None and truth in move.question.letters(language)
        search = search.marked(move.square, search[move.square].answered(move.question, yes, language))
        return (self._searching(search), Answer.YES) if yes else (self._missed(search), Answer.NO)

    def _say(self, move: Say) -> tuple["Game", Answer]:
        seat, hider = self.asker, self._other(self.asker)
        search = self.searches[seat]
        word = self.sheets[hider].word_at(move.square)
        if word is None or word.letters != letters_of(move.word):
            return self._missed(search), Answer.NO
        if not all(search[square].letter for square in word.squares):
            return self._lost_by(seat, Ending.EARLY_CLAIM), Answer.TOO_EARLY
        search = replace(search, found=(*search.found, word))
        game = self._searching(search)
        ending = Outcome(seat, Ending.ALL_FOUND) if len(search.found) == self.rules.words else None
        if ending and self.rules.apart:
            return game._search_ended(), Answer.YES
        if word.text in self.faulty[hider]:
            return replace(game, dispute=_Dispute((word.text,), seat, ending)), Answer.YES
        return game._ended(ending), Answer.YES

    def _search_ended(self) -> "Game":
        """Passes the search to seat 0, or else gives the win to fewer misses, and on a tie to the starter (L16)."""
        if self.asker == 1:
            return replace(self, asker=0)
        winner = min((0, 1), key=lambda seat: (self.searches[seat].misses, seat != self.first))
        return replace(self, outcome=Outcome(winner, Ending.ALL_FOUND))

    def _lost_by(self, seat: int, ending: Ending) -> "Game":
        outcome = Outcome(None if self.solo else self._other(seat), ending)
        # Whoever resigns while a fault is out has had their say, so no further fault comes out.
        return replace(self, dispute=None, outcome=outcome) if self.dispute else self._ended(outcome)

    def _ended(self, outcome: Outcome | None) -> "Game":
        """The game with this outcome, which waits while the winner's own unknown words come out (L14)."""
        if outcome and outcome.winner is not None and not self.solo and (faulty := self.faulty[outcome.winner]):
            words = dict.fromkeys(word.text for word in self.sheets[outcome.winner].words if word.text in faulty)
            return replace(self, dispute=_Dispute(tuple(words), self._other(outcome.winner), outcome))
        return replace(self, dispute=None, outcome=outcome)

    def _decide(self, move: Accept | Reject) -> "Game":
        if not self.dispute or move.word not in self.dispute.words:
            raise Refusal("L14", "nothing-to-decide", word=move.word)
        if isinstance(move, Reject):
            return replace(self, dispute=None, outcome=Outcome(self.dispute.judge, Ending.MISSPELT))
        hider = self._other(self.dispute.judge)
        faulty = tuple(words - {move.word} if i == hider else words for i, words in enumerate(self.faulty))
        return replace(self, faulty=faulty)._ended(self.dispute.ending)
