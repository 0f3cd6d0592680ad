"""The two ways in which input fails: it cannot be read, or the rules refuse it."""

from letterfield.core.i18n import _
from letterfield.core.refusals import WORDING
from letterfield.core.text import excerpt


class Unreadable(Exception):
    """A file, move or argument that cannot be understood. The message names the cause."""


class NeedsNewerVersion(Unreadable):
    def __init__(self, cause: str) -> None:
        super().__init__(_("{cause}: this needs a newer version of Letterfield").format(cause=cause))


class Refusal(Exception):
    """A rule says no. `str()` gives the reason in a player's words."""

    def __init__(self, rule: str, code: str, **details: object) -> None:
        super().__init__(rule, code)
        self.rule = rule
        self.code = code
        self.details = details

    def __str__(self) -> str:
        details = {key: excerpt(str(value), 160) for key, value in self.details.items()}
        return _(WORDING[self.code]).format_map(details)
