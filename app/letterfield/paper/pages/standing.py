"""What the pages of a game under way say about it, in either game."""

from collections.abc import Sequence

from letterfield.core.i18n import _
from letterfield.core.table import Outcome


def standing(turn: int | None, outcome: Outcome | None, names: Sequence[str]) -> str:
    if turn is not None:
        return _("{name} is to move.").format(name=names[turn])
    if outcome and outcome.winner is not None:
        return _("The game is over: {name} won.").format(name=names[outcome.winner])
    return _("The game is over, with no winner.")


def secret_of(name: str) -> str:
    return _("Only {name} may see this page.").format(name=name)
