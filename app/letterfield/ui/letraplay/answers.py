"""What follows a move beyond the sheet: its sound, and the question that a disputed word raises."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from letterfield.core.i18n import _
from letterfield.core.table import Accept
from letterfield.letraplay.moves import Move, Reject, Say
from letterfield.letraplay.view import Answer
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.shell.sound import Sound
from letterfield.ui.shell.stage import Stage


def sound_answer(stage: Stage, table: LetraplayTable) -> None:
    """Sounds the answer to a question of this table's. The computer's long runs stay quiet, but for a word."""
    log = table.view().log
    last = log.last
    assert last
    if last.answer is Answer.YES and isinstance(last.move, Say):
        stage.sounds.play(Sound.FOUND)
    elif last.answer and last.seat in table.seats:
        run = sum(1 for _yes in takewhile(lambda event: event.answer is Answer.YES, reversed(log)))
        stage.sounds.play(Sound.YES if run else Sound.NO, run - 1)


def settle_dispute(stage: Stage, word: str, seat: int, name: str, play: Callable[[Move], None]) -> None:
    stage.ask(
        _("{word} is not in the dictionary").format(word=word),
        _("{name}, you decide. If you accept it, it counts. If you reject it, you win.").format(name=name),
        [(_("Accept it"), partial(play, Accept(word))), (_("Reject it"), partial(play, Reject(word)))],
        seat=seat,
        must_answer=True,
    )
    stage.guard.hold(stage.pace.hand_over)
