"""Measures a set on real boards and in real games."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from letterfield.core.chance import Chance
from letterfield.lexicon.frequency import is_familiar
from letterfield.wordspot.board import Board, Line
from tile_design.layouts import arrangement
from tile_design.words import Words

_COMMONEST = 40
_LONG = 5
_SEED = 1


def report(tiles: Sequence[str], words: Words, boards: int) -> Iterator[str]:
    letters = Counter("".join(tiles))
    yield "letters: " + " ".join(f"{letter}{letters[letter]}" for letter in sorted(words.language.alphabet))
    for name, group in (("banned", words.banned), ("flagged", words.flagged), ("sensitive", words.sensitive)):
        possible = sorted(word for word in group if arrangement(word, tiles))
        yield f"{name} words that some arrangement spells: {len(possible)} of {len(group)} {' '.join(possible)}"
    yield from _opening_boards(tiles, words, boards)
    yield from _full_boards(tiles, words, boards)


def _opening_boards(tiles: Sequence[str], words: Words, boards: int) -> Iterator[str]:
    chance = Chance(_SEED)
    found = [list(Board.opening(chance.shuffled(tiles)).lines_spelling(words.playable)) for _ in range(boards)]
    lines = [line for board in found for line in board]
    distinct = sorted(len({line.letters for line in board}) for board in found)
    lengths = Counter(min(len(line.letters), _LONG) for line in lines)
    with_long = sum(any(len(line.letters) >= _LONG for line in board) for board in found)
    yield f"{boards} opening boards:"
    yield f"  words: {len(lines) / boards:.1f} occurrences, {sum(distinct) / boards:.1f} distinct"
    yield f"  distinct words on nine boards in ten: {distinct[boards // 20]}-{distinct[-1 - boards // 20]}"
    yield f"  familiar: {sum(is_familiar(line.letters, words.language) for line in lines) / len(lines):.0%}"
    yield f"  familiar and fit: {sum(words.is_welcome(line.letters) for line in lines) / len(lines):.0%}"
    yield f"  diagonal: {sum(map(_is_diagonal, lines)) / len(lines):.0%}"
    yield "  of three, four, more letters: " + ", ".join(f"{lengths[size] / boards:.1f}" for size in sorted(lengths))
    yield f"  boards with a word of five letters or more: {with_long / boards:.0%}"
    counts = Counter(line.letters for line in lines)
    yield f"  different words in all: {len(counts)}"
    yield "  the commonest: " + " ".join(word for word, _count in counts.most_common(_COMMONEST))


def _full_boards(tiles: Sequence[str], words: Words, boards: int) -> Iterator[str]:
    """Every tile placed, which is more than most games see."""
    yield f"{boards} boards grown at random to all {len(tiles)} tiles:"
    for name, group in (("flagged", words.flagged), ("sensitive", words.sensitive)):
        chance = Chance(_SEED)
        at_start = later = 0
        for _ in range(boards):
            opening, full = _grown(chance.shuffled(tiles), chance)
            at_start += (spoilt := _spells(opening, group))
            later += not spoilt and _spells(full, group)
        yield f"  a {name} word at the start: {at_start / boards:.1%}; only later: {later / boards:.1%}"


def _grown(tiles: Sequence[str], chance: Chance) -> tuple[Board, Board]:
    opening = board = Board.opening(tiles)
    for tile in tiles[len(opening.tiles) :]:
        board = board.placing(tile, chance.choice(sorted(board.open_slots)))
    return opening, board


def _spells(board: Board, words: Container[str]) -> bool:
    return any(board.lines_spelling(words))


def _is_diagonal(line: Line) -> bool:
    first, second = line.spots[:2]
    return first.x != second.x and first.y != second.y
