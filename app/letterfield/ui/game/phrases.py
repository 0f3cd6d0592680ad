"""Scores and results in words, for either game."""

from PySide6.QtGui import QGuiApplication

from letterfield.core.i18n import _, ngettext
from letterfield.core.strength import Strength
from letterfield.storage.results import WON, Result
from letterfield.ui.shell.stage import Stage

STRENGTHS: dict[str, tuple[str, str]] = {
    Strength.EASY: (_("Easy"), _("Knows only simple words. Good for a first game.")),
    Strength.MEDIUM: (_("Medium"), _("Knows everyday words, and thinks a little.")),
    Strength.HARD: (_("Hard"), _("Knows many words, and overlooks little.")),
    Strength.EXPERT: (_("Expert"), _("Knows the whole dictionary. Nobody beats it often.")),
}


def misses_in_words(count: int) -> str:
    return ngettext("{count} miss", "{count} misses", count).format(count=count)


def turns_in_words(count: int) -> str:
    return ngettext("{count} turn", "{count} turns", count).format(count=count)


def solo_score_in_words(game: str, score: int) -> str:
    return {"letraplay": misses_in_words, "wordspot": turns_in_words}.get(game, str)(score)


def aids_in_words(hints: int, take_backs: int) -> str:
    used = [
        ngettext("{count} hint", "{count} hints", hints).format(count=hints) * bool(hints),
        ngettext("{count} take-back", "{count} take-backs", take_backs).format(count=take_backs) * bool(take_backs),
    ]
    return ", ".join(filter(None, used))


def score_in_words(result: Result) -> str:
    score = (
        solo_score_in_words(result.game, result.turns or result.misses) if result.outcome == WON else _("not solved")
    )
    par = "" if result.par is None else _("par {par}").format(par=result.par)
    return ", ".join(filter(None, (score, par, aids_in_words(result.hints, result.take_backs))))


def copy_result(stage: Stage, result: Result) -> None:
    """Puts a daily puzzle's result on the clipboard, in a form that gives nothing away."""
    text = _("Letterfield daily puzzle {date}: {score}").format(date=result.date, score=score_in_words(result))
    QGuiApplication.clipboard().setText(text)
    stage.notify(_("Copied: {text}").format(text=text))
