"""The current player's dailies: which game a day has, how each went, the streak, and the picture to share."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count, product

from letterfield.core.games import GAME_TITLES
from letterfield.letraplay.computer import daily as letraplay_daily
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.moves import Say
from letterfield.letraplay.view import Answer
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, Language
from letterfield.play.seats import people
from letterfield.storage.attempts import Attempt
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.storage.results import WON, Result, Results
from letterfield.wordspot import daily as wordspot_daily
from letterfield.wordspot.game import Game as WordSpot
from letterfield.wordspot.moves import Mark, Pass

# How far back the calendar goes: so few that no WordSpot board comes twice between then and tomorrow.
DAYS_BACK = 1000
_DAY = datetime.timedelta(1)
_LONGEST_ROW, _LONG_WORD = 10, 5


class Dailies:
    """Those in the language of the current player's words. Each language has its own, and they share the streak."""

    def __init__(self, profile: Profile, today: Callable[[], datetime.date] = datetime.date.today) -> None:
        self._profile, self.today, self._results = profile, today, Results(profile)

    @property
    def language(self) -> Language:
        return self._profile.language

    def choose_language(self, code: str) -> None:
        self._profile.settings.change(language=code)

    @property
    def first_day(self) -> datetime.date:
        return self.today() - DAYS_BACK * _DAY

    def record(self, game: str, day: datetime.date) -> Record[AnyGame]:
        """The day's game before its first move. Begun on a later day, it is late."""
        return self._on_day(Record(_opening(game, day, self.language), ()), day)

    def recognised(self, record: Record[AnyGame]) -> Record[AnyGame]:
        """A solo game as the daily that it is, in any language, if it is one. A challenge's code does not say."""
        language = record.game.rules.language
        if record.daily or len(record.players) > 1 or record.move_count is None:
            return record
        # A friend further east may be a day ahead.
        days, opening = [self.today() - back * _DAY for back in range(-1, DAYS_BACK + 1)], record.opening
        if isinstance(opening, Letraplay):
            words = [word.text for word in opening.sheets[0].words]
            likely = (day for day in days if set(letraplay_daily.daily_words(day, language)) == set(words))
        else:
            likely = (day for day in days if wordspot_daily.daily_tiles(day, language) == getattr(opening, "tiles", ()))
        day = next((day for day in likely if _opening(record.name, day, language) == opening), None)
        return self._on_day(record, day) if day else record

    def result(self, game: str, day: datetime.date) -> Result | None:
        return self._results.get(self._id(game, day, self.language))

    def begun(self, game: str, day: datetime.date) -> bool:
        return Attempt(self._profile, self._id(game, day, self.language)).begun

    def streak(self) -> int:
        """How many days in a row, up to today or yesterday, have a daily in any language, solved and not late."""
        kinds = list(product(dict.fromkeys((self.language, *LANGUAGES.values())), GAME_TITLES))

        def solved(day: datetime.date) -> bool:
            results = (self._results.get(self._id(game, day, language)) for language, game in kinds)
            return any(result and result.outcome == WON and not result.late for result in results)

        today = self.today()
        return solved(today) + next(days for days in count() if not solved(today - (days + 1) * _DAY))

    def picture(self, result: Result) -> str:
        """The picture of a finished daily, if its moves are still kept."""
        record = Attempt(self._profile, result.id).read()
        return picture_of(record.game) if record and record.outcome else ""

    def _on_day(self, record: Record[AnyGame], day: datetime.date) -> Record[AnyGame]:
        players = record.players if record.outcome else people(self._profile.settings.value)[:1]
        game_id = self._id(record.name, day, record.game.rules.language)
        return replace(record, players=players, id=game_id, daily=str(day), late=day < self.today())

    def _id(self, game: str, day: datetime.date, language: Language) -> str:
        parts = ("daily", game == "wordspot" and game, language != DEFAULT_LANGUAGE and language.code, day)
        players, plain = self._profile.players, "-".join(str(part) for part in parts if part)
        player, old = players.current, self._results.get(plain)
        # The plain id is the first player's, unless someone else used it before there were players.
        shared = old and old.names and not old.player_ids
        is_plain = players.results_of(player, [old]) if old and shared else not player.id
        return plain if is_plain else f"{plain}-{player.id or 0}"


def day_of(text: str) -> datetime.date | None:
    """The day that a record or a result names. None if it names none."""
    with suppress(ValueError):
        return datetime.date.fromisoformat(text)
    return None


def fixed_par(record: Record[AnyGame]) -> int | None:
    """The par that came with a daily WordSpot. Any other par has to be worked out."""
    day, language = day_of(record.daily), record.game.rules.language
    if day and record.opening == wordspot_daily.daily_game(day, language):
        return wordspot_daily.daily_par(day, language)
    return None


def picture_of(game: AnyGame) -> str:
    """How a solo game went, in coloured squares that give away no letter and no place."""
    if isinstance(game, WordSpot):
        turns = [event.spent for event in game.log if isinstance(event.move, Mark | Pass)]
        squares = "".join("🟦" if spent >= _LONG_WORD else "🟨" if spent else "⬜" for spent in turns)
        return _row(squares, "🏁" if game.outcome and game.outcome.winner is not None else "❌", 2 * _LONGEST_ROW)
    rows, misses = [], ""
    for event in game.log if isinstance(game, Letraplay) else ():
        if event.answer is Answer.NO:
            misses += "⬜"
        elif event.answer is Answer.YES and isinstance(event.move, Say):
            rows.append(_row(misses, "🟩"))
            misses = ""
    return "\n".join(rows if len(rows) == getattr(game.rules, "words", 0) else [*rows, _row(misses, "❌")])


def _row(squares: str, end: str, longest: int = _LONGEST_ROW) -> str:
    more = len(squares) - longest
    return f"{squares[:longest]}+{more} {end}" if more > 0 else squares + end


def _opening(game: str, day: datetime.date, language: Language) -> AnyGame:
    return (wordspot_daily.daily_game if game == "wordspot" else letraplay_daily.daily_game)(day, language)
