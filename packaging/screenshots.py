"""Pictures of the real window: the two in the README, or with --all, every screen.

python packaging/screenshots.py
python packaging/screenshots.py --all FOLDER --size 1920x1080
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from PySide6.QtWidgets import QApplication  # noqa: E402

from letterfield.core.chance import Chance  # noqa: E402
from letterfield.core.table import Player, Resign  # noqa: E402
from letterfield.drawing.theme import THEMES  # noqa: E402
from letterfield.letraplay.game import Game as Letraplay  # noqa: E402
from letterfield.letraplay.hidden import HiddenSheet, Piece  # noqa: E402
from letterfield.letraplay.moves import in_group, parse_move  # noqa: E402
from letterfield.letraplay.rules import Rules  # noqa: E402
from letterfield.lexicon import DEFAULT_LANGUAGE, open_lexicon  # noqa: E402
from letterfield.play.homework import letraplay_homework  # noqa: E402
from letterfield.play.messages import accepted  # noqa: E402
from letterfield.storage.game_file import to_code  # noqa: E402
from letterfield.storage.record import Record  # noqa: E402
from letterfield.ui.app.window import Window  # noqa: E402
from letterfield.ui.shell.stage import Pace  # noqa: E402
from letterfield.wordspot import game as wordspot  # noqa: E402
from letterfield.wordspot.board import Line, Spot  # noqa: E402
from letterfield.wordspot.match import Match  # noqa: E402
from letterfield.wordspot.moves import Mark, Pass, Place  # noqa: E402
from letterfield.wordspot.tiles import deal  # noqa: E402
from person import Key, Person  # noqa: E402

README_PICTURES = ("letraplay", "wordspot")
PLAYERS = (Player("Ada"), Player("Ben"))
SHEETS = (
    "TIGER B2 B3 B4 B5 B6, LAMP E8 F8 G8 H8, OCEAN G3 H3 I3 I4 I5, PIANO A10 B10 C10 D10 E10, FOX D1 D2 D3, S J10, E "
    "E5",
    "CAMEL B2 C2 D2 E2 F2, WIZARD B5 C5 D5 D6 D7 D8, RIVER I2 I3 I4 I5 I6, MOON G8 H8 I8 J8, KEY A8 A9 A10, T F5, O "
    "F10",
)
MOVES = (
    "B2 C2 D2 E2 F2, say B2 CAMEL, letter G2, B2 B3 B4 B5 B6, say B2 TIGER, letter E1, letter A2, letter F1, "
    "B5 C5 D5, letter E5, E8 F8 G8 H8, say E8 LAMP, letter C7, letter H1, letter C8, I3, letter I4, vowel I4, "
    "letter D4, letter F3, G3 H3, letter H4, letter F5, letter B7, letter C9, letter F7, letter G9, letter C4, "
    "letter I9, letter D6, vowel D6, is D6 E, letter G10, letter E9, letter J7, letter I2, consonant I2, group I2 3, "
    "letter H10, letter I10, letter D7, consonant D7, group D7 1, letter A5"
)


def letraplay_game() -> Letraplay:
    """A bare square in MOVES is worked out without a miss."""
    pieces = [[Piece.parse(text, DEFAULT_LANGUAGE) for text in sheet.split(", ")] for sheet in SHEETS]
    game = Letraplay.start(Rules(), tuple(HiddenSheet(tuple(some[:5]), tuple(some[5:])) for some in pieces))
    for text in MOVES.split(", "):
        if text[0].islower():
            game = game.play(parse_move(text, DEFAULT_LANGUAGE))
            continue
        for name in text.split():
            ask = parse_move(f"letter {name}", DEFAULT_LANGUAGE)
            truth = game.sheets[1 - game.asker].letters[ask.square]
            while questions := game.searches[game.asker][ask.square].questions(DEFAULT_LANGUAGE):
                game = game.play(
                    replace(ask, question=next(q for q in questions if truth in q.letters(DEFAULT_LANGUAGE)))
                )
    return game


def best_line(game: wordspot.Game, longest: int = 99) -> Line | None:
    lines = game.board.lines_spelling(frozenset(open_lexicon().hideable()))
    affordable = (line for line in lines if 0 < line.cost <= game.tokens[game.mover] and len(line.spots) <= longest)
    return max(affordable, key=lambda line: (line.cost, line.earns_tile), default=None)


def wordspot_game(seed: int, turns: int, longest: int = 99) -> wordspot.Game:
    game = wordspot.Game.start(wordspot.Rules(), deal(open_lexicon(), Chance(seed)))
    while turns and not game.outcome:
        turns -= 1
        if (hand := game.hands[game.mover]) and (len(hand) > 1 or not game.mover):
            placed = [game.play(Place(hand[0], slot)) for slot in sorted(game.board.open_slots) if 0 <= slot.y < 8]
            game = max(placed, key=lambda option: line.cost if (line := best_line(option, longest)) else 0)
        line = best_line(game, longest)
        game = game.play(Mark.along(line) if line else Pass())
    return game


def lively_wordspot_game() -> wordspot.Game:
    """The first deal in which, five turns in, the mover holds a tile and can earn another with a long word."""
    games = (wordspot_game(seed, 5, longest=4) for seed in range(5000))
    lively = (game for game in games if len(game.board.tiles) == 17 and game.hands[game.mover])
    return next(game for game in lively if (line := best_line(game)) and line.cost > 4)


def letraplay_screens(person: Person) -> Iterator[str]:
    person.click("Letraplay")
    yield "lesson-offer"
    person.click("I know")
    yield "letraplay-set-up"
    person.click("Two people")
    person.click("More options")
    yield "letraplay-set-up-more"
    person.click("Start")
    yield "curtain"
    person.click("I am")
    yield "hiding-empty"
    person.click(person.square("B2"))
    person.type("camel")
    person.click(person.square("B5"))
    person.type("wiz")
    person.press(Key.Key_Down)
    person.type("ar")
    yield "hiding-typing"
    person.type("d")
    person.click(person.square("I1"))
    person.press(Key.Key_Down, Key.Key_Up)
    person.drag(person.square("I1"), person.square("I6"))
    person.type("freind")
    person.press(Key.Key_Escape)
    yield "hiding-misspelt"
    person.click("Keep as a house word")
    person.click("Fill the rest")
    yield "hiding-ready"
    for label in ("Done", "I am", "Fill the rest", "Done"):
        person.click(label)
    yield "dice"
    person.click("Start asking")
    yield "asking-first"
    person.window.open_game(Record(letraplay_game(), PLAYERS))
    person.hover(person.large_part(in_group(3)))
    yield "letraplay"
    person.click(person.square("B5"))
    person.type("wiz")
    person.press(Key.Key_Down)
    person.type("ar")
    yield "spell-it"
    person.press(Key.Key_Escape)
    person.click("Take back")
    yield "take-back"
    for label in ("No", "Look at my own words", "I am"):
        person.click(label)
    yield "own-sheet"
    person.click("Hide them")
    person.click(person.square("F5"))
    person.click("Pencil")
    person.type("2ab")
    person.click(person.square("A1"))
    person.click(person.square("G5"))
    person.click(person.square("F5"))
    person.click("Note a letter")
    person.click(person.square("D8"))
    person.press(Key.Key_Backspace, Key.Key_D)
    yield "pencil"
    person.page.offer_resign()
    person.click("Ben gives up")
    yield "letraplay-end"


def wordspot_screens(person: Person) -> Iterator[str]:
    person.click("WordSpot")
    person.click("I know")
    yield "wordspot-set-up"
    game = lively_wordspot_game()
    person.window.open_game(Record(game, PLAYERS, match=Match(4, ((0, 6),))))
    line = best_line(game)
    person.click(person.letter(line.spots[0]))
    person.hover(person.letter(line.spots[-1]))
    yield "wordspot"
    person.press(Key.Key_Escape)
    person.click(person.rack_tile(0))
    person.click(person.rack_tile(0))
    person.hover(person.letter(Spot(2, -1)))
    yield "wordspot-carrying"
    person.click(person.letter(Spot(2, -1)))
    person.drag(person.letter(Spot(2, -2)), person.letter(Spot(2, 2)))
    yield "wordspot-refused"
    person.window.open_game(Record(wordspot_game(3, 99), PLAYERS, open_hands=True))
    yield "wordspot-end"


def computer_screens(person: Person) -> Iterator[str]:
    players = (PLAYERS[0], Player("Computer", "medium"))
    for name, game in (("letraplay", letraplay_game()), ("wordspot", wordspot_game(3, 4))):
        person.window.open_game(Record(game, players))
        person.click("Hint")
        person.wait_for(lambda: person.page.hint)
        yield f"{name}-hint"
        person.click("Tell me")
        yield f"{name}-hint-told"
    person.menu("New game")
    person.click("Continue")
    yield "continue"
    person.click("Close")
    for name, game in (("letraplay", letraplay_game().play(Resign(1))), ("wordspot", wordspot_game(3, 99))):
        person.window.open_game(Record(game, players))
        person.click("Review")
        person.wait_for(lambda: person.page.remarks is not None)
        yield f"{name}-review"
    person.menu("New game")
    person.click("Daily puzzle")
    yield "daily"
    person.menu("Give up")
    person.click("Player 1 gives up")
    person.wait_for(lambda: person.page.par is not None)
    yield "daily-end"
    person.click("Home")
    person.click("Daily WordSpot")
    yield "daily-wordspot"
    person.click("Home")
    yield "home-dailies"
    person.click("Calendar")
    yield "calendar"
    person.click("Close")
    person.click("Progress")
    yield "progress"
    for button, name in (("Games", "progress-games"), ("Words", "progress-words"), ("Player 1", "players")):
        person.click(button)
        yield name
    person.press(Key.Key_Escape, Key.Key_Escape)


def list_screens(person: Person) -> Iterator[str]:
    person.window.profile.settings.change(word_list="fr/animals", wordspot_list="en/animals", opponent="alone")
    for game in ("Letraplay", "WordSpot"):
        person.click(game)
        yield f"list-{game.lower()}-set-up"
        person.click("Start")
        person.wait_for(lambda: "Word bank" in person.every_string())
        yield f"list-{game.lower()}"
        person.click("Word bank")
        yield f"list-{game.lower()}-word-bank"
        person.click("Close")
        person.click("Home")
    person.window.profile.settings.change(word_list="", wordspot_list="")


def message_screens(person: Person) -> Iterator[str]:
    person.click("By message")
    yield "by-message"
    person.click("Set homework")
    yield "homework"
    person.click("Close")
    person.click("WordSpot")
    yield "message-set-up"
    person.click("Start")
    yield "message-wordspot"
    person.click("Home")
    homework = letraplay_homework(person.window.profile.word_list("fr/animals"), Chance(1), quick=True)
    replies = [
        accepted(replace(homework, message=replace(homework.message, arriving=True)), name) for name in ("Zoé", "Ben")
    ]
    QApplication.clipboard().setText(to_code(homework))
    person.click("By message")
    person.click("Paste it")
    person.type("Zoe")
    yield "invitation"
    person.click("Play")
    yield "homework-begun"
    person.click("Home")
    QApplication.clipboard().setText(" ".join(to_code(replace(one, game=one.game.play(Resign(0)))) for one in replies))
    person.click("By message")
    person.click("Paste it")
    yield "homework-results"
    while person.window.stage.panels:
        person.click("Close")


def lesson_screens(person: Person) -> Iterator[str]:
    for game in ("Letraplay", "WordSpot"):
        person.menu(f"Learn {game}")
        lesson = person.window.session
        for step in range(1, len(lesson.steps) + 1):
            yield f"lesson-{game.lower()}-{step:02}"
            person.click("Do it for me" if lesson.step.done else "Next" if step < len(lesson.steps) else "Play a real")


def every_screen(person: Person) -> Iterator[str]:
    yield "home"
    person.click("How to play")
    yield "how-to-play"
    person.click("Close")
    person.click("Print")
    person.click("Class pack")
    person.wait_for(lambda: "Laying out" not in person.reads())
    yield "print"
    person.click("Close")
    person.menu("About")
    yield "about"
    person.click("Close")
    person.click("Look up")
    person.type("eaten")
    yield "look-up"
    person.click("Close")
    person.click("Word lists")
    QApplication.clipboard().setText("Week 3 spellings:\nbeleive\nice-cream\npolar bear\nisland\nrhythm")
    person.click("Paste")
    yield "word-list-as-read"
    person.click("Keep")
    yield "word-lists"
    person.click("Close")
    yield from letraplay_screens(person)
    person.click("Home")
    yield from wordspot_screens(person)
    yield from computer_screens(person)
    yield from list_screens(person)
    yield from message_screens(person)
    yield from lesson_screens(person)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="write every screen into this folder")
    parser.add_argument("--size", default="1280x660", help="the window's size (default %(default)s)")
    parser.add_argument("--theme", choices=list(THEMES), default="light")
    parser.add_argument("--zoom", default="1", help="the screen's scale: 2 for 200%%")
    parser.add_argument("--larger-text", action="store_true")
    args = parser.parse_args()
    folder = args.all or ROOT / "docs" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["LETTERFIELD_HOME"] = home
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["QT_SCALE_FACTOR"] = args.zoom
        QApplication([]).setStyle("Fusion")
        window = Window(Chance(1), Pace.instant())
        window.profile.settings.change(theme=args.theme, larger_text=args.larger_text, plain_squares=args.larger_text)
        window.restyle()
        window.resize(*map(int, args.size.split("x")))
        window.show()
        person = Person(window)
        person.wait_for(lambda: window.started)
        for name in every_screen(person):
            if args.all or name in README_PICTURES:
                person.picture().save(str(folder / f"{name}.png"))
        person.quit()


if __name__ == "__main__":
    main()
