"""Kinds of argument that more than one command takes."""

import argparse

from letterfield.core.i18n import _
from letterfield.core.strength import STEPS, Strength
from letterfield.core.text import excerpt


def strength(text: str) -> Strength | int:
    """A strength by its name, or a step by its number."""
    known: dict[str, Strength | int] = {str(each): each for each in (*Strength, *STEPS)}
    if found := known.get(text.strip().lower()):
        return found
    message = _("“{text}” is not a strength: {known}").format(text=excerpt(text), known=known_strengths())
    raise argparse.ArgumentTypeError(message)


def known_strengths() -> str:
    return " / ".join([*Strength, f"{STEPS[0]}-{STEPS[-1]}"])
