"""Letraplay in a session: new games, and the table at which the questions are asked."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.table import Player, Referee
from letterfield.letraplay.computer.coach import par, warm_up
from letterfield.letraplay.dice import starter, throw_dice
from letterfield.letraplay.game import Game
from letterfield.letraplay.guess import Guess
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.listed import rules_for
from letterfield.letraplay.moves import Ask, Say
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.spelling import Spelling
from letterfield.letraplay.squares import Square
from letterfield.letraplay.view import Answer, View
from letterfield.lexicon import Dictionary
from letterfield.lexicon.word_list import WordList
from letterfield.play.seats import chosen_players
from letterfield.play.session import Session
from letterfield.play.table import Job, Table
from letterfield.play.words import chosen_words
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.storage.settings import AWAY, Settings


def new_game(settings: Settings, profile: Profile, chance: Chance) -> Record[AnyGame]:
    """A game in which nothing is hidden yet. Raises a Refusal if the chosen list cannot fill a sheet."""
    revealed, referee = (settings.first_revealed, settings.second_revealed), Referee(settings.referee)
    language, word_list = chosen_words(settings, settings.word_list, profile, chance)
    rules = Rules(settings.level, referee, Dictionary(settings.dictionary), settings.words, revealed, language)
    rules, players = replace(rules, short_words=settings.short_words), chosen_players(settings, "letraplay")
    if word_list:
        rules = rules_for(word_list, rules)
    if settings.opponent == AWAY:
        rules = replace(rules, apart=True, referee=Referee.FRIENDLY)
    return _blank(rules, players, word_list, chance)


def next_game(record: Record[Game], profile: Profile, chance: Chance) -> Record[AnyGame]:
    return _blank(record.game.rules, record.players, record.word_list, chance)


def _blank(rules: Rules, players: tuple[Player, ...], word_list: WordList | None, chance: Chance) -> Record[AnyGame]:
    # Players who are apart throw the dice at once, so that a reply cannot choose who wins a tie.
    first = starter(throw_dice(chance)) if rules.apart else 0
    return Record(Hiding(rules, (HiddenSheet(),) * len(players), first=first), players, word_list=word_list)


def warm_up_job(session: Session) -> Job | None:
    """The loading of the computer's words, if it will have to search in this game."""
    rules = session.record.game.rules
    searches = session.computer_seats or len(session.seats) == 1
    return partial(warm_up, rules) if searches and isinstance(rules, Rules) else None


def par_job(game: AnyGame) -> Job | None:
    """Expert's misses on the sheet of a solo game of Letraplay."""
    return partial(par, game.rules, game.sheets[0]) if isinstance(game, Game) and game.solo else None


class LetraplayTable(Table[Game]):
    def view(self) -> View:
        """What a lone seat may know. A table that two people share shows only what is public."""
        return self._game.view(self.lone_seat)

    @property
    def _last_move_scored(self) -> bool:
        last = self._game.log.last
        return bool(last and last.answer is Answer.NO)

    @property
    def hints_barred(self) -> bool:
        return self.help_barred or self.away_seat is not None

    def _for_review(self) -> Game:
        return self._game.turn_about()

    def pencil(self, seat: int) -> Pencil:
        return self._session.record.pencils[seat]

    def set_pencil(self, seat: int, pencil: Pencil) -> None:
        if seat not in self.seats:
            raise Refusal("", "not-your-turn")
        first, second = self._session.record.pencils
        self._session.update(replace(self._session.record, pencils=(first, pencil) if seat else (pencil, second)))

    def spell(self, square: Square) -> Spelling:
        """Begins a word through the square, on the sheet of the seat to move."""
        return Spelling.begin(self._game.searches[self._mover()], self._game.rules, square)

    def word_to_say(self, seat: int, square: Square) -> Say | None:
        """The claim that the seat's sheet spells here, unless the Friendly referee knows it to be no hidden word."""
        view = self.view()
        claim = view.searches[seat].claim_at(square)
        open_to_doubt = not view.rules.friendly or self.has_house_word(-1 - seat)
        return claim if claim and (open_to_doubt or self.is_word(claim.word)) else None

    def has_house_word(self, hider: int) -> bool:
        """Whether that sheet has a house word that is not on the game's list. The searcher is told so (L14)."""
        sheet, word_list = self._game.sheets[hider], self._session.record.word_list
        listed = {entry.letters for entry in word_list.entries} if word_list else set()
        return any(sheet.is_house_word(word) and word.letters not in listed for word in sheet.words)

    def is_word(self, letters: str) -> bool:
        """Whether the letters are known to make a word. Strict gives no such help."""
        vocabulary = self.vocabulary
        return not self.help_barred and (
            vocabulary.lexicon.verdict(letters).letraplay or vocabulary.is_personal(letters)
        )

    def try_guess(self, guess: Guess) -> Iterator[bool]:
        """Plays a guess until its first miss: one move at each step, which yields whether more will follow.

        A word is noted in pencil first, so that what is left of it stays for the next turn.
        """
        seat = self._mover()

        def next_move() -> Ask | Say | None:
            return guess.next_move(self._game.searches[seat], self._game.rules.language)

        if len(guess.letters) > 1:
            self._session.check([next_move()])
            self.set_pencil(seat, self.pencil(seat).noting(guess))
        position = self.position
        while self.position is position and (move := next_move()):
            self.play(move)
            position, last = self.position, self._game.log.last
            missed = not last or last.answer is not Answer.YES
            yield not missed and next_move() is not None
            if missed:
                return

    def par_job(self) -> Job | None:
        return par_job(self._game)
