"""Scores, results and dates in words, for either game."""

import datetime
import re

from PySide6.QtCore import QDate, QLocale
from PySide6.QtGui import QGuiApplication

from letterfield.core.i18n import N_, _, ngettext
from letterfield.core.strength import Strength
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES
from letterfield.play.daily import day_of
from letterfield.storage.results import WON, Result
from letterfield.ui.shell.stage import Stage

STRENGTHS: dict[str, tuple[str, str]] = {
    Strength.EASY: (N_("Easy"), N_("Knows only simple words, and overlooks many.")),
    Strength.MEDIUM: (N_("Medium"), N_("Knows everyday words, and thinks a little.")),
    Strength.HARD: (N_("Hard"), N_("Knows many words, and overlooks little.")),
    Strength.EXPERT: (N_("Expert"), N_("Knows the whole dictionary. Nobody beats it often.")),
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


def par_in_words(par: int | None) -> str:
    return "" if par is None else _("par {par}").format(par=par)


def score_in_words(result: Result) -> str:
    score = solo_score_in_words(result.game, result.solo_score) if result.outcome == WON else _("not solved")
    aids, late = aids_in_words(result.hints, result.take_backs), _("played late") * result.late
    return ", ".join(filter(None, (score, par_in_words(result.par), aids, late)))


def date_locale() -> QLocale:
    """The system's way with dates if it is in the window's language, and otherwise that language's own."""
    # Translators: the locale whose month names go with this translation.
    ours, system = QLocale(_("en_GB")), QLocale.system()
    # LANGUAGE can name one language while LC_TIME has the months of another.
    same = system.language() == ours.language() and system.monthName(1).casefold() == ours.monthName(1).casefold()
    return system if same else ours


def date_in_words(date: datetime.date | str) -> str:
    """Such as 25 December 2026. A text that is no date is left as it is."""
    day, locale = day_of(str(date)), date_locale()
    without_weekday = re.sub(r"dddd,? ?|,? dddd", "", locale.dateFormat(QLocale.FormatType.LongFormat))
    return locale.toString(QDate(day.year, day.month, day.day), without_weekday) if day else str(date)


def other_language(result: Result) -> str:
    """The own name of the language of a result's words, unless that is English or unknown."""
    language = LANGUAGES.get(result.language, DEFAULT_LANGUAGE)
    return "" if language == DEFAULT_LANGUAGE else language.name


def copy_result(stage: Stage, result: Result, picture: str) -> None:
    """Puts a daily puzzle's result on the clipboard, in a form that gives nothing away."""
    language = other_language(result)
    if result.game == "wordspot":
        plain = _("Letterfield daily WordSpot, {date}: {score}")
        text = _("Letterfield daily WordSpot ({language}), {date}: {score}") if language else plain
    else:
        plain = _("Letterfield daily puzzle, {date}: {score}")
        text = _("Letterfield daily puzzle ({language}), {date}: {score}") if language else plain
    text = text.format(language=language, date=date_in_words(result.date), score=score_in_words(result))
    QGuiApplication.clipboard().setText(f"{text}\n{picture}".rstrip())
    stage.notify(_("Copied: {text}").format(text=text))
