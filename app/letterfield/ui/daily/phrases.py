"""A daily's standing and the streak, in words."""

import datetime

from letterfield.core.i18n import _, ngettext
from letterfield.play.daily import Dailies
from letterfield.ui.game.phrases import par_in_words, score_in_words


def standing_in_words(dailies: Dailies, game: str, day: datetime.date, par: int | None = None) -> str:
    if result := dailies.result(game, day):
        return score_in_words(result)
    standing = _("begun") if dailies.begun(game, day) else _("not played yet")
    return ", ".join(filter(None, (standing, par_in_words(par))))


def streak_in_words(days: int) -> str:
    streak = ngettext("{count} day in a row", "{count} days in a row", days)
    return streak.format(count=days) if days else _("no streak yet")
