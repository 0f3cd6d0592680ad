"""The daily puzzle's result, in a form that gives nothing away."""

from PySide6.QtGui import QGuiApplication

from letterfield.core.i18n import _
from letterfield.storage.results import WON, Result
from letterfield.ui.letraplay.phrases import misses_in_words
from letterfield.ui.play_page import aids_in_words
from letterfield.ui.stage import Stage


def score_in_words(result: Result) -> str:
    score = misses_in_words(result.misses) if result.outcome == WON else _("not solved")
    par = "" if result.par is None else _("par {par}").format(par=result.par)
    return ", ".join(filter(None, (score, par, aids_in_words(result.hints, result.take_backs))))


def copy_result(stage: Stage, result: Result) -> None:
    text = _("Letterfield daily puzzle {date}: {score}").format(date=result.date, score=score_in_words(result))
    QGuiApplication.clipboard().setText(text)
    stage.notify(_("Copied: {text}").format(text=text))
