"""The strip under a game that has a code to send, or waits for one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPaintEvent

from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.drawing.shapes import draw_box, painting
from letterfield.drawing.theme import Role
from letterfield.play.messages import outgoing
from letterfield.play.session import Session
from letterfield.storage.message import Purpose
from letterfield.storage.names import shown_name
from letterfield.storage.record import AnyGame, Record
from letterfield.storage.summary import awaited
from letterfield.ui.game.phrases import solo_score_in_words
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.boxes import Pane, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label
from letterfield.ui.messages.sending import copy_code, save_code
from letterfield.ui.shell.stage import Action, Stage

_HEIGHT = 58


class SendBar(Pane):
    def __init__(self, stage: Stage, session: Session, paste: Action) -> None:
        look = stage.look
        self._stage, self._session = stage, session
        # The game as it was when its code was last given out, and what was said then.
        self._given: tuple[object, str] = (None, "")
        self.words = Label(look, size=17)
        copied = _("Copied. Now paste it into a message, a mail or a chat.")
        self._send = Button(look, "", partial(self._give, copy_code, copied), height=38)
        self._save = Button(look, _("Save as a file…"), partial(self._give, save_code, _("Saved.")), height=38)
        self._paste = Button(look, _("Paste the reply"), paste, height=38)
        content = row(look, (self.words, 1), self._paste, self._save, self._send, gap=8, pad=(26, 0))
        super().__init__(look, content, height=_HEIGHT)
        stage.changed.connect(self._show)
        self._show()

    def _give(self, give: Callable[[Stage, Record[AnyGame]], bool], done: str) -> None:
        if (record := outgoing(self._session.record)) and give(self._stage, record):
            self._given = (self._session.record.game, done)
            self._session.mark_sent()
            self._show()

    def _show(self) -> None:
        record = self._session.record
        sent, waits = outgoing(record), awaited(record)
        challenge = bool(sent and sent.message and sent.message.purpose is Purpose.CHALLENGE)
        words = self._given[1] if self._given[0] is record.game else _standing(record)
        if words != self.words.text():
            announce(self, words)
        self.words.set_text(words)
        again = _("Send again") if waits == "reply" else _("Send")
        self._send.set_label(_("Challenge a friend") if challenge else again)
        self._send.set_fill(Role.MAIN if waits == "send" and not challenge else None)
        self._send.setVisible(sent is not None)
        self._save.setVisible(sent is not None)
        self._paste.setVisible(waits == "reply" and not record.outcome)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.look.scale
        with painting(self) as painter:
            draw_box(
                painter,
                self.box.adjusted(12 * scale, 3 * scale, -12 * scale, -3 * scale),
                14 * scale,
                self.look.theme.working,
            )


def _standing(record: Record[AnyGame]) -> str:
    message, waits = record.message, awaited(record)
    if message is None:
        return _("A friend can try the same game, and see if they do better.")
    if message.purpose is Purpose.CHALLENGE:
        return _challenge_in_words(printable(shown_name(message.challenger)), message.to_beat, record)
    if message.purpose is Purpose.HOMEWORK:
        if not record.outcome:
            return _("This is your homework. When you have finished, send your teacher the result.")
        return _("Your result has been copied.") if message.sent else _("Press Send, and give your teacher the code.")
    if record.outcome:
        text = (
            _("The game is over.") if message.sent else _("The game is over. Press Send, so that {name} sees the end.")
        )
    elif waits == "move":
        text = _("You are playing {name} by message. It is your move.")
    else:
        text = _("Waiting for {name}’s reply.") if message.sent else _("Press Send, and give {name} the code.")
    return text.format(name=printable(shown_name(record.players[1 - message.seat].name)))


def _challenge_in_words(name: str, to_beat: int | None, record: Record[AnyGame]) -> str:
    mine = record.solo_score
    if to_beat is None:
        return (
            _("{name} could not solve this one.") if mine is None else _("You solved it, and {name} did not!")
        ).format(name=name)
    if not record.outcome:
        text = _("{name}’s score to beat: {score}.")
    elif mine is None or mine > to_beat:
        text = _("{name} wins this one, with {score}.")
    else:
        text = _("You beat {name}, who had {score}!") if mine < to_beat else _("You are level with {name}, at {score}.")
    return text.format(name=name, score=solo_score_in_words(record.name, to_beat))
