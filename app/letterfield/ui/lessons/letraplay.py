"""What the guide says and points at in the Letraplay lesson."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtWidgets import QWidget

from letterfield.core.i18n import _
from letterfield.letraplay.game import Game
from letterfield.letraplay.hiding import Hiding, is_complete
from letterfield.letraplay.moves import ANY_LETTER, Ask, Rung, Say
from letterfield.play.lessons import Lesson
from letterfield.ui.kit.boxes import Pane
from letterfield.ui.lessons.guide import Target
from letterfield.ui.letraplay.asking_page import AskingPage
from letterfield.ui.letraplay.end_page import EndPage
from letterfield.ui.letraplay.hiding_page import HidingPage

# One for each of the last moves of the lesson's file.
_STEPS = (
    _(
        "To keep this short, two words are found already. The last starts with {start}, and goes right or down. Click"
        " the square below it, to ask if there is a letter."
    ),
    _("No! That is a miss, so the turn passes. Now the computer asks about your words."),
    _("The computer missed too, so it is your turn again. The word must go to the right: click that square."),
    _("Yes! After a yes you ask again. Now find out which letter it is. In the large square, ask if it is a vowel."),
    _("A vowel, so all the consonants are crossed out. Ask if it is {about}."),
    _("Two letters so far. Go on to the next square."),
    _("Another letter. This time, ask if it is a consonant."),
    _("Consonants come in four groups. Ask if it is in group {about}."),
    _("Now pick a letter of that group. Try {about}."),
    _("Every letter is worked out, so you may say the word. Say {word}!"),
)
_KEYS = {Rung.LETTER: _("arrows, then Space"), Rung.VOWEL: "V", Rung.CONSONANT: "C"}


def area(page: QWidget) -> QRect:
    """Where the guide goes: over the last rows of the large sheet, which the lesson leaves empty."""
    assert isinstance(page, Pane)
    px, grid = page.look.px, getattr(page, "grid", None)
    if grid is None:
        return QRect(px(12), page.height() - px(108), page.width() - px(24), px(104))
    return QRect(grid.mapTo(page, QPoint(px(26), grid.height() - px(170))), grid.mapTo(page, grid.rect().bottomRight()))


def step(page: QWidget, lesson: Lesson) -> tuple[str, Target | None] | None:
    game, whole = lesson.record.game, lesson.whole
    if isinstance(page, HidingPage) and isinstance(game, Hiding):
        return _hiding_step(page, game, lesson)
    if isinstance(page, EndPage):
        return _(
            "You win! The first to find all the words wins. In a real game, beware of traps: single letters that "
            "belong to no word."
        ), None
    if not isinstance(page, AskingPage) or not isinstance(game, Game) or game.outcome:
        return None
    move, last_word = whole.moves[len(game.log)], whole.searches[0].found[-1]
    about = move.question.about if isinstance(move, Ask) else ""
    words = _STEPS[len(game.log) - len(whole.log)].format(start=last_word.text[0], word=last_word.text, about=about)
    if game.turn != 0 or not isinstance(move, Ask | Say):
        return words, None
    if page.look.keyboard_in_use:
        key = _KEYS.get(move.question.rung, about) if isinstance(move, Ask) else _("Enter")
        words = _("{words} (Key: {key}.)").format(words=words, key=key)
    return words, partial(_pointing_at, page, move)


def _hiding_step(page: HidingPage, hiding: Hiding, lesson: Lesson) -> tuple[str, Target]:
    word = lesson.whole.sheets[0].words[-1]
    page.without_shortcuts()
    if is_complete(hiding.sheets[0], hiding.rules) and not hiding.loose:
        words = _("Good. The shaded squares round each word must stay empty, so words never touch. Now press Done.")
        return words, lambda: [(page.done_button, QRectF(page.done_button.rect()))]
    if hiding != lesson.opening() and not page.grid.editor.typing:
        return _("You need three words and one trap. The card on the right says what is still to do."), list
    words = _(
        "First you hide words for the other player to find. Two are here already, and one trap letter. Click this "
        "square, and type {word}."
    )
    return words.format(word=word.text), lambda: [(page.grid, page.grid.grid.box_of(word.squares[0]))]


def _pointing_at(page: AskingPage, move: Ask | Say) -> list[tuple[QWidget, QRectF]]:
    if page.grid.selected != move.square or move == Ask(move.square, ANY_LETTER):
        return [(page.grid, page.grid.grid.box_of(move.square))]
    if isinstance(move, Say):
        return [(page.card.say, QRectF(page.card.say.rect()))]
    return [(page.card.large, page.card.large.parts.areas[move.question])]
