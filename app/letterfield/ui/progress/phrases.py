"""Results and their sums, in words."""

from collections.abc import Callable

from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import _
from letterfield.core.strength import STEPS, Strength
from letterfield.core.text import printable
from letterfield.play.progress import Bests, Point
from letterfield.storage.players import Players
from letterfield.storage.results import DRAWN, WON, Result
from letterfield.storage.settings import ALONE, PERSON
from letterfield.ui.game.phrases import (
    STRENGTHS,
    aids_in_words,
    date_in_words,
    other_language,
    score_in_words,
    solo_score_in_words,
)
from letterfield.ui.kit.lists import ListItem

STEP_NAMES = {strength.step: STRENGTHS[strength][0] for strength in Strength}


def step_in_words(step: int) -> str:
    return _("Step {step} of {steps} reached.").format(step=step, steps=len(STEPS))


def point_in_words(point: Point) -> str:
    if point.games == 1:
        text = _("{date}: {score:g}.") if point.par is None else _("{date}: {score:g}, with par {par:g}.")
    elif point.par is None:
        text = _("{games} games up to {date}: {score:.1f} on average.")
    else:
        text = _("{games} games up to {date}: {score:.1f} on average, with par {par:.1f}.")
    return text.format(**point._replace(date=date_in_words(point.date))._asdict())


def bests_in_words(bests: Bests) -> list[tuple[str, str, str]]:
    """For each best: what it is, its value, and its date."""

    def line(title: str, result: Result | None, value: Callable[[Result], str]) -> tuple[str, str, str]:
        return (title, value(result), date_in_words(result.date)) if result else (title, "–", "")

    return [
        line(_("Best solo game"), bests.solo, lambda best: solo_score_in_words(best.game, best.solo_score)),
        line(_("Best against par"), bests.against_par, _lead_in_words),
        line(_("Highest step beaten"), bests.step_beaten, lambda best: str(best.opponent_step)),
        (_("Most wins in a row"), str(bests.wins_in_a_row or "–"), ""),
    ]


def _lead_in_words(result: Result) -> str:
    lead = (result.par or 0) - result.solo_score
    text = _("{count} under par") if lead > 0 else _("{count} over par") if lead else _("Level with par")
    return text.format(count=abs(lead))


def game_item(result: Result, players: Players) -> ListItem:
    title, date = GAME_TITLES.get(result.game, printable(result.game)), printable(date_in_words(result.date))
    if result.opponent == ALONE:
        text = _("Daily: {score}") if result.daily else _("Solo: {score}")
        how = text.format(score=score_in_words(result))
        return ListItem(None, title, ", ".join(filter(None, (how, other_language(result)))), date)
    if result.opponent == PERSON:
        texts = _("Won against {name}"), _("Drew with {name}"), _("Lost to {name}")
        name = printable(players.opponent_in(result))
    else:
        texts = (
            _("Won against the computer at step {step}"),
            _("Drew with the computer at step {step}"),
            _("Lost to the computer at step {step}"),
        )
        name = ""
    how = texts[{WON: 0, DRAWN: 1}.get(result.outcome, 2)].format(name=name, step=result.opponent_step or "?")
    parts = (how, aids_in_words(result.hints, result.take_backs), other_language(result))
    return ListItem(None, title, ", ".join(filter(None, parts)), date)
