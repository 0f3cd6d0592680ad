"""From the home screen to a win, by mouse alone and by keyboard alone."""

import json

import pytest

from games import LEXICON
from letterfield.cli import main
from letterfield.core.table import Ending
from letterfield.letraplay.moves import ANY_LETTER, Ask, Say
from letterfield.letraplay.squares import SQUARES
from letterfield.storage.game_file import save
from letterfield.wordspot.moves import Mark, Pass, Place
from person import CTRL, Key

WORDS = frozenset(LEXICON.wordspot_words())


def next_letraplay_move(game):
    """Goes straight for the words, but climbs each ladder from its first rung, and so misses often."""
    search, target = game.searches[game.turn], game.sheets[1 - game.turn]
    if not search.misses:
        return Ask(next(at for at in SQUARES if at not in target.letters and search[at].untouched), ANY_LETTER)
    word = next(word for word in target.words if word not in search.found)
    for square in word.squares:
        if questions := search[square].questions(game.rules.language):
            return Ask(square, questions[0])
    return Say(word.squares[0], word.text)


def next_wordspot_turn(game):
    place = Place(hand[-1], min(game.board.open_slots)) if (hand := game.hands[game.turn]) else None
    board = game.play(place).board if place else game.board
    lines = [line for line in board.lines_spelling(WORDS) if 0 < line.cost <= game.tokens[game.turn]]
    passing = not lines or not game.moves
    return place, Pass() if passing else Mark.along(max(lines, key=lambda line: line.cost))


def assert_checks_as_won(person, tmp_path, capsys):
    save(person.window.session.record, tmp_path / "game.letterfield")
    assert main(["check", "--json", str(tmp_path / "game.letterfield")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["over"], report["winner"]) == (True, person.game.outcome.winner)
    assert f"Player {report['winner'] + 1} wins!" in person.reads()


@pytest.mark.parametrize("length", ["Classic", "Quick"])
def test_letraplay_by_mouse(launch, length, tmp_path, capsys):
    person = launch()
    for label in ("Letraplay", length, "Start", "I am Player 1"):
        person.click(label)
    person.click(person.square("C3"))
    for letter in "MOON":
        person.click(letter)
    for label in ("Fill the rest", "Done", "I am Player 2", "Fill the rest", "Done", "Start asking"):
        person.click(label)
    assert "MOON C3 D3 E3 F3" in map(str, person.game.sheets[0].words)

    while not person.game.outcome:
        move = next_letraplay_move(person.game)
        if isinstance(move, Say):
            person.click(person.square(move.square))
            person.click(f"Say {move.word}")
        else:
            person.ask_by_mouse(move)
        assert person.game.moves[-1] == move

    assert person.game.outcome.ending is Ending.ALL_FOUND
    assert_checks_as_won(person, tmp_path, capsys)
    assert all(word.text in person.every_string() for sheet in person.game.sheets for word in sheet.words)
    person.click("Play again")
    assert "Player 2, look away" in person.reads()


def test_letraplay_by_keyboard(launch, tmp_path, capsys):
    person = launch()
    person.choose("Letraplay")
    person.choose("Level 2")
    person.choose("Start")
    person.press(Key.Key_Return)
    for piece in ("tiger", "lamp", "fox", "moon", "bread", "q", "z"):
        person.type(piece)
        person.press(Key.Key_Return)
    person.press(Key.Key_Return)
    assert [word.text for word in person.game.sheets[0].pieces] == ["TIGER", "LAMP", "FOX", "MOON", "BREAD", "Q", "Z"]
    person.press(Key.Key_Return)
    person.choose("Fill the rest")
    person.choose("Done")
    person.press(Key.Key_Return)

    while not person.game.outcome:
        move = next_letraplay_move(person.game)
        if isinstance(move, Say):
            person.steer(person.page.grid.selected, move.square)
            person.press(Key.Key_Return)
        else:
            person.ask_by_keys(move)
        assert person.game.moves[-1] == move

    assert_checks_as_won(person, tmp_path, capsys)
    person.choose("Home")
    assert "Letterfield" in person.reads()


def test_wordspot_by_mouse(launch, tmp_path, capsys):
    person = launch()
    person.click("WordSpot")
    person.click("Start")
    while not person.game.outcome:
        place, move = next_wordspot_turn(person.game)
        dragging = person.game.turn == 0
        if place:
            person.click(person.rack_tile(-1))
            if dragging:
                person.drag(person.rack_tile(-1), person.letter(place.slot))
            else:
                person.click(person.rack_tile(-1))
                person.click(person.letter(place.slot))
        if move == Pass():
            person.click("Pass")
        elif dragging:
            person.drag(person.letter(move.first), person.letter(move.last))
        else:
            person.click(person.letter(move.first))
            person.click(person.letter(move.last))
        assert person.game.moves[-2 if place else -1 :] == [*filter(None, [place]), move]

    assert person.game.outcome.ending is Ending.LAST_TOKEN
    assert len(person.game.board.tiles) > 16
    assert_checks_as_won(person, tmp_path, capsys)


def test_wordspot_by_keyboard(launch, tmp_path, capsys):
    person = launch(seed=2)
    person.choose("WordSpot")
    person.choose("Start")
    while not person.game.outcome:
        place, move = next_wordspot_turn(person.game)
        board = person.page.board
        if place:
            person.press(*[Key.Key_F4] * len(person.game.hands[person.game.turn]))
            person.steer(board.key_cursor.slot, place.slot, step=2)
            person.press(Key.Key_Space)
        if move == Pass():
            person.press(Key.Key_Return, modifiers=CTRL)
        else:
            for spot in (move.first, move.last):
                person.steer(board.key_cursor, spot)
                person.press(Key.Key_Space)
        assert person.game.moves[-2 if place else -1 :] == [*filter(None, [place]), move]

    assert len(person.game.board.tiles) > 16
    assert_checks_as_won(person, tmp_path, capsys)
    first = person.game.first
    person.press(Key.Key_Return)
    assert (person.moves, person.game.first) == ([], 1 - first)
