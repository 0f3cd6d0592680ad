"""WordSpot in a session: new games, matches, and the table at which words are marked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.table import Accept, Referee, Resign
from letterfield.lexicon import Dictionary
from letterfield.play.daily import fixed_par
from letterfield.play.requests import HouseWordRequest, Request
from letterfield.play.seats import SeatKind, chosen_players
from letterfield.play.table import Job, Table
from letterfield.play.words import chosen_words
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Appeal, Record
from letterfield.storage.settings import ALONE, AWAY, BY_CHANCE, PERSON, Settings
from letterfield.wordspot.board import SHORTEST_WORD, Line
from letterfield.wordspot.computer.coach import par
from letterfield.wordspot.dealing import deal_game
from letterfield.wordspot.game import Game, word_refusal
from letterfield.wordspot.match import Match, next_starter
from letterfield.wordspot.missed import missed_words
from letterfield.wordspot.moves import Mark, Move, Pass, Place
from letterfield.wordspot.rich_deal import Deal
from letterfield.wordspot.rules import Rules
from letterfield.wordspot.view import View, line_refusal

# What a turn spends between casual players, as the benchmark's medium does. The seconds are a guess.
_TOKENS_A_TURN = {Deal.RANDOM: 2.6, Deal.RICH: 3.6}
_SECONDS_A_TURN = 45


class Found(NamedTuple):
    """The places of a typed word, best first; or else why the Strict referee made the turn a pass."""

    places: Sequence[Line] = ()
    why_passed: Refusal | None = None


def new_game(settings: Settings, profile: Profile, chance: Chance) -> Record[AnyGame]:
    """A game on a fresh deal. Raises a Refusal if the chosen list cannot be planted."""
    language, word_list = chosen_words(settings, settings.wordspot_list, profile, chance)
    away, tokens = settings.opponent == AWAY, (settings.starter_tokens, settings.other_tokens)
    referee = Referee.FRIENDLY if away else Referee(settings.referee)
    rules = Rules(tokens, referee, Dictionary(settings.dictionary), language)
    first = chance.below(2) if settings.starter == BY_CHANCE else settings.starter
    players = chosen_players(settings, "wordspot")
    solo = len(players) == 1
    match = Match(settings.games) if settings.games > 1 and not (solo or away) else None
    banned = profile.personal(language).value.banned
    game = deal_game(rules, chance, Deal(settings.deal), word_list, banned=banned, first=first, solo=solo)
    return Record(game, players, match=match, open_hands=settings.open_hands and not away, word_list=word_list)


def next_game(record: Record[Game], profile: Profile, chance: Chance) -> Record[AnyGame]:
    """The next game of the match, or the first of a new one, dealt in the same way. The other player starts (W8)."""
    match, last = _standing(record), record.game
    if match and match.over:
        match = Match(match.games)
    kind, banned = Deal.of(last.tiles, last.rules.language), profile.personal(last.rules.language).value.banned
    first = next_starter(last.first)
    game = deal_game(last.rules, chance, kind, record.word_list, banned=banned, first=first, solo=last.solo)
    return Record(game, record.players, match=match, open_hands=record.open_hands, word_list=record.word_list)


def minutes_to_play(settings: Settings) -> int:
    """About how long the game or match takes. The computer's turns take no time to speak of."""
    tokens = settings.starter_tokens + settings.other_tokens * (settings.opponent == PERSON)
    games = 1 if settings.opponent == ALONE else settings.games
    minutes = max(1, round(games * tokens / _TOKENS_A_TURN[Deal(settings.deal)] * _SECONDS_A_TURN / 60))
    return minutes if minutes < 10 else 5 * round(minutes / 5)


def _standing(record: Record[AnyGame]) -> Match | None:
    return record.match.after(record.outcome) if record.match and record.outcome else record.match


class WordSpotTable(Table[Game]):
    # The position in which a word was typed under Strict, and its places.
    _typed: tuple[object, Sequence[Mark]] | None = None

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

    @property
    def fixed_par(self) -> int | None:
        return fixed_par(self._session.record)

    def par_job(self) -> Job | None:
        """Expert's turns with the tiles of a solo game. The job gives None if expert cannot finish."""
        return partial(par, self._game.rules, self._game.tiles) if self._game.solo else None

    def missed_words(self) -> list[Line]:
        """The best words that the finished game left on its board."""
        self._require_over()
        return missed_words(self.view(), self.vocabulary.lexicon, self.vocabulary.banned)

    def find(self, text: str, placement: Place | None = None) -> Found:
        """Finds the places where a typed word can be marked, or raises a Refusal that costs nothing.

        Under Strict this is no free search. Whatever the board has to answer takes the turn: it is a pass if there is
        no place, and otherwise only one of the places may be played.
        """
        self._require_no_request()
        self._session.require_latest()
        seat, word = self._mover(), self._game.rules.language.fold(text)
        self._require_typed(Pass())  # A second word is no more open than a pass.
        if len(word) < SHORTEST_WORD:
            raise Refusal("W4", "line-too-short")
        if barred := self.vocabulary.bar(word, "W10"):
            raise barred
        game = self._game.play(placement) if placement else self._game
        # A palindrome is found from both ends, but is there once.
        lines = list({frozenset(line.spots): line for line in game.board.lines_spelling({word})}.values())
        lines.sort(key=lambda line: (-line.cost, not line.earns_tile))
        places = [line for line in lines if not line_refusal(line, game.tokens[seat])]
        if not places:
            refusal = line_refusal(lines[0], game.tokens[seat]) if lines else None
            refusal = refusal or Refusal("W4", "not-on-board", word=word)
            if game.rules.friendly:
                raise refusal
            self.play(*filter(None, [placement]), Pass())
            return Found(why_passed=refusal)
        if word_refusal(word, game.house_words, self.vocabulary.lexicon) and not self.vocabulary.is_personal(word):
            # A choice of places would show where any run of letters lies, before the referee had spoken.
            del places[1:]
        if not game.rules.friendly:
            self._typed = (self.position, [Mark.along(line) for line in places])
        return Found(places)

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
        self._require_typed(mark)
        (self._game.play(placement) if placement else self._game).play(mark)
        if barred := self.vocabulary.bar(mark.word, "W10"):
            raise barred
        return word_refusal(mark.word, self._game.house_words, self.vocabulary.lexicon)

    def _require_typed(self, last: Move) -> None:
        """Refuses a turn that ends in anything but the word that was typed under Strict."""
        position, marks = self._typed or (None, ())
        if position is self.position and last not in marks and not isinstance(last, Resign):
            raise Refusal("W10", "choose-place", word=marks[0].word)

    def _play(self, moves: Sequence[Move], seats: Sequence[int] | None = None) -> None:
        if moves:
            self._require_typed(moves[-1])
        super()._play(moves, seats)
        self._typed = None

    def _after(self, game: Game, move: Move) -> Game:
        return game.play(move, self.vocabulary.lexicon)

    def _settle(self, request: Request, yes: bool) -> None:
        if not isinstance(request, HouseWordRequest):
            super()._settle(request, yes)
        elif yes or not self._game.rules.friendly:
            self._play(_turn(request.mark, request.placement, accepted=yes), [request.asker])


def _turn(mark: Mark, placement: Place | None, *, accepted: bool) -> list[Move]:
    return [*([placement] if placement else []), *([Accept(mark.word)] if accepted else []), mark]
