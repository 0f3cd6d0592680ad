"""A game of WordSpot (W1-W11), as an immutable value."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import TypeVar

from letterfield.core.errors import Refusal
from letterfield.core.growing_set import GrowingSet
from letterfield.core.table import Accept, Ending, Outcome, Resign
from letterfield.core.trail import Trail
from letterfield.lexicon import Lexicon, Reason, explain
from letterfield.wordspot.board import CORNERS, OPENING_TILES, Board
from letterfield.wordspot.moves import Mark, Move, Pass, Place
from letterfield.wordspot.rules import IDLE_PASSES_TO_END, PASS_TOKENS, TOKEN_RANGE, Rules
from letterfield.wordspot.view import Event, View, line_refusal

T = TypeVar("T")


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


@dataclass(frozen=True)
class Game:
    rules: Rules
    tiles: tuple[str, ...]
    first: int
    board: Board
    # These and the hands have one entry for each seat.
    tokens: tuple[int, ...]
    mover: int
    hands: tuple[tuple[str, ...], ...] = ((), ())
    # How many of `tiles` have left the pile, the opening board included.
    dealt: int = OPENING_TILES
    placed: bool = False
    idle_passes: int = 0
    house_words: GrowingSet = field(default_factory=GrowingSet)
    outcome: Outcome | None = None
    log: Trail[Event] = field(default_factory=Trail)
    previous: "Game | None" = field(default=None, compare=False, repr=False)
    # How many marks and passes have been made (W11).
    turns: int = 0

    @classmethod
    def start(cls, rules: Rules, tiles: tuple[str, ...], first: int = 0, *, solo: bool = False) -> "Game":
        if len(tiles) < OPENING_TILES:
            raise Refusal("W1", "few-tiles", wanted=OPENING_TILES, count=len(tiles))
        for tile in tiles:
            if len(tile) != len(CORNERS) or not rules.language.spells(tile):
                raise Refusal("W1", "bad-tile", tile=f"“{tile}”")
        for count in rules.tokens:
            if count not in TOKEN_RANGE:
                raise Refusal("W2", "token-count", least=TOKEN_RANGE[0], most=TOKEN_RANGE[-1], count=count)
        if solo:
            return cls(rules, tiles, 0, Board.opening(tiles), rules.tokens[:1], 0, ((),))
        tokens = (rules.tokens[first], rules.tokens[1 - first])
        return cls(rules, tiles, first, Board.opening(tiles), tokens, first)

    @property
    def solo(self) -> bool:
        return len(self.tokens) == 1

    @property
    def turn(self) -> int | None:
        return None if self.outcome else self.mover

    @property
    def pile_size(self) -> int:
        return len(self.tiles) - self.dealt

    @property
    def moves(self) -> list[Move]:
        return [event.move for event in self.log]

    def view(self, seat: int | None) -> View:
        """What the seat may know; for None, what everyone may."""
        return View(
            self.rules,
            self.turn,
            self.outcome,
            self.board,
            self.tokens,
            () if seat is None else self.hands[seat],
            tuple(map(len, self.hands)),
            self.pile_size,
            self.placed,
            self.idle_passes,
            frozenset(self.house_words),
            self.log,
            self.turns,
        )

    def taken_back(self) -> "Game | None":
        """The game before the last move and the rest of that move's turn."""
        game = self.previous
        if self.log.last and isinstance(self.log.last.move, Resign):
            return game
        while game and game.log.last and isinstance(game.log.last.move, Place | Accept):
            game = game.previous
        return game

    def play(self, move: Move, lexicon: Lexicon | None = None) -> "Game":
        """The game after the move. Raises Refusal. Without a lexicon a marked word is taken on trust."""
        if self.outcome:
            raise Refusal("W8" if self.outcome.ending is Ending.LAST_TOKEN else "W9", "game-over")
        event = Event(self.mover, move)
        match move:
            case Place():
                game = self._place(move)
            case Mark():
                game, event = self._mark(move, lexicon)
            case Pass():
                game = self._pass()
            case Accept():
                if not self.rules.language.spells(move.word):
                    raise Refusal("W10", "not-letters", word=move.word)
                game = replace(self, house_words=self.house_words.adding(move.word))
            case Resign():
                event = Event(move.by(self.mover, len(self.hands), "W9"), move)
                game = self._ended(None if self.solo else 1 - event.seat, Ending.RESIGNED)
        return replace(game, log=self.log.then(replace(event, drew=game.dealt > self.dealt)), previous=self)

    def _place(self, move: Place) -> "Game":
        hand = list(self.hands[self.mover])
        if self.placed:
            raise Refusal("W3", "second-tile")
        if move.tile not in hand:
            raise Refusal("W3", "not-in-hand", tile=move.tile)
        hand.remove(move.tile)
        board = self.board.placing(move.tile, move.slot)
        return replace(self, board=board, hands=_with(self.hands, self.mover, tuple(hand)), placed=True)

    def _mark(self, move: Mark, lexicon: Lexicon | None) -> tuple["Game", Event]:
        seat = self.mover
        line = self.board.line(move.first, move.last)
        if line.letters != move.word:
            raise Refusal("W4", "other-letters", letters=line.letters, word=move.word)
        if refusal := line_refusal(line, self.tokens[seat]):
            raise refusal
        if lexicon and (refusal := word_refusal(move.word, self.house_words, lexicon)):
            if self.rules.friendly:
                raise refusal
            # Logged, and so saved, as a pass: the file then means the same under any later dictionary.
            return self._pass(), Event(seat, Pass(), tried=move.word)
        tokens = _with(self.tokens, seat, self.tokens[seat] - line.cost)
        game = replace(self, board=self.board.covering(line, seat), tokens=tokens, idle_passes=0)
        if not tokens[seat]:
            game = game._ended(seat, Ending.LAST_TOKEN)
        elif line.earns_tile:
            game = game._drawing()
        return game._turn_ended(), Event(seat, move, spent=line.cost)

    def _pass(self) -> "Game":
        idle = not self.pile_size and not self.placed
        tokens = _with(self.tokens, self.mover, self.tokens[self.mover] + PASS_TOKENS)
        game = replace(self._drawing(), tokens=tokens, idle_passes=self.idle_passes + 1 if idle else 0)
        if game.idle_passes == IDLE_PASSES_TO_END:
            winner = None if min(tokens) == max(tokens) else tokens.index(min(tokens))
            game = replace(game, outcome=Outcome(winner, Ending.IDLE_PASSES, max(tokens) - min(tokens)))
        return game._turn_ended()

    def _ended(self, winner: int | None, ending: Ending) -> "Game":
        """The winner scores the other player's tokens (W8), so a solo game scores nothing."""
        score = 0 if winner is None else sum(self.tokens) - self.tokens[winner]
        return replace(self, outcome=Outcome(winner, ending, score))

    def _drawing(self) -> "Game":
        if not self.pile_size:
            return self
        hand = (*self.hands[self.mover], self.tiles[self.dealt])
        return replace(self, hands=_with(self.hands, self.mover, hand), dealt=self.dealt + 1)

    def _turn_ended(self) -> "Game":
        return replace(self, mover=(self.mover + 1) % len(self.tokens), placed=False, turns=self.turns + 1)


def word_refusal(word: str, house_words: Container[str], lexicon: Lexicon) -> Refusal | None:
    """Why the word does not count (W10). The opponent may accept one that is merely unknown."""
    if word in house_words or (verdict := lexicon.verdict(word)).wordspot:
        return None
    code = "unknown-word" if verdict.reason is Reason.UNKNOWN else "refused-word"
    return Refusal("W10", code, why=explain(verdict, wordspot=True))
