"""The names of players who have given none. They are stored in English, so no file depends on the app's language."""

from letterfield.core.i18n import N_, _

COMPUTER_NAME = N_("Computer")
_NUMBERED = N_("Player {number}")


def default_name(number: int) -> str:
    return _NUMBERED.format(number=number)


def shown_name(name: str) -> str:
    """A default name in the app's language, and any other as it is."""
    for number in (1, 2):
        if name == default_name(number):
            return _(_NUMBERED).format(number=number)
    return _(COMPUTER_NAME) if name == COMPUTER_NAME else name
