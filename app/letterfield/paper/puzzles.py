"""WordSpot boards with words planted in them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.letraplay.hidden import letters_of
from letterfield.lexicon import unsuitable_words
from letterfield.paper.order import Order, Work
from letterfield.paper.word_supply import WordSupply, warning_about
from letterfield.wordspot.board import CORNERS, DIRECTIONS, OPENING_SIDE, SHORTEST_WORD, TILE_SIDE, Board, Line, Spot
from letterfield.wordspot.tiles import tile_set

MOST_WORDS = 12
_FAMILIAR_WORDS = 10
_OPENING = OPENING_SIDE * TILE_SIDE
# A board grows, as it does in the game, for a word that is longer than its side.
_WORD_LENGTHS = range(SHORTEST_WORD, 2 * _OPENING + 1)
_FULLEST = 0.85
_REPAIRS = 20
_ATTEMPTS = 9

_Letters = dict[Spot, str]


@dataclass(frozen=True)
class Puzzle:
    board: Board
    # In alphabetical order: each word to find, and every line that spells it, planted or not.
    answers: dict[str, list[Line]]


@dataclass(frozen=True)
class Puzzles:
    puzzles: Sequence[Puzzle]
    meanings: dict[str, str]
    warnings: Sequence[str]


def plan_puzzles(order: Order) -> Work[Puzzles]:
    chance, supply = Chance(order.seed), WordSupply(order, _WORD_LENGTHS)
    flagged = unsuitable_words(supply.lexicon)
    own = bool(supply.words)
    most = MOST_WORDS if own else _FAMILIAR_WORDS
    if not own:
        supply.words = [word for word in supply.familiar if len(word) < _OPENING and not _contains(word, flagged)]
    filler = "".join(tile_set(order.language))
    puzzles: dict[tuple[str, ...], Puzzle] = {}
    while len(puzzles) < order.how_many:
        puzzle = _puzzle(supply.next_in_turn(chance, most), filler, flagged, chance, insist=own)
        if puzzle and puzzle.board.tiles not in puzzles:
            puzzles[puzzle.board.tiles] = puzzle
            supply.uses.update(puzzle.answers.keys())
        yield len(puzzles) / order.how_many
    added = supply.added()
    supply.words = supply.words if own else []
    warnings = supply.warnings(wordspot=True) + warning_about(_("Added, since none of your words fits: {words}"), added)
    return Puzzles(list(puzzles.values()), {word: supply.meaning(word) for word in supply.uses}, warnings)


def _contains(word: str, flagged: frozenset[str]) -> bool:
    ends = range(len(word) + 1)
    parts = (text[start:end] for text in (word, word[::-1]) for start in ends for end in ends[start + SHORTEST_WORD :])
    return not flagged.isdisjoint(parts)


def _puzzle(
    words: Sequence[str], filler: str, flagged: frozenset[str], chance: Chance, *, insist: bool
) -> Puzzle | None:
    """Makes one board. None if the words, as they fell, spell something flagged between them."""
    spelt = {letters_of(word): word for word in words}
    side = max(_OPENING, *(len(text) + len(text) % TILE_SIDE for text in spelt))
    while insist and sum(map(len, spelt)) > _FULLEST * side**2:
        side += TILE_SIDE
    planted, places = _plant(spelt, side, chance)
    # A familiar word that finds no place is not missed, but one of the teacher's is.
    for attempt in range(1, _ATTEMPTS if insist else 0):
        if len(places) == len(spelt):
            break
        if attempt % (_ATTEMPTS // 3) == 0:
            side = min(side + TILE_SIDE, _WORD_LENGTHS[-1])
        planted, places = _plant(spelt, side, chance)
    letters = {Spot(x, y): chance.choice(filler) for y in range(side) for x in range(side)} | planted
    for _repair in range(_REPAIRS):
        board = _board(letters)
        # What lies inside one of the teacher's own words is not there by chance.
        bad = [line for line in board.lines_spelling(flagged) if not any(p.issuperset(line.spots) for p in places)]
        if not bad:
            return Puzzle(board, _answers(board, spelt))
        for line in bad:
            free = [spot for spot in line.spots if spot not in planted]
            if not free:
                return None
            letters[chance.choice(free)] = chance.choice(filler)
    return None


def _plant(texts: Iterable[str], side: int, chance: Chance) -> tuple[_Letters, list[frozenset[Spot]]]:
    planted: _Letters = {}
    places = []
    for text in sorted(texts, key=len, reverse=True):
        if path := _place(text, planted, side, chance):
            planted.update(zip(path, text, strict=True))
            places.append(frozenset(path))
    return planted, places


def _place(text: str, planted: _Letters, side: int, chance: Chance) -> tuple[Spot, ...] | None:
    """Finds a word a place, if any. The direction is drawn first, since rows have more places than diagonals."""
    for direction in chance.shuffled(DIRECTIONS):
        fitting = [
            path
            for path in _paths(side, len(text), direction)
            if all(planted.get(spot, letter) == letter for spot, letter in zip(path, text, strict=True))
        ]
        if fitting:
            return max(chance.shuffled(fitting), key=lambda path: sum(spot in planted for spot in path) == 1)
    return None


@cache
def _paths(side: int, length: int, direction: tuple[int, int]) -> list[tuple[Spot, ...]]:
    starts = (Spot(x, y) for y in range(side) for x in range(side))
    inside = (start for start in starts if all(0 <= at < side for at in start.moved(direction, length - 1)))
    return [tuple(start.moved(direction, step) for step in range(length)) for start in inside]


def _board(letters: _Letters) -> Board:
    slots = [spot for spot in letters if spot == spot.slot]
    tiles = tuple("".join(letters[slot.moved(corner)] for corner in CORNERS) for slot in slots)
    return Board(tiles, {slot: index for index, slot in enumerate(slots)})


def _answers(board: Board, spelt: dict[str, str]) -> dict[str, list[Line]]:
    answers: dict[str, list[Line]] = {}
    for line in board.lines_spelling(spelt):
        # A palindrome is found from both ends, but is there once.
        if line.letters != line.letters[::-1] or line.spots[0] < line.spots[-1]:
            answers.setdefault(spelt[line.letters], []).append(line)
    return dict(sorted(answers.items()))
