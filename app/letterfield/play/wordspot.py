"""WordSpot in a session: new games, matches, and the table at which words are marked."""

from collections.abc import Sequence
from dataclasses import replace

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.table import Accept, Referee
from letterfield.lexicon import Dictionary, open_lexicon
from letterfield.play.requests import HouseWordRequest, Request
from letterfield.play.seats import SeatKind, chosen_players
from letterfield.play.table import Table
from letterfield.storage.record import AnyGame, Appeal, Record
from letterfield.storage.settings import BY_CHANCE, Settings
from letterfield.wordspot.game import Game, word_refusal
from letterfield.wordspot.match import Match, next_starter
from letterfield.wordspot.moves import Mark, Move, Place
from letterfield.wordspot.rules import Rules
from letterfield.wordspot.tiles import deal
from letterfield.wordspot.view import View


def new_game(settings: Settings, chance: Chance) -> Record[AnyGame]:
    tokens = (settings.starter_tokens, settings.other_tokens)
    rules = Rules(tokens, Referee(settings.referee), Dictionary(settings.dictionary))
    first = chance.below(2) if settings.starter == BY_CHANCE else settings.starter
    match = Match(settings.games) if settings.games > 1 else None
    players = chosen_players(settings, settings.wordspot_strength, solo_allowed=False)
    return Record(_dealt(rules, first, chance), players, match=match, open_hands=settings.open_hands)


def next_game(record: Record[Game], chance: Chance) -> Record[AnyGame]:
    """The next game of the match, or the first of a new one. The other player starts (W8)."""
    match = _standing(record)
    if match and match.over:
        match = Match(match.games)
    game = _dealt(record.game.rules, next_starter(record.game.first), chance)
    return Record(game, record.players, match=match, open_hands=record.open_hands)


def _dealt(rules: Rules, first: int, chance: Chance) -> Game:
    return Game.start(rules, deal(open_lexicon(rules.language, rules.dictionary), chance), first)


def _standing(record: Record[AnyGame]) -> Match | None:
    return record.match.after(record.outcome) if record.match and record.outcome else record.match


class WordSpotTable(Table[Game]):
    def view(self) -> View:
        """What a lone seat may know. A table that two people share shows the hand of the one to move."""
        return self._game.view(self.turn if self.lone_seat is None and self.to_move else self.lone_seat)

    @property
    def open_hands(self) -> bool:
        return self._session.record.open_hands

    def hand_on_show(self, seat: int) -> Sequence[str | None]:
        """A seat's tiles as everyone sees them: None for each that lies face down."""
        return [tile if self.open_hands else None for tile in self._game.hands[seat]]

    @property
    def match(self) -> Match | None:
        """The match so far, with this game's score in it once the game is over."""
        return _standing(self._session.record)

    def mark(self, mark: Mark, placement: Place | None = None) -> Refusal | None:
        """Marks a word as the referee rules (W10), or raises a Refusal that costs nothing.

        Under Strict, a word that does not count becomes a request if the opponent may accept it. Otherwise it is a
        pass, and the reason is returned.
        """
        refusal = self._word_refusal(mark, placement)
        if refusal is None or self.vocabulary.is_personal(mark.word):
            self.play(*_turn(mark, placement, accepted=refusal is not None))
            return None
        if self._game.rules.friendly:
            raise refusal
        if self.may_ask_to_allow(refusal):
            self.ask_to_allow(mark, placement)
            return None
        self.play(*_turn(mark, placement, accepted=False))
        return refusal

    def may_ask_to_allow(self, refusal: Refusal) -> bool:
        """Whether the opponent could accept the refused word. A person may, if it is merely unknown."""
        return refusal.code == "unknown-word" and len(self._session.seats_of_kind(SeatKind.PERSON)) > 1

    def ask_to_allow(self, mark: Mark, placement: Place | None = None) -> None:
        refusal, seat, session = self._word_refusal(mark, placement), self._mover(), self._session
        if refusal is None or not self.may_ask_to_allow(refusal):
            raise refusal or Refusal("W10", "nothing-to-decide", word=mark.word)
        session.request = HouseWordRequest(seat, mark, placement)
        if not self._game.rules.friendly:
            session.update(replace(session.record, appeal=Appeal(len(self._game.log), seat, mark, placement)))

    def _word_refusal(self, mark: Mark, placement: Place | None) -> Refusal | None:
        """Why the dictionary refuses the word. Raises any other refusal."""
        self._require_no_request()
        self._mover()
        (self._game.play(placement) if placement else self._game).play(mark)
        if barred := self.vocabulary.bar(mark.word, "W10"):
            raise barred
        return word_refusal(mark.word, self._game.house_words, self.vocabulary.lexicon)

    def _after(self, game: Game, move: Move) -> Game:
        return game.play(move, self.vocabulary.lexicon)

    def _settle(self, request: Request, yes: bool) -> None:
        if not isinstance(request, HouseWordRequest):
            super()._settle(request, yes)
        elif yes or not self._game.rules.friendly:
            self._play(_turn(request.mark, request.placement, accepted=yes), [request.asker])


def _turn(mark: Mark, placement: Place | None, *, accepted: bool) -> list[Move]:
    return [*([placement] if placement else []), *([Accept(mark.word)] if accepted else []), mark]
