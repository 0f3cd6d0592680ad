"""The best words that a game left on its board."""

from collections.abc import Container

from letterfield.lexicon import Lexicon
from letterfield.wordspot.board import Line
from letterfield.wordspot.moves import Mark
from letterfield.wordspot.view import View

_MOST = 4


def missed_words(view: View, lexicon: Lexicon, banned: Container[str] = ()) -> list[Line]:
    """The longest and least covered words that nobody marked, best first. None runs along another."""
    words = {event.move.word for event in view.log if isinstance(event.move, Mark)}
    lines = [line for line in view.board.lines_spelling(lexicon.explained_words()) if line.cost]
    best: list[Line] = []
    for line in sorted(lines, key=lambda line: (-line.cost - len(line.spots), line.letters)):
        alongside = any(len(set(line.spots).intersection(other.spots)) > 1 for other in best)
        if len(best) < _MOST and not alongside and line.letters not in words and line.letters not in banned:
            best.append(line)
            words.add(line.letters)
    return best
