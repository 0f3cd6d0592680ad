"""WordSpot boards with words planted in them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.letraplay.hidden import letters_of
from letterfield.lexicon import Lexicon
from letterfield.paper.order import Order, Work
from letterfield.paper.word_supply import WordSupply, warning_about
from letterfield.wordspot.board import SHORTEST_WORD, TILE_SIDE, Board, Line
from letterfield.wordspot.planting import OPENING_LETTERS, Planting, hides_unsuitable

MOST_WORDS = 12
_FAMILIAR_WORDS = 10
# A board grows, as it does in the game, for a word that is longer than its side.
_WORD_LENGTHS = range(SHORTEST_WORD, 2 * OPENING_LETTERS + 1)
_FULLEST = 0.85
_ATTEMPTS = 9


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
    own = bool(supply.words)
    most = MOST_WORDS if own else _FAMILIAR_WORDS
    if not own:
        short = (word for word in supply.familiar if len(word) < OPENING_LETTERS)
        supply.words = [word for word in short if not hides_unsuitable(word, supply.lexicon)]
    puzzles: dict[tuple[str, ...], Puzzle] = {}
    while len(puzzles) < order.how_many:
        puzzle = _puzzle(supply.next_in_turn(chance, most), supply.lexicon, chance, insist=own)
        if puzzle and puzzle.board.tiles not in puzzles:
            puzzles[puzzle.board.tiles] = puzzle
            supply.uses.update(puzzle.answers.keys())
        yield len(puzzles) / order.how_many
    added = supply.added()
    supply.words = supply.words if own else []
    warnings = supply.warnings(wordspot=True) + warning_about(_("Added, since none of your words fits: {words}"), added)
    return Puzzles(list(puzzles.values()), {word: supply.meaning(word) for word in supply.uses}, warnings)


def _puzzle(words: Sequence[str], lexicon: Lexicon, chance: Chance, *, insist: bool) -> Puzzle | None:
    """Makes one board. None if the words, as they fell, spell something flagged between them."""
    spelt = {letters_of(word): word for word in words}
    side = max(OPENING_LETTERS, *(len(text) + len(text) % TILE_SIDE for text in spelt))
    while insist and sum(map(len, spelt)) > _FULLEST * side**2:
        side += TILE_SIDE
    planting = _planted(spelt, side, lexicon, chance)
    # A familiar word that finds no place is not missed, but one of the teacher's is.
    for attempt in range(1, _ATTEMPTS if insist else 0):
        if len(planting.words) == len(spelt):
            break
        if attempt % (_ATTEMPTS // 3) == 0:
            side = min(side + TILE_SIDE, _WORD_LENGTHS[-1])
        planting = _planted(spelt, side, lexicon, chance)
    board = planting.filled()
    return Puzzle(board, _answers(board, spelt)) if board else None


def _planted(texts: Iterable[str], side: int, lexicon: Lexicon, chance: Chance) -> Planting:
    planting = Planting(lexicon, chance, side)
    for text in sorted(texts, key=len, reverse=True):
        planting.plant(text)
    return planting


def _answers(board: Board, spelt: dict[str, str]) -> dict[str, list[Line]]:
    answers: dict[str, list[Line]] = {}
    for line in board.lines_spelling(spelt):
        # A palindrome is found from both ends, but is there once.
        if line.letters != line.letters[::-1] or line.spots[0] < line.spots[-1]:
            answers.setdefault(spelt[line.letters], []).append(line)
    return dict(sorted(answers.items()))
