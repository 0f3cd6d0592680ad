"""Writes a language's two guided games into resources/CODE/lessons. The Spanish and French ones were made with:

    .venv/bin/python packaging/make_lessons.py es --learner RANA TIGRE LUNA --computer SOL GATO NUBE \\
        --wordspot SOL MAR PLATO TREN
    .venv/bin/python packaging/make_lessons.py fr --learner LOUP TIGRE LUNE --computer SAC CHAT ROSE \\
        --wordspot MER SAC TABLE LUNE

The lessons' texts fit any words of these lengths. Choose ones that a child knows, and can type on any keyboard.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from letterfield.core.chance import Chance
from letterfield.lexicon import LANGUAGES, Language, open_lexicon
from letterfield.storage.document import Document
from letterfield.storage.game_file import FORMAT, SUFFIX, from_document
from letterfield.wordspot.board import CORNERS, TILE_SIDE, Board
from letterfield.wordspot.planting import OPENING_LETTERS
from letterfield.wordspot.screening import unsuitable_after_placing, unsuitable_on

RESOURCES = Path(__file__).parents[1] / "resources"
PLAYERS = [{"name": "Player 1"}, {"name": "Computer", "computer": "easy"}]
LEARNER_PLACES = ("B2 C2 D2 E2", "B5 C5 D5 D6 D7", "I2 I3 I4 I5")
COMPUTER_PLACES = ("C4 D4 E4", "F1 G1 H1 I1", "E7 F7 G7 G8")
# Each word's first letter, its direction and its length. The last runs from the third word onto a placed tile.
WORDSPOT_PLACES = (((0, 0), (1, 0), 3), ((0, 4), (1, 0), 3), ((6, 1), (0, 1), 5), ((6, 4), (1, 0), 4))
PLACED_AT = (8, 4)
TRIES = 2000


def letraplay_lesson(language: Language, learner: Sequence[str], computer: Sequence[str]) -> Document:
    if computer[0][1] not in language.vowels or computer[0][2] in language.vowels:
        raise ValueError("the computer's first word should end in a vowel and a consonant")
    moves = ["letter C5", "letter J10"]
    for word, place in zip(computer, COMPUTER_PLACES, strict=True):
        first, *others = place.split()
        for letter, square in zip(word[1:], others, strict=True):
            moves += _ladder(letter, square, language)
        moves.append(f"say {first} {word}")
    sheets = [
        {"words": [f"{word} {place}" for word, place in zip(words, places, strict=True)], "traps": [trap]}
        for words, places, trap in (
            (learner, LEARNER_PLACES, f"{learner[0][0]} G9"),
            (computer, COMPUTER_PLACES, f"{computer[0][1]} B9"),
        )
    ]
    return _game("letraplay", language, {"words": 3, "revealed": [True, True]}) | {"sheets": sheets, "moves": moves}


def _ladder(letter: str, square: str, language: Language) -> Iterator[str]:
    yield f"letter {square}"
    yield f"{'vowel' if letter in language.vowels else 'consonant'} {square}"
    yield from (f"group {square} {number}" for number, group in enumerate(language.groups, 1) if letter in group)
    yield f"is {square} {letter}"


def wordspot_lesson(language: Language, words: Sequence[str]) -> Document:
    letters: dict[tuple[int, int], str] = {}
    marks = []
    for word, ((x, y), (right, down), length) in zip(words, WORDSPOT_PLACES, strict=True):
        spots = [(x + right * step, y + down * step) for step in range(length)]
        if len(word) != length or any(letters.setdefault(at, new) != new for at, new in zip(spots, word, strict=True)):
            raise ValueError(f"{word} does not fit its place")
        marks.append(f"mark {word} {x},{y} {spots[-1][0]},{spots[-1][1]}")
    tiles = _tiles_around(letters, words, language)
    moves = [*marks[:3], "pass", f"place {tiles[-2]} {PLACED_AT[0]},{PLACED_AT[1]}", marks[3]]
    return _game("wordspot", language, {"tokens": [11, 10]}) | {"tiles": tiles, "moves": moves}


def _tiles_around(letters: dict[tuple[int, int], str], words: Sequence[str], language: Language) -> list[str]:
    """The board and a pile of two, filled with consonants that make no other word, since the computer has to pass."""
    lexicon, chance, across = open_lexicon(language), Chance(0), range(0, OPENING_LETTERS, TILE_SIDE)
    filler = [letter for letter in "".join((*words, *lexicon.hideable())) if letter not in language.vowels]
    slots = [*((x, y) for y in across for x in across), PLACED_AT, (-TILE_SIDE, 0)]
    fit = lexicon.explained_words()
    for _try in range(TRIES):
        tiles = ["".join(letters.get((x + i, y + j)) or chance.choice(filler) for i, j in CORNERS) for x, y in slots]
        board = Board.opening(tiles)
        spelt = (line.letters for line in board.lines_spelling(fit))
        others = [text for text in spelt if not any(text in word or text in word[::-1] for word in words)]
        if not any((*others, *unsuitable_on(board, lexicon), *unsuitable_after_placing(board, tiles[-2:], lexicon))):
            return tiles
    raise ValueError("no board can be filled round these words")


def _game(name: str, language: Language, rules: Document) -> Document:
    return {"format": FORMAT, "game": name, "language": language.code, "rules": rules, "players": PLAYERS}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Writes a language's two guided games.")
    parser.add_argument("language", choices=list(LANGUAGES))
    parser.add_argument("--learner", nargs=3, required=True, help="words of 4, 5 and 4 letters")
    parser.add_argument("--computer", nargs=3, required=True, help="words of 3, 4 and 4 letters")
    about = "words of 3, 3, 5 and 4 letters; the last begins with the fourth letter of the third"
    parser.add_argument("--wordspot", nargs=4, required=True, help=about)
    arguments = parser.parse_args()
    chosen = LANGUAGES[arguments.language]
    mine, theirs, marked = (
        [*map(chosen.fold, some)] for some in (arguments.learner, arguments.computer, arguments.wordspot)
    )
    for document in (letraplay_lesson(chosen, mine, theirs), wordspot_lesson(chosen, marked)):
        from_document(document, afresh=True)
        path = RESOURCES / chosen.code / "lessons" / (document["game"] + SUFFIX)
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(document, ensure_ascii=False, indent=1) + "\n", encoding="utf-8", newline="\n")
