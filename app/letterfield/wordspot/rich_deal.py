"""The rich deal (W1): sixteen tiles made around long familiar words, or those of a list, and a pile from the set."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import cache
from itertools import count

from letterfield.core.chance import Chance
from letterfield.lexicon import DEFAULT_LANGUAGE, Language, Lexicon
from letterfield.lexicon.frequency import is_familiar
from letterfield.wordspot.board import DIRECTIONS, OPENING_TILES, SHORTEST_WORD, Board
from letterfield.wordspot.planting import FORWARDS, OPENING_LETTERS, Planting, hides_unsuitable
from letterfield.wordspot.tiles import tile_set

# The standard: so many familiar words of LONG letters or more, one of them VERY_LONG.
LEAST_WORDS = 5
LONG, VERY_LONG = 5, 7
_RIGHT, _DOWN = ((step,) for step in FORWARDS)
# The ways in which each planted word may run. Were the choice free, words would pile up in parallel rows.
_WAYS = (FORWARDS, DIRECTIONS, _RIGHT, _DOWN, DIRECTIONS, FORWARDS, DIRECTIONS)
# How many words are drawn, at most, in search of one that fits.
_DRAWS = 300
_ATTEMPTS = 20


class Deal(StrEnum):
    RANDOM = "random"
    RICH = "rich"

    @classmethod
    def of(cls, tiles: Sequence[str], language: Language) -> "Deal":
        """How a game's tiles were dealt. Its file does not say, since play is the same."""
        from_set = sum(tile in tile_set(language) for tile in tiles[:OPENING_TILES])
        return cls.RANDOM if 2 * from_set > OPENING_TILES else cls.RICH


def rich_deal(
    lexicon: Lexicon, chance: Chance, words: Sequence[str] = (), banned: Collection[str] = ()
) -> tuple[str, ...]:
    """The board's sixteen tiles, and then the pile's.

    Of `words`, which are folded, it plants up to seven that have three to eight letters. Familiar words that are
    not `banned` take the room that is left.
    """
    language = lexicon.language
    listed = [
        word for word in dict.fromkeys(words) if SHORTEST_WORD <= len(word) <= OPENING_LETTERS and language.spells(word)
    ]
    stock = [word for word in _long_words(lexicon) if word not in banned]
    attempts = count()
    while True:
        # Asking for less and less, it ends even with words that can never pass the check together.
        wanted = max(0, len(_WAYS) - (attempt := next(attempts)) // _ATTEMPTS)
        chosen = sorted(chance.shuffled(listed)[:wanted], key=len, reverse=True)
        planting = Planting(lexicon, chance)
        for word in chosen:
            if not planting.plant(word, _WAYS[len(planting.words)]):
                planting.plant(word)
        if len(planting.words) < len(chosen) and attempt < _ATTEMPTS:
            continue
        _plant_familiar(planting, stock, wanted, lexicon, chance)
        pile = chance.shuffled(tile_set(language))[:OPENING_TILES]
        board = planting.filled(pile)
        if board and (listed or wanted < len(_WAYS) or meets_standard(board, lexicon.explained_words(), language)):
            return (*board.tiles, *pile)


def meets_standard(board: Board, words: Collection[str], language: Language) -> bool:
    """Whether the board has enough long familiar ones among these words, at least half reading right or down."""
    long, forwards = set(), set()
    for line in board.lines_spelling(words):
        if len(line.letters) >= LONG and is_familiar(line.letters, language):
            long.add(line.letters)
            if any(line.spots[0].moved(step) == line.spots[1] for step in FORWARDS):
                forwards.add(line.letters)
    return len(long) >= LEAST_WORDS and max(map(len, long)) >= VERY_LONG and 2 * len(forwards) >= len(long)


def _plant_familiar(planting: Planting, stock: Sequence[str], wanted: int, lexicon: Lexicon, chance: Chance) -> None:
    for _draw in range(_DRAWS if stock else 0):
        if len(planting.words) >= wanted:
            return
        word = chance.choice(stock)
        if (
            (planting.words or len(word) >= VERY_LONG)
            and is_familiar(word, lexicon.language)
            and not any(word in other or other in word for other in planting.words)
            and not hides_unsuitable(word, lexicon)
        ):
            planting.plant(word, _WAYS[len(planting.words)])


@cache
def _long_words(lexicon: Lexicon) -> tuple[str, ...]:
    """Base words, or conjugations would crowd them out. English has so few forms that it plants those too."""
    words = lexicon.explained_words() if lexicon.language == DEFAULT_LANGUAGE else lexicon.hideable()
    return tuple(sorted(word for word in words if LONG <= len(word) <= OPENING_LETTERS))
