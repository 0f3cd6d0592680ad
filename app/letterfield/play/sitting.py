"""One run of the app: starting games, opening them, and going from one to the next."""

import datetime
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.work import Work, finish, part
from letterfield.lexicon import Dictionary, Language
from letterfield.lexicon.personal import Vocabulary
from letterfield.play import letraplay, messages, wordspot
from letterfield.play.attempts import first_attempt, is_scored
from letterfield.play.daily import Dailies
from letterfield.play.lessons.lesson import Lesson
from letterfield.play.lessons.letraplay import LetraplayLesson
from letterfield.play.lessons.wordspot import WordSpotLesson
from letterfield.play.opponent import against_matched
from letterfield.play.seats import chosen_strength
from letterfield.play.session import Session
from letterfield.storage.attempts import Attempt, id_of_attempt
from letterfield.storage.autosave import Autosave, Unfinished
from letterfield.storage.game_file import id_of
from letterfield.storage.message import Purpose
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.storage.results import Result
from letterfield.storage.settings import AWAY, COMPUTER, Settings


class Dealer(Protocol):
    """What each game's module in this package provides."""

    def new_game(self, settings: Settings, profile: Profile, chance: Chance) -> Record[AnyGame]: ...
    def next_game(self, record: Record[Any], profile: Profile, chance: Chance) -> Record[AnyGame]: ...


_DEALERS: dict[str, Dealer] = {"letraplay": letraplay, "wordspot": wordspot}
_LESSONS = {lesson.name: lesson for lesson in (LetraplayLesson, WordSpotLesson)}


class Sitting:
    """Holds at most one session at a time. `changed` is called whenever that session changes."""

    def __init__(self, profile: Profile, chance: Chance, changed: Callable[[], object] = lambda: None) -> None:
        self.profile, self.chance, self._changed = profile, chance, changed
        self.session: Session | None = None
        self.autosave = Autosave(profile)
        self.today: Callable[[], datetime.date] = datetime.date.today
        self.dailies = Dailies(profile, lambda: self.today())

    @property
    def language(self) -> Language:
        """The language of the words: that of the game in play, or else the current player's."""
        return self.session.record.game.rules.language if self.session else self.profile.language

    @property
    def vocabulary(self) -> Vocabulary:
        if self.session:
            return self.session.vocabulary
        return self.profile.vocabulary(self.language, Dictionary(self.profile.settings.value.dictionary))

    def start(self, game: str, settings: Settings) -> Session:
        """Starts a game as it was set up. Raises a Refusal if its word list will not do."""
        record = _DEALERS[game].new_game(settings, self.profile, self.chance)
        if settings.opponent == COMPUTER and chosen_strength(settings, game) is None:
            record = against_matched(record, self.profile.players, self.autosave)
        return self._begin(messages.by_message(record, Purpose.TURNS) if settings.opponent == AWAY else record)

    def play_again(self) -> Session:
        """Starts the game that follows the finished one: the next of its match, or another with the same set-up."""
        assert self.session and self.session.record.outcome
        last = self.session.record
        record = _DEALERS[last.name].next_game(last, self.profile, self.chance)
        if last.matched:
            # A match is played out at one step.
            record = replace(record, matched=True)
            record = against_matched(record, self.profile.players, self.autosave) if last.finished else record
        if last.away_seat is None:
            return self._begin(record)
        players = last.players if last.away_seat else last.players[::-1]
        return self._begin(messages.by_message(replace(record, players=players), Purpose.TURNS))

    def open(self, record: Record[AnyGame], path: Path | None = None, slot: Path | None = None) -> Session:
        """Opens a game. A copy of a solo game that has been begun here opens as that first attempt stands."""
        kept = None
        if is_scored(record):
            record = self.dailies.recognised(record)
            record = replace(record, id=record.id or id_of_attempt(self.profile, record))
            kept = self._kept_attempt(id_of(record))
            record = first_attempt(kept, record)
        self.session = session = Session(record, self.profile, self._changed, self.autosave, slot=slot, path=path)
        if kept and record.outcome and (slot or not self.autosave.results.get(session.record.id)):
            # It ended elsewhere, so it has yet to be counted, or to leave the unfinished games.
            session.update(session.record)
        return session

    def reopen(self, finished: Record[AnyGame]) -> Session:
        """Opens a game that was kept with its result, just as it ended."""
        self.session = Session(finished, self.profile, self._changed, self.autosave)
        return self.session

    def _kept_attempt(self, game_id: str) -> Record[AnyGame] | None:
        self.autosave.safe()
        if attempt := Attempt(self.profile, game_id).read():
            return attempt
        # An earlier release kept only the autosave.
        begun = self.autosave.find(game_id)
        return begun.record if begun else None

    def is_invitation(self, record: Record[AnyGame]) -> bool:
        """Whether an arriving game is one to take up, under some name, rather than a reply to a game here."""
        known = record.away_seat is not None and (
            self.autosave.find(messages.local_id(record)) or self.autosave.results.get(messages.local_id(record))
        )
        return not known and messages.is_invitation(record)

    def receive(self, record: Record[AnyGame], name: str = "") -> Session:
        """Opens a game by message, from a code or a saved copy. Raises a Refusal, and changes nothing, if it cannot be.

        An invitation is taken up under `name`. Whatever is already here of that game is what goes on.
        """
        assert record.message
        arriving, ours = record.message.arriving, messages.accepted(record, name) if record.message.arriving else record
        if record.message.purpose is Purpose.CHALLENGE:
            known = self.dailies.recognised(ours)
            known = known if known.daily else replace(ours, id=id_of_attempt(self.profile, ours) or ours.id)
            if known.id != ours.id:
                return self._take_up_known(known)
        kept = self.autosave.find(ours.id)
        if not kept and self.autosave.results.get(ours.id):
            raise Refusal("", "code-of-finished-game")
        if kept and arriving and record.away_seat is not None:
            ours = messages.continued(kept.record, record)
        elif kept:
            ours = max(kept.record, ours, key=lambda one: one.move_count or 0)
        elif arriving and not messages.is_invitation(record):
            raise Refusal("", "code-of-unknown-game")
        elif record.message.purpose is Purpose.CHALLENGE and self._set_challenge(ours):
            raise Refusal("", "own-code")
        session = self.open(ours, slot=self.autosave.claim(kept.slot) if kept else None)
        session.update(session.record)
        return session

    def _take_up_known(self, challenge: Record[AnyGame]) -> Session:
        """Opens a challenge as the player's own go at a daily or at a game begun here, however far that has got."""
        begun = self.autosave.find(challenge.id)
        if self.autosave.results.get(challenge.id) and not self._kept_attempt(challenge.id):
            raise Refusal("", "code-of-finished-game")
        # A daily has the same id in every home, so its key does not tell whose challenge this is.
        if not challenge.daily and self._set_challenge(challenge):
            raise Refusal("", "own-code")
        session = self.resume(begun) if begun else self.open(challenge)
        message = session.record.message
        is_homework = message and message.purpose is Purpose.HOMEWORK
        session.update(replace(session.record, message=message if is_homework else challenge.message))
        return session

    def _set_challenge(self, record: Record[AnyGame]) -> bool:
        """Whether this challenge was made from a game that the same person played here."""
        assert record.message
        mine = (result for result in self.autosave.results.all() if record.players[0].name in result.names)
        return any(messages.key_of(result.id) == record.message.key for result in mine)

    def resume(self, game: Unfinished) -> Session:
        return self.open(game.record, slot=self.autosave.claim(game.slot))

    def learn(self, game: str) -> Lesson:
        self.session = lesson = _LESSONS[game](self.profile, self._changed)
        return lesson

    def daily(self, game: str = "letraplay", day: datetime.date | None = None) -> Session | Result:
        """Opens a day's game, by default today's, or gives its result if it has been played.

        The game carries its date, so one that is finished after midnight belongs to the day it began.
        """
        day = day or self.today()
        record = self.dailies.record(game, day)
        begun = self.autosave.find(record.id)
        return self.dailies.result(game, day) or (self.resume(begun) if begun else self._begin(record))

    def throw_away(self, slot: Path) -> None:
        """Drops an unfinished game from the autosave. The attempt at a solo one is kept."""
        if (game := self.autosave.open(slot)) and is_scored(game.record):
            attempt = Attempt(self.profile, id_of(game.record))
            attempt.write(first_attempt(attempt.read(), game.record))
        self.autosave.discard(slot)

    def results(self) -> list[Result]:
        """Every result, newest first, with those of games that ended just before a crash."""
        return finish(self.reading_results())

    def reading_results(self) -> Work[list[Result]]:
        """Does `results` in steps."""
        yield from part(self.autosave.listing(), 0, 0.5)
        return (yield from part(self.reading_counted(), 0.5, 1))

    def reading_counted(self) -> Work[list[Result]]:
        """Reads the results that are stored, and makes a player of each name in them that is nobody's yet."""
        self.autosave.safe()
        results = yield from self.autosave.results.reading()
        self.profile.players.add_from(results)
        return results

    def leave(self) -> None:
        self.autosave.safe()
        self.session = None

    def _begin(self, record: Record[AnyGame]) -> Session:
        record = replace(record, id=record.id or os.urandom(12).hex(), seed=self.chance.seed())
        if not (self.session and record.match and record.match.scores):
            return self.open(record)
        # The next game of a match takes over the last one's slot at once, so the score is never lost.
        session = self.open(record, self.session.path, self.session.slot)
        session.update(session.record)
        return session
