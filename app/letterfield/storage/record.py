"""A game with all that its file holds besides."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from letterfield.core.errors import Refusal, Unreadable
from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import _
from letterfield.core.table import Outcome, Player
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.pencil import Pencil
from letterfield.lexicon.word_list import WordList
from letterfield.storage.document import Fields, located
from letterfield.storage.message import Message, Purpose
from letterfield.storage.names import default_name
from letterfield.wordspot.game import Game as WordSpot
from letterfield.wordspot.match import Match
from letterfield.wordspot.moves import Mark, Place

AnyGame = Hiding | Letraplay | WordSpot
G_co = TypeVar("G_co", bound=AnyGame, covariant=True)
G = TypeVar("G")
M = TypeVar("M")

MAX_MOVES = 20_000
# What the app keeps in a game file beyond the game itself goes under this one key.
NOTES = "letterfield"
# An id names its result's file.
ID_PATTERN = "[a-z0-9-]{1,64}"


@dataclass(frozen=True)
class Appeal:
    """An unknown word, marked under Strict after this many moves, that the opponent has yet to decide on (W10)."""

    after: int
    seat: int
    mark: Mark
    placement: Place | None = None


@dataclass(frozen=True)
class Record(Generic[G_co]):
    game: G_co
    players: tuple[Player, ...]
    pencils: tuple[Pencil, Pencil] = (Pencil(), Pencil())
    match: Match | None = None
    open_hands: bool = False
    # Tells this game from all others, so that its result is counted once.
    id: str = ""
    # The computer's chance.
    seed: int = 0
    hints: int = 0
    take_backs: int = 0
    # The date of the daily puzzle that this is, as YYYY-MM-DD.
    daily: str = ""
    # The file as it was read, so that keys which this release does not know are written back.
    original: Mapping[str, Any] = field(default_factory=dict, compare=False)
    appeal: Appeal | None = None
    # The list that the game is played from, as far as the game uses it.
    word_list: WordList | None = None
    message: Message | None = None
    # Whether the computer's step was picked by Matched, and so is picked afresh for the next game.
    matched: bool = False
    # A daily that was begun after its day.
    late: bool = False

    @property
    def outcome(self) -> Outcome | None:
        return None if isinstance(self.game, Hiding) else self.game.outcome

    @property
    def finished(self) -> bool:
        """Over, with no more games of a match to come, and no last code to send."""
        unsent = self.message and self.message.purpose is not Purpose.CHALLENGE and not self.message.sent
        return (
            bool(self.outcome) and not unsent and (self.match is None or len(self.match.scores) + 1 >= self.match.games)
        )

    @property
    def name(self) -> str:
        """Which game this is, as files and commands name it."""
        return "wordspot" if isinstance(self.game, WordSpot) else "letraplay"

    @property
    def title(self) -> str:
        return GAME_TITLES[self.name]

    @property
    def language(self) -> str:
        """The code of the words' language. That of a list in some other language is not its alphabet's."""
        return self.word_list.language.value if self.word_list else self.game.rules.language.code

    @property
    def away_seat(self) -> int | None:
        """The seat of a person who plays by message."""
        return 1 - self.message.seat if self.message and self.message.purpose is Purpose.TURNS else None

    @property
    def turn(self) -> int | None:
        """The seat that is to move or to hide."""
        return self.game.seat if isinstance(self.game, Hiding) else self.game.turn

    @property
    def solo_score(self) -> int | None:
        """The misses or turns in which a solo game was won. Fewer is better."""
        if isinstance(self.game, Hiding) or len(self.players) > 1 or not self.outcome or self.outcome.winner is None:
            return None
        return self.game.turns if isinstance(self.game, WordSpot) else self.game.searches[0].misses

    @property
    def words(self) -> tuple[str, ...]:
        """The words hidden or marked, each once."""
        if isinstance(self.game, WordSpot):
            return tuple(dict.fromkeys(move.word for move in self.game.moves if isinstance(move, Mark)))
        return tuple(dict.fromkeys(word.text for sheet in self.game.sheets for word in sheet.words))

    @property
    def opening(self) -> AnyGame:
        """The game before its first move."""
        game: AnyGame = self.game
        while earlier := getattr(game, "previous", None):
            game = earlier
        return game

    @property
    def move_count(self) -> int | None:
        """How many moves have been made, or None while words are being hidden."""
        return None if isinstance(self.game, Hiding) else len(self.game.log)


class BrokenRule(Exception):
    """A file that can be read, but not played. `move` is an index, or None for a fault in the set-up."""

    def __init__(self, refusal: Refusal, move: int | None) -> None:
        where = _("the set-up") if move is None else f"moves[{move}]"
        super().__init__(_("{where} breaks rule {rule}: {why}").format(where=where, rule=refusal.rule, why=refusal))
        self.refusal = refusal
        self.move = move


def default_players(count: int = 2) -> tuple[Player, ...]:
    return tuple(Player(default_name(seat + 1)) for seat in range(count))


def read_first(fields: Fields, seats: int) -> int:
    first = fields.get("first", int, 0)
    if first not in range(seats):
        raise Unreadable(_("“first” should be a seat: {seats}").format(seats=" / ".join(map(str, range(seats)))))
    return first


def read_all(fields: Fields, key: str, parse: Callable[[str], M], texts: Iterable[str]) -> list[M]:
    parsed = []
    for index, text in enumerate(texts):
        with located(f"{fields.name(key)}[{index}]"):
            parsed.append(parse(text))
    return parsed


def read_moves(fields: Fields, parse: Callable[[str], M]) -> list[M]:
    if len(fields.get("moves", list, [])) > MAX_MOVES:
        raise Unreadable(_("there are more moves than the limit of {limit:,}").format(limit=MAX_MOVES))
    return read_all(fields, "moves", parse, fields.each("moves", str, []))


def replay(start: Callable[[], G], moves: Sequence[M], play: Callable[[G, M, int], G]) -> G:
    index = None
    try:
        game = start()
        for index, move in enumerate(moves):
            game = play(game, move, index)
    except Refusal as refusal:
        raise BrokenRule(refusal, index) from None
    return game
