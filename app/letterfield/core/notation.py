"""Parsing a written move: a verb and its arguments."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from letterfield.core.errors import NeedsNewerVersion, Unreadable
from letterfield.core.i18n import _
from letterfield.core.table import Resign
from letterfield.core.text import excerpt

M = TypeVar("M")

# For each verb: an example to show, a pattern for the arguments, and what builds the move from the pattern's groups.
Grammar = Mapping[str, tuple[str, str, Callable[..., M]]]

RESIGN = ("resign 1", r"([0-9]{1,9})?", lambda seat: Resign(None if seat is None else int(seat)))


def read_move(text: str, grammar: Grammar[M], fold: Callable[[str], str]) -> M:
    verb, *arguments = text.split() or [""]
    if not verb:
        raise Unreadable(_("the move is empty"))
    if verb.lower() not in grammar:
        raise NeedsNewerVersion(_("the move “{verb}” is unknown").format(verb=excerpt(verb)))
    example, pattern, build = grammar[verb.lower()]
    match = re.fullmatch(pattern, fold(" ".join(arguments)))
    if not match:
        raise Unreadable(_("“{move}” should look like “{example}”").format(move=excerpt(text), example=example))
    return build(*match.groups())
