"""WordSpot boards with words planted in them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.core.work import part
from letterfield.lexicon import Language, open_lexicon
from letterfield.lexicon.entry import Entry, alphabetical
from letterfield.paper.order import Order, Work
from letterfield.paper.word_supply import WordSupply, warning_about
from letterfield.wordspot.board import DIRECTIONS, SHORTEST_WORD, TILE_SIDE, Board, Line
from letterfield.wordspot.planting import FORWARDS, OPENING_LETTERS, Planting, hides_unsuitable

MOST_WORDS = 24
_FAMILIAR_WORDS = 10
# A board grows, as it does in the game, for a word that is longer than its side.
_WORD_LENGTHS = range(SHORTEST_WORD, 3 * OPENING_LETTERS + 1)
_FULLEST = 0.85
_ATTEMPTS_AT_A_SIZE, _REPLANTINGS = 10, 8

_Directions = Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Puzzle:
    board: Board
    # In alphabetical order: each word's letters, and every line that spells it, planted or not.
    answers: Mapping[str, list[Line]]
    entries: Mapping[str, Entry]


@dataclass(frozen=True)
class Puzzles:
    puzzles: Sequence[Puzzle]
    warnings: Sequence[str]


def plan_puzzles(order: Order, shown: Callable[[str], str] = str) -> Work[Puzzles]:
    """Plants the boards. `shown` makes text printable. Raises Unreadable if there is no word to plant."""
    chance, supply, language = Chance(order.seed), WordSupply(order, _WORD_LENGTHS, shown), order.rules.language
    own, directions = bool(supply.words), FORWARDS if order.forwards else DIRECTIONS
    if not own:
        short = (word for word in supply.familiar if len(word) < OPENING_LETTERS)
        supply.words = [word for word in short if not hides_unsuitable(word, open_lexicon(language))]
    puzzles: dict[tuple[str, ...], Puzzle] = {}
    while len(puzzles) < order.how_many:
        words = supply.next_in_turn(chance, MOST_WORDS if own else _FAMILIAR_WORDS)
        done = len(puzzles) / order.how_many
        board: Board | None
        if own:
            board = yield from part(_board_with_all(words, language, directions, chance), done, done)
        else:
            # A familiar word that finds no place is not missed.
            board = _planted(words, OPENING_LETTERS, language, directions, chance).filled()
        if board and board.tiles not in puzzles:
            answers = _answers(board, set(words), directions)
            puzzles[board.tiles] = Puzzle(board, answers, supply.use(answers))
        yield len(puzzles) / order.how_many
    warnings = supply.warnings(wordspot=True)
    warnings += warning_about(_("Added, since none of your words fits: {words}"), supply.added())
    bare = [entry.spelling for entry in supply.used() if order.clues and not entry.meaning]
    warnings += warning_about(_("Shown as words, because they have no meaning to be their clue: {words}"), bare)
    return Puzzles(list(puzzles.values()), warnings)


def _board_with_all(words: Sequence[str], language: Language, directions: _Directions, chance: Chance) -> Work[Board]:
    """A board that grows until it holds every word, and spells nothing flagged between them."""
    side = max(OPENING_LETTERS, *(len(word) + len(word) % TILE_SIDE for word in words))
    while sum(map(len, words)) > _FULLEST * side**2:
        side += TILE_SIDE
    while True:
        for _attempt in range(_ATTEMPTS_AT_A_SIZE):
            planting = _planted(words, side, language, directions, chance)
            for _round in range(_REPLANTINGS):
                if len(planting.words) < len(words):
                    break
                uprooted = planting.uproot_clashes()
                if not uprooted and (board := planting.filled()):
                    return board
                for word in uprooted:
                    planting.plant(word, directions)
                yield 0
        side += TILE_SIDE


def _planted(words: Iterable[str], side: int, language: Language, directions: _Directions, chance: Chance) -> Planting:
    planting = Planting(open_lexicon(language), chance, side)
    for word in sorted(words, key=len, reverse=True):
        planting.plant(word, directions)
    return planting


def _answers(board: Board, words: Collection[str], directions: _Directions) -> dict[str, list[Line]]:
    answers: dict[str, list[Line]] = {}
    for line in board.lines_spelling(words):
        first, second = line.spots[:2]
        if (second.x - first.x, second.y - first.y) not in directions:
            continue
        # A palindrome is found from both ends, but is there once.
        if line.letters != line.letters[::-1] or first < second:
            answers.setdefault(line.letters, []).append(line)
    return {word: answers[word] for word in sorted(answers, key=alphabetical)}
