import gc
import subprocess
import sys
from pathlib import Path

import shiboken6
from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from letterfield.core.chance import Chance
from letterfield.core.table import Player, Resign
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.moves import parse_move
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import DEFAULT_LANGUAGE, open_lexicon
from letterfield.storage.record import Record
from letterfield.ui.kit.accessibility.interfaces import BoardInterface, ElementInterface
from letterfield.ui.letraplay.hidden_sheet_view import HiddenSheetView
from letterfield.ui.letraplay.large_square import LargeSquare
from letterfield.ui.letraplay.search_grid import SearchGrid
from letterfield.ui.letraplay.small_sheet import SmallSheet
from letterfield.ui.shell.stage import Pace
from letterfield.ui.wordspot.board_view import BoardView
from letterfield.wordspot import game as wordspot
from letterfield.wordspot.board import Spot
from letterfield.wordspot.moves import Pass
from letterfield.wordspot.tiles import deal
from person import Key

PLAYERS = (Player("Ann"), Player("Bo"))
SHEETS = (
    "TIGER B2 B3 B4 B5 B6, LAMP E8 F8 G8 H8, FOX D1 D2 D3, S J10",
    "KEY A1 A2 B2, RIVER I2 I3 I4 I5 I6, MOON G8 H8 I8 J8, T F5",
)
KEY_FOUND = (
    "letter A1, consonant A1, group A1 2, is A1 K, letter A2, vowel A2, is A2 E, "
    "letter B2, consonant B2, group B2 4, is B2 Y, say A1 KEY"
)


def letraplay(moves=""):
    pieces = [[Piece.parse(text, DEFAULT_LANGUAGE) for text in sheet.split(", ")] for sheet in SHEETS]
    game = Letraplay.start(Rules(words=3), tuple(HiddenSheet(tuple(some[:3]), tuple(some[3:])) for some in pieces))
    for text in filter(None, moves.split(", ")):
        game = game.play(parse_move(text, DEFAULT_LANGUAGE))
    return game


def with_a_tile_each():
    return wordspot.Game.start(wordspot.Rules(), deal(open_lexicon(), Chance(1))).play(Pass()).play(Pass())


def children(widget):
    board = QAccessible.queryAccessibleInterface(widget)
    return [board.child(index) for index in range(board.childCount())]


def name(child):
    return child.text(QAccessible.Text.Name)


def names(widget):
    return [name(child) for child in children(widget)]


def named(widget, start):
    return next(child for child in children(widget) if name(child).startswith(start))


def press(child):
    child.actionInterface().doAction(QAccessibleActionInterface.pressAction())


def test_every_square_of_the_search_sheet_tells_its_state(launch):
    person = launch(letraplay(f"{KEY_FOUND}, letter I2, consonant I2, group I2 3, letter C1, letter A1"))
    grid = person.page.grid
    person.ask_by_mouse(parse_move("letter G8", DEFAULT_LANGUAGE))
    person.press(Key.Key_F2)
    person.type("ba")
    assert len(names(grid)) == 100
    assert {
        "A2. Letter E. Part of KEY, which is found.",
        "C1. Empty.",
        "D1. Not asked yet.",
        "I2. Holds a letter. It is in group 3, one of N, P, Q, R, S.",
        "G8. Holds a letter. It could be any letter. The pencil crosses out A, B.",
    } <= set(names(grid))
    assert [name(child)[:2] for child in children(grid) if child.state().focused and child.state().selected] == ["G8"]
    board, cell = QAccessible.queryAccessibleInterface(grid), named(grid, "D7")
    point = person.window.mapToGlobal(person.square("D7"))
    assert cell.rect().contains(point)
    assert board.childAt(point.x(), point.y()) is cell
    assert (board.indexOfChild(cell), cell.parent(), cell.role()) == (63, board, QAccessible.Role.Cell)


def test_a_square_is_worked_out_by_presses_alone(launch):
    person = launch(letraplay())
    large = person.page.card.large
    press(named(person.page.grid, "A2"))
    assert names(large) == ["Is A2 a vowel?", "Is A2 a consonant?"]
    stale = named(large, "Is A2 a consonant")
    press(named(large, "Is A2 a vowel"))
    press(stale)
    assert not stale.isValid()
    press(named(large, "Is A2 the letter E"))
    assert person.moves == ["letter A2", "vowel A2", "is A2 E"]
    assert names(large) == []


def test_a_press_does_nothing_under_a_panel_or_during_a_hand_over(launch):
    person = launch(letraplay(), pace=Pace(miss=600_000))
    person.wait()
    person.press(Key.Key_F1)
    press(named(person.page.grid, "J1."))
    assert person.moves == []
    person.click("Close")
    press(named(person.page.grid, "J1."))
    press(named(person.page.grid, "J2."))
    assert person.moves == ["letter J1"]


def test_the_hiding_sheet_tells_its_pieces_and_falls_silent_when_left(launch):
    person = launch()
    for label in ("Letraplay", "Start", "I am"):
        person.click(label)
    grid = person.page.grid
    press(named(grid, "B2"))
    person.type("qxzw")
    assert "The next letter goes in F2." in name(named(grid, "E2"))
    person.press(Key.Key_Escape)
    assert {
        "C2. X, letter 2 of QXZW. The referee refuses it.",
        "A1. Blocked: it is next to a letter.",
        "J10. Free.",
    } <= set(names(grid))
    held = named(grid, "C2")
    person.window.go_home()
    assert (name(held), names(grid)) == ("", [])


def test_no_hidden_letter_is_named_until_it_is_on_screen(launch):
    person = launch(letraplay())
    for sheet in (person.page.grid, *person.visible(SmallSheet)):
        assert {said.partition(" ")[2] for said in names(sheet)} == {"Not asked yet."}
    person.window.open_game(Record(letraplay(), (PLAYERS[0], Player("Computer", "easy"))))
    (small,) = person.visible(SmallSheet)
    assert "B2. Not asked yet. You hid T here." in names(small)
    assert "A1. Not asked yet." in names(small)
    person.window.open_game(Record(letraplay(KEY_FOUND).play(Resign(1)), PLAYERS))
    said = {said for sheet in person.visible(HiddenSheetView) for said in names(sheet)}
    assert {"B2. Y, letter 3 of KEY. It has been found.", "J10. S, a trap."} <= said


def test_the_rack_is_named_only_when_face_up_and_a_tile_is_placed_by_presses(launch):
    game = with_a_tile_each()
    person = launch(game)
    table, tile = person.page.board, ", ".join(game.hands[game.mover][0])
    assert len(names(table)) == 65
    assert names(table)[9] == f"{game.board.letter(Spot(1, 1))}, column 2, row 2. No token."
    held = children(table)[-1]
    assert name(held) == "Tile 1 in hand, face down."
    press(held)
    assert name(held) == f"Tile 1 in hand: {tile}."
    press(held)
    assert sum(said.startswith("An open place") for said in names(table)) == 16
    press(named(table, "An open place above"))
    assert table.turn.slot == Spot(0, -2)
    person.click("Pass")
    assert name(held) == "Tile 1 in hand, face down."


def test_a_word_is_marked_by_presses_and_its_tokens_are_named(launch):
    game = with_a_tile_each()
    line = next(game.board.lines_spelling(frozenset(open_lexicon().hideable())))
    person = launch(game)
    first, last = (children(person.page.board)[spot.y * 8 + spot.x] for spot in (line.spots[0], line.spots[-1]))
    press(first)
    assert first.state().selected
    press(last)
    assert name(first).endswith(f"Player {game.mover + 1}’s token.")
    assert person.game.tokens[game.mover] == game.tokens[game.mover] - line.cost


def test_the_cursor_is_followed_only_while_a_screen_reader_listens(launch, monkeypatch):
    person, heard = launch(letraplay()), []

    def hear(event):
        if isinstance(child := event.accessibleInterface(), ElementInterface):
            heard.append((event.type(), name(child)))

    monkeypatch.setattr(QAccessible, "updateAccessibility", hear)
    monkeypatch.setattr(QAccessible, "isActive", lambda: False)
    person.press(Key.Key_Up, Key.Key_Down)
    assert heard == []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    person.press(Key.Key_Right, Key.Key_Space)
    assert heard == [
        (QAccessible.Event.Focus, "F5. Not asked yet."),
        (QAccessible.Event.NameChanged, "F5. Holds a letter. It could be any letter."),
    ]
    person.window.open_game(Record(with_a_tile_each(), PLAYERS))
    person.settle()
    assert "column 1, row 1" in heard[-1][1]
    person.press(Key.Key_Down)
    assert "column 1, row 2" in heard[-1][1]


def test_pages_come_and_go_and_leave_nothing_behind(launch):
    person, games, gone = launch(), (letraplay(), with_a_tile_each()), []

    def alive():
        person.window.go_home()
        person.settle()
        gc.collect()
        return sum(isinstance(thing, BoardInterface | ElementInterface) for thing in gc.get_objects())

    before = alive()
    for game in games * 10:
        person.window.open_game(Record(game, PLAYERS))
        person.settle()
        boards = [board for kind in (SearchGrid, LargeSquare, SmallSheet, BoardView) for board in person.visible(kind)]
        gone += [(child, QAccessible.uniqueId(child)) for board in boards for child in children(board)]
    person.window.go_home()
    person.settle()
    assert len(gone) > 2000
    assert not any(shiboken6.isValid(child) or QAccessible.accessibleInterface(number) for child, number in gone)
    gone.clear()
    assert alive() == before


def test_the_program_ends_cleanly_with_a_board_still_open():
    script = """
from PySide6.QtWidgets import QApplication
from letterfield.ui.app.window import Window
from test_access import *
application = QApplication([])
window = Window(Chance(1), Pace.instant())
window.show()
window.open_game(Record(letraplay(), PLAYERS))
held = children(window.stage.page.grid)
print(len(held))
"""
    folders = [str(folder) for folder in Path(__file__).parents[:2]]
    command = [sys.executable, "-X", "dev", "-c", f"import sys; sys.path += {folders!r}\n{script}"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (ended.returncode, ended.stdout.strip(), ended.stderr) == (0, "100", "")
