"""Kinds of argument that more than one command takes."""

import argparse

from letterfield.core.i18n import _
from letterfield.core.strength import Strength
from letterfield.core.text import excerpt


def strength(text: str) -> Strength:
    try:
        return Strength(text.strip().lower())
    except ValueError:
        message = _("“{text}” is not a strength: {known}").format(text=excerpt(text), known=" / ".join(Strength))
        raise argparse.ArgumentTypeError(message) from None
