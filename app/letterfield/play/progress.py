"""What one player's results add up to. They come newest first, and told from that player's side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import _, pgettext
from letterfield.lexicon import DEFAULT_LANGUAGE, Lexicon
from letterfield.lexicon.entry import Entry, ListLanguage
from letterfield.play.matched import matched_step
from letterfield.storage.players import LocalPlayer, Players
from letterfield.storage.results import DRAWN, LOST, UNKNOWN, WON, Result
from letterfield.storage.settings import ALONE, PERSON

_LANGUAGES = {language.value: language for language in ListLanguage}


class Tally(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Tally":
        outcomes = Counter(result.outcome for result in results)
        return cls(outcomes[WON], outcomes[DRAWN], outcomes[LOST])

    @property
    def played(self) -> int:
        return sum(self)


class Point(NamedTuple):
    """The mean of some solo games in a row, with the date of the last."""

    date: str
    games: int
    score: float
    par: float | None


@dataclass(frozen=True)
class Bests:
    """The games, played without hints or take-backs, in which each best was first reached."""

    solo: Result | None
    against_par: Result | None
    step_beaten: Result | None
    wins_in_a_row: int


def first_shown(players: Players, everyones: Sequence[Result]) -> LocalPlayer:
    """The current player or, if that one has neither a name nor a result, whoever played last."""
    current = players.current
    if current.given_name or players.results_of(current, everyones):
        return current
    listed = players.all()
    return next((one for result in everyones for one in listed if players.results_of(one, [result])), current)


def in_language(results: Sequence[Result], language: str) -> list[Result]:
    """The results in one of a list's languages. One that this release does not know is among the other."""
    return [result for result in results if language_of(result) == language]


def language_of(result: Result) -> ListLanguage:
    return _LANGUAGES.get(result.language, ListLanguage.OTHER)


def next_step(game: str, results: Sequence[Result], language: str = DEFAULT_LANGUAGE.code) -> int:
    """The step at which Matched plays this game next. Each language has its own, since a learner is weaker in one."""
    games = (result for result in reversed(in_language(results, language)) if result.game == game)
    return matched_step([(step, result.outcome) for result in games if (step := result.opponent_step)])


def by_step(results: Sequence[Result]) -> dict[int, Tally]:
    groups: dict[int, list[Result]] = {}
    for result in results:
        if step := result.opponent_step:
            groups.setdefault(step, []).append(result)
    return {step: Tally.of(groups[step]) for step in sorted(groups)}


def head_to_head(results: Sequence[Result], players: Players) -> dict[str, Tally]:
    """The score against each other person, by today's name, with the most played first."""
    groups: dict[str, list[Result]] = {}
    names: dict[object, str] = {}
    for result in results:
        if result.opponent == PERSON:
            sides = (result.names, result.player_ids, result.by_message)
            if sides not in names:
                names[sides] = players.opponent_in(result)
            groups.setdefault(names[sides], []).append(result)
    return {name: Tally.of(games) for name, games in sorted(groups.items(), key=lambda group: -len(group[1]))}


def solo_points(results: Sequence[Result], most: int) -> list[Point]:
    """The solved solo games, oldest first, in no more than `most` points."""
    solved = _solved(results)
    size = max(1, -(-len(solved) // most))
    points = []
    for start in range(0, len(solved), size):
        games = solved[start : start + size]
        pars = [game.par for game in games if game.par is not None]
        points.append(
            Point(games[0].date, len(games), fmean(game.solo_score for game in games), fmean(pars) if pars else None)
        )
    return points[::-1]


def bests(results: Sequence[Result]) -> Bests:
    def is_clean_win(result: Result) -> bool:
        return result.outcome == WON and not result.hints and not result.take_backs

    wins = list(filter(is_clean_win, reversed(results)))
    solved, contests = _solved(wins), (result for result in results if result.opponent != ALONE)
    with_par = (result for result in solved if result.par is not None)
    beaten = max(wins, key=lambda win: win.opponent_step or 0, default=None)
    return Bests(
        min(solved, key=lambda result: result.solo_score, default=None),
        min(with_par, key=lambda result: result.solo_score - (result.par or 0), default=None),
        beaten if beaten and beaten.opponent_step else None,
        max((len(list(run)) for won, run in groupby(contests, is_clean_win) if won), default=0),
    )


def words_met(results: Sequence[Result], lexicon: Lexicon | None = None) -> dict[ListLanguage, list[Entry]]:
    """Each language's words, the latest first, less the offensive ones. A list's entry is preferred to bare letters.

    A `lexicon` that is given judges its own language's words, in place of the everyday one.
    """
    met: dict[ListLanguage, dict[str, Entry | None]] = {}
    for result in results:
        words = met.setdefault(language_of(result), {})
        for word in result.words:
            words.setdefault(word)
        for entry in result.entries if result.spellings else ():
            if not words[entry.letters] and entry != Entry(entry.letters, entry.letters):
                words[entry.letters] = entry
    for language, words in met.items():
        judge = lexicon if lexicon and lexicon.language.code == language else language.lexicon()
        for word in judge.offensive_words() & words.keys() if judge else ():
            del words[word]
    return {
        language: [entry or Entry(word, word) for word, entry in words.items()]
        for language, words in met.items()
        if words
    }


def with_accents(entry: Entry, language: ListLanguage) -> Entry:
    """An entry that is only the letters of the grid, with the accents that the dictionary gives them."""
    lexicon = language.lexicon() if entry.spelling == entry.letters else None
    return replace(entry, spelling=lexicon.capitals(entry.letters)) if lexicon else entry


def rows_to_export(name: str, results: Sequence[Result], players: Players) -> Iterator[list[str]]:
    """A row of headings, then a row for each game, oldest first. What a game does not have is left empty."""
    yield [
        *(_("Date"), pgettext("column", "Game"), _("Player"), _("Opponent"), pgettext("column", "Step")),
        *(_("Outcome"), _("Misses"), _("Turns"), _("Par"), _("Winner’s score"), _("Hints"), _("Take-backs")),
        *(pgettext("column", "Daily"), pgettext("column", "Words"), pgettext("column", "Language")),
    ]
    outcomes = {WON: _("won"), DRAWN: _("drawn"), LOST: _("lost")}
    for result in reversed(results):
        letraplay, alone = result.game == "letraplay", result.opponent == ALONE
        cells = (
            result.date,
            GAME_TITLES.get(result.game, result.game),
            name,
            None if alone else players.opponent_in(result) if result.opponent == PERSON else _("Computer"),
            result.opponent_step,
            outcomes.get(result.outcome, result.outcome),
            result.misses if letraplay and result.misses != UNKNOWN else None,
            result.turns or None,
            result.par,
            None if letraplay or alone else result.score,
            result.hints,
            result.take_backs,
            _("late") if result.late else _("yes") if result.daily else None,
            ", ".join(with_accents(entry, language_of(result)).spelling for entry in result.entries),
            language_of(result).label,
        )
        yield ["" if cell is None else str(cell) for cell in cells]


def _solved(results: Sequence[Result]) -> list[Result]:
    return [result for result in results if result.opponent == ALONE and result.outcome == WON]
