"""A walk through every screen and panel, in any language, for pictures and for tests. Each part has its own window."""

from dataclasses import replace

from PySide6.QtWidgets import QApplication

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.core.table import Player, Referee, Resign
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.moves import in_group
from letterfield.play.homework import letraplay_homework
from letterfield.play.messages import accepted
from letterfield.storage.game_file import to_code
from letterfield.storage.profile import Profile
from letterfield.storage.record import Record
from letterfield.ui.app.window import Window
from letterfield.ui.help.panel import HelpCard
from letterfield.ui.home.app_language import AppLanguagePicker
from letterfield.ui.players.picker import PlayerPicker
from letterfield.ui.shell.stage import Pace
from letterfield.ui.words.list_picker import ListPicker
from letterfield.wordspot.board import Spot
from letterfield.wordspot.match import Match
from person import Key
from reader import Reader
from sample_games import PLAYERS, best_line, letraplay_game, lively_wordspot_game, sheets, wordspot_game

AGAINST_COMPUTER = (PLAYERS[0], Player("Computer", "medium"))
PRINTED = ("Letraplay sheets", "WordSpot set", "Rules", "Class pack", "Word puzzles")


def tour(part, catalogue, words, size=(1280, 660), **settings):
    """Yields the name of each screen while it is on show, and the person at it."""
    known = {f"{game}_lesson_offered": part != "set-up" for game in ("letraplay", "wordspot")}
    Profile(print).settings.change(language=words.code, **known, **settings)
    window = Window(Chance(1), Pace.instant())
    window.resize(*size)
    window.show()
    person = Reader(window, catalogue)
    try:
        person.wait_for(lambda: window.started)
        for name in PARTS[part](person, words):
            yield name, person
    finally:
        person.quit()


def click_the(person, kind):
    person.click(person.at(person.visible(kind)[0]))


def misspelt(word):
    return word[:2] + word[3] + word[2] + word[4:]


def home(person, words):
    yield "home"
    click_the(person, AppLanguagePicker)
    yield "app-language"
    person.click("Close")
    person.click("Words")
    yield "words-language"
    person.click("Cancel")
    person.menu("About")
    yield "about"
    person.click("Close")
    person.click("Look up")
    yield "look-up-empty"
    word = sheets(words)[1].words[1].text.lower()
    for name, text in (("look-up", word), ("look-up-misspelt", misspelt(word))):
        person.type(text)
        yield name
        person.press(*[Key.Key_Backspace] * len(text))


def help_pages(person, words):
    person.click("How to play")
    (card,) = person.visible(HelpCard)
    for number, page in enumerate(card.pages, 1):
        yield f"help-{number:02}-{page.topic}"
        person.press(Key.Key_PageDown)


def printing(person, words):
    def laid_out():
        person.wait_for(lambda: _("Laying out the pages…") not in person.reads())

    person.click("Print")
    for kind in PRINTED:
        person.click(kind)
        laid_out()
        yield (name := f"print-{kind.lower().replace(' ', '-')}")
        if kind in PRINTED[-2:]:
            person.click("More options")
            yield f"{name}-more"
    person.click("Close")
    person.window.open_game(Record(letraplay_game(words), PLAYERS))
    person.menu("Print")
    person.click("This game")
    laid_out()
    yield "print-this-game"


def word_lists(person, words):
    person.click("Word lists")
    yield "word-lists-empty"
    first, *others = (word.text.lower() for word in sheets(words)[1].words)
    QApplication.clipboard().setText("\n".join(["Ada 3:", misspelt(first), "-".join(others[:2]), *others, "b2"]))
    person.click("Paste")
    yield "word-list-as-read"
    person.click("Keep")
    yield "word-lists"
    person.click("Close")
    key = f"{words.code}/animals"
    person.window.profile.settings.change(word_list=key, wordspot_list=key, opponent="alone")
    for game in ("Letraplay", "WordSpot"):
        person.click(game)
        yield f"list-{game.lower()}-set-up"
        click_the(person, ListPicker)
        yield f"list-{game.lower()}-choice"
        person.click("Cancel")
        person.click("Start")
        person.wait_for(lambda: _("Word bank") in person.every_string())
        yield f"list-{game.lower()}"
        person.click("Word bank")
        yield f"list-{game.lower()}-word-bank"
        person.click("Close")
        person.click("Home")


def set_up(person, words):
    for game in ("Letraplay", "WordSpot"):
        person.click(game)
        yield f"{game.lower()}-lesson-offer"
        person.click("I know")
        yield f"{game.lower()}-set-up"
        for choice in ("Solo", "By message", "Two people"):
            person.click(choice)
            yield f"{game.lower()}-set-up-{choice.lower().replace(' ', '-')}"
        person.click("Strict")
        yield f"{game.lower()}-set-up-strict"
        person.click("More options")
        yield f"{game.lower()}-set-up-more"
        person.click("Back")


def hiding(person, words):
    straight, bent, long, *_others = (word.text.lower() for word in sheets(words)[1].words)
    for label in ("Letraplay", "Two people", "Start"):
        person.click(label)
    yield "curtain"
    person.click("I am")
    yield "hiding-empty"
    person.click(person.square("B2"))
    person.type(straight)
    person.click(person.square("B5"))
    person.type(bent[:3])
    person.press(Key.Key_Down)
    person.type(bent[3:5])
    yield "hiding-typing"
    person.type(bent[5])
    person.drag(person.square("I1"), person.square("I6"))
    person.type(misspelt(long) + long[-1])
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


def letraplay(person, words):
    bent = sheets(words)[1].words[1].text.lower()
    person.window.open_game(Record(letraplay_game(words), PLAYERS))
    person.hover(person.large_part(in_group(3)))
    yield "letraplay"
    person.click(person.square("B5"))
    person.type(bent[:3])
    person.press(Key.Key_Down)
    person.type(bent[3:5])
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
    for square in ("A1", "G5", "F5"):
        person.click(person.square(square))
    person.click("Note a letter")
    person.click(person.square("D8"))
    person.press(Key.Key_Backspace, Key.Key_D)
    yield "pencil"
    person.menu("Give up")
    yield "give-up"
    person.click("Ben gives up")
    yield "letraplay-end"
    strict = replace(letraplay_game(words).rules, referee=Referee.STRICT)
    person.window.open_game(Record(Letraplay.start(strict, sheets(words)), PLAYERS))
    person.click(person.square("B2"))
    yield "letraplay-strict"
    person.menu("Say a word")
    yield "say-early"


def wordspot(person, words):
    game = lively_wordspot_game(words)
    person.window.open_game(Record(game, PLAYERS, match=Match(4, ((0, 6),))))
    line, slot = best_line(game), min(game.board.open_slots, key=lambda slot: (slot.y, abs(slot.x - 2)))
    person.click(person.letter(line.spots[0]))
    person.hover(person.letter(line.spots[-1]))
    yield "wordspot"
    person.press(Key.Key_Escape)
    person.click(person.rack_tile(0))
    person.click(person.rack_tile(0))
    person.hover(person.letter(slot))
    yield "wordspot-carrying"
    person.click(person.letter(slot))
    person.drag(person.letter(slot), person.letter(Spot(slot.x, slot.y + 5)))
    yield "wordspot-refused"
    person.click("Ask to allow it")
    yield "wordspot-house-word"
    person.click("No")
    person.window.open_game(Record(wordspot_game(words, 3, 99), PLAYERS, open_hands=True))
    yield "wordspot-end"


def computer(person, words):
    for name, game in (("letraplay", letraplay_game(words)), ("wordspot", wordspot_game(words, 3, 4))):
        person.window.open_game(Record(game, AGAINST_COMPUTER))
        person.click("Hint")
        person.wait_for(lambda: person.page.hint)
        yield f"{name}-hint"
        person.click("Tell me")
        yield f"{name}-hint-told"
    person.menu("New game")
    person.click("Continue")
    yield "continue"
    person.click("Throw away")
    yield "throw-away"
    person.click("Keep it")
    person.click("Close")
    ended = (("letraplay", letraplay_game(words).play(Resign(1))), ("wordspot", wordspot_game(words, 3, 99)))
    for name, game in ended:
        person.window.open_game(Record(game, AGAINST_COMPUTER))
        person.click("Review")
        person.wait_for(lambda: person.page.remarks is not None)
        yield f"{name}-review"


def progress(person, words):
    person.click("Progress")
    yield "progress-empty"
    person.click("Close")
    person.click("Daily puzzle")
    yield "daily"
    person.menu("Give up")
    person.click("Player 1 gives up")
    person.wait_for(lambda: person.page.par is not None)
    yield "daily-end"
    person.click("Home")
    person.click("Daily WordSpot")
    yield "daily-wordspot"
    for choice in ("Computer", "Two people"):
        person.menu("New game")
        for label in ("WordSpot", choice, "Start"):
            person.click(label)
        person.menu("Give up")
        person.click("Player 1 gives up")
    person.click("Home")
    yield "home-dailies"
    person.click("Daily puzzle")
    yield "daily-played"
    person.click("Close")
    person.click("Calendar")
    yield "calendar"
    person.click("Close")
    person.click("Progress")
    for tab in ("Letraplay", "WordSpot", "Games", "Words"):
        person.click(tab)
        yield f"progress-{tab.lower()}"
    click_the(person, PlayerPicker)
    yield "players"
    person.click("Rename")
    yield "players-rename"


def messages(person, words):
    person.click("By message")
    yield "by-message"
    person.click("Set homework")
    yield "homework"
    person.click("Close")
    person.click("WordSpot")
    person.click("Start")
    yield "message-wordspot"
    person.click("Pass: +1")
    yield "message-to-send"
    person.click("Send")
    yield "message-sent"
    person.click("Home")
    homework = letraplay_homework(person.window.profile.word_list(f"{words.code}/animals"), Chance(1), quick=True)
    arriving = replace(homework, message=replace(homework.message, arriving=True))
    replies = [accepted(arriving, player.name) for player in PLAYERS]
    QApplication.clipboard().setText(to_code(homework))
    person.click("By message")
    person.click("Paste it")
    person.type("Ada")
    yield "invitation"
    person.click("Play")
    yield "homework-begun"
    person.click("Home")
    QApplication.clipboard().setText(" ".join(to_code(replace(one, game=one.game.play(Resign(0)))) for one in replies))
    person.click("By message")
    person.click("Paste it")
    yield "homework-results"


def lessons(person, words):
    for game in ("Letraplay", "WordSpot"):
        person.menu(f"Learn {game}")
        lesson = person.window.session
        for step in range(1, len(lesson.steps) + 1):
            yield f"lesson-{game.lower()}-{step:02}"
            person.click("Do it for me" if lesson.step.done else "Next" if step < len(lesson.steps) else "Play a real")


PARTS = {
    "home": home,
    "help": help_pages,
    "print": printing,
    "lists": word_lists,
    "set-up": set_up,
    "hiding": hiding,
    "letraplay": letraplay,
    "wordspot": wordspot,
    "computer": computer,
    "progress": progress,
    "messages": messages,
    "lessons": lessons,
}
