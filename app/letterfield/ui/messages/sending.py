"""Giving out a code: on the clipboard or in a file, with a line that says what it is."""

from PySide6.QtGui import QGuiApplication

from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.storage.files import cause_of, file_trouble, write_text
from letterfield.storage.game_file import SUFFIX, to_code
from letterfield.storage.message import Purpose
from letterfield.storage.names import shown_name
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.game.phrases import solo_score_in_words
from letterfield.ui.shell.file_dialogs import choose_file, documents_folder
from letterfield.ui.shell.stage import Stage


def invitation(record: Record[AnyGame]) -> str:
    """The line to send, with the code at its end."""
    message = record.message
    assert message
    name, score = shown_name(message.challenger or record.players[message.seat].name), ""
    if message.purpose is Purpose.TURNS and record.outcome:
        line = _("{name} sends the end of your game of {game}. Paste this into Letterfield:")
    elif message.purpose is Purpose.TURNS:
        line = _("{name} is playing {game} with you, and it is your turn. Paste this into Letterfield:")
    elif message.purpose is Purpose.HOMEWORK and record.outcome:
        line = _("{name}’s {game} homework is done. Paste this into Letterfield:")
    elif message.purpose is Purpose.HOMEWORK:
        line = _("Here is your {game} homework. Paste this into Letterfield:")
    elif message.to_beat is None:
        line = _("{name} could not solve this game of {game}. Can you? Paste this into Letterfield:")
    else:
        line = _("{name} solved this game of {game} with {score}. Can you beat that? Paste this into Letterfield:")
        score = solo_score_in_words(record.name, message.to_beat)
    return f"{line.format(name=printable(name), game=record.title, score=score)} {to_code(record)}"


def copy_code(stage: Stage, record: Record[AnyGame]) -> bool:
    try:
        QGuiApplication.clipboard().setText(invitation(record))
    except OSError as error:
        stage.tell(_("This game cannot be sent"), printable(f"{cause_of(error)}."))
        return False
    return True


def save_code(stage: Stage, record: Record[AnyGame]) -> bool:
    kinds = _("Letterfield games (*{suffix})").format(suffix=SUFFIX)
    path = choose_file(stage, _("Save the code"), documents_folder() / f"{record.title}{SUFFIX}", kinds, suffix=SUFFIX)
    try:
        if path:
            write_text(path, invitation(record) + "\n")
    except OSError as error:
        stage.tell(_("The code was not saved"), file_trouble(path, error))
        return False
    return path is not None
